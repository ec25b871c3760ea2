"""The font, and people's names made fit to be drawn in it."""

import re
import unicodedata
from functools import cache, lru_cache

from noto_cjk_sans_otc import FONT_PATH
from PIL import ImageFont

from bot.text.i18n import Language
from bot.text.locales import LOCALES

_ELLIPSIS = "..."  # the font's own floats at mid-height, which looks wrong after Latin letters
_LONGEST = 200  # characters: more than any line of a picture holds
_LATIN_NAME = re.compile(r"LATIN (SMALL|CAPITAL) LETTER (?:\w+ )*?([A-Z])(?: WITH .*)?")


@cache
def font(size: int, language: Language) -> ImageFont.FreeTypeFont:
    # The basic layout needs no system library, so every machine draws the same picture.
    face = LOCALES[language].font_face
    return ImageFont.truetype(FONT_PATH, size, face, layout_engine=ImageFont.Layout.BASIC)


def drawable(text: str) -> str:
    """One line in which the font has every character.

    A letter that it lacks becomes its plain form, or else a question mark. Other things that it
    lacks are left out, except that a name of nothing but emoji is called after the first.
    """
    text = unicodedata.normalize("NFC", " ".join(text.split())[:_LONGEST])
    if line := " ".join("".join(map(_stand_in, text)).split()):
        return line
    return f"({unicodedata.name(text[0], '?').lower()})" if text else ""


def fitted(
    text: str, width: float, size: int, language: Language
) -> tuple[str, ImageFont.FreeTypeFont]:
    """Text and a font that fit a width: shrunk by up to a quarter, and then cut."""
    text = drawable(text)
    for smaller in range(size, size * 3 // 4 - 1, -2):
        face = font(smaller, language)
        if face.getlength(text) <= width:
            return text, face
    room = width - face.getlength(_ELLIPSIS)
    for end, character in enumerate(text):
        room -= face.getlength(character)
        if room < 0:
            return text[:end].rstrip() + _ELLIPSIS, face
    return text, face


@lru_cache(maxsize=8192)
def _stand_in(character: str) -> str:
    kind = unicodedata.category(character)[0]
    if kind in "CM":  # controls, joiners, and accents that no letter took up
        return ""
    if _in_font(character):
        return character
    if (plain := unicodedata.normalize("NFKD", character)) != character:
        return "".join(map(_stand_in, plain))
    if latin := _LATIN_NAME.fullmatch(unicodedata.name(character, "")):
        return latin[2].lower() if latin[1] == "SMALL" else latin[2]
    return "?" if kind == "L" else ""


def _in_font(character: str) -> bool:
    face = font(24, Language.ENGLISH)
    return bytes(face.getmask(character)) != bytes(face.getmask("\uffff"))
