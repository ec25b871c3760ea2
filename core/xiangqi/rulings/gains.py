"""What the side to move can win: by a capture, a completed exchange or a run of checks."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain, tee

from core.xiangqi.board import Board
from core.xiangqi.rulings.attacks import attackers, captures, checkers, played, takers
from core.xiangqi.rulings.exchanges import (
    Enough,
    Net,
    Winning,
    exchange,
    hidden_protection,
    is_mated_after,
    worst_counter,
)
from core.xiangqi.rulings.material import NOTHING, Balance, worth
from core.xiangqi.rulings.offers import Contact, contact, offers
from core.xiangqi.rulings.ruling import LabelReason
from core.xiangqi.rulings.runs import Line, Runs, TrialBoard
from core.xiangqi.squares import SQUARES, Move, Square

_PLAIN = (LabelReason.UNPROTECTED, LabelReason.UNDER_PROTECTED, LabelReason.WORTH_MORE)


@dataclass(frozen=True, slots=True)
class Gain:
    target: Square
    attackers: tuple[Square, ...]
    line: Line
    ground: LabelReason
    net: Net = Net.GAIN
    counter: Line = ()  # the answer to the first capture that makes `net` less than a gain
    excuse: LabelReason | None = None  # why it is no chase, though it wins material

    @property
    def joint(self) -> bool:
        return len(self.attackers) > 1

    @property
    def pays(self) -> bool:
        return self.net is not Net.LOSS


class Threats:
    """What the side to move threatens in one position. Each kind is worked out when first asked."""

    def __init__(self, runs: Runs, board: Board) -> None:
        self.runs, self.board = runs, board
        self._by_checks = self.runs_besides(frozenset())

    @cached_property
    def theirs(self) -> "Threats":
        return Threats(self.runs, TrialBoard(self.board).passed())

    @cached_property
    def offers(self) -> frozenset[Move]:
        """No threat of any kind starts with one: it is for the opponent to accept or decline."""
        return offers(self.runs, self.board)

    @cached_property
    def mate(self) -> Line | None:
        line = self.runs.mate(self.board)
        if line and line[0] in self.offers:
            return self.runs.force(self.board, barred=self.offers, throughout=True)
        return line

    @cached_property
    def by_capture(self) -> list[Gain]:
        """Gains on one square, then those that begin with a trade on another."""
        runs, board = self.runs, self.board
        gains, trades = [], []
        for capture in captures(board):
            if line := exchange(runs, board, capture, worth(board, capture[1]), Balance.is_gain):
                gains.append(self._weighed(self._on_one_square(line)))
            else:
                trades.append(capture)
        prey = frozenset(square for square, _ in board.pieces(board.turn.other))
        prey -= {gain.target for gain in gains}
        for capture in trades:
            prize, elsewhere = worth(board, capture[1]), prey - {capture[1]}
            while line := exchange(runs, board, capture, prize, Balance.is_gain, elsewhere):
                last = next((to for _, to in line[::2] if to in elsewhere), capture[1])
                gains.append(
                    self._weighed(Gain(last, _movers(line), line, LabelReason.BY_EXCHANGE))
                )
                if last not in elsewhere:
                    break
                elsewhere -= {last}
        if runs.mate(board):  # then every recapture "allows" a mate that was on in any case
            return [each for each in gains if each.ground in _PLAIN or len(each.line) == 1]
        return gains

    @cached_property
    def by_trade_and_checks(self) -> list[Gain]:
        """Captures whose every recapture loses to a run of checks that was not there before."""
        runs, board = self.runs, self.board
        if runs.mate(board):
            return []
        spent = frozenset(gain.target for gain in chain(self.by_capture, self.by_checks()))
        gains = []
        for capture in captures(board):
            origin, square = capture
            staked = worth(board, square).minus(worth(board, origin))
            if square in spent or capture in self.offers or board.cells[origin] in "KkPp":
                continue
            lines = []
            with played(board, capture):
                for defender in takers(board, square):
                    with played(board, (defender, square)):
                        goal = Winning(runs, board, staked, Balance.is_gain, spent=spent)
                        if not (run := runs.force(board, goal)):
                            break
                    lines.append((capture, (defender, square), *run))
                else:
                    line = max(lines, key=len)
                    gains.append(Gain(square, _movers(line), line, LabelReason.BY_EXCHANGE))
        return [self._weighed(gain) for gain in gains]

    def contact(self, gain: Gain) -> Contact | None:
        """Where a gain begins by taking a piece that a chariot and its own kind both bear on."""
        offer = min((each for each in self.offers if each[1] == gain.target), default=None)
        if offer is None or gain.line[0][1] != gain.target:
            return None
        return contact(self.runs, self.board, offer, gain.attackers)

    def _on_one_square(self, line: Line) -> Gain:
        runs, board = self.runs, self.board
        origin, target = capture = line[0]
        if len(line) > 2 and line[2][1] == target:
            return Gain(target, _movers(line), line, LabelReason.UNDER_PROTECTED)
        with played(board, capture):
            ground, protectors = LabelReason.UNPROTECTED, attackers(board, target, board.turn)
            helpers = [each for each in checkers(board) if each != target]
            if not all(is_mated_after(runs, board, (by, target)) for by in takers(board, target)):
                ground = LabelReason.WORTH_MORE
            elif protectors:
                ground = LabelReason.FALSELY_PROTECTED
            if board.generals[board.turn] in protectors:
                helpers += attackers(board, target, board.turn.other)
        if board.cells[origin] in "KkPp" and not helpers:  # 26.1, 26.7
            return Gain(target, (origin,), line, ground, excuse=LabelReason.GENERAL_OR_SOLDIER)
        needs_help = board.cells[origin] in "KkPp" or ground is LabelReason.FALSELY_PROTECTED
        team = tuple(dict.fromkeys((origin, *helpers))) if needs_help else (origin,)
        return Gain(target, team, line, ground)

    def _weighed(self, gain: Gain) -> Gain:
        """Set against a gain what the opponent could do instead of recapturing."""
        runs, board, capture = self.runs, self.board, gain.line[0]
        if gain.excuse:
            return gain
        if capture in self.offers and not self.contact(gain):
            return replace(gain, excuse=LabelReason.EXCHANGE_OFFER)
        prize = worth(board, capture[1])
        with played(board, capture):
            if mate := runs.mate(board):
                return replace(gain, excuse=LabelReason.TAKER_MATED, net=Net.LOSS, counter=mate)
            if run := hidden_protection(runs, board, capture[1], prize):
                return replace(gain, excuse=LabelReason.HIDDEN_PROTECTOR, net=Net.LOSS, counter=run)
            net, counter = worst_counter(runs, board, capture[1], prize)
        return replace(gain, net=net, counter=counter)

    def by_checks(self) -> Iterator[Gain]:
        """Runs of checks, each for another piece that no capture wins. Each is sought once."""
        self._by_checks, again = tee(self._by_checks)
        return again

    def runs_besides(
        self, spent: frozenset[Square], spoiling: Enough = Balance.is_no_loss
    ) -> Iterator[Gain]:
        """Runs of checks that win a piece other than those on `spent`."""
        runs, board = self.runs, self.board
        if runs.mate(board):
            return
        spent |= {gain.target for gain in self.by_capture if gain.pays}
        seek = partial(Winning, runs, board, NOTHING, Balance.is_gain, spoiling=spoiling, wary=True)
        while gain := self._run(goal := seek(spent=spent), spent):
            if goal.soldier_took:  # 26.7: is there a run in which no soldier need take?
                excused = replace(gain, excuse=LabelReason.SOLDIER_AFTER_CHECK)
                gain = self._run(seek(spent=spent, soldiers_take=False), spent) or excused
            yield gain
            spent |= {gain.target}

    def _run(self, goal: Winning, spent: frozenset[Square]) -> Gain | None:
        line = self.runs.force(self.board, goal, self.offers)
        return _trace(self.board, line, spent) if line else None

    def is_outweighed(self, gain: Gain) -> bool:
        """Whether the opponent threatens as much, in any case, against a piece not involved."""
        board, theirs = self.board, self.theirs
        return any(
            other.target != gain.line[0][0]
            and other.pays
            and worth(board, other.target).minus(worth(board, gain.target)).is_no_loss()
            for other in chain(theirs.by_capture, theirs.by_checks())
        )


def _movers(line: Line) -> tuple[Square, ...]:
    """Where the pieces that play a line stand before it."""
    began: dict[Square, Square] = {}
    team = []
    for origin, target in line[::2]:
        began[target] = began.pop(origin, origin)
        team.append(began[target])
    return tuple(dict.fromkeys(team))


def _trace(board: Board, line: Line, spent: frozenset[Square]) -> Gain | None:
    """Name the best piece that a line wins, and those that win it, by where they began."""
    board = TrialBoard(board)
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
    _, target = max(won, key=lambda each: each[0])
    return Gain(target, tuple(dict.fromkeys(hunters)), line, LabelReason.BY_CHECKS, Net.LEVEL)
