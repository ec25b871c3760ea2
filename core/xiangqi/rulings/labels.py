"""Each ply of a cycle under the Chinese rules: check, mate threat, chase or idle (article 24).

This puts the facts of `changes` before an edition's tables, and holds no rule of its own.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import TypeVar

from core.xiangqi.rulings.attacks import check_evidence
from core.xiangqi.rulings.changes import Attack, Change, Mate
from core.xiangqi.rulings.clauses import Clause, decide
from core.xiangqi.rulings.editions import Edition
from core.xiangqi.rulings.gains import Gain
from core.xiangqi.rulings.ruling import Label, LabelReason, PlyAnalysis
from core.xiangqi.rulings.runs import Runs
from core.xiangqi.rulings.stretch import Stretch
from core.xiangqi.rulings.viewpoint import Viewpoint
from core.xiangqi.rulings.weights import Inquiry, Reading, Weight, gravest
from core.xiangqi.squares import Move

Threat = TypeVar("Threat", Attack, Mate)

_REFUTED = (LabelReason.HIDDEN_PROTECTOR, LabelReason.TAKER_MATED, LabelReason.NET_LOSS)


class Labeller:
    """Reads the plies of one ruling, each distinct move once."""

    def __init__(self, stretch: Stretch, edition: Edition, plies: range) -> None:
        self.stretch, self.edition = stretch, edition
        self._runs = Runs()
        self._cycle = frozenset(each for ply in plies for each in stretch.record.moves[ply - 1])
        self._known: dict[tuple[str, Move], Inquiry] = {}

    def read(self, ply: int, enough: Weight = Weight.CHARIOT) -> Reading:
        """The search for a graver effect stops once the move surely weighs `enough`."""
        move = self.stretch.record.moves[ply - 1]
        if (step := (self.stretch.keys[ply], move)) not in self._known:
            self._known[step] = Inquiry(self._runs, self._effects(ply, move))
        reading = self._known[step].reading(enough)
        return replace(reading, evidence=replace(reading.evidence, ply=ply))

    def _effects(self, ply: int, move: Move) -> Iterator[list[Reading]]:
        view = Viewpoint.of(self.stretch.board(ply - 1), move)
        board = view.board(self.stretch.board(ply - 1))
        earlier = view.board(self.stretch.board(ply - 2)) if ply > 1 else None
        cycle = frozenset(map(view.square, self._cycle))
        change = Change(self._runs, board, view.move(move), earlier, cycle)
        clause = decide(self.edition.moves, change)
        if clause.outcome is Weight.CHECK:
            yield [Reading(check_evidence(self.stretch.board(ply), ply, move), Weight.CHECK)]
        elif clause.outcome is Weight.IDLE:
            why = LabelReason.GENERAL_ANSWERS_CHECK
            yield [Reading(PlyAnalysis(ply, move, Label.IDLE, ground=why, article=clause.article))]
        else:
            for readings in self._threats(change, PlyAnalysis(ply, change.move, Label.IDLE)):
                yield [replace(each, evidence=view.evidence(each.evidence)) for each in readings]

    def _threats(self, change: Change, idle: PlyAnalysis) -> Iterator[list[Reading]]:
        """The quickest to find come first, since the caller may need no more."""
        mate = self._mate(change, idle)
        yield [mate]
        captures = [self._chase(change, gain, idle) for gain in change.after.by_capture]
        yield captures
        found = [mate, *captures]
        for gain in change.after.by_checks():
            found.append(self._chase(change, gain, idle))
            yield found[-1:]
        if gravest(found).weight is Weight.IDLE:
            yield [self._chase(change, gain, idle) for gain in change.new_combinations()]

    def _mate(self, change: Change, idle: PlyAnalysis) -> Reading:
        if not (line := change.after.mate):
            return Reading(idle)
        board = change.after.board
        general = board.generals[board.turn.other]
        evidence = PlyAnalysis(idle.ply, idle.move, Label.MATE_THREAT, line[0][:1], general, line)
        clause = decide(self.edition.mates, Mate(change, line))
        return _qualified(Reading(evidence, Weight.MATE), [clause])

    def _chase(self, change: Change, gain: Gain, idle: PlyAnalysis) -> Reading:
        attack, edition = Attack(change, gain), self.edition
        evidence = PlyAnalysis(
            idle.ply, idle.move, Label.CHASE, gain.attackers, gain.target, gain.line, gain.ground
        )
        clauses = []
        for table in edition.chases, edition.newness:
            clauses.append(clause := decide(table, attack))
            if clause.outcome in _REFUTED:
                evidence = replace(evidence, line=(gain.line[0], *gain.counter))
            if clause.outcome and not clause.doubt:
                return _qualified(Reading(evidence), [clause])
        gravity = decide(edition.gravity, attack)
        joint = gain.joint or gravity.outcome in (Weight.JOINT_LOOSE, Weight.JOINT_CHARIOT)
        chase = Reading(replace(evidence, joint=joint), gravity.outcome)
        if gravity.doubt and gravity.otherwise:
            chase = chase.or_else(gravity.doubt, gravity.otherwise)
        return _qualified(chase, clauses)


def _qualified(threat: Reading, clauses: list[Clause[Threat, LabelReason | None]]) -> Reading:
    """A threat is idle if any of the clauses says so. Each one's doubt may fall the other way."""
    if not (excuses := [clause for clause in clauses if clause.outcome]):
        reading = replace(threat, evidence=replace(threat.evidence, article=clauses[0].article))
        for clause in clauses:
            reading = reading.or_else(clause.doubt, Weight.IDLE) if clause.doubt else reading
        return reading
    why, article = excuses[0].outcome, excuses[0].article
    reading = Reading(replace(threat.evidence, label=Label.IDLE, ground=why, article=article))
    for clause in excuses:
        reading = reading.or_else(clause.doubt, *threat.weights) if clause.doubt else reading
    return reading
