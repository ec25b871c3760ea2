from dataclasses import replace

import pytest

from core.sides import Result
from core.tournament import facts as f
from core.tournament.refusals import Refusal
from core.tournament.requests.appeals import Appeal, CallReferee
from core.tournament.requests.organising import Award, Finish
from core.tournament.requests.presence import ReportDrop
from core.tournament.requests.results import Resign
from core.tournament.requests.rulings import (
    Decide,
    Expel,
    Extend,
    Penalise,
    SetResult,
    Undo,
    Void,
    queue,
)
from core.tournament.requests.signup import Join
from core.tournament.state import Phase
from core.tournament.tables import crosstable
from core.tournament.terms import Matter, Offence, Score
from tests.core.tournament.harness import (
    DAY,
    HOUR,
    MINUTE,
    ORGANISER,
    OTHER_REFEREE,
    REFEREE,
    WHY,
    Run,
    profile,
    refused,
    sure,
)


@pytest.fixture
def table():
    run = Run()
    return run, *run.begin()


def penalise(run, actor, offence=Offence.FOUL):
    return run.do(Penalise(actor.account, None, offence, WHY), REFEREE)


@pytest.mark.parametrize(
    ("offence", "limit"), [(Offence.FOUL, 3), (Offence.ILLEGAL_MOVE, 2), (Offence.TAKEBACK, 3)]
)
def test_the_counters_that_lose_a_game(table, offence, limit):
    run, game, red, _ = table
    for _ in range(limit):
        assert game.score is None
        penalise(run, red, offence)
    assert game.score is Score.BLACK_WINS


def test_fouls_count_in_the_tiebreaks_and_takebacks_do_not(table):
    run, _, red, _ = table
    for offence in (Offence.FOUL, Offence.ILLEGAL_MOVE, Offence.TAKEBACK):
        penalise(run, red, offence)
    assert sum(player.fouls for player in crosstable(run.event).players) == 2


@pytest.mark.parametrize(("minutes", "fouls"), [(1, 0), (20, 1)])
def test_a_foul_is_waived_if_the_offender_resigns_at_once(table, minutes, fouls):
    run, _, red, _ = table
    penalise(run, red)
    run.wait(minutes * MINUTE)
    run.do(Resign(None), red)
    assert len(run.event.penalties) == fouls


def test_undoing_any_of_three_fouls_reopens_the_game(table):
    run, game, red, _ = table
    first, *_ = [penalise(run, red) for _ in range(3)]
    run.do(Undo(first, WHY), REFEREE)
    assert game.score is None


def test_a_referee_can_overrule_a_loss_by_fouls(table):
    run, game, red, _ = table
    for _ in range(3):
        penalise(run, red)
    run.do(Undo(game.decision.seq, WHY), REFEREE)
    assert game.score is None


def test_the_third_warning_expels(table):
    run, game, red, _ = table
    for _ in range(3):
        assert run.event.expulsions() == {}
        penalise(run, red, Offence.WARNING)
    assert list(run.event.expulsions().values()) == [red.account]
    assert game.score is Score.BLACK_WINS
    with refused(Refusal.BANNED):
        run.do(Join(profile(red.account)), red)


def test_undoing_a_warning_lifts_the_expulsion_and_reopens_the_game(table):
    run, game, red, _ = table
    first, *_ = [penalise(run, red, Offence.WARNING) for _ in range(3)]
    run.do(Undo(first, WHY), REFEREE)
    assert (run.event.expulsions(), game.score) == ({}, None)


def test_expelling_asks_first(table):
    run, _, red, _ = table
    with refused(Refusal.SURE_TO_EXPEL):
        run.do(Expel(red.account, WHY), REFEREE)
    run.do(Expel(red.account, WHY), sure(REFEREE))
    assert run.event.entrants[red.account].is_expelled


def test_an_appeal_at_89_minutes_is_in_time_and_at_91_is_not(table):
    run, game, red, black = table
    run.do(SetResult(game.number, Score.DRAW, WHY), REFEREE)
    run.wait(89 * MINUTE)
    run.do(Appeal(None, WHY), red)
    run.wait(2 * MINUTE)
    with refused(Refusal.APPEAL_LATE):
        run.do(Appeal(None, WHY), black)
    assert run.matters() == [Matter.APPEAL]


def test_a_ruling_made_in_the_players_absence_can_be_appealed_for_24_hours():
    run = Run()
    game, red, black = run.seats()
    run.do(SetResult(game.number, Score.DRAW, WHY), REFEREE)
    run.wait(DAY - MINUTE)
    run.do(Appeal(None, WHY), red)
    run.wait(2 * MINUTE)
    with refused(Refusal.APPEAL_LATE):
        run.do(Appeal(None, WHY), black)


def test_an_appeal_is_decided_by_someone_other_than_the_one_appealed_against(table):
    run, game, _, black = table
    run.do(SetResult(game.number, Score.RED_WINS, WHY), REFEREE)
    case = run.do(Appeal(None, WHY), black)
    with refused(Refusal.OWN_RULING):
        run.do(Decide(case, False, WHY), REFEREE)
    run.do(Decide(case, True, WHY), OTHER_REFEREE)
    assert (game.score, run.matters()) == (None, [])


def test_final_standings_wait_for_an_open_appeal():
    run = Run(rounds=1)
    run.play_round()
    case = run.do(Appeal(None, WHY), run.seats()[2])
    run.wait(5 * DAY)
    assert run.event.phase is Phase.RUNNING
    run.do(Decide(case, False, WHY), REFEREE)
    assert run.event.phase is Phase.FINISHED


def test_nobody_rules_on_their_own_game(table):
    run, game, red, black = table
    playing_referee = replace(red, referee=True, organiser=True, sure=True)
    case = run.do(CallReferee(None, WHY, private=True), black)
    foul = penalise(run, red)
    for ruling in (
        SetResult(game.number, Score.RED_WINS, WHY),
        Void(game.number, WHY),
        Extend(game.number, DAY, WHY),
        Penalise(black.account, None, Offence.FOUL, WHY),
        Expel(black.account, WHY),
        Undo(foul, WHY),
    ):
        with refused(Refusal.OWN_GAME):
            run.do(ruling, playing_referee)
    with refused(Refusal.NO_SUCH_CASE):  # a private call is not even known to be there
        run.do(Decide(case, False, WHY), playing_referee)
    assert queue(run.event, playing_referee) == []


def test_undo_brings_back_the_result_that_a_ruling_replaced(table):
    run, game, _, _ = table
    run.play(game, Result.DRAW)
    ruling = run.do(SetResult(game.number, Score.RED_WINS, WHY), REFEREE)
    run.do(Undo(ruling, WHY), REFEREE)
    assert game.score is Score.DRAW
    with refused(Refusal.NOT_A_RULING):
        run.do(Undo(ruling, WHY), REFEREE)


def test_an_undone_forfeit_gets_a_fresh_deadline_and_never_returns_by_itself():
    run = Run()
    game = run.game()
    run.end_round()
    run.do(Undo(game.decision.seq, WHY), REFEREE)
    run.wait(DAY - MINUTE)
    assert run.matters(game) == []
    run.wait(MINUTE)
    assert (game.score, run.matters(game)) == (None, [Matter.NO_RESULT])


def test_a_correction_changes_standings_but_never_published_pairings():
    run = Run()
    game = run.game()
    run.play_round()
    run.end_round()
    published = run.facts(f.Paired)
    run.do(SetResult(game.number, Score.BLACK_WINS, WHY), REFEREE)
    assert (game.score, run.facts(f.Paired)) == (Score.BLACK_WINS, published)


def test_an_excused_forfeit_does_not_count_towards_withdrawal():
    run = Run()
    game, red, _ = run.seats()
    run.do(SetResult(game.number, Score.RED_FORFEITS, WHY, excused=True), REFEREE)
    run.play_round()
    run.end_round()
    run.end_round()
    assert run.event.entrants[red.account].departure is None


def test_the_queue_puts_games_under_way_first():
    run = Run()
    game, _, black = run.seats()
    run.play(game)
    run.do(Appeal(None, WHY), black)
    run.do(ReportDrop(None), run.seats(2)[1])
    run.wait(2 * MINUTE)
    matters = [case.line.fact.matter for case in queue(run.event, REFEREE)]
    assert matters == [Matter.DISCONNECT, Matter.APPEAL]


def test_referees_get_one_digest_and_unanswered_cases_reach_the_organiser():
    run = Run(witness_required=True)
    run.play_round()
    run.wait(12 * HOUR - MINUTE)
    assert [len(digest.cases) for digest in run.facts(f.Digested)] == [6]
    assert run.facts(f.Escalated) == []
    run.wait(MINUTE)
    assert [len(each.cases) for each in run.facts(f.Escalated)] == [6]


def finished(players=20):
    run = Run(players, tiebreaks=("start-number",))
    for _ in range(5):
        run.play_round()
        run.end_round()
    return run


def test_the_first_two_are_grandmasters_and_the_top_30_percent_have_titles():
    (titles,) = finished().event.titles
    assert (len(titles.grandmasters), len(titles.masters)) == (2, 4)


def test_a_correction_after_the_finish_moves_the_titles():
    run = finished()
    champion = run.event.entrants[run.event.titles[0].grandmasters[0]]
    for game in champion.games.values():
        run.do(SetResult(game.number, Score.loss_by(game.side_of(champion.number)), WHY), REFEREE)
    run.wait(DAY + MINUTE)
    assert run.event.phase is Phase.FINISHED
    assert champion.number not in run.event.titles[1].grandmasters + run.event.titles[1].masters


def test_an_event_finished_early_pairs_no_more_rounds_after_a_correction():
    run = Run()
    run.play_round()
    run.do(Finish(), sure(ORGANISER))
    run.do(SetResult(1, Score.DRAW, WHY), REFEREE)
    run.wait(10 * DAY)
    assert (run.event.round, run.event.phase) == (1, Phase.FINISHED)


def test_the_sportsmanship_award_can_follow_the_finish():
    run = finished(12)
    run.do(Award(3, WHY), ORGANISER)
    assert [award.entry for award in run.event.awards] == [3]
