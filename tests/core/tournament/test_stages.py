"""Knock-outs, top cuts, groups, playoffs and sections, through the rules."""

from dataclasses import replace

import pytest

from core.brackets import Pace
from core.crosstable import System
from core.exchange.trf_reader import read_trf
from core.exchange.trf_writer import write_trf
from core.sides import BLACK, RED, Result
from core.standings import standings
from core.tournament import facts as f
from core.tournament.brackets import clock_of
from core.tournament.refusals import StageRefusal
from core.tournament.regulations import Section, TimeControl
from core.tournament.requests.rounds import Publish
from core.tournament.requests.rulings import SetResult, Void
from core.tournament.requests.signup import Add, Join, Leave, Skip
from core.tournament.state import Phase
from core.tournament.tables import crosstable
from core.tournament.terms import Score
from tests.core.tournament.harness import (
    DAY,
    FIRST_ROUND,
    MINUTE,
    ORGANISER,
    REFEREE,
    SECOND,
    WHY,
    Run,
    player,
    profile,
    refused,
    sure,
)

SECTIONS = (Section("Open"), Section("U1600", 1600))


def by_seed(game):
    return Result.RED_WINS if game.player(RED) < game.player(BLACK) else Result.BLACK_WINS


def next_round(run, result=by_seed):
    for game in list(run.event.open_games.values()):
        run.play(game, result(game))
    run.end_round()


def play_out(run, result=by_seed):
    for _ in range(40):
        if run.event.phase is Phase.FINISHED:
            return
        next_round(run, result)
    raise AssertionError("never finishes")


def pairs(run):
    return [{g.player(RED), g.player(BLACK)} for g in run.event.round_games(run.event.round)]


def places(run):
    return [(each.start, each.rank) for each in standings(crosstable(run.event))]


def rated(*ratings, **regulations):
    run = Run(0, start=False, **regulations)
    for entry, rating in enumerate(ratings, 1):
        run.do(Join(profile(entry, rating=rating)), player(entry))
    run.until(FIRST_ROUND)
    return run


def reverse(run, game):
    score = Score.BLACK_WINS if game.score is Score.RED_WINS else Score.RED_WINS
    run.do(SetResult(game.number, score, WHY), sure(REFEREE))


def test_a_knockout_gives_places_and_titles_by_the_bracket():
    run = Run(6, system=System.KNOCKOUT)
    assert pairs(run) == [{4, 5}, {3, 6}]
    play_out(run)
    assert places(run) == [(1, 1), (2, 2), (3, 3), (4, 4), (5, 5), (6, 5)]
    assert (run.event.round, run.event.titles[-1].grandmasters) == (3, (1, 2))


def test_a_drawn_match_adds_rounds_at_half_the_clock():
    run = Run(2, system=System.MATCH, rounds=2, clock=TimeControl(15 * MINUTE, 5 * SECOND))
    play_out(run, lambda game: Result.DRAW)
    *_, last = games = list(run.event.games.values())
    assert (len(games), last.line.fact.leg.pace) == (5, Pace.DECIDER)
    assert clock_of(run.event, last) == TimeControl(7.5 * MINUTE, 3 * SECOND)
    assert places(run) == [(last.player(BLACK), 1), (last.player(RED), 2)]


def test_a_bracket_waits_for_every_result_and_takes_no_newcomers():
    run = Run(4, system=System.KNOCKOUT)
    run.play(run.game(1))
    with refused(StageRefusal.RESULTS_FIRST):
        run.pairing(Publish, sure(ORGANISER))
    with refused(StageRefusal.DRAW_IS_FIXED):
        run.do(Add((profile(9),)), ORGANISER)
    with refused(StageRefusal.DRAW_IS_FIXED):
        run.do(Skip(None), player(1))


def test_leaving_loses_the_whole_match():
    run = Run(4, system=System.KNOCKOUT, match_games=4)
    next_round(run)
    run.do(Leave(WHY), sure(player(1)))
    assert crosstable(run.event).brackets[0].ties[0].winner == 4
    play_out(run)
    assert places(run) == [(2, 1), (4, 2), (3, 3), (1, 4)]


def test_a_bracket_that_everyone_deserts_still_ends():
    run = Run(5, system=System.DOUBLE_KNOCKOUT)
    run.wait(60 * DAY)
    assert (run.event.phase, [rank for _, rank in places(run)]) == (Phase.FINISHED, [1, 2, 3, 4, 5])


def test_a_correction_puts_the_right_player_through():
    run = Run(8, system=System.KNOCKOUT)
    first = run.game(1)
    next_round(run)
    wrong, other = run.game(1), run.game(2)
    with refused(StageRefusal.SURE_TO_REDRAW):
        run.do(SetResult(first.number, Score.DRAW, WHY), REFEREE)
    reverse(run, first)
    assert (wrong.is_off, other.score) == (True, None)
    next_round(run)
    assert pairs(run) == [{4, 8}]
    play_out(run)
    assert places(run)[:4] == [(2, 1), (4, 2), (3, 3), (8, 4)]


def test_a_replay_with_the_same_winner_keeps_the_later_games():
    run = Run(4, system=System.KNOCKOUT)
    first = run.game(1)
    next_round(run)
    run.do(Void(first.number, WHY), REFEREE)
    play_out(run)
    assert (run.event.round, places(run)[0]) == (2, (1, 1))


def test_a_correction_after_the_finish_leaves_one_winner():
    run = Run(4, system=System.KNOCKOUT)
    play_out(run)
    reverse(run, run.game(2))
    run.wait(2 * DAY)
    assert (len(run.event.titles), places(run)[:2]) == (2, [(2, 1), (1, 2)])


def test_a_top_cut_passes_over_who_has_left_and_outranks_points():
    run = Run(10, rounds=3, top_cut=4)
    next_round(run)
    next_round(run)
    for game in list(run.event.open_games.values()):
        run.play(game, by_seed(game))
    league = [start for start, _ in places(run)]
    run.do(Leave(WHY), sure(player(league[1])))
    run.end_round()
    assert run.event.seeds[""] == (league[0], *league[2:5])
    play_out(run, lambda g: Result.RED_WINS if g.player(BLACK) != league[4] else Result.BLACK_WINS)
    order = [start for start, _ in places(run)]
    assert (order[0], order[4:]) == (league[4], [league[1], *league[5:]])


@pytest.mark.parametrize(("players", "groups"), [(8, 2), (11, 3), (16, 4)])
def test_groups_send_two_each_who_do_not_meet_again_at_once(players, groups):
    run = Run(players, groups=groups)
    pools = [set(pool.starts) for pool in crosstable(run.event).pools]
    assert {1, 2 * groups} <= pools[0]
    while not run.event.seeds:
        assert all(any(pair <= pool for pool in pools) for pair in pairs(run))
        next_round(run)
    assert (run.event.round, sorted(run.event.seeds[""])) == (4, list(range(1, 2 * groups + 1)))
    assert not any(pair <= pool for pool in pools for pair in pairs(run))


def test_the_finish_waits_for_a_playoff_only_if_first_place_is_shared():
    clear, level = (Run(3, system=System.ROUND_ROBIN, playoff=True) for _ in range(2))
    play_out(clear)
    assert (clear.event.round, clear.event.seeds) == (3, {})
    for _ in range(3):
        next_round(level, lambda game: Result.DRAW)
    assert (level.event.round, level.event.phase) == (4, Phase.RUNNING)
    play_out(level)
    assert places(level)[0] == (1, 1)
    assert [rank for _, rank in places(level)] == [1, 2, 3]


def test_a_correction_that_breaks_the_tie_calls_the_playoff_off():
    run = Run(2, system=System.ROUND_ROBIN, playoff=True)
    first = run.game()
    next_round(run, lambda game: Result.DRAW)
    run.do(SetResult(first.number, Score.BLACK_WINS, WHY), REFEREE)
    assert run.game().is_off
    run.wait(2 * DAY)
    assert (run.event.phase, places(run)[0]) == (Phase.FINISHED, (first.player(BLACK), 1))


def test_sections_have_their_own_pairs_byes_brackets_and_titles():
    ratings = [*range(2200, 1599, -100), *range(1599, 1000, -100), None]
    run = rated(*ratings, rounds=3, sections=SECTIONS, top_cut=2, grandmasters=1)
    assert [each.entry for each in run.facts(f.ByeGiven)] == [7, 14]
    run.do(Add((profile(15, rating=1900),)), ORGANISER)
    play_out(run)
    top = {*range(1, 8), 15}
    assert all((g.player(RED) in top) == (g.player(BLACK) in top) for g in run.event.games.values())
    assert run.event.entrants[15].games
    assert run.event.titles[-1].grandmasters == (1, 8)
    table = crosstable(run.event)
    again = read_trf(write_trf(table).encode())
    assert standings(again) == standings(replace(table, lots=0))


def test_a_small_section_is_a_round_robin_and_a_lone_player_moves_up():
    sections = (*SECTIONS, Section("U1200", 1200))
    run = rated(*range(2300, 1599, -100), 1500, 1400, 1000, rounds=5, sections=sections)
    assert run.event.regulations.sections == SECTIONS
    play_out(run)
    assert [len(run.event.entrants[entry].games) for entry in (1, 9, 10, 11)] == [5, 2, 2, 2]
    assert not run.facts(f.ByeGiven)


@pytest.mark.parametrize(
    ("regulations", "reason"),
    [
        ({"system": System.KNOCKOUT, "top_cut": 4}, StageRefusal.ALREADY_A_BRACKET),
        ({"boards": 2, "playoff": True}, StageRefusal.NOT_FOR_TEAMS),
        ({"system": System.MATCH}, StageRefusal.TWO_PLAYERS),
    ],
)
def test_what_cannot_work_is_refused(regulations, reason):
    with refused(reason):
        Run(3, **regulations)
