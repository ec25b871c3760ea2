"""What the side to move can win: by a capture, a completed exchange or a run of checks."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import TypeAlias

from core.xiangqi.board import EMPTY, PIECES, Board
from core.xiangqi.rulings.attacks import attackers, captures, checkers, passed, played, takers
from core.xiangqi.rulings.material import VALUES, Balance, worth
from core.xiangqi.rulings.ruling import Ground
from core.xiangqi.rulings.runs import Line, Runs
from core.xiangqi.squares import Move, Square

Test: TypeAlias = Callable[[Balance], bool]


class Net(IntEnum):
    """What is left of a gain once the opponent has taken something else in return (26.5)."""

    LOSS = 0
    LEVEL = 1
    GAIN = 2


@dataclass(frozen=True, slots=True)
class Gain:
    target: Square
    attackers: tuple[Square, ...]
    line: Line
    ground: Ground
    net: Net = Net.GAIN
    joint: bool = False
    excuse: Ground | None = None  # why it is no chase, though it wins material


def direct_gains(runs: Runs, board: Board) -> list[Gain]:
    found = (_direct_gain(runs, board, capture) for capture in captures(board))
    return [gain for gain in found if gain]


def _direct_gain(runs: Runs, board: Board, capture: Move) -> Gain | None:
    origin, target = capture
    line = _exchange(runs, board, capture, Balance(), _is_gain)
    if line is None:
        return None
    taker, prize = board.cells[origin], worth(board, target)
    alone = prize.plus(-worth(board, origin)).is_gain
    with played(board, capture):
        protectors = attackers(board, target, board.turn)
        uncovers_check = any(each != target for each in checkers(board))
        mate = runs.mate(board)
        net, reply = _net(runs, board, target, prize)
        really = [each for each in takers(board, target) if not _mated(runs, board, (each, target))]
    if not really:
        ground = Ground.FALSELY_PROTECTED if protectors else Ground.UNPROTECTED
    else:
        ground = Ground.WORTH_MORE if alone else Ground.UNDER_PROTECTED
    joint = ground is Ground.UNDER_PROTECTED
    helpers = tuple(square for square, _ in line[2::2]) if joint else ()
    gain = Gain(target, (origin, *helpers), line, ground, net, joint)
    if mate:
        return replace(gain, excuse=Ground.TAKER_MATED, line=(capture, *mate))
    if taker in "KkPp" and not joint:
        if not uncovers_check:
            return replace(gain, excuse=Ground.GENERAL_OR_SOLDIER)
        gain = replace(gain, joint=True)
    if _offers_exchange(runs, board, capture):
        return replace(gain, excuse=Ground.EXCHANGE_OFFER)
    if net is Net.LOSS:
        return replace(gain, line=(capture, *reply))
    return gain


def _is_gain(balance: Balance) -> bool:
    return balance.is_gain


def _is_no_loss(balance: Balance) -> bool:
    return not balance.is_loss


def _mated(runs: Runs, board: Board, move: Move) -> bool:
    with played(board, move):
        return runs.mate(board) is not None


def _exchange(
    runs: Runs,
    board: Board,
    capture: Move,
    balance: Balance,
    enough: Test,
    prize: Balance | None = None,
) -> Line | None:
    """A capture and the recaptures on its square, if every defence leaves the taker enough.

    A piece's worth is read before it moves, so a soldier that crosses by capturing has none.
    """
    origin, square = capture
    balance = balance.plus(worth(board, square) if prize is None else prize)
    if not enough(balance):
        return None
    staked = balance.plus(-worth(board, origin))
    longest: Line = (capture,)
    with played(board, capture):
        for defender in takers(board, square):
            recapture, next_prize = (defender, square), worth(board, defender)
            with played(board, recapture):
                rest: Line | None = () if enough(staked) else None
                for again in takers(board, square) if rest is None else ():
                    rest = _exchange(runs, board, (again, square), staked, enough, next_prize)
                    if rest and not _mated(runs, board, rest[0]):
                        break
                    rest = None
                if rest is None and (rest := runs.mate(board)) is None:
                    return None
            longest = max(longest, (capture, recapture, *rest), key=len)
    return longest


def _net(runs: Runs, board: Board, square: Square, prize: Balance) -> tuple[Net, Line]:
    """The worst that the loser of a piece can do by taking elsewhere instead of recapturing."""
    worst: tuple[Net, Line] = Net.GAIN, ()
    for reply in captures(board):
        if reply[1] == square:
            continue
        for net, enough in (Net.LOSS, _is_gain), (Net.LEVEL, _is_no_loss):
            if net < worst[0]:
                line = _exchange(runs, board, reply, -prize, enough)
                if line and not _mated(runs, board, reply):
                    worst = net, line
    return worst


def _offers_exchange(runs: Runs, board: Board, capture: Move) -> bool:
    """Whether the target could as well take its attacker, a piece of its own kind (24.4)."""
    origin, target = capture
    if board.cells[origin] != board.cells[target].swapcase():
        return False
    with passed(board):
        return (
            target in takers(board, origin)
            and _exchange(runs, board, (target, origin), Balance(), _is_no_loss) is not None
            and not _mated(runs, board, (target, origin))
        )


def gain_by_checks(runs: Runs, board: Board, spent: frozenset[Square]) -> Gain | None:
    """A run of checks that wins something other than the pieces on `spent`."""
    side, start = board.turn, board.cells.copy()
    own, theirs = PIECES[side], PIECES[side.other]

    def count(position: Board) -> Balance:
        cells = "".join(position.cells)
        pieces = sum(
            (cells.count(mine) - cells.count(other)) * VALUES[mine.upper()]
            for mine, other in zip(own[1:6], theirs[1:6], strict=True)
        )
        red, black = cells[45:].count("P"), cells[:45].count("p")
        return Balance(pieces, red - black if own[0] == "K" else black - red)

    at_first = count(board)
    refunds = {square: -worth(board, square) for square in spent}
    crossed = {square for square, piece in enumerate(start) if piece in "Pp"}

    def wins(position: Board) -> Line | None:
        balance = count(position).plus(-at_first)
        for square, refund in refunds.items():
            piece = start[square]
            if position.cells[square] != piece and position.cells.count(piece) < start.count(piece):
                balance = balance.plus(refund)
        if balance.is_gain and balance.pieces and not position.in_check():
            return ()
        if not balance.plus(Balance(VALUES["R"])).is_gain:
            return None
        for capture in captures(position):
            target = capture[1]
            if target in spent and position.cells[target] == start[target]:
                continue
            if position.cells[target] in "Pp" and target not in crossed:
                continue
            if line := _exchange(runs, position, capture, balance, _is_gain):
                total = balance.plus(worth(position, target))
                with played(position, capture):
                    if _net(runs, position, target, total)[0] is Net.GAIN and not runs.mate(
                        position
                    ):
                        return line
        return None

    line = runs.force(board, wins)
    return _trace(board, line, spent) if line else None


def _trace(board: Board, line: Line, spent: frozenset[Square]) -> Gain | None:
    """Name the best piece that a line wins, and those that win it, by where they began."""
    began: dict[Square, Square] = {}
    hunters, won = [], []
    for index, (origin, target) in enumerate(line):
        if index % 2 == 0 and board.cells[target] != EMPTY:
            won.append((worth(board, target), began.get(target, target)))
        began[target] = began.pop(origin, origin)
        board.push((origin, target))
        if index % 2 == 0:
            hunters += [began.get(each, each) for each in (target, *checkers(board))]
    for _ in line:
        board.pop()
    won = [each for each in won if each[1] not in spent and any(each[0])]
    if not won:
        return None
    team = tuple(dict.fromkeys(hunters))
    return Gain(max(won)[1], team, line, Ground.BY_CHECKS, joint=len(team) > 1)
