"""One reader for every notation, given the two things that a move's text may not reveal."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from core.sides import Side
from core.xiangqi.notation import chinese, coordinates, vietnamese, wxf
from core.xiangqi.notation.meaning import Meaning

_LOOKALIKES = {
    **dict.fromkeys("‐‑‒–—−", "-"),
    **dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\x00\x1a", " "),
}


class Dialect(NamedTuple):
    first_rank: int = 0
    vietnamese: bool = False  # P, B, C, "." and "-" all mean other things in WXF


DIALECTS = (Dialect(), Dialect(1), Dialect(0, True), Dialect(1, True))


def fold(text: str) -> str:
    """Plain forms for full-width and look-alike characters, one for one."""
    return text if text.isprintable() and text.isascii() else "".join(map(_plain, text))


@lru_cache(maxsize=1 << 14)
def _plain(character: str) -> str:
    plain = _LOOKALIKES.get(character) or unicodedata.normalize("NFKC", character)
    return plain if len(plain) == 1 else character


def dialects_of(moves: list[str]) -> tuple[Dialect, ...]:
    """The dialects that could make a difference to a record's moves."""
    kinds = set(map(_kind_of, moves))
    return tuple(
        dialect
        for dialect in DIALECTS
        if ("points" in kinds or not dialect.first_rank)
        and ("letters" in kinds or not dialect.vietnamese)
    )


@lru_cache(maxsize=1 << 14)
def _kind_of(move: str) -> str:
    if re.fullmatch(coordinates.PATTERN, fold(move)):
        return "points"
    return "chinese" if re.search(chinese.DIRECTION, move) else "letters"


@lru_cache(maxsize=1 << 14)
def meaning_of(text: str, side: Side, dialect: Dialect) -> Meaning | None:
    """None if the text is no move. A meaning without moves is a move that no piece ever makes."""
    text = "".join(fold(text).split())
    meanings = (
        chinese.read(text, side),
        (vietnamese if dialect.vietnamese else wxf).read(text, side),
        coordinates.read_algebraic(text, side, dialect.first_rank),
        coordinates.read_points(text, side, dialect.first_rank),
    )
    return max(filter(None, meanings), key=lambda meaning: bool(meaning.moves), default=None)
