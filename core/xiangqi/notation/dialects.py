"""One reader for every notation, given the two things that a move's text may not reveal."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from core.sides import Side
from core.xiangqi.notation import chinese, coordinates, vietnamese, wxf
from core.xiangqi.notation.meaning import Meaning

_LOOKALIKES = {
    **dict.fromkeys("‐‑‒–—−", "-"),
    **dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\x00\x1a", " "),
    "…": "…",
}


class Dialect(NamedTuple):
    first_rank: int = 0
    vietnamese: bool = False  # P, B, C, "." and "-" all mean other things in WXF


DIALECTS = (Dialect(), Dialect(1), Dialect(0, True), Dialect(1, True))


def fold(text: str) -> str:
    """Plain forms for full-width and look-alike characters, one for one."""
    plain = (_LOOKALIKES.get(each) or unicodedata.normalize("NFKC", each) for each in text)
    return "".join(new if len(new) == 1 else old for old, new in zip(text, plain, strict=True))


def dialects_of(moves: list[str]) -> tuple[Dialect, ...]:
    """The dialects that could make a difference to a record's moves."""
    if (
        moves and min(moves) > "\u2e80" and max(moves) < "\uff00"
    ):  # all in Chinese
        return DIALECTS[:1]
    return DIALECTS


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
