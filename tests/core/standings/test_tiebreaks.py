"""Hand-computed values. The players of TABLE have 2½, 2, 1½, 1 and 2 points."""

import pytest

from core.crosstable import System
from core.standings import TIEBREAKS, Unplayed, separating_key, standings, tiebreak_named
from core.standings.regions import region_ranking
from testkit.events import table_of, with_player

TABLE = table_of("3r1 2b= 5r1", "4b1 1r= 3b=", "1b0 U 2r=", "2r0 5b0 U", "U 4r1 1b0")


def values(key, table=TABLE, **options):
    ranked = sorted(standings(table, [key], **options), key=lambda each: each.start)
    return [each.tiebreaks[key] for each in ranked]


def order(table, *keys):
    return [(each.start, each.rank) for each in standings(table, keys)]


@pytest.mark.parametrize(
    ("key", "expected"),
    [
        ("buchholz", [5.5, 5, 5.5, 5, 4.5]),  # a bye counts 1, the lowest score
        ("buchholz-cut1", [4, 4, 4.5, 4, 3.5]),
        ("buchholz-cut2", [2, 2.5, 2.5, 2, 2.5]),
        ("buchholz-cuts", [4, 4, 4.5, 4, 3.5]),
        ("median-buchholz", [2, 1.5, 2, 2, 1]),
        ("median-buchholz2", [0, 0, 0, 0, 0]),
        ("opponents-buchholz", [15, 16, 10.5, 9.5, 10.5]),
        ("sonneborn-berger", [4.5, 3, 2, 1, 2]),
        ("beaten-sum", [3.5, 1, 1, 1, 2]),
        ("drawn-sum", [2, 4, 2, 0, 0]),
        ("lost-sum", [0, 0, 2.5, 4, 2.5]),
        ("total-score", [3.9, 3, 2.9, 2, 2.6]),
        ("progressive", [5, 4.5, 2.5, 1, 5]),
        ("previous-rounds", [1.5, 1.5, 1, 0, 2]),
        ("progressive-peel", [4, 3.5, 2.5, 1, 4]),
        ("progressive-peel-back", [2.5, 2.5, 1, 0, 3]),
        ("buchholz-peel", [4, 4, 3, 3, 3.5]),
        ("buchholz-peel-back", [3.5, 3.5, 3.5, 4, 2]),
        ("drop-lowest-groups", [2.5, 1, 0.5, 0, 0]),
        ("best-opponent-score", [2, 2.5, 2.5, 2, 2.5]),
        ("best-opponent-rank", [2, 1, 1, 2, 1]),
        ("opponent-rating", [3700, 3800, 2000, 1900, 2000]),
        ("average-opponent-rating", [5300 / 3, 5500 / 3, 1950, 1750, 1850]),
        ("wins", [2, 1, 1, 1, 2]),
        ("black-wins", [0, 1, 0, 0, 0]),
        ("black-games", [1, 2, 1, 1, 1]),
        ("unbeaten", [1, 1, 0, 0, 0]),
        ("win-streak", [1, 1, 1, 1, 2]),
        ("start-number", [1, 2, 3, 4, 5]),
    ],
)
def test_values(key, expected):
    assert values(key) == pytest.approx(expected)


LEVEL = table_of("2r=", "1b=")


@pytest.mark.parametrize(
    ("key", "change", "leader"),
    [
        ("fouls", {"fouls": 1}, 2),
        ("warnings", {"warnings": 1}, 2),
        *[
            (k, {"values": {k: 3}}, 2)
            for k in ("infractions", "time-used", "extra-time", "material-lost")
        ],
        *[(k, {"values": {k: 3}}, 1) for k in ("playoff", "level-difference", "manual")],
        ("black-in-encounter", {}, 2),
    ],
)
def test_which_way_a_key_runs(key, change, leader):
    assert order(with_player(LEVEL, 1, **change), key) == [(leader, 1), (3 - leader, 2)]


def test_age_decides_but_is_never_shown():
    table = with_player(with_player(LEVEL, 1, values={"born": 1990}), 2, values={"born": 1950})
    assert (order(table, "older")[0], order(table, "younger")[0]) == ((2, 1), (1, 1))
    assert values("older", table) == [0, 0]


def test_lots_follow_the_recorded_draw():
    winners = [order(table_of("2r=", "1b=", lots=n), "lots")[0] for n in (*range(8), 0)]
    assert (set(winners), winners[0]) == ({(1, 1), (2, 1)}, winners[-1])


def test_players_still_level_share_the_place():
    assert order(table_of("3r1", "4r1", "1b0", "2b0"), "wins") == [(1, 1), (2, 1), (3, 3), (4, 3)]


def test_a_list_is_compared_until_it_differs():
    table = table_of("Z F H", "F Z H")
    assert values("previous-rounds", table) == [1, 1]
    assert order(table, "previous-rounds") == [(2, 1), (1, 2)]


def test_direct_encounter_counts_every_game():
    table = table_of("2r1 2b0", "1b0 1r1", system=System.DOUBLE_ROUND_ROBIN)
    assert values("direct-encounter", table) == [1, 1]


def test_direct_encounter_needs_all_the_tied_to_have_met():
    table = table_of("2r1 Z", "1b0 F", "F Z")
    assert values("direct-encounter", table) == [0, 0, 0]
    assert values("direct-encounter", with_player(table, 3, cells=table.players[0].cells[1:] * 2))[
        :2
    ] == [1, 0]


@pytest.mark.parametrize(
    ("unplayed", "ranks"), [(Unplayed.CXA, [1, 1, 3, 3]), (Unplayed.FIDE_2026, [1, 2, 3, 4])]
)
def test_fide_applies_direct_encounter_again_among_those_still_level(unplayed, ranks):
    table = table_of("2r1 3b1 4r0 Z", "1b0 4r1 3b1 Z", "4b1 1r0 2r0 F", "3r0 2b0 1b1 F")
    assert values("direct-encounter", table, unplayed=unplayed) == [2, 2, 1, 1]
    assert [each.rank for each in standings(table, ["direct-encounter"], unplayed)] == ranks


@pytest.mark.parametrize(
    ("unplayed", "black"), [(Unplayed.CXA, 1), (Unplayed.FIDE_2024, 0), (Unplayed.FIDE_2026, 0)]
)
def test_a_forfeit_in_a_round_robin(unplayed, black):
    table = table_of("2b+ 3r= Z", "1r- Z 3r1", "Z 1b= 2b0", system=System.ROUND_ROBIN)
    (first, *_) = standings(table, ["sonneborn-berger", "black-wins", "black-games"], unplayed)
    assert list(first.tiebreaks.values()) == [1.25, black, black]


def test_total_score_replaces_points_behind_a_perfect_score():
    strong = table_of("3r1 F", "F H", "1b0 4b1", "F 3r0", "H Z")
    assert values("total-score", strong)[:3] == [1.5, 0.5, 2]
    assert [start for start, _ in order(strong, "total-score")] == [1, 3, 2, 4, 5]


def test_a_forfeit_is_a_game_under_the_chinese_rules_and_a_dummy_under_fides():
    table = table_of("2r+ F", "1b- Z")
    expected = {Unplayed.CXA: 2, Unplayed.FIDE_2024: 4, Unplayed.FIDE_2026: 1.5}
    expected[Unplayed.BYE_ZERO] = 0
    assert {u: values("buchholz", table, unplayed=u)[0] for u in Unplayed} == expected


def test_the_key_that_separated_two_players():
    _, second, third, *_ = standings(TABLE, ["fouls", "buchholz"])
    assert separating_key(second, third) == "buchholz"


def test_every_tiebreak_answers_to_its_names_and_copes_with_no_rounds():
    for name in TIEBREAKS:
        assert tiebreak_named(name.upper()) == name
    assert len(standings(table_of("", ""), list(TIEBREAKS))) == 2


@pytest.mark.parametrize(("mean", "winner"), [(False, "east"), (True, "west")])
def test_a_shared_place_counts_as_its_lowest_number_or_its_mean(mean, winner):
    table = table_of(*(" ".join("F" * wins + "Z" * (6 - wins)) for wins in (6, 5, 4, 3, 2, 1, 1)))
    for start, region in {1: "east", 6: "east", 2: "west", 5: "west"}.items():
        table = with_player(table, start, region=region)
    ranked = standings(table, ["wins"])
    assert region_ranking(table, ranked, 2, mean_places=mean)[0].name == winner
