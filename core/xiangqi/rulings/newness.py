"""Whether a move made a threat, or the threat was there before it (从捉到捉 is idle)."""

from collections.abc import Iterable
from enum import Enum, auto
from functools import cached_property

from core.xiangqi.board import EMPTY, Board
from core.xiangqi.rulings.attacks import between, checkers, is_playable, played
from core.xiangqi.rulings.exchanges import Net
from core.xiangqi.rulings.gains import Gain, Threats
from core.xiangqi.rulings.material import GUARDS
from core.xiangqi.rulings.ruling import LabelReason
from core.xiangqi.rulings.runs import Line, Runs, TrialBoard
from core.xiangqi.squares import Move, Square


class Age(Enum):
    NEW = auto()
    PROBABLY_NEW = auto()
    PROBABLY_OLD = auto()
    OLD = auto()


class Change:
    """The mover's threats before and after one move. A check that it answers is overlooked.

    `earlier` is the position before the opponent's last move, and `cycle` the points moved between.
    """

    def __init__(
        self, runs: Runs, board: Board, move: Move, earlier: Board | None, cycle: frozenset[Square]
    ) -> None:
        self.runs, self.move, self.earlier, self.cycle = runs, move, earlier, cycle
        with played(board, move):
            self.after = Threats(runs, TrialBoard(board).passed())
        before = TrialBoard(board)
        self.answers_check = before.in_check()
        if self.answers_check:
            before.overlooked = (before.generals[before.turn], *checkers(before))
        self.before = Threats(runs, before)

    def mate_age(self, mate: Line) -> Age:
        """A mate is old if one as quick could begin the same way before.

        Another mate is surely new when the piece that answers a check takes part in it (24.18).
        """
        if not self.before.mate:
            return Age.NEW
        runs, before, after = self.runs, self.before.board, self.after.board
        old_checks = frozenset(runs.checks(before))
        new_starts = frozenset(
            (origin, target)
            for origin, target in runs.checks(after)
            if not runs.force(before, barred=old_checks - {(self._origin(origin), target)})
        )
        still = runs.force(after, barred=new_starts)
        if still and len(still) <= len(mate):
            return Age.OLD
        if self.answers_check:
            return Age.NEW if self._mates_with_moved_piece(mate) else Age.PROBABLY_NEW
        return Age.PROBABLY_OLD if still else Age.PROBABLY_NEW

    def _mates_with_moved_piece(self, mate: Line) -> bool:
        moved, board = self.move[1], TrialBoard(self.after.board)
        if any(moved in move for move in mate):
            return True
        board.cells[moved] = EMPTY
        with played(board, *mate):
            return not board.is_checkmate()

    def age(self, gain: Gain) -> Age:
        """The same gain is the same target, won by pieces that already threatened it."""
        if olds := _on(gain.target, self.before.by_capture):
            age = self._renewed(max(olds, key=lambda old: (not old.excuse, old.net)), gain)
            if age is not Age.NEW and self._has_a_new_taker(gain):
                return Age.PROBABLY_NEW
        elif olds := _on(gain.target, self.before.by_checks()):
            age = Age.OLD if gain.ground is LabelReason.BY_CHECKS else Age.PROBABLY_OLD
            if all(old.is_long for old in olds) and not gain.is_long:  # a referee may not see those
                age = Age.PROBABLY_NEW
        elif gain.ground is LabelReason.BY_CHECKS:
            return self._age_of_run(gain)
        else:
            return Age.PROBABLY_OLD if self._is_a_soured_offer(gain.line[0]) else Age.NEW
        standing = _on(gain.target, [*self.after.by_capture, gain])
        team = {self._origin(each) for new in standing for each in new.attackers}
        if age is Age.NEW or any(old.attackers[0] in team for old in olds):
            return age
        return Age.PROBABLY_NEW

    def cuts_off_a_protector(self, gain: Gain) -> bool:
        """Whether the move makes a soldier's or general's capture pay, other than by a pin."""
        before = self.before
        return (
            before.board.cells[self.move[0]] not in "KkPp"
            and gain.ground is not LabelReason.FALSELY_PROTECTED
            and before.board.is_legal(gain.line[0])
            and all(old.target != gain.target for old in before.by_capture)
        )

    def _is_a_soured_offer(self, capture: Move) -> bool:
        """An offer stood before, and the opponent can still accept it, but now at a loss."""
        return capture in self.before.offers and self.after.theirs.board.is_legal(capture[::-1])

    def _has_a_new_taker(self, gain: Gain) -> bool:
        origin, target = gain.line[0]
        board = self.before.board
        return target == gain.target and not board.is_legal((self._origin(origin), target))

    def _renewed(self, old: Gain, gain: Gain) -> Age:
        """The same capture was there before. It is new only if it did not pay then.

        That is in doubt where it turns on whether checks undo a capture in return.
        """
        improved = old.net < gain.net or bool(old.excuse)
        if gain.net is Net.GAIN and not old.excuse:
            was, still = self.before.looks_answered(old), self.after.looks_answered(gain)
            arguable = still if improved else (was and not still)
            if arguable:
                return Age.OLD if self._freed(old, gain) is Age.OLD else Age.PROBABLY_OLD
        return self._freed(old, gain) if improved else Age.OLD

    def _freed(self, old: Gain, gain: Gain) -> Age:
        """Whether it counts that the move makes a standing capture pay."""
        if self.answers_check:
            return Age.PROBABLY_OLD if self._needs_moved_piece(gain) else Age.OLD
        if self._needs_moved_piece(gain):
            return Age.NEW
        freed = Age.PROBABLY_NEW if old.pays else Age.NEW  # coming out level was a chase too
        if not self.cycle.isdisjoint(old.line[0]):
            return freed
        if old.excuse is LabelReason.HIDDEN_PROTECTOR:
            if self.after.offers - self.before.offers:  # it can be drawn off only by the exchange
                return Age.PROBABLY_OLD
            return Age.PROBABLY_NEW if old.has_long_counter else Age.NEW
        if old.excuse:  # the book counts a strong piece that hangs once a mate is parried
            return Age.NEW if self.before.board.cells[old.target] in "RNCrnc" else Age.PROBABLY_NEW
        if self._hung_by_owner(old):
            return Age.OLD
        return Age.PROBABLY_OLD if self.before.is_outweighed(old) else freed

    def _needs_moved_piece(self, gain: Gain) -> bool:
        moved, board = self.move[1], TrialBoard(self.after.board)
        if moved in (*gain.attackers, *between(*gain.line[0])):
            return True
        if board.cells[moved] in "Kk":
            return False
        board.cells[moved] = EMPTY
        if board.in_check() or board.in_check(board.turn.other):
            return False
        return not _on(gain.target, Threats(self.runs, board).by_capture)

    def _hung_by_owner(self, old: Gain) -> bool:
        """Whether the capture arose from the last move of the target's own side."""
        if not self.earlier:
            return False
        board = TrialBoard(self.earlier)
        if board.in_check():
            origin, target = old.line[0]
            return target not in board.targets(origin)
        earlier = Threats(self.runs, board.passed()).by_capture
        return all(gain.target != old.target or gain.excuse for gain in earlier)

    def _age_of_run(self, gain: Gain) -> Age:
        """A run of checks against a piece that was not threatened before."""
        board = self.before.board
        if not self._wins_more_by_checks:
            return Age.OLD
        guard_for_guard = board.cells[gain.target] in GUARDS and any(
            board.cells[old.target] in GUARDS and not old.excuse for old in self._hanging
        )
        if guard_for_guard or self._only_became_safe(gain):
            return Age.PROBABLY_OLD
        return Age.PROBABLY_NEW if self.before.mate else Age.NEW

    def _only_became_safe(self, run: Gain) -> bool:
        """Whether pieces other than the one moved had the run before, at some price."""
        before = self.before
        if self.move[1] in run.attackers:
            return False
        if before.mate or before.theirs.mate:  # which keeps any run from being found
            return is_playable(before.board, run.line)
        olds = before.runs_besides(frozenset(), spoiling=lambda _: False)
        return any(old.target == run.target for old in olds)

    @cached_property
    def _hanging(self) -> list[Gain]:
        return [old for old in (*self.before.by_capture, *self.before.by_checks()) if old.pays]

    @cached_property
    def _wins_more_by_checks(self) -> bool:
        """Not if the defender can meet every run by giving up a piece that hung already."""
        targets = frozenset(old.target for old in self._hanging)
        return not targets or any(self.after.runs_besides(targets))

    def _origin(self, square: Square) -> Square:
        return self.move[0] if square == self.move[1] else square


def _on(target: Square, gains: Iterable[Gain]) -> list[Gain]:
    """The gains on one piece, leaving out those that are never chases."""
    return [gain for gain in gains if gain.target == target and not (gain.excuse and gain.pays)]
