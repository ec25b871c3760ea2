"""Captures played out to their end, with only legal recaptures that do not walk into mate."""

from collections.abc import Callable, Iterator
from enum import IntEnum
from typing import TypeAlias

from core.xiangqi.board import EMPTY, Board
from core.xiangqi.rulings.attacks import captures, checkers, played, takers
from core.xiangqi.rulings.material import WORTH, Balance, lead, worth
from core.xiangqi.rulings.runs import Line, Proof, Runs
from core.xiangqi.squares import Move, Square

Enough: TypeAlias = Callable[[Balance], bool]


class Net(IntEnum):
    """What is left of a gain once the opponent has taken something else in return (26.5)."""

    LOSS = 0
    LEVEL = 1
    GAIN = 2


def is_mated_after(runs: Runs, board: Board, move: Move) -> bool:
    with played(board, move):
        return runs.mate(board) is not None


def exchange(
    runs: Runs,
    board: Board,
    capture: Move,
    balance: Balance,
    enough: Enough,
    elsewhere: frozenset[Square] = frozenset(),
) -> Line | None:
    """A capture and the recaptures on its square, if every defence leaves the taker enough.

    `balance` includes the capture. The taker may finish on one of the squares `elsewhere`.
    A piece's worth is read before it moves, so a soldier that crosses by capturing has none.
    """
    if not enough(balance):
        return None
    origin, square = capture
    staked = balance.minus(worth(board, origin))
    longest: Line = (capture,)
    with played(board, capture):
        for defender in takers(board, square):
            recapture, regained = (defender, square), staked.plus(worth(board, defender))
            with played(board, recapture):
                rest: Line | None = ()
                if not enough(staked) and not (
                    rest := _take_again(runs, board, square, regained, enough, elsewhere)
                    or _take_elsewhere(runs, board, staked, enough, elsewhere)
                    or runs.mate(board)
                ):
                    return None
            longest = max(longest, (capture, recapture, *(rest or ())), key=len)
    return longest


def _take_again(
    runs: Runs,
    board: Board,
    square: Square,
    balance: Balance,
    enough: Enough,
    elsewhere: frozenset[Square],
) -> Line | None:
    for origin in takers(board, square):
        line = exchange(runs, board, (origin, square), balance, enough, elsewhere - {square})
        if line and not is_mated_after(runs, board, line[0]):
            return line
    return None


def _take_elsewhere(
    runs: Runs, board: Board, balance: Balance, enough: Enough, squares: frozenset[Square]
) -> Line | None:
    """A capture that a trade has made possible. No trade of soldiers for pieces prepares one."""
    if not squares or balance.soldiers:
        return None
    winning = Winning(runs, board, balance, enough)
    for capture in captures(board):
        if capture[1] not in squares or board.cells[capture[0]] in "KkPp":
            continue
        if line := winning.by(board, capture, balance):
            return line
    return None


def hidden_protection(runs: Runs, board: Board, square: Square, lost: Balance) -> Line | None:
    """A run of checks that wins back the taker on a square, and so makes good the loss (暗根)."""
    others = frozenset(each for each, _ in board.pieces(board.turn.other)) - {square}
    goal = Winning(runs, board, lost.reversed(), Balance.is_no_loss, spent=others)
    return runs.force(board, goal)


def worst_counter(runs: Runs, board: Board, square: Square, lost: Balance) -> tuple[Net, Line]:
    """The best that a side which has lost a piece on a square can do instead of recapturing."""
    for net, enough in (Net.LOSS, Balance.is_gain), (Net.LEVEL, Balance.is_no_loss):
        for line in counters(runs, board, square, lost, enough):
            won = worth(board, line[0][1]).minus(lost)
            with played(board, line[0]):
                undone = runs.force(board, Winning(runs, board, won.reversed(), _denies(enough)))
            if not undone:
                return net, line
        if run := runs.force(board, Winning(runs, board, lost.reversed(), enough)):
            return net, run
    return Net.GAIN, ()


def counters(
    runs: Runs, board: Board, square: Square, lost: Balance, enough: Enough
) -> Iterator[Line]:
    """Captures in return for one on a square, which come to enough and do not run into mate."""
    for reply in captures(board):
        if reply[1] != square:
            line = exchange(runs, board, reply, worth(board, reply[1]).minus(lost), enough)
            if line and not is_mated_after(runs, board, reply):
                yield line


def _is_soldiers_own(board: Board, capture: Move) -> bool:
    """A soldier's capture that sets off no other piece's check."""
    if board.cells[capture[0]] not in "Pp":
        return False
    with played(board, capture):
        return set(checkers(board)) <= {capture[1]}


def _denies(enough: Enough) -> Enough:
    """What the opponent needs, from their side, to leave less than enough."""
    return lambda theirs: not enough(theirs.reversed())


class Winning:
    """The goal of a run of checks: to bring a balance up to enough, not counting `spent` pieces.

    The opponent may answer the last capture with one elsewhere, which spoils the run if it
    comes to `spoiling`. If `wary`, so does a hidden protector. Unless `soldiers_take`, a soldier
    may make the last capture only if another piece thereby gives check (26.7).
    """

    def __init__(
        self,
        runs: Runs,
        board: Board,
        balance: Balance,
        enough: Enough,
        *,
        spent: frozenset[Square] = frozenset(),
        spoiling: Enough | None = None,
        wary: bool = False,
        soldiers_take: bool = True,
    ) -> None:
        self.runs, self.enough, self.wary = runs, enough, wary
        self.spoiling = spoiling or _denies(enough)
        self.soldiers_take, self.soldier_took = soldiers_take, False
        self.start = board.cells.copy()
        self.balance = balance.minus(lead(board))
        self.spent = {square: worth(board, square) for square in spent}

    def __call__(self, board: Board) -> Proof | None:
        cells, start, enough = board.cells, self.start, self.enough
        balance = self.balance.plus(lead(board))
        uncounted = "Pp"  # a soldier that has moved may only just have crossed
        for square, value in self.spent.items():
            if cells[square] != (piece := start[square]):
                if cells.count(piece) < start.count(piece):
                    balance = balance.minus(value)
                else:
                    uncounted += piece
        if enough(balance) and cells.count(EMPTY) > start.count(EMPTY) and not board.in_check():
            return Proof((), balance)
        if not enough(balance.plus(WORTH["R"])) and not enough(balance.plus(WORTH["P"])):
            return None
        for capture in captures(board):
            target = capture[1]
            moved = cells[target] != start[target]
            if cells[target] in uncounted if moved else target in self.spent:
                continue
            by_soldier = _is_soldiers_own(board, capture)
            if (self.soldiers_take or not by_soldier) and (
                line := self.by(board, capture, balance)
            ):
                self.soldier_took |= by_soldier
                return Proof(line, balance.plus(worth(board, target)))
        return None

    def by(self, board: Board, capture: Move, balance: Balance) -> Line | None:
        """The exchange that a last capture begins, if it reaches the goal."""
        runs, square = self.runs, capture[1]
        line = exchange(runs, board, capture, balance.plus(worth(board, square)), self.enough)
        if not line:
            return None
        won = self.balance.plus(lead(board)).plus(worth(board, square))
        with played(board, capture):
            return None if self._is_spoilt(board, square, won) else line

    def _is_spoilt(self, board: Board, square: Square, won: Balance) -> bool:
        runs = self.runs
        if runs.mate(board):
            return True
        for counter in counters(runs, board, square, won, self.spoiling):
            # A soldier taken in return does not make up for a piece.
            if worth(board, counter[0][1]).pieces or won.pieces <= 0:
                return True
        return self.wary and bool(hidden_protection(runs, board, square, won))
