import random
from contextlib import suppress
from dataclasses import replace

import pytest

from core.crosstable import Outcome
from core.pairing import DeadEndError, FirstRound, PairingOptions, Relaxation, pair_round, swiss
from core.pairing.bulk import by_quota, score_groups
from core.pairing.history import candidates
from core.pairing.matching import Scales
from core.sides import BLACK, RED
from testkit.events import (
    RED_WINS_MOST,
    comings_and_goings,
    entrants,
    history,
    kept_apart,
    played,
    table_of,
    with_player,
)


def colours(player):
    return [cell.side for cell in player.cells if cell.outcome.was_played]


def breaks_limits(player, side):
    after = [*colours(player), side]
    surplus = after.count(side) - after.count(side.other)
    return surplus > 2 or after[-3:] == [side] * 3


def wants(player):
    past = colours(player)
    if forced := [side for side in (RED, BLACK) if breaks_limits(player, side.other)]:
        return forced[0]
    surplus = past.count(RED) - past.count(BLACK)
    return (BLACK if surplus > 0 else RED) if surplus else past[-1].other if past else None


def byes(player):
    return sum(cell.outcome is Outcome.BYE for cell in player.cells)


def quality(table, pairs, bye):
    """Worked out from the results alone, in the order in which the promises rank."""
    players = {player.start: player for player in table.players}
    pairs = [(players[a], players[b]) for a, b in pairs]
    outcomes = [cell.outcome for cell in players[bye].cells] if bye else []
    return (
        sum(
            any(breaks_limits(a, s) and breaks_limits(b, s) for s in (RED, BLACK)) for a, b in pairs
        ),
        Outcome.FORFEIT_WIN in outcomes,
        2 * table.points(players[bye].cells) if bye else 0,
        sum((2 * table.points(a.cells) - 2 * table.points(b.cells)) ** 2 for a, b in pairs),
        sum(wants(a) is wants(b) is not None for a, b in pairs),
    )


def every_pairing(players):
    if not players:
        yield []
    for other in players[1:]:
        if other.start not in [cell.opponent for cell in players[0].cells]:
            for rest in every_pairing([each for each in players[1:] if each is not other]):
                yield [(players[0].start, other.start), *rest]


def best_by_brute_force(table):
    field = [player for player in table.players if player.available]
    fewest = min(map(byes, field), default=0)
    sitters = [p for p in field if byes(p) == fewest] if len(field) % 2 else [None]
    return min(
        (
            quality(table, pairs, sitter and sitter.start)
            for sitter in sitters
            for pairs in every_pairing([each for each in field if each is not sitter])
        ),
        default=None,
    )


def check_promises(table, pairing):
    field = {player.start: player for player in table.players if player.available}
    seated = [start for pair in pairing.pairs for start in pair] + [pairing.bye] * bool(pairing.bye)
    assert sorted(seated) == sorted(field)
    for red, black in pairing.pairs:
        assert black not in [cell.opponent for cell in field[red].cells]
    if pairing.bye:
        assert byes(field[pairing.bye]) == min(map(byes, field.values()))
    breaches = sum(
        breaks_limits(field[red], RED) + breaks_limits(field[black], BLACK)
        for red, black in pairing.pairs
    )
    assert breaches == quality(table, pairing.pairs, None)[0]
    assert breaches == 0 or len(field) < 20


@pytest.mark.parametrize("batch", range(4))
def test_the_promises_hold_over_two_thousand_events(batch):
    for seed in range(500 * batch, 500 * (batch + 1)):
        rng = random.Random(seed)
        table = entrants(rng.choice([4, 5, 7, 8, 9, 12, 15, 21]))
        with suppress(DeadEndError):
            for _ in range(min(9, len(table.players) // 2 + 2)):
                pairing = pair_round(table)
                check_promises(table, pairing)
                table = comings_and_goings(played(table, pairing, rng), rng)


def test_up_to_ten_players_the_pairing_is_the_best_there_is():
    for seed in range(150):
        rng = random.Random(seed)
        table = entrants(rng.randint(4, 10))
        while (
            len(table.players) <= 10
            and (best := best_by_brute_force(table))
            and table.rounds_paired < 8
        ):
            pairing = pair_round(table)
            assert quality(table, pairing.pairs, pairing.bye) == best
            table = comings_and_goings(played(table, pairing, rng), rng)
        if len(table.players) <= 10 and best is None:
            with pytest.raises(DeadEndError):
                pair_round(table)


@pytest.mark.parametrize(("players", "rounds"), [(130, 1), (131, 3), (200, 5), (161, 8)])
def test_a_large_field_is_paired_as_well_as_by_one_exact_matching(players, rounds, monkeypatch):
    table = history(players, rounds, seed=players)
    quick = pair_round(table)
    check_promises(table, quick)
    monkeypatch.setattr(swiss, "EXACT_UP_TO", 1_000)
    exact = pair_round(table)
    *ours, our_unmet = quality(table, quick.pairs, quick.bye)
    *best, least_unmet = quality(table, exact.pairs, exact.bye)
    assert (ours, our_unmet <= least_unmet + 1) == (best, True)


def test_the_same_input_gives_the_same_pairs():
    assert history(120, 4, seed=1) == history(120, 4, seed=1)


@pytest.mark.parametrize("players", [8, 9, 200, 201])
def test_round_one_by_halves_and_by_neighbours(players):
    half = players // 2
    alternate = lambda pairs: tuple(p if n % 2 == 0 else p[::-1] for n, p in enumerate(pairs))  # noqa: E731
    halves = pair_round(entrants(players))
    neighbours = pair_round(entrants(players), PairingOptions(FirstRound.NEIGHBOURS))
    assert halves.pairs == alternate((n, n + half) for n in range(1, half + 1))
    assert neighbours.pairs == alternate((n, n + 1) for n in range(1, 2 * half, 2))
    assert halves.bye == neighbours.bye == (players if players % 2 else None)


def test_round_one_by_lot_follows_the_recorded_draw():
    draws = [pair_round(entrants(20, lots=n), PairingOptions(FirstRound.LOT)) for n in (1, 1, 2)]
    assert draws[0] == draws[1] != draws[2]


def test_nobody_has_a_second_bye_while_someone_has_had_none():
    table = history(5, 5, seed=3, tidy=True)
    assert [byes(player) for player in table.players] == [1] * 5


def test_two_small_gaps_beat_one_large_one():
    table = table_of("F F F H", "F F F Z", "F F F Z", "F F H Z")
    assert all(sorted(pair) != [2, 3] for pair in pair_round(table).pairs)


def test_forbidden_leaders_each_float_down():
    table = table_of("F", "F", "Z", "Z", forbidden=frozenset([frozenset([1, 2])]))
    assert all(sorted(pair) != [1, 2] for pair in pair_round(table).pairs)


@pytest.mark.parametrize(("last_opponent", "floater"), [("F 3b1", 3), ("Z 3b1", 2)])
def test_the_same_player_does_not_float_down_twice_running(last_opponent, floater):
    table = with_player(table_of("F Z", "F Z", "F 5r0", "Z Z", last_opponent), 5, available=False)
    assert [floater, 4] in map(sorted, pair_round(table).pairs)


@pytest.mark.parametrize("players", [8, 400])
def test_a_region_is_kept_apart_where_it_can_be(players):
    table = entrants(players)
    region = lambda start: "north" if (start - 1) % (players // 2) < players // 4 else "south"  # noqa: E731
    table = replace(table, players=tuple(replace(p, region=region(p.start)) for p in table.players))
    assert all(region(a) == region(b) for a, b in pair_round(table).pairs)
    apart = pair_round(table, PairingOptions(regions_apart=1))
    assert all(region(a) != region(b) for a, b in apart.pairs)


@pytest.mark.parametrize(
    ("table", "least"),
    [
        (table_of("2r1", "1b0"), Relaxation.REMATCH),
        (table_of("", "", forbidden=frozenset([frozenset([1, 2])])), Relaxation.FORBIDDEN_PAIR),
        (table_of("2r1 U", "1b0 Z", "U Z"), Relaxation.SECOND_BYE),
    ],
)
def test_a_dead_end_names_the_least_relaxation(table, least):
    if least is Relaxation.SECOND_BYE:
        table = replace(table, forbidden=frozenset([frozenset([1, 3])]))
    with pytest.raises(DeadEndError) as caught:
        pair_round(table)
    assert caught.value.relaxation is least
    assert len(pair_round(table, PairingOptions(allow=least)).pairs) == 1


def test_the_bye_is_found_in_the_middle_of_a_large_lowest_group():
    rows = ["F F"] * 100 + ["U Z"] * 50 + ["H H"] + ["U Z"] * 50
    assert pair_round(table_of(*rows)).bye == 151


@pytest.mark.parametrize(
    "shape",
    [
        {"results": RED_WINS_MOST, "rounds": 2},
        {"results": RED_WINS_MOST, "rounds": 3},
        {"results": {"10": 1}, "rounds": 2},
        {"results": {"==": 1}, "rounds": 8},
        {"regions": "AAAABCDEF", "rounds": 2},
        {"regions": "AAAAABC", "rounds": 3},
    ],
)
def test_a_lopsided_field_is_paired_as_well_in_bulk(shape, monkeypatch):
    options = PairingOptions(regions_apart=9)
    monkeypatch.setattr(swiss, "EXACT_IF_HARD_UP_TO", 0)
    table = history(171, seed=1, tidy=True, options=options, **shape)
    regions = {player.start: player.region for player in table.players}

    def measured():
        pairing = pair_round(table, options)
        neighbours = sum(regions[a] == regions[b] != "" for a, b in pairing.pairs)
        return neighbours, quality(table, pairing.pairs, pairing.bye)

    in_bulk = measured()
    monkeypatch.setattr(swiss, "EXACT_IF_HARD_UP_TO", 1_000)
    monkeypatch.setattr(swiss, "EXACT_UP_TO", 1_000)
    assert in_bulk == measured()


def test_a_large_field_finds_a_distant_opponent_or_names_its_dead_end():
    table = history(2000, 3, seed=1, tidy=True)

    def meeting_only(opponents):
        barred = (
            (own, n)
            for own, open in opponents.items()
            for n in range(1, 2001)
            if n not in {own, *open}
        )
        return replace(table, forbidden=kept_apart(*barred))

    pairs = list(map(sorted, pair_round(meeting_only({500: [3], 700: [3, 1990]})).pairs))
    assert [3, 500] in pairs
    assert [700, 1990] in pairs
    stuck = meeting_only({500: [3], 700: [3]})
    with pytest.raises(DeadEndError) as caught:
        pair_round(stuck)
    assert caught.value.relaxation is Relaxation.FORBIDDEN_PAIR
    relaxed = pair_round(stuck, PairingOptions(allow=Relaxation.REMATCH))
    assert sum(frozenset(pair) in stuck.forbidden for pair in relaxed.pairs) == 1


def test_a_region_that_is_all_that_the_large_ones_leave_is_still_paired_in_bulk():
    field = candidates(history(2000, 1, seed=1, tidy=True, regions="AAAAAAAAABBBBBBBBBCC"))
    for rank, each in enumerate(field):
        each.rank = rank
    pairs = list(by_quota(score_groups(field), Scales(field, frozenset(), regions_apart=True)))
    assert len(pairs) > 940
    assert all(a.region != b.region for a, b in pairs)
