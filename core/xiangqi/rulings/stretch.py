"""The end of a game since its last capture, which is all that can repeat."""

from core.sides import Side
from core.xiangqi.board import EMPTY, Board
from core.xiangqi.record import Record

CYCLES = 3


class Stretch:
    """Plies count from the start of the record: position `n` is the one after `n` plies."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self._board = board = Board(record.start_fen)
        captures = list(map(board.push, record.moves))
        self.last_capture = captures[-1] if captures else EMPTY
        self.start = self.end = len(captures)
        self.keys = {self.end: board.key()}
        while self.start and captures[self.start - 1] == EMPTY:
            board.pop()
            self.start -= 1
            self.keys[self.start] = board.key()
        self._shown = self.start

    def __len__(self) -> int:
        return self.end - self.start

    def board(self, ply: int) -> Board:
        """The position after a ply. It is one board that moves, so use it before asking again."""
        for move in self.record.moves[self._shown : ply]:
            self._board.push(move)
        for _ in range(self._shown - ply):
            self._board.pop()
        self._shown = ply
        return self._board

    def mover(self, ply: int) -> Side:
        turn = self._board.turn
        return turn if (ply - self._shown) % 2 else turn.other

    def gives_check(self, ply: int) -> bool:
        return self.board(ply).in_check()

    def last(self, plies: int) -> range:
        return range(self.end - plies + 1, self.end + 1)

    def returns(self) -> list[int]:
        """How many plies ago the final position stood before, nearest first."""
        final = self.keys[self.end]
        return [ago for ago in range(4, len(self) + 1, 2) if self.keys[self.end - ago] == final]

    def repeated(self, plies: int) -> int:
        """How many of the last plies led to a position already seen in them."""
        return plies + 1 - len({self.keys[ply] for ply in range(self.end - plies, self.end + 1)})

    def cycling(self, period: int) -> int:
        """How many of the last positions go round with this period."""
        ply = self.end
        while self.keys.get(ply - period) == self.keys[ply]:
            ply -= 1
        return self.end - ply + period
