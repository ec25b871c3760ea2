import pytest

from core.sides import BLACK, RED, Result
from core.tournament import facts as f
from core.tournament.refusals import Refusal
from core.tournament.requests.answers import Answer
from core.tournament.requests.appeals import CallReferee
from core.tournament.requests.arranging import Propose
from core.tournament.requests.presence import CheckIn, ReportDrop, Waive
from core.tournament.requests.receipts import Receipt
from core.tournament.requests.results import Report
from core.tournament.requests.signs import Speak
from core.tournament.terms import Ground, Matter, Reminder, Score
from tests.core.tournament.harness import (
    DAY,
    FIRST_ROUND,
    HOUR,
    MINUTE,
    NO_EVIDENCE,
    REFEREE,
    SECOND,
    STRANGER,
    WHY,
    Run,
    record,
    refused,
)


@pytest.fixture
def waiting():
    """Red is here at the agreed time, and Black has just been warned."""
    run = Run()
    game, red, black = run.agree()
    run.here(red)
    return run, game, red, black


@pytest.fixture
def dropped():
    """Red has just reported Black as disconnected."""
    run = Run()
    game, red, black = run.begin()
    run.wait(10 * MINUTE)
    run.do(ReportDrop(None), red)
    return run, game, red, black


def test_a_time_must_fall_inside_the_round():
    run = Run()
    _, red, _ = run.seats()
    last = FIRST_ROUND + 2 * DAY - 2 * HOUR
    run.do(Propose(None, last), red)
    with refused(Refusal.OUTSIDE_ROUND):
        run.do(Propose(None, last + MINUTE), red)
    with refused(Refusal.IN_THE_PAST):
        run.do(Propose(None, run.now - HOUR), red)


def test_nobody_accepts_their_own_proposal():
    run = Run()
    _, red, _ = run.seats()
    run.do(Propose(None, run.now + HOUR), red)
    with refused(Refusal.NOTHING_TO_ANSWER):
        run.do(Answer(None, True), red)


def test_an_old_accept_button_does_not_accept_a_newer_proposal():
    run = Run()
    _, red, black = run.seats()
    first = run.do(Propose(None, run.now + HOUR), red)
    run.do(Propose(None, run.now + 2 * HOUR), red)
    with refused(Refusal.NOTHING_TO_ANSWER):
        run.do(Answer(None, True, ask=first), black)


def test_checking_in_a_day_early_cannot_win_a_forfeit():
    run = Run()
    _, red, black = run.seats()
    run.do(Propose(None, run.now + DAY), red)
    run.do(Answer(None, True), black)
    with refused(Refusal.CHECK_IN_NOT_OPEN):
        run.here(red)


@pytest.mark.parametrize("seconds", [899, 900])
def test_fifteen_minutes_is_in_time(waiting, seconds):
    run, game, _, black = waiting
    run.wait(seconds * SECOND)
    run.here(black)
    run.wait(HOUR)
    assert game.score is None


def test_more_than_fifteen_minutes_is_a_forfeit(waiting):
    run, game, _, black = waiting
    run.wait(901 * SECOND)
    with refused(Refusal.FORFEITED):
        run.here(black)
    assert (game.score, game.decision.fact.ground) == (Score.BLACK_FORFEITS, Ground.NO_SHOW)


def test_a_check_in_sent_in_time_counts_though_it_is_read_late(waiting):
    run, game, _, black = waiting
    sent = run.now + 899 * SECOND
    run.wait(903 * SECOND)
    run.do(CheckIn(None, sent), black)
    assert game.score is None
    assert game.sitting.under_way


def test_the_fifteen_minutes_run_from_the_warnings_delivery():
    run = Run()
    run.delivering = False
    game, red, _ = run.agree()
    run.here(red)
    run.wait(HOUR)
    run.do(Receipt(game.sitting.countdown.line.seq, True))
    run.wait(15 * MINUTE)
    assert game.score is None
    run.wait(SECOND)
    assert game.score is Score.BLACK_FORFEITS


def test_a_warning_that_cannot_be_delivered_goes_to_a_referee():
    run = Run()
    run.delivering = False
    game, red, _ = run.agree()
    run.here(red)
    run.do(Receipt(game.sitting.countdown.line.seq, False))
    run.wait(HOUR)
    assert (game.score, run.matters(game)) == (None, [Matter.UNREACHABLE])


def test_with_both_absent_the_time_lapses():
    run = Run()
    game, _, _ = run.agree()
    run.wait(16 * MINUTE)
    assert (game.score, game.sitting.time) == (None, None)
    run.begin()
    assert game.sitting.under_way


@pytest.mark.parametrize("minutes", [5, 20])
def test_the_present_player_can_call_the_forfeit_off(waiting, minutes):
    run, game, red, black = waiting
    run.wait(minutes * MINUTE)
    with refused(Refusal.NOTHING_TO_WAIVE):
        run.do(Waive(None), black)
    run.do(Waive(None), red)
    run.wait(HOUR)
    assert game.score is None


def test_writing_in_the_thread_sends_the_forfeit_to_a_referee(waiting):
    run, game, _, black = waiting
    run.do(Speak(game.number), black)
    run.wait(16 * MINUTE)
    assert (game.score, run.matters(game)) == (None, [Matter.NO_SHOW])


def test_so_does_writing_there_just_before_the_agreed_time():
    run = Run()
    game, red, black = run.seats()
    run.do(Propose(None, run.now + 5 * HOUR), red)
    run.do(Answer(None, True), black)
    run.wait(5 * HOUR - 5 * MINUTE)
    run.do(Speak(game.number), black)
    run.here(red)
    run.wait(HOUR)
    assert (game.score, run.matters(game)) == (None, [Matter.NO_SHOW])


def test_so_does_having_called_a_referee(waiting):
    run, game, _, black = waiting
    run.do(CallReferee(None, WHY), black)
    run.wait(16 * MINUTE)
    assert game.score is None


def test_a_confirmed_result_replaces_a_forfeit(waiting):
    run, game, red, black = waiting
    run.wait(HOUR)
    run.do(Report(None, Result.BLACK_WINS, NO_EVIDENCE), black)
    assert game.score is Score.BLACK_FORFEITS
    run.do(Answer(None, True), red)
    assert game.score is Score.BLACK_WINS


def test_an_unanswered_report_does_not_replace_a_forfeit(waiting):
    run, game, _, black = waiting
    run.wait(HOUR)
    run.do(Report(None, Result.BLACK_WINS, record()), black)
    run.wait(13 * HOUR)
    assert (game.score, run.matters(game)) == (Score.BLACK_FORFEITS, [Matter.UNCONFIRMED])


def test_a_confirmed_result_replaces_a_double_forfeit():
    run = Run()
    game = run.game()
    run.end_round()
    assert game.score is Score.BOTH_FORFEIT
    run.play(game, Result.DRAW)
    assert game.score is Score.DRAW


@pytest.mark.parametrize("seconds", [89, 90])
def test_ninety_seconds_is_in_time(dropped, seconds):
    run, game, _, black = dropped
    run.wait(seconds * SECOND)
    run.here(black)
    run.wait(HOUR)
    assert game.score is None


def test_more_than_ninety_seconds_is_a_loss(dropped):
    run, game, _, black = dropped
    run.wait(91 * SECOND)
    with refused(Refusal.DISCONNECTED):
        run.here(black)
    assert game.score is Score.RED_WINS


def test_the_reporter_can_retract(dropped):
    run, game, red, _ = dropped
    run.do(Waive(None), red)
    run.wait(HOUR)
    assert game.score is None


@pytest.mark.parametrize("seconds", [30, 3_600])
def test_a_denied_disconnection_goes_to_a_referee(dropped, seconds):
    run, game, _, black = dropped
    run.wait(seconds * SECOND)
    run.do(Answer(None, False), black)
    run.wait(HOUR)
    assert (game.score, run.matters(game)) == (None, [Matter.DISCONNECT])


def test_a_denied_return_goes_to_a_referee(dropped):
    run, game, red, black = dropped
    run.here(black)
    run.do(Answer(None, False), red)
    assert (game.score, run.matters(game)) == (None, [Matter.DISCONNECT])


def test_a_repeated_report_of_a_disconnection_ends_with_a_referee(dropped):
    run, game, red, black = dropped
    run.here(black)
    run.do(ReportDrop(None), red)
    run.wait(2 * MINUTE)
    assert (game.score, run.matters(game)) == (None, [Matter.DISCONNECT])


def test_a_disconnection_from_a_game_not_known_to_have_begun_ends_with_a_referee():
    run = Run()
    game, red, _ = run.seats()
    run.do(ReportDrop(None), red)
    run.wait(2 * MINUTE)
    assert (game.score, run.matters(game)) == (None, [Matter.DISCONNECT])


def test_a_referee_can_report_a_disconnection_and_a_stranger_cannot():
    run = Run()
    game, _, _ = run.begin()
    with refused(Refusal.NOT_YOUR_GAME):
        run.do(ReportDrop(game.number, RED), STRANGER)
    run.do(ReportDrop(game.number, RED), REFEREE)
    run.wait(91 * SECOND)
    assert game.score is Score.BLACK_WINS


def test_a_countdown_that_overlaps_an_outage_starts_again_in_full(waiting):
    run, game, _, _ = waiting
    run.wait(14 * MINUTE)
    run.outage(5 * MINUTE)
    run.wait(15 * MINUTE)
    assert game.score is None
    run.wait(SECOND)
    assert game.score is Score.BLACK_FORFEITS


def test_after_a_long_outage_a_countdown_ends_with_a_referee(dropped):
    run, game, _, _ = dropped
    run.outage(5 * HOUR)
    run.wait(5 * MINUTE)
    assert (game.score, run.matters(game)) == (None, [Matter.DISCONNECT])


def test_an_agreed_time_that_an_outage_swallowed_forfeits_nobody():
    run = Run()
    game, red, black = run.seats()
    run.do(Propose(None, run.now + HOUR), red)
    run.do(Answer(None, True), black)
    run.outage(6 * HOUR)
    run.here(red)
    run.wait(HOUR)
    assert (game.score, run.matters(game)) == (None, [Matter.NO_SHOW])


def test_an_outage_across_the_rounds_end_gives_the_time_back_and_forfeits_nobody():
    run = Run()
    run.wait(2 * DAY - 3 * HOUR)
    run.outage(10 * HOUR)
    assert run.event.schedule[1] == run.now + 3 * HOUR
    run.end_round()
    assert run.facts(f.Decided) == []
    assert run.matters() == [Matter.NO_RESULT] * 6


def test_an_outage_far_from_any_deadline_moves_nothing():
    run = Run()
    before = run.event.schedule
    run.outage(2 * HOUR)
    assert run.event.schedule == before


def test_an_outage_extends_the_time_to_answer_a_report():
    run = Run()
    game, red, _ = run.seats()
    run.do(Report(None, Result.RED_WINS, record()), red)
    run.wait(9 * HOUR)
    run.outage(5 * HOUR)
    run.wait(3 * HOUR - SECOND)
    assert not game.cases
    run.wait(SECOND)
    assert run.matters(game) == [Matter.UNCONFIRMED]


def test_an_outage_across_the_close_of_signup_keeps_it_open():
    run = Run(start=False)
    run.until(FIRST_ROUND - 3 * HOUR)
    run.outage(6 * HOUR)
    assert run.event.signup_opened
    assert run.event.schedule[0] == run.now + 3 * HOUR


def test_only_someone_who_owes_an_action_is_reminded():
    run = Run()
    game, red, _ = run.seats()
    run.do(Propose(None, run.now + 40 * HOUR), red)
    run.play_round(except_boards=[1])
    run.wait(DAY)
    assert run.facts(f.Reminded) == [f.Reminded(game.number, Reminder.AGREE_TIME, (BLACK,))]
