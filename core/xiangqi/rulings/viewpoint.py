"""One way to look at a move, whichever colour plays it and on whichever wing.

Where two lines are equally good a search keeps the first. Seen from here, that is the same line
in all four images of a position, so they all get the same ruling.
"""

from dataclasses import replace
from typing import NamedTuple

from core.sides import BLACK
from core.xiangqi.board import Board, placement_of
from core.xiangqi.rulings.ruling import PlyAnalysis
from core.xiangqi.squares import FILES, RANKS, Move, Square


class Viewpoint(NamedTuple):
    """Each of its changes is its own reverse."""

    colours_swapped: bool
    mirrored: bool

    @staticmethod
    def of(board: Board, move: Move) -> "Viewpoint":
        views = (Viewpoint(board.turn is BLACK, mirrored) for mirrored in (False, True))
        return min(views, key=lambda view: (view.move(move), view.cells(board)))

    def square(self, square: Square) -> Square:
        rank, file = divmod(square, FILES)
        rank = RANKS - 1 - rank if self.colours_swapped else rank
        return rank * FILES + (FILES - 1 - file if self.mirrored else file)

    def move(self, move: Move) -> Move:
        return self.square(move[0]), self.square(move[1])

    def cells(self, board: Board) -> list[str]:
        rows = [board.cells[rank * FILES : (rank + 1) * FILES] for rank in range(RANKS)]
        rows = rows[::-1] if self.colours_swapped else rows
        cells = "".join("".join(row[::-1] if self.mirrored else row) for row in rows)
        return list(cells.swapcase() if self.colours_swapped else cells)

    def board(self, board: Board) -> Board:
        seen = Board(placement_of(self.cells(board)))
        seen.turn = board.turn.other if self.colours_swapped else board.turn
        return seen

    def evidence(self, evidence: PlyAnalysis) -> PlyAnalysis:
        return replace(
            evidence,
            move=self.move(evidence.move),
            attackers=tuple(map(self.square, evidence.attackers)),
            target=None if evidence.target is None else self.square(evidence.target),
            line=tuple(map(self.move, evidence.line)),
        )
