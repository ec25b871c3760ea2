"""Notations that name points: ICCS and UCI (h2e2, H2-E2), and algebraic (Che2, cxc4, A10e9).

Programs disagree on whether the ranks run from 0 to 9 or from 1 to 10, and a few count them from
the top. `first_rank` is the number that a program gives to Red's back rank.
"""

import re

from core.sides import Side
from core.xiangqi.board import PIECES
from core.xiangqi.notation.meaning import Meaning, piece_of
from core.xiangqi.notation.wxf import KINDS
from core.xiangqi.squares import FILES, RANKS, SQUARES, Square, reach

FROM_THE_TOP = RANKS - 1
_RANK = "(10|[0-9])"
_POINTS = re.compile(f"([a-iA-I]){_RANK}(?:[-x:→]|->)?([a-iA-I]){_RANK}")
_ALGEBRAIC = re.compile(f"([KGAEBHNRCP])?([a-i])?{_RANK}?[-x]?([a-i]){_RANK}")
PATTERN = f"{_POINTS.pattern}|(?=[A-Za-i]){_ALGEBRAIC.pattern}"


def _points(file: str | None, rank: str | None, first_rank: int) -> list[Square]:
    """The points that a file, a rank, both or neither could mean."""
    squares = SQUARES[ord(file.lower()) - ord("a") :: FILES] if file else SQUARES
    step = -1 if first_rank == FROM_THE_TOP else 1
    return [at for at in squares if not rank or first_rank + step * (at // FILES) == int(rank)]


def read_points(text: str, side: Side, first_rank: int) -> Meaning | None:
    if not (match := _POINTS.fullmatch(text)):
        return None
    origins = _points(match[1], match[2], first_rank)
    targets = _points(match[3], match[4], first_rank)
    return Meaning(PIECES[side], tuple(zip(origins, targets, strict=False)))


def read_algebraic(text: str, side: Side, first_rank: int) -> Meaning | None:
    match = _ALGEBRAIC.fullmatch(text)
    if not match or (match[2] and match[3] and not match[1]):  # two bare points name no soldier
        return None
    piece = piece_of(side, KINDS[match[1] or "P"])
    moves = tuple(
        (origin, target)
        for target in _points(match[4], match[5], first_rank)
        for origin in _points(match[2], match[3], first_rank)
        if target in reach(piece, origin)
    )
    return Meaning(piece, moves)
