"""Material under the Chinese rules."""

from collections.abc import Sequence
from typing import NamedTuple

from core.sides import RED
from core.xiangqi.board import Board
from core.xiangqi.rulings.attacks import is_material, played
from core.xiangqi.squares import SQUARES, Move, Square

# A chariot is two horses or cannons, and each of those is more than two advisors or elephants
# but less than three.
VALUES = {"R": 18, "N": 9, "C": 9, "A": 4, "B": 4}
RIVER_CROSSERS = frozenset("RNCPrncp")
STRONG = "RNCrnc"
GUARDS = "ABab"  # advisors and elephants
_RIVER = len(SQUARES) // 2


class Balance(NamedTuple):
    """Material won less material lost. A soldier has no fixed value, so it is counted apart."""

    pieces: int = 0  # in `VALUES`, chariots included
    soldiers: int = 0
    chariots: int = 0

    def plus(self, other: "Balance") -> "Balance":
        return Balance(self[0] + other[0], self[1] + other[1], self[2] + other[2])

    def minus(self, other: "Balance") -> "Balance":
        return Balance(self[0] - other[0], self[1] - other[1], self[2] - other[2])

    def reversed(self) -> "Balance":
        """The same from the opponent's side."""
        return NOTHING.minus(self)

    def is_gain(self) -> bool:
        """Trading soldiers for pieces gains nothing either way, short of a chariot each (26.6)."""
        if (given := -self.soldiers) > 0:
            return self.chariots >= given and self.pieces >= given * VALUES["R"]
        return self.pieces > 0 or (self.pieces == 0 and self.soldiers > 0)

    def is_no_loss(self) -> bool:
        return not self.reversed().is_gain()

    def is_arguable(self) -> bool:
        """A gain only if three advisors or elephants outweigh a horse or cannon."""
        return self.pieces == 3 * VALUES["A"] - VALUES["N"]


NOTHING = Balance()
WORTH = {kind: Balance(value, chariots=int(kind == "R")) for kind, value in VALUES.items()}
WORTH["P"] = Balance(soldiers=1)


def worth(board: Board, square: Square) -> Balance:
    piece = board.cells[square]
    return WORTH[piece.upper()] if is_material(piece, square) else NOTHING


def lead(board: Board) -> Balance:
    """How far the side to move is ahead."""
    cells = "".join(board.cells)
    red = Balance(
        sum((cells.count(kind) - cells.count(kind.lower())) * VALUES[kind] for kind in VALUES),
        cells[_RIVER:].count("P") - cells[:_RIVER].count("p"),
        cells.count("R") - cells.count("r"),
    )
    return red if board.turn is RED else red.reversed()


def won_by(board: Board, line: Sequence[Move]) -> Balance:
    """What the side to move is up by the end of a line."""
    before = lead(board)
    with played(board, *line):
        after = lead(board)
    return (after.reversed() if len(line) % 2 else after).minus(before)
