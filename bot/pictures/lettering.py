"""People's names made fit to be drawn, and their drawing in as many fonts as they need."""

import re
import unicodedata
from bisect import bisect
from functools import lru_cache
from itertools import groupby
from math import ceil, floor
from typing import NamedTuple

from PIL import Image
from PIL.ImageDraw import ImageDraw
from PIL.ImageFont import FreeTypeFont

from bot.pictures.fonts import MAIN, font, script_font, script_of
from bot.pictures.palette import Colour
from bot.text.i18n import Language

_ELLIPSIS = "..."  # the font's own floats at mid-height, which looks wrong after Latin letters
_LONGEST = 200  # characters: more than any line of a picture holds
_NON_JOINER = "\u200c"  # part of the spelling in Persian and in Indian scripts
_WITH_ACCOUNT = re.compile(r"(.+) \(([^()]+)\)")


class Face(NamedTuple):
    """Names a font without keeping it open."""

    size: int
    language: Language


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


def fitted(text: str, width: float, size: int, language: Language) -> tuple[str, Face]:
    """Text and a face for `write` that fit a width: shrunk by up to a quarter, and then cut."""
    text = drawable(text)
    for smaller in range(size, size * 3 // 4 - 1, -2):
        face = Face(smaller, language)
        if length(text, face) <= width:
            return text, face
    ends = range(1, len(text) + 1)
    end = bisect(ends, width, key=lambda end: length(text[:end] + _ELLIPSIS, face))
    return text[:end].rstrip() + _ELLIPSIS, face


@lru_cache(maxsize=2048)
def length(text: str, face: Face) -> float:
    return sum(_font(script, face).getlength(run) for run, script in _runs(text))


def write(
    draw: ImageDraw,
    at: tuple[float, float],
    text: str,
    colour: Colour,
    face: Face,
    align: str,
    stroke: float = 0,
) -> None:
    """Drawable text on a baseline, placed by its left, middle or right (`l`, `m`, `r`)."""
    x, y = at
    x -= length(text, face) * "lmr".index(align) / 2
    for run, script in _runs(text):
        shape, left, top, advance = _typeset(run, script, face, stroke)
        draw.bitmap((round(x) + left, round(y) + top), shape, colour)
        x += advance


@lru_cache(maxsize=512)
def _typeset(
    run: str, script: str, face: Face, stroke: float
) -> tuple[Image.Image, int, int, float]:
    """A run's shape, its corner and its advance. Kept, as each result redraws the same names."""
    opened = _font(script, face)
    box = opened.getbbox(run, stroke_width=ceil(stroke), anchor="ls")
    left, top, right, bottom = map(floor, box)
    shape = Image.new("L", (right - left, bottom - top))
    ImageDraw(shape).text((-left, -top), run, 255, opened, "ls", stroke_width=stroke)
    return shape, left, top, opened.getlength(run)


def _font(script: str, face: Face) -> FreeTypeFont:
    return script_font(script, face.size) if script else font(*face)


def _runs(text: str) -> list[tuple[str, str]]:
    """Each stretch of one script with that script, from left to right."""
    scripts = [script_of(character) or MAIN for character in text]
    if not any(scripts):
        return [(text.replace(_NON_JOINER, ""), MAIN)]
    for at, character in enumerate(text[1:-1], 1):
        if character == _NON_JOINER or (character == " " and scripts[at - 1] == scripts[at + 1]):
            scripts[at] = scripts[at - 1]
    runs = [
        (part, script)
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
