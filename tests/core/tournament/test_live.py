import pytest

from core.games import Effect, Finding
from core.journal import Words
from core.sides import BLACK, RED, Result
from core.tournament import facts as f
from core.tournament.refusals import Refusal
from core.tournament.regulations import TimeControl
from core.tournament.requests.answers import Answer
from core.tournament.requests.arranging import Adjourn
from core.tournament.requests.interruptions import Pause, Resume
from core.tournament.requests.live import AskTakeback, AskToPlay, HoldClock
from core.tournament.requests.results import Claim
from core.tournament.requests.rulings import Decide, Penalise, SetResult, Undo, Void
from core.tournament.requests.signup import Leave
from core.tournament.terms import Ground, Matter, Offence, Score, Topic
from tests.core.tournament.harness import (
    DAY,
    HOUR,
    MINUTE,
    OPENING,
    ORGANISER,
    REFEREE,
    SECOND,
    WHY,
    Run,
    record,
    refused,
    sure,
)


@pytest.fixture
def live():
    """Red has moved, and Black's eleven minutes are running."""
    run = Run()
    game, red, black = run.go_live()
    run.move(game)
    return run, game, red, black


def test_a_fallen_flag_loses(live):
    run, game, _, _ = live
    run.wait(12 * MINUTE)
    assert (game.score, game.decision.fact.ground) == (Score.RED_WINS, Ground.TIME)


def test_accepting_an_old_offer_to_play_does_not_start_the_askers_clock():
    run = Run()
    game, red, black = run.seats()
    run.do(AskToPlay(None, OPENING), red)
    run.wait(5 * HOUR)
    run.do(Answer(None, True), black)
    run.wait(4 * MINUTE)
    assert game.play is None
    run.do(Answer(None, True), red)
    assert game.play


def _pause(run, game):
    run.do(Pause(WHY), ORGANISER)
    run.wait(HOUR)
    run.do(Resume(), ORGANISER)


def _hold(run, game):
    run.do(HoldClock(game.number, True, WHY), REFEREE)
    run.wait(HOUR)
    run.do(HoldClock(game.number, False, WHY), REFEREE)


def _undone_result(run, game):
    ruling = run.do(SetResult(game.number, Score.DRAW, WHY), REFEREE)
    run.wait(HOUR)
    run.do(Undo(ruling, WHY), REFEREE)


@pytest.mark.parametrize("stop", [lambda run, _: run.outage(HOUR), _pause, _hold, _undone_result])
@pytest.mark.parametrize("moves", [0, 1, 2])
def test_after_a_long_stop_nobody_loses_on_time_until_they_have_been_seen_again(live, stop, moves):
    run, game, _, _ = live
    stop(run, game)
    for _ in range(moves):
        run.move(game)
    run.wait(HOUR)
    expected = (Score.RED_WINS, []) if moves == 2 else (None, [Matter.NO_SHOW])
    assert (game.score, run.matters(game)) == expected


def test_the_game_goes_on_with_its_time_when_the_referee_has_found_the_player(live):
    run, game, _, _ = live
    run.outage(HOUR)
    run.wait(HOUR)
    run.do(Decide(min(game.cases), False, WHY), REFEREE)
    run.wait(10 * MINUTE)
    run.move(game)
    assert (game.score, len(game.moves.plies)) == (None, 2)


def test_a_quick_restart_leaves_the_flag_in_force(live):
    run, game, _, _ = live
    run.outage(MINUTE)
    run.wait(12 * MINUTE)
    assert game.score is Score.RED_WINS


def test_a_clock_left_stopped_reaches_the_queue_when_the_round_ends(live):
    run, game, _, _ = live
    run.do(HoldClock(game.number, True, WHY), REFEREE)
    run.wait(2 * DAY)
    assert run.matters(game) == [Matter.NO_RESULT]


def test_playing_in_the_thread_ends_what_was_pending_from_before():
    run = Run()
    game, red, black = run.seats()
    run.do(Claim(None, record().moves, Finding(Effect.ENDS_GAME, 2, Result.RED_WINS)), red)
    run.do(Adjourn(None, WHY), red)
    run.do(AskToPlay(None, OPENING), red)
    run.do(Answer(None, True, Topic.PLAY), black)
    assert not game.questions


def test_a_request_to_adjourn_cannot_be_kept_for_a_lost_position(live):
    run, game, red, black = live
    run.do(Adjourn(None, WHY), red)
    run.move(game)
    with refused(Refusal.NOTHING_TO_ANSWER):
        run.do(Answer(None, True), black)


def test_the_new_game_after_an_adjournment_counts_fouls_and_takebacks_afresh(live):
    run, game, red, black = live
    for _ in range(2):
        run.do(Penalise(game.player(RED), None, Offence.FOUL, WHY), REFEREE)
        run.do(AskTakeback(None), red)
        run.do(Answer(None, True), black)
        run.move(game)
    with refused(Refusal.NO_MORE_TAKEBACKS):
        run.do(AskTakeback(None), red)
    run.do(Adjourn(None, WHY), black)
    run.do(Answer(None, True), red)
    run.go_live()
    run.move(game)
    run.do(AskTakeback(None), red)
    run.do(Penalise(game.player(RED), None, Offence.FOUL, WHY), REFEREE)
    assert game.score is None


def test_leaving_the_event_in_mid_game_is_a_played_loss(live):
    run, game, _, black = live
    run.do(Leave(WHY), sure(black))
    assert game.score is Score.loss_by(BLACK)


def test_undoing_a_void_brings_back_the_moves(live):
    run, game, _, _ = live
    run.do(Undo(run.do(Void(game.number, Words("wrong board")), REFEREE), WHY), REFEREE)
    run.move(game)
    assert len(game.moves.plies) == 2
    assert len(run.facts(f.PlayBegan)) == 1


def test_asking_to_play_at_the_agreed_time_is_checking_in():
    run = Run()
    game, red, _ = run.agree()
    run.do(AskToPlay(None, OPENING), red)
    run.wait(16 * MINUTE)
    assert game.score is Score.BLACK_FORFEITS


def test_a_restart_leaves_a_minute_to_send_a_lost_move_again(live):
    run, game, _, _ = live
    run.wait(11 * MINUTE - 5 * SECOND)
    run.outage(MINUTE)
    run.wait(MINUTE)
    run.move(game)
    assert (game.score, len(game.moves.plies)) == (None, 2)


def test_at_a_day_a_move_the_players_need_not_be_there_together():
    run = Run(clock=TimeControl(per_move=DAY))
    game, red, black = run.seats()
    run.do(AskToPlay(None, OPENING), red)
    run.wait(5 * HOUR)
    run.do(Answer(None, True), black)
    assert game.play
