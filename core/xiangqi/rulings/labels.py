"""Each ply of a cycle under the Chinese rules: check, mate threat, chase or idle (article 24)."""

from dataclasses import replace
from functools import cached_property

from core.xiangqi.board import PIECES, Board
from core.xiangqi.rulings.attacks import between, check_evidence, checkers, passed
from core.xiangqi.rulings.exchanges import Net
from core.xiangqi.rulings.gains import Gain, gains_by_capture, gains_by_checks
from core.xiangqi.rulings.material import VALUES
from core.xiangqi.rulings.ruling import Doubt, Evidence, Ground, Label, Rules
from core.xiangqi.rulings.runs import Runs, Sketch
from core.xiangqi.rulings.stretch import Stretch
from core.xiangqi.rulings.weights import Reading, Weight, gravest
from core.xiangqi.squares import FILES, Move, Square


class Labeller:
    """Reads the plies of one ruling, each distinct move once."""

    def __init__(self, stretch: Stretch, rules: Rules, plies: range) -> None:
        self.stretch, self.rules = stretch, rules
        self.runs = Runs()
        self.cycle_squares = {each for ply in plies for each in stretch.record.moves[ply - 1]}
        self._known: dict[tuple[str, Move], Reading] = {}

    def read(self, ply: int) -> Reading:
        step = self.stretch.keys[ply], self.stretch.record.moves[ply - 1]
        if step not in self._known:
            self._known[step] = _Ply(self, ply).read()
        reading = self._known[step]
        return replace(reading, evidence=replace(reading.evidence, ply=ply))


class _Ply:
    """One move, with the mover to move both `before` and `after` it."""

    def __init__(self, labeller: Labeller, ply: int) -> None:
        self.labeller, self.runs, self.ply = labeller, labeller.runs, ply
        self.move = labeller.stretch.record.moves[ply - 1]
        self.before = Sketch(labeller.stretch.board(ply - 1))
        self.after = Sketch(labeller.stretch.board(ply))
        self.idle = Evidence(ply, self.move, Label.IDLE)

    def read(self) -> Reading:
        before, after, runs = self.before, self.after, self.runs
        if after.in_check():
            return Reading(check_evidence(after, self.ply, self.move), Weight.CHECK)
        after.turn = before.turn
        if before.in_check():
            if before.cells[self.move[0]] in "Kk":  # 26.1.2
                return Reading(replace(self.idle, ground=Ground.GENERAL_ANSWERS_CHECK))
            before.overlooked = (before.generals[before.turn], *checkers(before))

        cut_short = runs.cut_short
        readings = [self._mate_threat()]
        if runs.cut_short > cut_short:
            readings[0] = readings[0].or_else(Doubt.SEARCH_LIMIT, Weight.IDLE, Weight.HEAVY)
        if readings[0].least is Weight.HEAVY:
            return readings[0]

        cut_short = runs.cut_short
        by_capture = gains_by_capture(runs, after)
        readings += map(self._chase, by_capture)
        unsure = runs.cut_short > cut_short
        if not readings[0].evidence.line and gravest(readings).least < Weight.HEAVY:
            for gain in gains_by_checks(runs, after, by_capture):
                readings.append(self._chase(gain))
                unsure = runs.cut_short > cut_short
        reading = gravest(readings)
        if unsure:
            reading = reading.or_else(Doubt.SEARCH_LIMIT, Weight.IDLE)
        if runs.cut_short > cut_short:
            reading = reading.or_else(Doubt.SEARCH_LIMIT, Weight.HEAVY)
        return reading

    def _mate_threat(self) -> Reading:
        if not (mate := self.runs.mate(self.after)):
            return Reading(self.idle)
        general = self.after.generals[self.after.turn.other]
        threat = replace(self.idle, attackers=(mate[0][0],), target=general, line=mate)
        if self.runs.mate(self.before):
            return Reading(replace(threat, ground=Ground.ALREADY_THERE))
        return Reading(replace(threat, label=Label.MATE_THREAT), Weight.HEAVY)

    def _chase(self, gain: Gain) -> Reading:
        """Whether a gain that stands after the move makes the move a chase."""
        evidence = replace(
            self.idle,
            attackers=gain.attackers,
            target=gain.target,
            line=gain.line,
            joint=gain.joint,
        )

        def idle(ground: Ground) -> Reading:
            return Reading(replace(evidence, ground=ground))

        if gain.excuse:
            return idle(gain.excuse)
        if gain.net is Net.LOSS and self.labeller.rules is not Rules.CXA_2007:
            evidence = replace(evidence, line=(gain.line[0], *gain.counter))
            return idle(Ground.NET_LOSS)
        chase = self._weighed(gain, replace(evidence, label=Label.CHASE, ground=gain.ground))
        same = [old for old in self._old_by_capture if old.target == gain.target and not old.excuse]
        if old := max(same, key=lambda each: each.net, default=None):
            if old.net >= gain.net or self._hung_by_owner(old):
                return idle(Ground.ALREADY_THERE)
            if self._only_escapes(old):
                chase = chase.or_else(Doubt.NEWNESS, Weight.IDLE)
        elif gain.target in self._old_by_checks:
            if gain.ground is Ground.BY_CHECKS:
                return idle(Ground.ALREADY_THERE)
            return idle(Ground.ALREADY_THERE).or_else(Doubt.NEWNESS, chase.weight)
        if _is_lone_defender(self.after, gain.target):  # 26.2
            if self.move[1] % FILES == FILES // 2:
                return idle(Ground.DRAWING_POINT)
            return chase.or_else(Doubt.DRAWING_POINT, Weight.IDLE)
        return chase

    def _weighed(self, gain: Gain, evidence: Evidence) -> Reading:
        """Where a chase stands in the list of 26.9."""
        cells = self.after.cells
        chariot = cells[gain.target] in "Rr"
        if not chariot and gain.ground in (Ground.UNDER_PROTECTED, Ground.WORTH_MORE):
            return Reading(evidence, Weight.LIGHT)
        if gain.joint:
            joint = Reading(evidence, Weight.JOINT, chases_chariot=chariot)
            return joint if chariot else joint.or_else(Doubt.JOINT_CHASE, Weight.LIGHT)
        fighters = PIECES[self.after.turn][3:]
        screens = [each for each in between(*gain.line[0]) if cells[each] in fighters]
        if screens:
            evidence = replace(evidence, attackers=(*gain.attackers, *screens), joint=True)
            joint = Reading(evidence, Weight.JOINT, chases_chariot=chariot)
            return joint.or_else(Doubt.JOINT_CHASE, Weight.HEAVY)
        heavy = Reading(evidence, Weight.HEAVY, chases_chariot=chariot)
        if gain.ground is Ground.FALSELY_PROTECTED and not chariot:
            return heavy.or_else(Doubt.JOINT_CHASE, Weight.LIGHT)
        return heavy

    @cached_property
    def _old_by_capture(self) -> list[Gain]:
        return gains_by_capture(self.runs, self.before)

    @cached_property
    def _old_by_checks(self) -> set[Square]:
        gains = gains_by_checks(self.runs, self.before, self._old_by_capture)
        return {gain.target for gain in gains}

    def _hung_by_owner(self, old: Gain) -> bool:
        """Whether its owner's last move left a piece to an attacker, neither being in the cycle."""
        if self.ply < 2 or not self.labeller.cycle_squares.isdisjoint(old.line[0]):
            return False
        board = Sketch(self.labeller.stretch.board(self.ply - 2))
        if board.in_check():
            origin, target = old.line[0]
            return target not in board.targets(origin)
        board.turn = board.turn.other
        earlier = gains_by_capture(self.runs, board)
        return all(gain.target != old.target or gain.excuse for gain in earlier)

    def _only_escapes(self, old: Gain) -> bool:
        """Whether the move renews a gain just by taking a piece out of the opponent's chase."""
        origin = self.move[0]
        if {target for _, target in old.counter} != {origin} or self.before.overlooked:
            return False
        with passed(self.before):
            return any(gain.target == origin for gain in gains_by_capture(self.runs, self.before))


def _is_lone_defender(board: Board, target: Square) -> bool:
    """Whether the weaker side has one attacking piece, and it bears on an advisor or elephant."""
    own, theirs = (
        [VALUES.get(piece.upper(), 1) for _, piece in board.pieces(side) if piece in "RNCPrncp"]
        for side in (board.turn, board.turn.other)
    )
    return board.cells[target] in "ABab" and len(own) == 1 and sum(own) < sum(theirs)
