"""Repetition under the Chinese rules: when a ruling is due (article 23), and the verdict."""

from dataclasses import replace

from core.games import Rules
from core.sides import BLACK, RED, Side
from core.xiangqi.board import Board
from core.xiangqi.rulings.labels import Labeller
from core.xiangqi.rulings.ruling import (
    Label,
    Occasion,
    Principle,
    Ruling,
    Uncertainty,
    Verdict,
)
from core.xiangqi.rulings.stretch import CYCLES, Stretch
from core.xiangqi.rulings.weights import Reading, Weight

NINE_ROUNDS = 18
OPENING_PLIES = 50


def rule(stretch: Stretch, rules: Rules) -> Ruling | None:
    returns = stretch.returns()
    for period in returns:
        if period * CYCLES <= len(stretch) and not _short_of_three_cycles(stretch, period):
            labeller = Labeller(stretch, rules, stretch.last(period))
            return _ruling(labeller, stretch.last(period), Occasion.THREE_CYCLES)
    return _nine_rounds(stretch, rules, next((ago for ago in returns if ago <= NINE_ROUNDS), 0))


def plies_missing(stretch: Stretch) -> int | None:
    """How far off a ruling is, if the players keep to the moves just played."""
    waits = [_short_of_three_cycles(stretch, period) for period in stretch.returns()[:1]]
    checking = _checking_plies(stretch)
    if checking and stretch.repeated(min(checking, NINE_ROUNDS)):
        waits.append(max(1, NINE_ROUNDS - checking))
    return min(waits, default=None)


def _short_of_three_cycles(stretch: Stretch, period: int) -> int:
    """The plies missing from three cycles. The move that enters the first one counts (23.2).

    It does not if it captures. A check that completes the count must have been answered.
    """
    positions = stretch.cycling(period)
    first = stretch.end - positions + 1
    needed = period * CYCLES + (first == stretch.start)
    if first and stretch.gives_check(first + (needed - 1) % period):
        needed += 1
    return max(0, needed - positions)


def _checking_plies(stretch: Stretch) -> int:
    """How many plies have passed since one side began to check with every move."""
    longest = 0
    for last in stretch.end, stretch.end - 1:
        ply = last
        while ply > stretch.start and stretch.gives_check(ply):
            longest = max(longest, stretch.end - ply + 1)
            ply -= 2
    return longest


def _nine_rounds(stretch: Stretch, rules: Rules, period: int) -> Ruling | None:
    """Nine rounds over several points, of offending moves or of moves that lead nowhere (23.4).

    `period` is how many plies ago the final position last stood in those rounds, if it did.
    """
    if len(stretch) < NINE_ROUNDS or not (repeated := stretch.repeated(NINE_ROUNDS)):
        return None
    plies = stretch.last(NINE_ROUNDS)
    labeller = Labeller(stretch, rules, plies)
    checking = _checking_plies(stretch)
    if checking == NINE_ROUNDS - 1:
        return None  # the ninth check is still to be answered
    if checking < NINE_ROUNDS:
        if not period:
            return None
        aimless = repeated >= NINE_ROUNDS // 2
        sides = plies[::-2], plies[-2::-2]
        offends = (all(labeller.read(ply, Weight.LIGHT).weight for ply in own) for own in sides)
        if not aimless and not any(offends):
            return None
    ruling = _ruling(labeller, plies, Occasion.NINE_ROUNDS)
    if not period:
        return replace(ruling, doubts=(*ruling.doubts, Uncertainty.PROGRESS))
    if _ruling(labeller, stretch.last(period), ruling.occasion).verdict is not ruling.verdict:
        return replace(ruling, doubts=(*ruling.doubts, Uncertainty.WHICH_MOVES))
    return ruling


def _ruling(labeller: Labeller, plies: range, occasion: Occasion) -> Ruling:
    stretch, rules = labeller.stretch, labeller.rules
    red, black = _read(labeller, plies, Weight.LIGHT)
    if all(each.most for each in red + black):  # only then does it matter how grave a chase is
        red, black = _read(labeller, plies, Weight.HEAVY)
    weights = _weight(red), _weight(black)
    offender = _offender(*weights)
    finding, clause = _principle(red, black)
    doubts = _doubts(red, black)
    if rules is Rules.CXA_2007 and all(Weight.IDLE < each < Weight.CHECK for each in weights):
        if always_loose := _offender_in_2007(red, black):
            offender, finding, clause = always_loose, Principle.UNPROTECTED_CHASE, "9"
        elif offender:
            offender, finding, clause = None, Principle.EQUAL_OFFENCES, "26.9.4"
            doubts = (*doubts, Uncertainty.EDITION)
    if not offender and rules is Rules.CXA_2020 and _from_normal_start(stretch):
        counted = len(plies) * (CYCLES if occasion is Occasion.THREE_CYCLES else 1)
        if stretch.end <= OPENING_PLIES:
            offender, finding, clause = RED, Principle.OPENING_ROUNDS, "4.3"
        elif stretch.end - counted < OPENING_PLIES:  # it straddles the 25th round
            doubts = (*doubts, Uncertainty.EDITION)
    evidence = tuple(sorted((each.evidence for each in red + black), key=lambda each: each.ply))
    return Ruling(rules, Verdict.against(offender), finding, clause, occasion, evidence, doubts)


def _read(labeller: Labeller, plies: range, enough: Weight) -> list[list[Reading]]:
    """Red's moves, and Black's."""
    mover = labeller.stretch.mover
    return [[labeller.read(ply, enough) for ply in plies if mover(ply) is side] for side in Side]


def _weight(readings: list[Reading]) -> Weight:
    return min(each.weight for each in readings)


def _offender(red: Weight, black: Weight) -> Side | None:
    return None if red == black else RED if red > black else BLACK


def _principle(red: list[Reading], black: list[Reading]) -> tuple[Principle, str]:
    lighter, graver = sorted((red, black), key=_weight)
    low, high = _weight(lighter), _weight(graver)
    if high is Weight.CHECK:
        return (
            (Principle.MUTUAL_CHECK, "26.9.4")
            if low is high
            else (Principle.PERPETUAL_CHECK, "25.1")
        )
    if low is Weight.IDLE:
        return (
            (Principle.BOTH_PERMITTED, "25.2") if low is high else (Principle.ONE_FORBIDDEN, "25.3")
        )
    if low is high:
        return Principle.EQUAL_OFFENCES, "26.9.4"
    return Principle.GRAVER_OFFENCE, _single_against_joint(graver, lighter) or "26.9.1"


def _single_against_joint(single: list[Reading], other: list[Reading]) -> str | None:
    """The clause that sets one piece's chase against a joint chase of the same kind of piece."""
    lighter = [each for each in other if each.weight < _weight(single)]
    if not all(each.evidence.joint for each in lighter):
        return None
    if all(each.chases_chariot for each in single + lighter):
        return "26.9.2"
    chases = (each.evidence.label is Label.CHASE for each in single + other)
    if all(chases) and not any(each.chases_chariot for each in single + lighter):
        return "26.9.3"
    return None


def _offender_in_2007(red: list[Reading], black: list[Reading]) -> Side | None:
    """In a mutual chase, a side that alone always chases an unprotected piece must vary."""
    if any(each.evidence.label is not Label.CHASE for each in red + black):
        return None
    sides = [side for side, own in ((RED, red), (BLACK, black)) if all(x.chases_loose for x in own)]
    return sides[0] if len(sides) == 1 else None


def _doubts(red: list[Reading], black: list[Reading]) -> tuple[Uncertainty, ...]:
    """The doubts that could change who must vary."""

    def span(readings: list[Reading]) -> set[Weight]:
        return {min(each.least for each in readings), min(each.most for each in readings)}

    lighter, graver = sorted((red, black), key=_weight)
    unlisted = (_weight(lighter), _weight(graver)) == (Weight.JOINT, Weight.HEAVY)
    if unlisted and not _single_against_joint(graver, lighter):
        return (Uncertainty.JOINT_CHASE,)
    if len({_offender(one, other) for one in span(red) for other in span(black)}) == 1:
        return ()
    unsettled = [each for side in (red, black) if len(span(side)) > 1 for each in side]
    return tuple(sorted({doubt for each in unsettled for doubt, _ in each.otherwise}))


def _from_normal_start(stretch: Stretch) -> bool:
    return Board(stretch.record.start_fen).key() == Board().key()
