"""People's names made fit to be drawn, and their drawing in as many fonts as they need."""

import re
import unicodedata
from bisect import bisect
from functools import lru_cache
from itertools import groupby
from math import ceil, floor

from PIL import Image
from PIL.ImageDraw import ImageDraw
from PIL.ImageFont import FreeTypeFont

from bot.pictures.fonts import MAIN, font, script_font, script_of
from bot.pictures.palette import Colour
from bot.text.i18n import Language

__all__ = ["drawable", "fitted", "font", "is_drawable", "length", "write"]

_ELLIPSIS = "..."  # the font's own floats at mid-height, which looks wrong after Latin letters
_LONGEST = 200  # characters: more than any line of a picture holds
_NON_JOINER = "\u200c"  # part of the spelling in Persian and in Indian scripts
_WITH_ACCOUNT = re.compile(r"(.+) \(([^()]+)\)")


def is_drawable(text: str) -> bool:
    """Whether every letter of it can be drawn."""
    return all(_stand_in(character) != "?" for character in text.replace("?", ""))


def drawable(text: str) -> str:
    """One line in which every character has a font.

    A letter with none becomes its plain form, or else a question mark; but `NAME (account)` then
    becomes the account. Other things with none are left out, except that a name of nothing but
    emoji is called after the first.
    """
    text = unicodedata.normalize("NFC", " ".join(text.split())[:_LONGEST])
    if (found := _WITH_ACCOUNT.fullmatch(text)) and not is_drawable(found[1]):
        text = found[2]
    if line := " ".join("".join(map(_stand_in, text)).split()):
        return line
    return f"({unicodedata.name(text[0], '?').lower()})" if text else ""


def fitted(text: str, width: float, size: int, language: Language) -> tuple[str, FreeTypeFont]:
    """Text and a font for `write` that fit a width: shrunk by up to a quarter, and then cut."""
    text = drawable(text)
    for smaller in range(size, size * 3 // 4 - 1, -2):
        face = font(smaller, language)
        if length(text, face) <= width:
            return text, face
    ends = range(1, len(text) + 1)
    end = bisect(ends, width, key=lambda end: length(text[:end] + _ELLIPSIS, face))
    return text[:end].rstrip() + _ELLIPSIS, face


@lru_cache(maxsize=2048)
def length(text: str, face: FreeTypeFont) -> float:
    return sum(each.getlength(run) for run, each in _runs(text, face))


def write(
    draw: ImageDraw,
    at: tuple[float, float],
    text: str,
    colour: Colour,
    face: FreeTypeFont,
    align: str,
    stroke: float = 0,
) -> None:
    """Drawable text on a baseline, placed by its left, middle or right (`l`, `m`, `r`)."""
    x, y = at
    x -= length(text, face) * "lmr".index(align) / 2
    for run, each in _runs(text, face):
        shape, left, top, advance = _typeset(run, each, stroke)
        draw.bitmap((round(x) + left, round(y) + top), shape, colour)
        x += advance


@lru_cache(maxsize=512)
def _typeset(run: str, face: FreeTypeFont, stroke: float) -> tuple[Image.Image, int, int, float]:
    """A run's shape, its corner and its advance. Kept, as each result redraws the same names."""
    left, top, right, bottom = map(floor, face.getbbox(run, stroke_width=ceil(stroke), anchor="ls"))
    shape = Image.new("L", (right - left, bottom - top))
    ImageDraw(shape).text((-left, -top), run, 255, face, "ls", stroke_width=stroke)
    return shape, left, top, face.getlength(run)


def _runs(text: str, face: FreeTypeFont) -> list[tuple[str, FreeTypeFont]]:
    """Each stretch of one script with its font, from left to right."""
    scripts = [script_of(character) or MAIN for character in text]
    if not any(scripts):
        return [(text.replace(_NON_JOINER, ""), face)]
    for at, character in enumerate(text[1:-1], 1):
        if character == _NON_JOINER or (character == " " and scripts[at - 1] == scripts[at + 1]):
            scripts[at] = scripts[at - 1]
    runs = [
        (part, script_font(script, face.size) if script else face)
        for script, stretch in groupby(zip(scripts, text, strict=True), lambda each: each[0])
        for part in re.split("(^ | $)", "".join(character for _, character in stretch))
        if part
    ]
    first = next(filter(str.isalpha, text), "a")
    return runs[::-1] if unicodedata.bidirectional(first) in ("R", "AL") else runs


@lru_cache(maxsize=8192)
def _stand_in(character: str) -> str:
    kind, script = unicodedata.category(character)[0], script_of(character)
    if script or character == _NON_JOINER:
        return character
    if kind in "CM":  # controls, joiners, and accents that no letter took up
        return ""
    if script is not None:
        return character
    if (plain := unicodedata.normalize("NFKD", character)) != character:
        return "".join(map(_stand_in, plain))
    return "?" if kind == "L" else ""
