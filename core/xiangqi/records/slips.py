"""Tells a mistyped move from a title or a remark, by its shape."""

import re
from collections.abc import Iterable
from functools import lru_cache

from core.xiangqi.notation import chinese
from core.xiangqi.notation.dialects import fold

# One wrong, lost, added or swapped character in a move of four leaves a likeness of 0.75 or more.
_ALIKE = 0.7
_PUNCTUATION = "!?,.:;。、"
_MOVE_LIKE = re.compile(
    rf"(?:[前后後]?{chinese.PIECE}|中[兵卒])"
    rf"(?:.?{chinese.DIRECTION}.{{0,2}}|{chinese.NUMBER}.{{0,2}}|..{chinese.NUMBER})"
    rf"|.?{chinese.NUMBER}{chinese.DIRECTION}{chinese.NUMBER}{{1,2}}|[前中后後].{chinese.DIRECTION}."
    r"|(?![A-E]\d\d$)[A-Za-z]{1,2}[-+=./\d]\S{0,2}\d{1,2}"  # but not an opening's code: C70
    r"|[A-Za-z]\d[-+=./A-Za-z]\S?"
    rf"|[前后後]{chinese.PIECE}|[KAEHRCP](?:\d|.[-+=.]\d?)"
)
_CHARACTER = re.compile(
    rf"(?P<n>0|{chinese.NUMBER})|(?P<p>{chinese.PIECE})|(?P<d>{chinese.DIRECTION})"
    r"|(?P<f>[前后後])|(?P<l>[A-Za-z])|(?P<s>[-+=./])|(?P<x>.)"
)


def looks_like_a_move(word: str) -> bool:
    """Whether prose is probably a mistyped move, whatever the notation around it."""
    return bool(_MOVE_LIKE.fullmatch(fold(word).rstrip("!?*,.。")))


def shapes_of(moves: Iterable[str]) -> frozenset[str]:
    return frozenset(map(_shape, moves))


def resembles(word: str, shapes: frozenset[str]) -> bool:
    """Whether prose is nearly a move of one of these shapes, or a run of them without spaces."""
    return _resembles(_shape(fold(word).rstrip(_PUNCTUATION)), shapes)


@lru_cache(maxsize=1 << 14)
def _shape(word: str) -> str:
    """A letter for each kind of character: 炮二平五 and 馬８進７ are both `pndn`."""
    return "".join(match.lastgroup or "" for match in _CHARACTER.finditer(fold(word)))


@lru_cache(maxsize=1 << 10)
def _resembles(shape: str, models: frozenset[str]) -> bool:
    return "n" in shape and any(
        (len(model) > 3 and shape.startswith(model))
        or _likeness(shape, model * ((len(shape) + 1) // len(model) or 1)) >= _ALIKE
        for model in models
    )


def _likeness(one: str, other: str) -> float:
    """The share of both that is their longest common subsequence, which difflib can miss."""
    common = [0] * (len(other) + 1)
    for letter in one:
        above = common[:]
        for at, each in enumerate(other):
            common[at + 1] = above[at] + 1 if letter == each else max(above[at + 1], common[at])
    return 2 * common[-1] / (len(one) + len(other))
