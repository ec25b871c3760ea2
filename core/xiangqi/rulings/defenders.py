"""A side that plays only to hold the draw, whose attacks may be incidental (26.2)."""

from core.sides import Side
from core.xiangqi.board import Board
from core.xiangqi.rulings.material import RIVER_CROSSERS, VALUES
from core.xiangqi.squares import FILES, Square


def is_lone_defender(board: Board) -> bool:
    """Whether the side to move has one attacking piece, and is the weaker."""
    own, theirs = _army(board, board.turn), _army(board, board.turn.other)
    return len(own) == 1 and _strength(own) < _strength(theirs)


def holds_a_key_point(board: Board, post: Square) -> bool:
    """The book lists no such points. Draws are held from the centre file, or a general's."""
    return post % FILES in {FILES // 2, *(general % FILES for general in board.generals.values())}


def _army(board: Board, side: Side) -> str:
    """The kinds of a side's pieces that can cross the river."""
    return "".join(piece.upper() for _, piece in board.pieces(side) if piece in RIVER_CROSSERS)


def _strength(army: str) -> int:
    return sum(VALUES.get(kind, 1) for kind in army)
