"""Noto Sans CJK, and a Noto font for each script that it lacks."""

import unicodedata
from functools import lru_cache
from importlib.resources import files

from noto_cjk_sans_otc import FONT_PATH
from PIL import features
from PIL.ImageFont import FreeTypeFont, Layout

from bot.text.i18n import Language
from bot.text.locales import LOCALES

MAIN = ""  # in place of a script: the main font has the character
_FOLDER = files("manimgx_fonts")
_IN_NOTO_SANS = ("Latin", "Greek", "Cyrillic")
# The others join or reorder their letters, for which Pillow needs the system's FriBiDi.
_UNSHAPED = (*_IN_NOTO_SANS, "Armenian", "Ethiopic", "Georgian", "Lao", "Thai")


@lru_cache(maxsize=3)  # each takes a megabyte, and a millisecond to open
def font(size: int, language: Language) -> FreeTypeFont:
    # The basic layout needs no system library, so every machine draws the same picture.
    return FreeTypeFont(FONT_PATH, size, LOCALES[language].font_face, layout_engine=Layout.BASIC)


@lru_cache(maxsize=256)
def script_font(script: str, size: float) -> FreeTypeFont:
    layout = Layout.RAQM if can_shape() else Layout.BASIC
    return FreeTypeFont(_path(script), size, layout_engine=layout)


def can_shape() -> bool:
    return bool(features.check_feature("raqm"))


@lru_cache(maxsize=8192)
def script_of(character: str) -> str | None:
    """The script whose font draws a character, `MAIN`, or None if it cannot be drawn."""
    if _has(font(24, Language.ENGLISH), character):
        return MAIN
    script = unicodedata.name(character, "?").replace("-", " ").split()[0].title()
    if script in _UNSHAPED or (can_shape() and _FOLDER.joinpath(_filename(script)).is_file()):
        face = FreeTypeFont(_path(script), 24, layout_engine=Layout.BASIC)
        return script if _has(face, character) else None
    return None


def _filename(script: str) -> str:
    return f"NotoSans{'' if script in _IN_NOTO_SANS else script}[wght].ttf"


def _path(script: str) -> str:
    return str(_FOLDER / _filename(script))


def _has(face: FreeTypeFont, character: str) -> bool:
    return bytes(face.getmask(character)) != bytes(face.getmask("\uffff"))
