"""Material under the Chinese rules, and what an exchange of captures does to it."""

from typing import NamedTuple

from core.xiangqi.board import Board
from core.xiangqi.rulings.attacks import is_material
from core.xiangqi.squares import Square

# A chariot is two horses or cannons, and each of those is more than two advisors or elephants
# but less than three.
VALUES = {"R": 18, "N": 9, "C": 9, "A": 4, "B": 4}


class Balance(NamedTuple):
    """Material won less material lost. A soldier has no fixed value, so it is counted apart."""

    pieces: int = 0
    soldiers: int = 0

    def plus(self, other: "Balance") -> "Balance":
        return Balance(self.pieces + other.pieces, self.soldiers + other.soldiers)

    def __neg__(self) -> "Balance":
        return Balance(-self.pieces, -self.soldiers)

    @property
    def is_gain(self) -> bool:
        """Trading soldiers for pieces gains nothing either way, short of a chariot for each."""
        if self.soldiers < 0:
            return self.pieces >= -self.soldiers * VALUES["R"]
        return self.pieces > 0 or (self.pieces == 0 and self.soldiers > 0)

    @property
    def is_loss(self) -> bool:
        return (-self).is_gain


def worth(board: Board, square: Square) -> Balance:
    piece = board.cells[square]
    if not is_material(piece, square):
        return Balance()
    return Balance(soldiers=1) if piece in "Pp" else Balance(VALUES[piece.upper()])
