"""Whether a move made a threat, or the threat was there before it (从捉到捉 is idle)."""

from enum import Enum, auto

from core.xiangqi.board import EMPTY, Board
from core.xiangqi.rulings.attacks import between, checkers
from core.xiangqi.rulings.gains import Gain, Threats
from core.xiangqi.rulings.material import worth
from core.xiangqi.rulings.ruling import Ground
from core.xiangqi.rulings.runs import Line, Runs, Sketch
from core.xiangqi.rulings.stretch import Stretch
from core.xiangqi.squares import Square

# The book's chases and hidden protections take three moves at most to win their piece.
_PLAIN_MOVES = 4


class Age(Enum):
    NEW = auto()
    PROBABLY_NEW = auto()
    PROBABLY_OLD = auto()
    OLD = auto()


def is_long(line: Line) -> bool:
    return len(line[::2]) > _PLAIN_MOVES


def _passed(board: Board) -> Sketch:
    board = Sketch(board)
    board.turn = board.turn.other
    return board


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
        self.after = Threats(runs, _passed(stretch.board(ply)))

    def mate_age(self, mate: Line) -> Age:
        """A mate is old if it could begin the same way before, and is no quicker now."""
        if not (old := self.before.mate):
            return Age.NEW
        origin, target = old[0]
        first = (self.move[1] if origin == self.move[0] else origin, target)
        others = frozenset(self.runs.checks(self.after.board)) - {first}
        still = self.runs.force(self.after.board, barred=others)
        if still and len(still) <= len(mate):
            return Age.OLD
        return Age.NEW if self.answers_check else Age.PROBABLY_NEW

    def age(self, gain: Gain) -> Age:
        """The same gain is the same target, won by pieces that already threatened it."""
        standing = _on(gain.target, [*self.after.by_capture, gain])
        team = {self._origin(each) for new in standing for each in new.attackers}
        if olds := _on(gain.target, self.before.by_capture):
            old = max(olds, key=lambda each: (not each.excuse, each.net))
            age = self._renewed(old, gain)
        elif olds := _on(gain.target, self.before.by_checks):
            age = Age.OLD if gain.ground is Ground.BY_CHECKS else Age.PROBABLY_OLD
            age = Age.PROBABLY_NEW if is_long(olds[0].line) else age
        else:
            return Age.NEW
        if age is Age.NEW or any(old.attackers[0] in team for old in olds):
            return age
        return Age.PROBABLY_NEW

    def _origin(self, square: Square) -> Square:
        return self.move[0] if square == self.move[1] else square

    def _renewed(self, old: Gain, gain: Gain) -> Age:
        """The same capture was there before. It is new only if it did not pay then."""
        if old.net >= gain.net and not old.excuse:
            return Age.OLD
        if self.answers_check:
            return Age.PROBABLY_OLD if self._needs_moved_piece(gain) else Age.OLD
        if old.excuse or not self.cycle.isdisjoint(old.line[0]) or self._needs_moved_piece(gain):
            return Age.NEW
        if self._hung_by_owner(old):
            return Age.OLD
        return Age.PROBABLY_OLD if self._had_to_parry(old) else Age.NEW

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
        earlier = Threats(self.runs, _passed(board)).by_capture
        return all(gain.target != old.target or gain.excuse for gain in earlier)

    def _had_to_parry(self, old: Gain) -> bool:
        """Whether the opponent threatened as much, in any case, against a piece not involved."""
        board = self.before.board
        theirs = Threats(self.runs, _passed(board))
        return any(
            gain.target != old.line[0][0]
            and not gain.excuse
            and worth(board, gain.target).minus(worth(board, old.target)).is_no_loss()
            for gain in theirs.by_capture + theirs.by_checks
        )


def _on(target: Square, gains: list[Gain]) -> list[Gain]:
    """The gains on one piece, leaving out those that are never chases."""
    return [
        gain
        for gain in gains
        if gain.target == target and gain.excuse in (None, Ground.TAKER_MATED)
    ]
