"""What the side to move can win: by a capture, a completed exchange or a run of checks."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from core.xiangqi.board import EMPTY, Board
from core.xiangqi.rulings.attacks import attackers, captures, checkers, passed, played, takers
from core.xiangqi.rulings.exchanges import (
    COUNTERS,
    Enough,
    Net,
    counter_capture,
    exchange,
    is_mated_after,
    safe_capture,
)
from core.xiangqi.rulings.material import VALUES, Balance, lead, worth
from core.xiangqi.rulings.ruling import Ground
from core.xiangqi.rulings.runs import Line, Runs, Sketch
from core.xiangqi.squares import SQUARES, Move, Square


@dataclass(frozen=True, slots=True)
class Gain:
    target: Square
    attackers: tuple[Square, ...]
    line: Line
    ground: Ground
    net: Net = Net.GAIN
    counter: Line = ()  # the answer to the first capture that makes `net` less than a gain
    joint: bool = False
    excuse: Ground | None = None  # why it is no chase, though it wins material


def gains_by_capture(runs: Runs, board: Board) -> list[Gain]:
    """Gains on one square, then those that begin with a trade on another."""
    gains, trades = [], []
    for capture in captures(board):
        if line := exchange(runs, board, capture, worth(board, capture[1]), Balance.is_gain):
            gains.append(_weighed(runs, board, _on_one_square(runs, board, line)))
        else:
            trades.append(capture)
    prey = frozenset(square for square, _ in board.pieces(board.turn.other))
    prey -= {gain.target for gain in gains}
    for capture in trades:
        prize, elsewhere = worth(board, capture[1]), prey - {capture[1]}
        if line := exchange(runs, board, capture, prize, Balance.is_gain, elsewhere):
            last = next((to for _, to in line[::2] if to in elsewhere), capture[1])
            team = tuple(origin for origin, _ in line[::2] if origin != capture[1])
            gain = Gain(last, team, line, Ground.BY_EXCHANGE, joint=True)
            gains.append(_weighed(runs, board, gain))
    return gains


def _on_one_square(runs: Runs, board: Board, line: Line) -> Gain:
    origin, target = capture = line[0]
    if len(line) > 2 and line[2][1] == target:
        team = tuple(square for square, to in line[::2] if to == target)
        return Gain(target, team, line, Ground.UNDER_PROTECTED, joint=True)
    with played(board, capture):
        ground = Ground.UNPROTECTED
        if any(not is_mated_after(runs, board, (each, target)) for each in takers(board, target)):
            ground = Ground.WORTH_MORE
        elif attackers(board, target, board.turn):
            ground = Ground.FALSELY_PROTECTED
        helpers = tuple(each for each in checkers(board) if each != target)
    gain = Gain(target, (origin,), line, ground)
    by_general_or_soldier = board.cells[origin] in "KkPp"
    if helpers and (by_general_or_soldier or ground is Ground.FALSELY_PROTECTED):  # 26.8
        return replace(gain, attackers=(origin, *helpers), joint=True)
    if by_general_or_soldier:
        return replace(gain, excuse=Ground.GENERAL_OR_SOLDIER)
    if _offers_exchange(runs, board, capture):
        return replace(gain, excuse=Ground.EXCHANGE_OFFER)
    return gain


def _offers_exchange(runs: Runs, board: Board, capture: Move) -> bool:
    """Whether the target could as well take its attacker, a piece of its own kind (24.4)."""
    origin, target = capture
    if board.cells[origin] != board.cells[target].swapcase():
        return False
    with passed(board):
        reverse = target, origin
        return (
            target in takers(board, origin)
            and exchange(runs, board, reverse, worth(board, origin), Balance.is_no_loss) is not None
            and not is_mated_after(runs, board, reverse)
        )


def _weighed(runs: Runs, board: Board, gain: Gain) -> Gain:
    """Set against a gain what the opponent could do instead of recapturing."""
    if gain.excuse:
        return gain
    capture = gain.line[0]
    prize = worth(board, capture[1])
    with played(board, capture):
        if mate := runs.mate(board):
            return replace(gain, excuse=Ground.TAKER_MATED, line=(capture, *mate))
        net, counter = counter_capture(runs, board, capture[1], prize)
        for worse, enough in COUNTERS:
            if worse < net and (run := _run(runs, board, prize.reversed(), enough)):
                net, counter = worse, run
    return replace(gain, net=net, counter=counter)


def gains_by_checks(runs: Runs, board: Board, by_capture: list[Gain]) -> Iterator[Gain]:
    """Runs of checks that win a piece which no capture wins, each for another piece."""
    spent = frozenset(gain.target for gain in by_capture if gain.excuse is not Ground.TAKER_MATED)
    while line := _run(runs, board, Balance(), Balance.is_gain, spent):
        if not (gain := _trace(board, line, spent)):
            return
        yield gain
        spent |= {gain.target}


def _run(
    runs: Runs,
    board: Board,
    balance: Balance,
    enough: Enough,
    spent: frozenset[Square] = frozenset(),
) -> Line | None:
    """A run of checks that brings a balance up to enough, not counting the pieces on `spent`."""
    start = board.cells.copy()
    balance = balance.minus(lead(board))
    refunds = {square: worth(board, square) for square in spent}

    def wins(position: Board) -> Line | None:
        cells = position.cells
        so_far = whole = balance.plus(lead(position))
        for square, refund in refunds.items():
            piece = start[square]
            if cells[square] != piece and cells.count(piece) < start.count(piece):
                so_far = so_far.minus(refund)
        if enough(so_far) and cells.count(EMPTY) > start.count(EMPTY) and not position.in_check():
            return ()
        if not enough(so_far.plus(Balance(VALUES["R"]))):
            return None
        for capture in captures(position):
            target = capture[1]
            unmoved = cells[target] == start[target]
            if (target in spent and unmoved) or (cells[target] in "Pp" and not unmoved):
                continue
            if line := safe_capture(runs, position, capture, so_far, enough, whole.minus(so_far)):
                return line
        return None

    return runs.force(board, wins)


def _trace(board: Board, line: Line, spent: frozenset[Square]) -> Gain | None:
    """Name the best piece that a line wins, and those that win it, by where they began."""
    board = Sketch(board)
    began = list(SQUARES)
    hunters, won = [], []
    for index, (origin, target) in enumerate(line):
        prize, victim = worth(board, target), began[target]
        began[target] = began[origin]
        board.push((origin, target))
        if index % 2 == 0:
            hunters += [began[each] for each in (target, *checkers(board))]
            if any(prize) and victim not in spent:
                won.append((prize, victim))
    if not won:
        return None
    team = tuple(dict.fromkeys(hunters))
    return Gain(max(won)[1], team, line, Ground.BY_CHECKS, Net.LEVEL, joint=len(team) > 1)
