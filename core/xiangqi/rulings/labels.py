"""Each ply of a cycle under the Chinese rules: check, mate threat, chase or idle (article 24)."""

from collections.abc import Iterator
from dataclasses import replace

from core.games import Rules
from core.xiangqi.board import EMPTY, PIECES, Board
from core.xiangqi.rulings.attacks import attackers, between, check_evidence
from core.xiangqi.rulings.defenders import holds_the_drawing_point, is_only_defending
from core.xiangqi.rulings.exchanges import Net
from core.xiangqi.rulings.gains import Gain, Threats
from core.xiangqi.rulings.material import Balance, won_by, worth
from core.xiangqi.rulings.newness import Age, Change
from core.xiangqi.rulings.ruling import Label, LabelReason, PlyAnalysis, Uncertainty
from core.xiangqi.rulings.runs import Runs
from core.xiangqi.rulings.stretch import Stretch
from core.xiangqi.rulings.viewpoint import Viewpoint
from core.xiangqi.rulings.weights import Inquiry, Reading, Weight, gravest
from core.xiangqi.squares import Move

_LONGEST_BOOK_MATE = 7  # checks


class Labeller:
    """Reads the plies of one ruling, each distinct move once."""

    def __init__(self, stretch: Stretch, rules: Rules, plies: range) -> None:
        self.stretch, self.rules = stretch, rules
        self._runs = Runs()
        self._cycle = frozenset(each for ply in plies for each in stretch.record.moves[ply - 1])
        self._known: dict[tuple[str, Move], Inquiry] = {}

    def read(self, ply: int, enough: Weight = Weight.HEAVY) -> Reading:
        """The search for a graver effect stops once the move surely weighs `enough`."""
        move = self.stretch.record.moves[ply - 1]
        if (step := (self.stretch.keys[ply], move)) not in self._known:
            self._known[step] = Inquiry(self._runs, self._effects(ply, move))
        reading = self._known[step].reading(enough)
        return replace(reading, evidence=replace(reading.evidence, ply=ply))

    def _effects(self, ply: int, move: Move) -> Iterator[list[Reading]]:
        if self.stretch.gives_check(ply):
            yield [Reading(check_evidence(self.stretch.board(ply), ply, move), Weight.CHECK)]
            return
        board = self.stretch.board(ply - 1)
        if board.cells[move[0]] in "Kk" and board.in_check():  # 26.1.2
            yield [
                Reading(
                    PlyAnalysis(ply, move, Label.IDLE, ground=LabelReason.GENERAL_ANSWERS_CHECK)
                )
            ]
            return
        view = Viewpoint.of(board, move)
        board = view.board(board)
        earlier = view.board(self.stretch.board(ply - 2)) if ply > 1 else None
        cycle = frozenset(map(view.square, self._cycle))
        change = Change(self._runs, board, view.move(move), earlier, cycle)
        for readings in self._threats(change, PlyAnalysis(ply, change.move, Label.IDLE)):
            yield [replace(each, evidence=view.evidence(each.evidence)) for each in readings]

    def _threats(self, change: Change, idle: PlyAnalysis) -> Iterator[list[Reading]]:
        """The quickest to find come first, since the caller may need no more."""
        mate = _mate_threat(change, idle)
        yield [mate]
        captures = [self._chase(change, gain, idle) for gain in change.after.by_capture]
        yield captures
        found = [mate, *captures]
        for gain in change.after.by_checks():
            found.append(self._chase(change, gain, idle))
            yield found[-1:]
        if gravest(found).weight is Weight.IDLE:
            yield list(self._borderline(change, idle))

    def _borderline(self, change: Change, idle: PlyAnalysis) -> Iterator[Reading]:
        """New threats of the two kinds on which the book's diagrams say least."""
        before, after = change.before, change.after
        for gain in after.by_trade_and_checks:
            if all(old.target != gain.target for old in before.by_trade_and_checks):
                yield self._chase(change, gain, idle)
        for gain in after.by_checks_at_a_price:
            weighed = [*before.by_checks_at_a_price, *after.by_checks()]
            if all(each.target != gain.target for each in weighed):
                yield Reading(idle).or_else(
                    Uncertainty.MATERIAL, self._chase(change, gain, idle).most
                )

    def _chase(self, change: Change, gain: Gain, idle: PlyAnalysis) -> Reading:
        """Whether a gain that stands after the move makes the move a chase."""
        board = change.after.board
        evidence = replace(idle, attackers=gain.attackers, target=gain.target, line=gain.line)
        chase = _weighed(board, gain, evidence)

        def excused(ground: LabelReason) -> Reading:
            refuted = ground in (
                LabelReason.HIDDEN_PROTECTOR,
                LabelReason.TAKER_MATED,
                LabelReason.NET_LOSS,
            )
            line = (gain.line[0], *gain.counter) if refuted else gain.line
            return Reading(replace(evidence, ground=ground, line=line))

        if gain.excuse is LabelReason.HIDDEN_PROTECTOR and gain.has_long_counter:
            return excused(gain.excuse).or_else(Uncertainty.LONG_LINE, chase.most)
        if gain.excuse is LabelReason.GENERAL_OR_SOLDIER and change.cuts_off_a_protector(gain):
            return excused(gain.excuse).or_else(Uncertainty.JOINT_CHASE, Weight.LIGHT)
        if gain.excuse:
            return excused(gain.excuse)
        if (age := change.age(gain)) is Age.OLD:
            return excused(LabelReason.ALREADY_THERE)
        if gain.net is Net.LOSS and self.rules is not Rules.CXA_2007:  # 26.5
            by_checks = board.cells[gain.counter[0][1]] == EMPTY  # the clause speaks of captures
            if by_checks or gain.has_long_counter or change.after.is_outweighed(gain):
                return excused(LabelReason.NET_LOSS).or_else(Uncertainty.MATERIAL, chase.most)
            return excused(LabelReason.NET_LOSS)
        if gain.net is Net.LEVEL and gain.ground is LabelReason.BY_EXCHANGE:
            return Reading(idle).or_else(Uncertainty.MATERIAL, chase.most)
        if age is Age.PROBABLY_OLD:
            return excused(LabelReason.ALREADY_THERE).or_else(Uncertainty.NEWNESS, chase.most)
        if all(board.cells[each] in "KkPp" for each in gain.attackers):  # 26.1
            alone = excused(LabelReason.GENERAL_OR_SOLDIER)
            return alone.or_else(Uncertainty.SOLDIERS_TOGETHER, chase.most) if gain.joint else alone
        if holds_the_drawing_point(board, idle.move[1], gain.target):  # 26.2
            return excused(LabelReason.DRAWING_POINT)
        for doubt in _doubts_about(change.after, gain, age):
            chase = chase.or_else(doubt, Weight.IDLE)
        return chase


def _doubts_about(threats: Threats, gain: Gain, age: Age) -> Iterator[Uncertainty]:
    """Why a referee might call this chase idle."""
    board = threats.board
    if age is Age.PROBABLY_NEW:
        yield Uncertainty.NEWNESS
    if is_only_defending(board, gain.target):
        yield Uncertainty.DRAWING_POINT
    if won_by(board, gain.line).is_arguable():
        yield Uncertainty.MATERIAL
    if gain.ground is LabelReason.BY_EXCHANGE and not _trades_off_the_protector(board, gain):
        yield Uncertainty.MATERIAL  # the book counts some other combinations and not others
    if gain.ground is LabelReason.BY_CHECKS:
        if gain.is_long:
            yield Uncertainty.LONG_LINE
    elif gain.pays and threats.looks_answered(gain, Balance.is_gain):
        yield Uncertainty.MATERIAL


def _trades_off_the_protector(board: Board, gain: Gain) -> bool:
    """One even trade takes the target's protector or draws it away: the exchange of 24.3."""
    if len(gain.line) != 3:
        return False
    (given, taken), (retaker, _), _ = gain.line
    protectors = attackers(board, gain.target, board.turn.other)
    return worth(board, given) == worth(board, taken) and bool({taken, retaker} & {*protectors})


def _mate_threat(change: Change, idle: PlyAnalysis) -> Reading:
    if not (mate := change.after.mate):
        return Reading(idle)
    board = change.after.board
    general = board.generals[board.turn.other]
    evidence = replace(idle, attackers=(mate[0][0],), target=general, line=mate)
    if (age := change.mate_age(mate)) in (Age.OLD, Age.PROBABLY_OLD):
        old = Reading(replace(evidence, ground=LabelReason.ALREADY_THERE))
        return old if age is Age.OLD else old.or_else(Uncertainty.NEWNESS, Weight.HEAVY)
    threat = Reading(replace(evidence, label=Label.MATE_THREAT), Weight.HEAVY)
    if len(mate[::2]) > _LONGEST_BOOK_MATE:
        threat = threat.or_else(Uncertainty.LONG_LINE, Weight.IDLE)
    return threat if age is Age.NEW else threat.or_else(Uncertainty.NEWNESS, Weight.IDLE)


def _weighed(board: Board, gain: Gain, evidence: PlyAnalysis) -> Reading:
    """Where a chase would stand in the list of 26.9."""
    evidence = replace(evidence, label=Label.CHASE, ground=gain.ground, joint=gain.joint)
    chariot = board.cells[gain.target] in "Rr"
    loose = gain.ground in (LabelReason.UNPROTECTED, LabelReason.BY_CHECKS)
    heavy = Reading(evidence, Weight.HEAVY, chases_chariot=chariot, chases_loose=loose)
    lesser = replace(heavy, weight=Weight.JOINT if chariot else Weight.LIGHT)
    if gain.joint or (gain.ground is LabelReason.WORTH_MORE and not chariot):
        return lesser
    if gain.ground is LabelReason.FALSELY_PROTECTED and not chariot:
        return lesser.or_else(Uncertainty.JOINT_CHASE, Weight.HEAVY)
    strong = PIECES[board.turn][3:6]
    if any(board.cells[screen] in strong for screen in between(*gain.line[0])):
        return heavy.or_else(Uncertainty.JOINT_CHASE, lesser.weight)
    return heavy
