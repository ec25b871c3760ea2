"""Nobody loses a game on a guess, through the bot's fault, or by an opponent's trick."""

from dataclasses import replace

import pytest

from core.sides import BLACK, RED, Result
from core.tournament import facts as f
from core.tournament.refusals import Refusal
from core.tournament.requests.answers import Answer
from core.tournament.requests.appeals import Appeal, CallReferee
from core.tournament.requests.arranging import Adjourn, Propose
from core.tournament.requests.interruptions import Pause, Postpone, Resume
from core.tournament.requests.receipts import Receipt
from core.tournament.requests.results import Report
from core.tournament.requests.rounds import Publish
from core.tournament.requests.rulings import Decide, Extend, SetResult, Undo
from core.tournament.schedule import game_ends
from core.tournament.terms import Matter, Reminder, Score
from tests.core.tournament.harness import (
    DAY,
    FIRST_ROUND,
    HOUR,
    MINUTE,
    NO_EVIDENCE,
    ORGANISER,
    REFEREE,
    WHY,
    Run,
    player,
    record,
    refused,
    sure,
)

ROUND_ENDS = FIRST_ROUND + 2 * DAY


def evening():
    return Run(back_to_back=True, round_length=HOUR, last_start=10 * MINUTE, hold=15 * MINUTE)


def is_with_a_referee(run, game, matter=Matter.NO_RESULT):
    return (game.score, run.matters(game)) == (None, [matter])


@pytest.mark.parametrize(("notice", "score"), [(MINUTE, None), (3 * HOUR, Score.RED_FORFEITS)])
def test_accepting_an_old_proposal_at_the_last_minute_wins_no_forfeit(notice, score):
    run = Run()
    game, red, black = run.seats()
    run.do(Propose(None, run.now + DAY), red)
    run.wait(DAY - notice)
    run.do(Answer(None, True), black)
    run.wait(notice)
    run.here(black)
    run.wait(HOUR)
    assert (game.score, run.matters(game)) == (score, [] if score else [Matter.NO_SHOW])


def test_accepting_an_adjournment_too_late_for_a_new_time_wins_no_forfeit():
    run = Run()
    game, red, black = run.begin()
    run.do(Adjourn(None, WHY), red)
    run.until(ROUND_ENDS - 3 * HOUR)
    run.do(Answer(None, True), black)
    run.end_round()
    assert is_with_a_referee(run, game)


def test_a_new_time_proposed_with_the_request_to_adjourn_counts():
    run = Run()
    game, red, black = run.begin()
    run.do(Propose(None, run.now + DAY), red)
    run.do(Adjourn(None, WHY), red)
    run.do(Answer(None, True, f.AdjournmentAsked.topic), black)
    run.end_round()
    assert is_with_a_referee(run, game)


def test_a_reported_game_cannot_be_adjourned():
    run = Run()
    _, red, black = run.begin()
    run.do(Adjourn(None, WHY), red)
    run.do(Report(None, Result.RED_WINS, NO_EVIDENCE), red)
    with refused(Refusal.NOTHING_TO_ANSWER):
        run.do(Answer(None, True, f.AdjournmentAsked.topic), black)
    with refused(Refusal.REPORT_PENDING):
        run.do(Adjourn(None, WHY), black)


def test_players_told_of_their_game_only_at_the_rounds_end_do_not_forfeit_it():
    run = Run(start=False)
    run.delivering = False
    run.until(ROUND_ENDS - HOUR)
    run.do(Receipt(run.game().line.seq, True))
    run.end_round()
    assert is_with_a_referee(run, run.game())


def test_a_pause_is_no_part_of_the_quarter_that_a_proposal_must_stand():
    run = Run()
    game, red, _ = run.seats()
    run.until(ROUND_ENDS - 4 * HOUR)
    run.do(Propose(None, run.now + HOUR), red)
    run.do(Pause(WHY), ORGANISER)
    run.wait(2 * DAY)
    run.do(Resume(), ORGANISER)
    run.end_round()
    assert is_with_a_referee(run, game)


@pytest.mark.parametrize(("away", "score"), [(MINUTE, Score.BOTH_FORFEIT), (6 * HOUR, None)])
def test_silence_proves_nothing_if_the_bot_was_long_away(away, score):
    run = Run()
    game = run.game()
    run.outage(away)
    run.end_round()
    assert game.score is score


def test_a_private_call_sends_the_callers_forfeit_to_a_referee():
    run = Run()
    game, red, black = run.agree()
    run.here(red)
    run.do(CallReferee(None, WHY, private=True), black)
    run.wait(16 * MINUTE)
    assert is_with_a_referee(run, game, Matter.NO_SHOW)


def test_a_report_that_never_reached_the_opponent_does_not_wait_for_ever():
    run = Run()
    game, red, _ = run.seats()
    run.delivering = False
    run.do(Receipt(run.do(Report(None, Result.RED_WINS, record()), red), delivered=False))
    run.do(Decide(min(game.cases), False, WHY), REFEREE)
    run.wait(13 * HOUR)
    assert is_with_a_referee(run, game, Matter.UNCONFIRMED)


def test_a_concession_reversed_on_appeal_cannot_be_confirmed_by_the_opponent():
    run = Run()
    game, red, black = run.seats()
    run.do(Report(None, Result.BLACK_WINS, NO_EVIDENCE), red)
    run.do(Decide(run.do(Appeal(None, WHY), red), True, WHY), REFEREE)
    run.do(Report(None, Result.BLACK_WINS, NO_EVIDENCE), black)
    assert game.score is None


def test_a_result_that_a_referee_confirmed_for_an_absent_player_can_be_appealed_for_a_day():
    run = Run()
    game, red, black = run.seats()
    run.do(Report(None, Result.RED_WINS, NO_EVIDENCE), red)
    run.do(Answer(game.number, True), REFEREE)
    run.wait(23 * HOUR)
    run.do(Appeal(None, WHY), black)
    with refused(Refusal.APPEAL_LATE):
        run.do(Appeal(None, WHY), red)


def test_undoing_an_extension_forfeits_nobody():
    run = Run()
    game = run.game()
    extension = run.do(Extend(game.number, DAY, WHY), REFEREE)
    run.until(ROUND_ENDS + HOUR)
    run.do(Undo(extension, WHY), REFEREE)
    assert is_with_a_referee(run, game)


def test_a_pause_moves_the_end_of_a_game_that_was_paired_past():
    run = Run()
    game = run.game()
    run.wait(HOUR)
    run.do(run.pairing(Publish, sure(ORGANISER)), sure(ORGANISER))
    ends = run.event.schedule[2]
    run.do(Pause(WHY), ORGANISER)
    run.wait(DAY)
    run.do(Resume(), ORGANISER)
    assert (game_ends(run.event, game), run.event.schedule[2]) == (ROUND_ENDS + DAY, ends + DAY)


def test_someone_still_playing_the_last_round_is_no_no_show_in_the_next():
    run = evening()
    slow, red, black = run.seats()
    run.here(red)
    run.here(black)
    run.play_round(except_boards=[1])
    run.wait(80 * MINUTE)
    game = run.event.player(slow, RED).games[2]
    run.here(player(game.player(game.side_of(slow.player(RED)).other)))
    run.wait(16 * MINUTE)
    assert is_with_a_referee(run, game, Matter.NO_SHOW)


def test_in_an_evening_the_players_are_reminded_to_report_before_the_round_ends():
    run = evening()
    game, red, black = run.seats()
    run.here(red)
    run.here(black)
    run.wait(59 * MINUTE)
    assert f.Reminded(game.number, Reminder.REPORT, (RED, BLACK)) in run.facts(f.Reminded)


def test_in_an_evening_no_round_starts_during_a_postponement():
    run = evening()
    run.do(Postpone(HOUR, WHY), ORGANISER)
    run.play_round()
    run.wait(59 * MINUTE)
    assert run.event.round == 1
    run.wait(MINUTE)
    assert run.event.round == 2


def test_acting_for_a_private_caller_does_not_name_them():
    run = Run()
    run.do(CallReferee(None, WHY, private=True), replace(REFEREE, acting_for=1))
    assert not run.facts(f.ActedFor)


def test_a_game_due_just_after_a_long_pause_ends_with_a_referee():
    run = Run()
    game, red, black = run.seats()
    run.do(Propose(None, run.now + 10 * HOUR), red)
    run.do(Answer(None, True), black)
    run.do(Pause(WHY), ORGANISER)
    run.wait(10 * HOUR - MINUTE)
    run.do(Resume(), ORGANISER)
    run.here(red)
    run.wait(HOUR)
    assert is_with_a_referee(run, game, Matter.NO_SHOW)


def test_a_report_from_before_a_ruling_cannot_be_matched_to_overturn_it():
    run = Run()
    game, red, black = run.seats()
    run.do(Report(None, Result.DRAW, NO_EVIDENCE), red)
    run.do(SetResult(game.number, Score.BLACK_FORFEITS, WHY), REFEREE)
    run.do(Report(None, Result.DRAW, NO_EVIDENCE), black)
    assert game.score is Score.BLACK_FORFEITS


def test_in_an_evening_an_unreachable_thread_is_told_in_the_channel_at_once():
    run = evening()
    run.arrives = lambda: False
    run.wait(5 * MINUTE)
    assert run.facts(f.Digested) == [f.Digested(tuple(run.event.cases))]
