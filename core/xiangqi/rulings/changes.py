"""Facts about the threats that stand after a move, for the clauses to decide on.

Each is worked out when a clause first asks for it, since many take a search.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from core.xiangqi.board import EMPTY, Board
from core.xiangqi.rulings.attacks import between, checkers, is_playable, played
from core.xiangqi.rulings.defenders import holds_a_key_point, is_lone_defender
from core.xiangqi.rulings.gains import Gain, Threats
from core.xiangqi.rulings.material import GUARDS, RIVER_CROSSERS, STRONG, won_by
from core.xiangqi.rulings.offers import Contact
from core.xiangqi.rulings.ruling import LabelReason
from core.xiangqi.rulings.runs import Line, Runs, TrialBoard
from core.xiangqi.squares import Move, Square


class Change:
    """The mover's threats before and after one move. A check that it answers is overlooked.

    `earlier` is the position before the opponent's last move, and `cycle` the points moved between.
    """

    def __init__(
        self, runs: Runs, board: Board, move: Move, earlier: Board | None, cycle: frozenset[Square]
    ) -> None:
        self.runs, self.move, self.earlier, self.cycle = runs, move, earlier, cycle
        self.piece = board.cells[move[0]]
        with played(board, move):
            self.gives_check = board.in_check()
            self.after = Threats(runs, TrialBoard(board).passed())
        before = TrialBoard(board)
        self.answers_check = before.in_check()
        if self.answers_check:
            before.overlooked = (before.generals[before.turn], *checkers(before))
        self.before = Threats(runs, before)

    def origin(self, square: Square) -> Square:
        """Where the piece now on a square stood before the move."""
        return self.move[0] if square == self.move[1] else square

    def new_combinations(self) -> list[Gain]:
        """Gains by a trade and then checks, which are slow to find, on pieces not so threatened."""
        return [
            gain
            for gain in self.after.by_trade_and_checks
            if all(old.target != gain.target for old in self.before.by_trade_and_checks)
        ]

    @cached_property
    def hanging(self) -> list[Gain]:
        """What the mover could already win."""
        return [old for old in (*self.before.by_capture, *self.before.by_checks()) if old.pays]

    @cached_property
    def wins_more_by_checks(self) -> bool:
        """Not if the defender can meet every run by giving up a piece that hung already."""
        targets = frozenset(old.target for old in self.hanging)
        return not targets or any(self.after.runs_besides(targets))


@dataclass
class Mate:
    """A mate by a run of checks that the mover has after the move."""

    change: Change
    line: Line

    @cached_property
    def as_before(self) -> Line | None:
        """A mate that begins as one could before the move."""
        change = self.change
        runs, before, after = change.runs, change.before.board, change.after.board
        if not change.before.mate:
            return None
        old_checks = frozenset(runs.checks(before))
        new_starts = frozenset(
            (origin, target)
            for origin, target in runs.checks(after)
            if not runs.force(before, barred=old_checks - {(change.origin(origin), target)})
        )
        return runs.force(after, barred=new_starts)

    @property
    def needs_moved_piece(self) -> bool:
        moved, board = self.change.move[1], TrialBoard(self.change.after.board)
        if any(moved in move for move in self.line):
            return True
        board.cells[moved] = EMPTY
        with played(board, *self.line):
            return not board.is_checkmate()


@dataclass
class Attack:
    """A gain of material that the mover has after the move."""

    change: Change
    gain: Gain

    # What it is.

    @property
    def board(self) -> Board:
        return self.change.after.board

    @property
    def target(self) -> str:
        """The kind of piece, as Red's letter for it."""
        return self.board.cells[self.gain.target].upper()

    @property
    def by_checks(self) -> bool:
        return self.gain.ground is LabelReason.BY_CHECKS

    @property
    def by_general_and_soldiers(self) -> bool:
        return all(self.board.cells[each] in "KkPp" for each in self.gain.attackers)

    @property
    def starts_with_offer(self) -> bool:
        return self.gain.line[0] in self.change.after.offers

    @property
    def contact(self) -> Contact | None:
        return self.change.after.contact(self.gain)

    @property
    def is_arguable(self) -> bool:
        return won_by(self.board, self.gain.line).is_arguable()

    @property
    def price_is_a_threat_anyway(self) -> bool:
        """What the opponent takes in return is not something that the taker was guarding."""
        return self.change.after.is_outweighed(self.gain)

    @property
    def price_needs_checks(self) -> bool:
        """The opponent's answer to the capture is no capture, but the first of a run of checks."""
        return self.board.cells[self.gain.counter[0][1]] == EMPTY

    @property
    def by_lone_defender(self) -> bool:
        """The weaker side's only attacking piece bears on an advisor or elephant."""
        return self.target in GUARDS and is_lone_defender(self.board)

    @property
    def from_key_point(self) -> bool:
        return holds_a_key_point(self.board, self.change.move[1])

    @property
    def target_moves(self) -> bool:
        return self.gain.target in self.change.cycle

    # Which pieces it needs.

    @property
    def strong_screen(self) -> Square | None:
        """The mover's own chariot, horse or cannon that a cannon takes over."""
        own = {square for square, piece in self.board.pieces(self.board.turn) if piece in STRONG}
        return next(iter(own.intersection(between(*self.gain.line[0]))), None)

    @property
    def target_is_tied(self) -> bool:
        """It is of its attacker's kind and bears on it, but cannot afford to take it."""
        origin, target = self.gain.line[0]
        alike = self.board.cells[origin] == self.board.cells[target].swapcase()
        return alike and self.board.can_reach((target, origin))

    @property
    def rests_on_a_pin(self) -> bool:
        return self.gain.ground is LabelReason.FALSELY_PROTECTED or self.target_is_tied

    @property
    def moved_piece_helps(self) -> bool:
        """An attacking piece has moved, and is needed by another that takes."""
        change = self.change
        is_other = change.piece in RIVER_CROSSERS and change.move[1] != self.gain.line[0][0]
        return is_other and self.needs_moved_piece

    @cached_property
    def needs_moved_piece(self) -> bool:
        gain, moved, board = self.gain, self.change.move[1], TrialBoard(self.board)
        if moved in (*gain.attackers, *between(*gain.line[0])):
            return True
        if board.cells[moved] in "Kk":
            return False
        board.cells[moved] = EMPTY
        if board.in_check() or board.in_check(board.turn.other):
            return False
        bare = Threats(self.change.runs, board)
        return not self._on_target(bare, bare.by_capture)

    # What there was before the move.

    @cached_property
    def old_captures(self) -> list[Gain]:
        return self._on_target(self.change.before, self.change.before.by_capture)

    @cached_property
    def old_runs(self) -> list[Gain]:
        before = self.change.before
        return [] if self.old_captures else self._on_target(before, before.by_checks())

    @cached_property
    def old(self) -> Gain:
        """The best of `old_captures`, of which there must be one."""
        return max(self.old_captures, key=lambda old: (not old.excuse, old.net))

    @property
    def was_threatened(self) -> bool:
        return bool(self.old_captures or self.old_runs)

    @property
    def has_new_taker(self) -> bool:
        """A piece can take the target that could not before."""
        (origin, target), change = self.gain.line[0], self.change
        was_legal = change.before.board.is_legal((change.origin(origin), target))
        return target == self.gain.target and not was_legal

    @property
    def has_old_hunter(self) -> bool:
        """A piece that led the old threat takes part in one now."""
        change = self.change
        standing = self._on_target(change.after, [*change.after.by_capture, self.gain])
        team = {change.origin(each) for new in standing for each in new.attackers}
        return any(old.attackers[0] in team for old in self.old_captures or self.old_runs)

    @property
    def pays_better(self) -> bool:
        return bool(self.old_captures and (self.old.net < self.gain.net or self.old.excuse))

    @property
    def old_is_in_cycle(self) -> bool:
        return not self.change.cycle.isdisjoint(self.old.line[0])

    @property
    def was_outweighed(self) -> bool:
        """The old capture did not pay only since the opponent threatened as much elsewhere."""
        return not self.old.excuse and self.change.before.is_outweighed(self.old)

    @property
    def hung_by_owner(self) -> bool:
        """The old capture arose from the last move of the target's own side."""
        if not self.change.earlier:
            return False
        board, (origin, target) = TrialBoard(self.change.earlier), self.old.line[0]
        if board.in_check():
            return target not in board.targets(origin)
        earlier = Threats(self.change.runs, board.passed()).by_capture
        return all(gain.target != self.old.target or gain.excuse for gain in earlier)

    @property
    def guard_for_guard(self) -> bool:
        """The target is an advisor or elephant, and another of those hung already."""
        cells = self.change.before.board.cells
        hanging = (old for old in self.change.hanging if not old.excuse)
        return self.target in GUARDS and any(cells[old.target] in GUARDS for old in hanging)

    @property
    def run_only_became_safe(self) -> bool:
        """Pieces other than the one moved had this run of checks before, at some price."""
        before, run = self.change.before, self.gain
        if self.change.move[1] in run.attackers:
            return False
        if before.mate or before.theirs.mate:  # which keeps any run from being found
            return is_playable(before.board, run.line)
        olds = before.runs_besides(frozenset(), spoiling=lambda _: False)
        return any(old.target == run.target for old in olds)

    def _on_target(self, threats: Threats, gains: Iterable[Gain]) -> list[Gain]:
        """The gains on the same piece, leaving out those that are never chases."""
        return [
            gain
            for gain in gains
            if gain.target == self.gain.target
            and not (gain.excuse and gain.pays)
            and not ((contact := threats.contact(gain)) and contact.is_exchange)
        ]
