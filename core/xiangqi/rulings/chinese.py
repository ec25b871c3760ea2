"""Repetition under the Chinese rules: when a ruling is due (article 23), and the verdict."""

from dataclasses import replace

from core.games import Rules
from core.sides import BLACK, RED, Side
from core.xiangqi.board import Board
from core.xiangqi.rulings.book import Sides
from core.xiangqi.rulings.clauses import Clause, decide
from core.xiangqi.rulings.editions import EDITIONS, Edition
from core.xiangqi.rulings.labels import Labeller
from core.xiangqi.rulings.ruling import (
    Occasion,
    Principle,
    Ruling,
    Uncertainty,
    Verdict,
)
from core.xiangqi.rulings.stretch import CYCLES, Stretch
from core.xiangqi.rulings.weights import Reading, Weight

NINE_ROUNDS = 18


def rule(stretch: Stretch, rules: Rules) -> Ruling | None:
    returns = stretch.returns()
    for period in returns:
        if period * CYCLES <= len(stretch) and not _short_of_three_cycles(stretch, period):
            labeller = Labeller(stretch, EDITIONS[rules], stretch.last(period))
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
    labeller = Labeller(stretch, EDITIONS[rules], plies)
    checking = _checking_plies(stretch)
    if checking == NINE_ROUNDS - 1:
        return None  # the ninth check is still to be answered
    if checking < NINE_ROUNDS:
        if not period:
            return None
        aimless = repeated >= NINE_ROUNDS // 2
        sides = plies[::-2], plies[-2::-2]
        offends = (all(labeller.read(ply, Weight.LESSER).weight for ply in own) for own in sides)
        if not aimless and not any(offends):
            return None
    ruling = _ruling(labeller, plies, Occasion.NINE_ROUNDS)
    if not period:
        return replace(ruling, doubts=(*ruling.doubts, Uncertainty.PROGRESS))
    if _ruling(labeller, stretch.last(period), ruling.occasion).verdict is not ruling.verdict:
        return replace(ruling, doubts=(*ruling.doubts, Uncertainty.WHICH_MOVES))
    return ruling


def _ruling(labeller: Labeller, plies: range, occasion: Occasion) -> Ruling:
    stretch, edition = labeller.stretch, labeller.edition
    red, black = _read(labeller, plies, Weight.LESSER)
    if all(each.most for each in red + black):  # only then does it matter how grave a chase is
        red, black = _read(labeller, plies, Weight.CHARIOT)
    offender, clause = _verdict(edition, _weight(red), _weight(black), red + black)
    finding, article = clause.outcome, edition.numbering.get(clause.article, clause.article)
    doubts = (clause.doubt,) if clause.doubt else _doubts(edition, red, black)
    if not offender and edition.opening_plies and _from_normal_start(stretch):
        counted = len(plies) * (CYCLES if occasion is Occasion.THREE_CYCLES else 1)
        if stretch.end <= edition.opening_plies:
            offender, finding, article = RED, Principle.OPENING_ROUNDS, "4.3"
        elif stretch.end - counted < edition.opening_plies:  # it straddles the last such round
            doubts = (*doubts, Uncertainty.EDITION)
    evidence = tuple(sorted((each.evidence for each in red + black), key=lambda each: each.ply))
    verdict = Verdict.against(offender)
    return Ruling(edition.rules, verdict, finding, article, occasion, evidence, doubts)


def _read(labeller: Labeller, plies: range, enough: Weight) -> list[list[Reading]]:
    """Red's moves, and Black's."""
    mover = labeller.stretch.mover
    return [[labeller.read(ply, enough) for ply in plies if mover(ply) is side] for side in Side]


def _weight(readings: list[Reading]) -> Weight:
    return min(each.weight for each in readings)


def _verdict(
    edition: Edition, red: Weight, black: Weight, moves: list[Reading]
) -> tuple[Side | None, Clause[Sides, Principle]]:
    """Who must vary, if anyone, and by which clause."""
    only_chases = all(each.weight < Weight.MATE for each in moves)
    clause = decide(edition.verdicts, Sides(max(red, black), min(red, black), only_chases))
    return None if clause.outcome.draws else RED if red > black else BLACK, clause


def _doubts(edition: Edition, red: list[Reading], black: list[Reading]) -> tuple[Uncertainty, ...]:
    """The doubts about single moves that could change who must vary."""

    def span(readings: list[Reading]) -> set[Weight]:
        """What the side's lightest move might weigh."""
        most = min(each.most for each in readings)
        return {weight for each in readings for weight in each.weights if weight <= most}

    verdicts = [_verdict(edition, a, b, red + black) for a in span(red) for b in span(black)]
    if len({(offender, clause.doubt) for offender, clause in verdicts}) == 1:
        return ()
    unsettled = [each for side in (red, black) if len(span(side)) > 1 for each in side]
    return tuple(sorted({doubt for each in unsettled for doubt, _ in each.otherwise}))


def _from_normal_start(stretch: Stretch) -> bool:
    return Board(stretch.record.start_fen).key() == Board().key()
