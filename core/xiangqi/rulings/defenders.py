"""A side that plays only to hold the draw, whose attacks may be incidental (26.2)."""

from core.sides import Side
from core.xiangqi.board import Board
from core.xiangqi.rulings.material import GUARDS, RIVER_CROSSERS, VALUES
from core.xiangqi.squares import FILES, Square


def is_only_defending(board: Board, target: Square) -> bool:
    """Whether the mover has no attacking piece, or is weaker and its one bears on a guard."""
    own, theirs = _army(board, board.turn), _army(board, board.turn.other)
    outmatched = _strength(own) < _strength(theirs)
    return not own or (len(own) == 1 and outmatched and board.cells[target] in GUARDS)


def holds_the_drawing_point(board: Board, post: Square, target: Square) -> bool:
    """A lone chariot on the centre file holds a chariot and one lesser piece."""
    theirs = _army(board, board.turn.other)
    return (
        is_only_defending(board, target)
        and board.cells[post] in "Rr"
        and post % FILES == FILES // 2
        and (len(theirs), theirs.count("R")) == (2, 1)
    )


def _army(board: Board, side: Side) -> str:
    """The kinds of a side's pieces that can cross the river."""
    return "".join(piece.upper() for _, piece in board.pieces(side) if piece in RIVER_CROSSERS)


def _strength(army: str) -> int:
    return sum(VALUES.get(kind, 1) for kind in army)
