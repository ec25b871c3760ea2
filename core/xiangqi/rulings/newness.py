"""Whether a move made a threat, or the threat was there before it (从捉到捉 is idle)."""

from enum import Enum, auto

from core.xiangqi.board import EMPTY
from core.xiangqi.rulings.attacks import between, checkers
from core.xiangqi.rulings.gains import Gain, Threats
from core.xiangqi.rulings.ruling import Ground
from core.xiangqi.rulings.runs import Line, Runs, Sketch
from core.xiangqi.rulings.stretch import Stretch
from core.xiangqi.squares import Square

# The book's chases and hidden protections take no more moves than this to win their piece.
_PLAIN_MOVES = 4


class Age(Enum):
    NEW = auto()
    PROBABLY_NEW = auto()
    PROBABLY_OLD = auto()
    OLD = auto()


def is_long(line: Line) -> bool:
    return len(line[::2]) > _PLAIN_MOVES


class Change:
    """The mover's threats before and after one move. A check that it answers is overlooked."""

    def __init__(self, runs: Runs, stretch: Stretch, ply: int, cycle: frozenset[Square]) -> None:
        self.runs, self.stretch, self.ply, self.cycle = runs, stretch, ply, cycle
        self.move = stretch.record.moves[ply - 1]
        before = Sketch(stretch.board(ply - 1))
        self.answers_check = before.in_check()
        if self.answers_check:
            before.overlooked = (before.generals[before.turn], *checkers(before))
        self.before = Threats(runs, before)
        self.after = Threats(runs, Sketch(stretch.board(ply)).passed())

    def mate_age(self, mate: Line) -> Age:
        """A mate is old if it could begin the same way before.

        An answer to a check that brings a quicker mate is taken to make a new threat (26.1.4).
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
        if not (still := runs.force(after, barred=new_starts)):
            return Age.PROBABLY_NEW
        return Age.PROBABLY_NEW if self.answers_check and len(mate) < len(still) else Age.OLD

    def age(self, gain: Gain) -> Age:
        """The same gain is the same target, won by pieces that already threatened it."""
        if olds := _on(gain.target, self.before.by_capture):
            age = self._renewed(max(olds, key=lambda old: (not old.excuse, old.net)), gain)
        elif olds := self._old_runs(gain):
            age = Age.OLD if gain.ground is Ground.BY_CHECKS else Age.PROBABLY_OLD
            age = Age.PROBABLY_NEW if all(is_long(old.line) for old in olds) else age
        else:
            return Age.PROBABLY_NEW if self._only_became_safe(gain) else Age.NEW
        standing = _on(gain.target, [*self.after.by_capture, gain])
        team = {self._origin(each) for new in standing for each in new.attackers}
        if age is Age.NEW or any(old.attackers[0] in team for old in olds):
            return age
        return Age.PROBABLY_NEW

    def _old_runs(self, gain: Gain) -> list[Gain]:
        """Where the defender chooses which piece a run wins, either piece names the same run."""
        olds = self.before.by_checks
        if same := _on(gain.target, olds):
            return same
        if olds and gain.ground is Ground.BY_CHECKS:
            targets = frozenset(old.target for old in olds)
            return [] if any(self.after.runs_besides(targets)) else olds
        return []

    def _only_became_safe(self, gain: Gain) -> bool:
        """Whether a run outside the cycle was there before, but at the price of another piece."""
        if gain.ground is not Ground.BY_CHECKS or self.cycle & {gain.target, *gain.attackers}:
            return False
        at_any_price = self.before.runs_besides(frozenset(), spoiling=lambda _: False)
        return any(old.target == gain.target for old in at_any_price)

    def _origin(self, square: Square) -> Square:
        return self.move[0] if square == self.move[1] else square

    def _renewed(self, old: Gain, gain: Gain) -> Age:
        """The same capture was there before. It is new only if it did not pay then."""
        if old.net >= gain.net and not old.excuse:
            return Age.OLD
        if self.answers_check:
            return Age.PROBABLY_OLD if self._needs_moved_piece(gain) else Age.OLD
        if not self.cycle.isdisjoint(old.line[0]) or self._needs_moved_piece(gain):
            return Age.NEW
        if old.excuse:  # the book counts a strong piece that hangs once a mate is parried
            return Age.NEW if self.before.board.cells[old.target] in "RNCrnc" else Age.PROBABLY_NEW
        if self._hung_by_owner(old):
            return Age.OLD
        return Age.PROBABLY_OLD if self.before.is_outweighed(old) else Age.NEW

    def _needs_moved_piece(self, gain: Gain) -> bool:
        moved, board = self.move[1], Sketch(self.after.board)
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
        if self.ply < 2:
            return False
        board = Sketch(self.stretch.board(self.ply - 2))
        if board.in_check():
            origin, target = old.line[0]
            return target not in board.targets(origin)
        earlier = Threats(self.runs, board.passed()).by_capture
        return all(gain.target != old.target or gain.excuse for gain in earlier)


def _on(target: Square, gains: list[Gain]) -> list[Gain]:
    """The gains on one piece, leaving out those that are never chases."""
    return [
        gain
        for gain in gains
        if gain.target == target and gain.excuse in (None, Ground.TAKER_MATED)
    ]
