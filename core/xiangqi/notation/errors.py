"""Why a written move could not be played."""

from core.xiangqi.squares import Move


class MoveError(ValueError):
    """`near` holds legal moves that the writer may have meant, likeliest first."""

    def __init__(self, text: str, near: tuple[Move, ...] = ()) -> None:
        super().__init__(text, near)
        self.text = text
        self.near = near


class UnreadableMoveError(MoveError):
    """The text is a move in no notation."""


class IllegalMoveError(MoveError):
    """The text is a move, but not one that can be made here."""


class ExposedGeneralError(IllegalMoveError):
    """The piece can go there, but its general would be attacked or face the other."""


class AmbiguousMoveError(MoveError):
    """The text fits several legal moves, which are in `near`."""
