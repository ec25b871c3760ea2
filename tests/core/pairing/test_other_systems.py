import random
from collections import Counter
from itertools import groupby

import pytest

from core.crosstable import System
from core.pairing import pair_round, round_robin_rounds
from core.pairing.teams import boards_of, scheveningen_boards
from testkit.events import RESULTS, entrants, played, table_of, with_player


def all_rounds(players, system):
    table, rng, rounds = entrants(players, system=system), random.Random(0), []
    for _ in range(round_robin_rounds(players, system)):
        rounds.append(pair_round(table))
        table = played(table, rounds[-1], rng, RESULTS)
    return table, rounds


def test_the_berger_table_for_six():
    assert [each.pairs for each in all_rounds(6, System.ROUND_ROBIN)[1]] == [
        ((1, 6), (2, 5), (3, 4)),
        ((6, 4), (5, 3), (1, 2)),
        ((2, 6), (3, 1), (4, 5)),
        ((6, 5), (1, 4), (2, 3)),
        ((3, 6), (4, 2), (5, 1)),
    ]


@pytest.mark.parametrize("players", range(2, 15))
def test_in_a_double_round_robin_each_meets_each_with_both_colours(players):
    table, rounds = all_rounds(players, System.DOUBLE_ROUND_ROBIN)
    games = Counter(pair for each in rounds for pair in each.pairs)
    assert (len(games), set(games.values())) == (players * (players - 1), {1})
    runs = (len(list(run)) for p in table.players for _, run in groupby(c.side for c in p.cells))
    assert players == 4 or max(runs) <= 2


def test_a_round_robin_still_pairs_someone_who_has_left():
    table = with_player(entrants(4, system=System.ROUND_ROBIN), 4, available=False)
    assert pair_round(table).pairs == ((1, 4), (2, 3))


def test_a_second_cycle_mirrors_a_first_that_did_not_follow_the_tables():
    rows = ("2r1 3b= 4r0", "1b0 4r1 3b1", "4b= 1r= 2r0", "3r= 2b0 1b1")
    assert pair_round(table_of(*rows, system=System.DOUBLE_ROUND_ROBIN)).pairs == ((2, 1), (3, 4))


def test_one_team_moves_first_on_odd_boards():
    assert boards_of([1, 2, 3], [5, 6], 3) == [(1, 5), (6, 2), (3, None)]


def test_in_a_scheveningen_each_meets_each_and_colours_alternate_by_round():
    rounds = [scheveningen_boards([1, 2, 3], [4, 5, 6], 3, round) for round in (1, 2, 3)]
    assert len({frozenset(pair) for each in rounds for pair in each}) == 9
    assert [{red < 4 for red, _ in each} for each in rounds] == [{True}, {False}, {True}]
