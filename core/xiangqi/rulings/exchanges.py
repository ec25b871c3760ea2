"""Captures played out to their end, with only legal recaptures that do not walk into mate."""

from collections.abc import Callable
from enum import IntEnum
from typing import TypeAlias

from core.xiangqi.board import Board
from core.xiangqi.rulings.attacks import captures, played, takers
from core.xiangqi.rulings.material import Balance, worth
from core.xiangqi.rulings.runs import Line, Runs
from core.xiangqi.squares import Move, Square

Enough: TypeAlias = Callable[[Balance], bool]


class Net(IntEnum):
    """What is left of a gain once the opponent has taken something else in return (26.5)."""

    LOSS = 0
    LEVEL = 1
    GAIN = 2


# What the opponent's counter must come to, from their side, to leave each of these.
COUNTERS: tuple[tuple[Net, Enough], ...] = (
    (Net.LOSS, Balance.is_gain),
    (Net.LEVEL, Balance.is_no_loss),
)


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
                rest: Line | None = () if enough(staked) else None
                if rest is None and (
                    (rest := _take_again(runs, board, square, regained, enough, elsewhere)) is None
                    and (rest := _take_elsewhere(runs, board, staked, enough, elsewhere)) is None
                    and (rest := runs.mate(board)) is None
                ):
                    return None
            longest = max(longest, (capture, recapture, *rest), key=len)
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
    for capture in captures(board) if squares and not balance.soldiers else ():
        if capture[1] in squares and board.cells[capture[0]] not in "KkPp":
            if line := safe_capture(runs, board, capture, balance, enough):
                return line
    return None


def safe_capture(
    runs: Runs,
    board: Board,
    capture: Move,
    balance: Balance,
    enough: Enough,
    besides: Balance = Balance(),
) -> Line | None:
    """A capture that ends a longer line: it comes to enough, and the opponent cannot undo that.

    `besides` was won on the way: it does not count as the gain, but a counter must make it up.
    """
    balance = balance.plus(worth(board, capture[1]))
    if not (line := exchange(runs, board, capture, balance, enough)):
        return None
    won = balance.plus(besides)
    with played(board, capture):
        for reply in captures(board):
            prize = worth(board, reply[1])
            if reply[1] != capture[1] and (prize.pieces or won.pieces <= 0):
                if _counter(runs, board, reply, won, lambda theirs: not enough(theirs.reversed())):
                    return None
        return None if runs.mate(board) else line


def counter_capture(runs: Runs, board: Board, square: Square, lost: Balance) -> tuple[Net, Line]:
    """The best that a side which has lost a piece on a square can do by taking on another."""
    replies = [reply for reply in captures(board) if reply[1] != square]
    for net, enough in COUNTERS:
        for reply in replies:
            if line := _counter(runs, board, reply, lost, enough):
                return net, line
    return Net.GAIN, ()


def _counter(runs: Runs, board: Board, reply: Move, lost: Balance, enough: Enough) -> Line | None:
    line = exchange(runs, board, reply, worth(board, reply[1]).minus(lost), enough)
    return None if line is None or is_mated_after(runs, board, reply) else line
