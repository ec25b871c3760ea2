"""The rule book's Swiss: worked rounds, an independent slow referee, and the book's four checks."""

import random
from collections import Counter
from functools import cache
from itertools import groupby

import pytest
import rustworkx

from core.crosstable import Outcome
from core.pairing import DeadEndError, Engine, FirstRound, PairingOptions, Relaxation, pair_round
from core.pairing.card_colours import Card, ColourRule, colour_cost, dealt, who_has_red
from core.pairing.cards import Procedure, Way, step_for
from core.sides import RED
from testkit.events import RESULTS, entrants, history, kept_apart, played, table_of

CXA = PairingOptions(FirstRound.NEIGHBOURS, engine=Engine.CXA)
ALL_DRAWN = ("2r=", "1b=", "4b=", "3r=", "6r=", "5b=", "8b=", "7r=")


def test_round_one_pairs_near_numbers_with_the_low_one_first_on_odd_boards():
    assert pair_round(entrants(7), CXA).pairs == ((1, 2), (4, 3), (5, 6))


def test_in_an_even_round_the_highest_number_picks_and_passes_over_a_past_opponent():
    table = table_of(*ALL_DRAWN)  # due Black: 8 5 4 1; due Red: 7 6 3 2
    assert pair_round(table, CXA).pairs == ((6, 8), (7, 5), (2, 4), (3, 1))
    assert [step_for(table, CXA, start).way for start in (8, 7)] == [Way.NEXT, Way.OPPOSITE]


def test_a_pair_is_undone_when_the_last_two_have_met():
    table = table_of(*ALL_DRAWN[:6])  # 6 picks 4, and 5 would pick 3, leaving 2 and 1
    assert pair_round(table, CXA).pairs == ((6, 4), (2, 5), (3, 1))
    assert step_for(table, CXA, 5).way is Way.UNDONE


def test_those_who_have_met_float_down_and_pick_first_and_the_lowest_has_the_bye():
    table = table_of("2r1", "1b0", "4b1", "3r0", "6r1", "5b0", "8b=", "7r=", "U")
    pairing = pair_round(table, CXA)
    assert (pairing.pairs, pairing.bye) == (((3, 5), (9, 1), (6, 8), (7, 4)), 2)


def card(start, surplus, run, score=0):
    return Card(start, score, surplus, run, frozenset(), False, "")


@pytest.mark.parametrize(
    ("one", "other", "late", "red", "rule"),
    [
        (card(1, 1, 1), card(2, -1, -1), False, 2, ColourRule.FEWER_REDS),
        (card(1, 0, -1), card(2, 0, -2), False, 2, ColourRule.LAST_COLOURS),
        (card(1, 0, 1), card(2, 0, 2), False, 1, ColourRule.LAST_COLOURS),
        (card(5, 0, 1), card(2, 0, 1), False, 2, ColourRule.NUMBERS),
        (card(4, 0, 1), card(2, 0, 1), False, 4, ColourRule.NUMBERS),
        (card(1, -1, -1, score=2), card(2, -1, -2), False, 2, ColourRule.LAST_COLOURS),
        (card(1, -1, -1, score=2), card(2, -1, -2), True, 1, ColourRule.HIGHER_SCORER),
    ],
)
def test_who_has_red(one, other, late, red, rule):
    found, why = who_has_red(one, other, is_late=late)
    assert (found.start, why) == (red, rule)


def test_a_dead_end_asks_for_the_least_relaxation():
    with pytest.raises(DeadEndError) as error:
        pair_round(table_of("2r1", "1b0"), CXA)
    assert error.value.relaxation is Relaxation.REMATCH


def test_forbidden_pairs_and_regions_are_kept_apart():
    table = table_of(*ALL_DRAWN, forbidden=kept_apart((6, 8)))
    assert {6, 8} not in map(set, pair_round(table, CXA).pairs)
    options = PairingOptions(regions_apart=3, engine=Engine.CXA)
    table = history(40, 3, 1, tidy=True, options=options, regions=tuple("ABCDE"))
    assert not any((p.start - c.opponent) % 5 == 0 for p in table.players for c in p.cells)


def every_pairing(cards):
    """In the order in which a referee would come to them, undoing the last pair each time."""
    if not cards:
        yield []
        return
    picker, *rest = cards
    for other in sorted(rest, key=lambda each: (-each.score, each.due is picker.due)):
        if other.start not in picker.met:
            for more in every_pairing([each for each in rest if each is not other]):
                yield [(picker, other), *more]
    for more in every_pairing(rest):
        yield [(picker, None), *more]


def faults(procedure, picks):
    pairs = [pick for pick in picks if pick[1]]
    reds = [procedure.colours(*pair)[0] for pair in pairs]
    costs = [colour_cost(r, b if r is a else a) for r, (a, b) in zip(reds, pairs, strict=True)]
    return (
        -len(pairs),
        -sum(a.score + b.score for a, b in pairs),
        *map(sum, zip(*costs, strict=True)),
    )


@pytest.mark.parametrize("seed", range(12))
def test_each_group_gets_the_earliest_of_its_best_pairings(seed):
    for rounds in (1, 2):
        procedure = Procedure(history(22, rounds, seed, tidy=True, options=CXA), CXA)
        for group in procedure.groups():
            cards = procedure.cards_of(group)
            if len(cards) <= 10 and len({each.score for each in cards[1:]}) == 1:
                assert group == min(every_pairing(cards), key=lambda each: faults(procedure, each))


@cache
def rounds_of(size, seed):
    rounds = 5 if size < 16 else 7 if size < 32 else 9
    rng, table, found = random.Random(seed), entrants(size, planned_rounds=rounds), []
    for _ in range(rounds):
        found.append((table, pairing := pair_round(table, CXA)))
        table = played(table, pairing, rng, RESULTS)
    return found, table


def most_pairs(cards, *, across_rows):
    graph = rustworkx.PyGraph()
    graph.add_nodes_from(cards)
    for i, one in enumerate(cards):
        for j, other in enumerate(cards[:i]):
            if other.start not in one.met and not (across_rows and one.shares_row_with(other)):
                graph.add_edge(i, j, 1)
    return len(rustworkx.max_weight_matching(graph, max_cardinality=True))


EVENTS = [(size, size) for size in (8, 9, 12, 17, 24, 33, 50, 101, 200)]


@pytest.mark.parametrize(("size", "seed"), EVENTS)
def test_checks_one_and_two_a_group_is_paired_as_fully_and_evenly_as_it_can_be(size, seed):
    for table, _ in rounds_of(size, seed)[0][1:]:
        procedure = Procedure(table, CXA)
        for group in procedure.groups()[:-1]:
            cards, pairs = procedure.cards_of(group), [pick for pick in group if pick[1]]
            assert len(pairs) == most_pairs(cards, across_rows=False)
            if len({each.score for each in cards}) == 1 and len(pairs) == most_pairs(
                cards, across_rows=True
            ):
                assert not any(one.shares_row_with(other) for one, other in pairs)


@pytest.mark.parametrize(("size", "seed"), EVENTS)
def test_nobody_meets_twice_or_has_two_byes(size, seed):
    for player in rounds_of(size, seed)[1].players:
        assert max(Counter(cell.opponent for cell in player.cells).values()) == 1
        assert Outcome.ABSENT not in (cell.outcome for cell in player.cells)


def test_checks_three_and_four_colours_rarely_pass_the_limits():
    counts = Counter()
    for event in EVENTS:
        for player in rounds_of(*event)[1].players:
            colours = [cell.side for cell in player.cells if cell.side]
            counts["all"] += 1
            counts["run"] += any(len(list(run)) > 2 for _, run in groupby(colours))
            counts["uneven"] += abs(2 * colours.count(RED) - len(colours)) > 2
    assert counts["run"] <= 0.03 * counts["all"] and counts["uneven"] <= 0.02 * counts["all"]


def test_cards_are_dealt_by_score_then_surplus_then_run_then_number():
    rows = ("2r= 3r=", "1b= 4r=", "4r= 1b=", "3b= 2b=")
    assert [each.start for each in dealt(table_of(*rows))] == [1, 4, 2, 3]
