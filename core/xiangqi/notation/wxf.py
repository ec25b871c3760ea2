"""WXF notation: C2=5, h8+7, C+.5, +C=1, and for soldiers in tandem 17+1, +7+1 or Pb.6."""

import re

from core.sides import Side
from core.xiangqi.board import Board, side_of
from core.xiangqi.notation.meaning import (
    Direction,
    Meaning,
    PieceOrder,
    Relative,
    describe,
    file_number,
    tandem_of,
)
from core.xiangqi.squares import Move, Square

KINDS = dict(zip("KGAEBHNRCP", "KKABBNNRCP", strict=True))
_LETTERS = dict(zip("KABNRCP", "KAEHRCP", strict=True))
_DIRECTIONS = {"+": Direction.FORWARD, "-": Direction.BACKWARD}
_PLACES = {
    "+": PieceOrder.FRONT,
    "-": PieceOrder.REAR,
    **dict.fromkeys("=.", PieceOrder.MIDDLE),
    **{name: PieceOrder(n) for names in ("12345", "ABCDE") for n, name in enumerate(names, 1)},
}

PATTERN = r"(?i:[KGAEBHNRCP][-+1-9]|[-+][AEBHNRCP1-9]|P[a-e=.]|=P|[1-5]P|[1-5][1-9])[-+=.][1-9]"
_MOVE = re.compile(PATTERN, re.ASCII)


def read(text: str, side: Side) -> Meaning | None:
    if not _MOVE.fullmatch(text):
        return None
    first, second, sign, number = list(text.upper())
    kind = KINDS.get(first) or KINDS.get(second, "P")
    file = int(second) if second.isdigit() else 0
    place = _PLACES[first] if first not in KINDS else None if file else _PLACES[second]
    direction = _DIRECTIONS.get(sign, Direction.SIDEWAYS)
    return Relative(kind, file, place, direction, int(number)).meaning(side)


def write_wxf(board: Board, move: Move) -> str:
    """A move that is about to be played on the board."""
    kind, file, place, direction, number = describe(board, move)
    if place is None:
        subject = f"{_LETTERS[kind]}{file}"
    elif place in (PieceOrder.FRONT, PieceOrder.REAR):
        subject = _LETTERS[kind] + ("+" if place is PieceOrder.FRONT else "-")
    else:
        subject = _numbered_soldier(board, move[0])
    return f"{subject}{'-=+'[direction + 1]}{number}"


def _numbered_soldier(board: Board, origin: Square) -> str:
    """Its place from the front of its file, then the file."""
    piece = board.cells[origin]
    return (
        f"{tandem_of(board, piece, origin).index(origin) + 1}{file_number(side_of(piece), origin)}"
    )
