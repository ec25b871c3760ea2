"""A game as it was written down."""

from dataclasses import dataclass, field

from core.sides import Result
from core.xiangqi.board import START_FEN, Board
from core.xiangqi.squares import Move


@dataclass(frozen=True, slots=True)
class Record:
    """A record's main line, and what the record says about the game.

    Every move is legal, with one exception. Some sites let a player leave their general attacked
    and let it be taken, so a record may end with such a move, or with that move and the capture.
    """

    moves: tuple[Move, ...] = ()
    start_fen: str = START_FEN
    red: str = ""
    black: str = ""
    result: Result | None = None  # the record's own claim
    date: str = ""
    title: str = ""
    # Text that was passed over, though it stands where a move could.
    left_out: tuple[str, ...] = field(default=(), compare=False)
    # The FEN gave the first move to one side, and the moves fit only the other.
    turn_corrected: bool = field(default=False, compare=False)

    def board(self, plies: int | None = None) -> Board:
        """The position after so many plies; by default the final one."""
        board = Board(self.start_fen)
        for move in self.moves[:plies]:
            board.push(move)
        return board
