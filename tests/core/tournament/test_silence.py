"""Silence decides a game only without doubt, and without doubt it needs no referee."""

import pytest

from core.journal import Words
from core.sides import BLACK, Result
from core.tournament import facts as f
from core.tournament.refusals import Refusal
from core.tournament.requests.answers import Answer
from core.tournament.requests.appeals import Appeal, CallReferee
from core.tournament.requests.arranging import Adjourn, Propose
from core.tournament.requests.presence import ReportDrop, Waive
from core.tournament.requests.results import Report
from core.tournament.requests.rulings import DecideReports
from core.tournament.requests.signs import Speak
from core.tournament.state import Phase
from core.tournament.terms import Doubt, Ground, Score, Topic
from tests.core.tournament.harness import (
    DAY,
    HOUR,
    MINUTE,
    REFEREE,
    SECOND,
    WHY,
    Run,
    record,
    refused,
)

WIN = Result.RED_WINS
MATE = record(by_board=WIN)
LINK = f.Evidence(link=Words("https://example.com"))
LONG = "h2e2 " * 20


def doubts(run, game):
    assert game.score is None
    return [doubt for case in run.event.cases_of(game) for doubt in case.line.fact.doubts]


def evening():
    return Run(back_to_back=True, round_length=HOUR, last_start=10 * MINUTE, hold=15 * MINUTE)


def no_show(run):
    game, red, black = run.agree()
    run.here(red)
    return game, black, 16 * MINUTE


def drop(run):
    game, red, black = run.begin()
    run.wait(5 * MINUTE)
    run.do(ReportDrop(None), red)
    return game, black, 2 * MINUTE


def walks_away(run):
    game, red, black = run.begin()
    run.do(Report(None, WIN, MATE), red)
    return game, black, 12 * HOUR


def never_answers(run):
    game, red, black = run.seats()
    run.do(Propose(None, run.now + DAY), red)
    return game, black, 2 * DAY


def never_resumes(run):
    game, red, black = run.begin()
    run.do(Adjourn(None, WHY), black)
    run.do(Answer(None, True), red)
    return game, black, 2 * DAY


SILENCES = [no_show, drop, walks_away, never_answers, never_resumes]


@pytest.mark.parametrize("scene", SILENCES)
def test_real_silence_needs_no_referee(scene):
    run = Run()
    game, _, period = scene(run)
    run.wait(period)
    assert (game.score.losers, run.matters(game)) == ((BLACK,), [])


@pytest.mark.parametrize("scene", SILENCES)
@pytest.mark.parametrize("sign", [Speak(None), CallReferee(None, WHY, private=True)])
def test_any_sign_of_life_sends_it_to_a_referee(scene, sign):
    run = Run()
    game, silent, period = scene(run)
    run.do(sign, silent)
    run.wait(period)
    assert doubts(run, game) == [Doubt.SIGN_OF_LIFE]


@pytest.mark.parametrize("scene", SILENCES)
def test_chatter_is_written_once(scene):
    run = Run()
    game, silent, _ = scene(run)
    for where in (None, game.number) * 20:
        run.do(Speak(where), silent)
        run.wait(SECOND)
    assert len(run.facts(f.Spoke)) == 1


@pytest.mark.parametrize("scene", SILENCES)
def test_a_sign_that_was_being_answered_as_the_time_ran_out_still_counts(scene):
    run = Run()
    game, silent, period = scene(run)
    mark = len(run.event.lines)
    run.wait(period)
    run.do(Speak(None, mark), silent)
    assert doubts(run, game) == [Doubt.SIGN_OF_LIFE]


@pytest.mark.parametrize("scene", [walks_away, never_answers, never_resumes])
def test_an_outage_may_have_swallowed_the_answer(scene):
    run = Run()
    game, _, period = scene(run)
    run.outage(10 * MINUTE)
    run.wait(period + DAY)
    assert doubts(run, game) == [Doubt.OUTAGE]


@pytest.mark.parametrize(("scene", "counts"), [(no_show, True), (never_answers, False)])
def test_talk_far_from_the_event_counts_only_in_a_countdown(scene, counts):
    run = Run()
    game, silent, period = scene(run)
    run.do(Speak(None, overheard=True, afar=True), silent)
    run.wait(period)
    assert (game.score is None) is counts


@pytest.mark.parametrize("proposer", [1, 2])
def test_an_open_proposal_of_another_time_is_a_doubt(proposer):
    run = Run()
    game, red, black = seats = run.seats()
    run.do(Propose(None, run.now + 5 * HOUR), red)
    run.do(Answer(None, True), black)
    run.do(Propose(None, run.now + DAY), seats[proposer])
    run.wait(5 * HOUR)
    run.here(red)
    run.wait(16 * MINUTE)
    assert doubts(run, game) == [Doubt.OPEN_PROPOSAL]


@pytest.mark.parametrize(
    ("evidence", "stands"),
    [
        (MATE, True),
        (record(LONG, stated=WIN), True),
        (record(LONG), False),
        (record(stated=WIN), False),
        (record(by_board=WIN, irregular=True), False),
        (LINK, False),
        (f.Evidence(screenshot=True), False),
    ],
)
def test_only_a_whole_record_is_proof(evidence, stands):
    run = Run()
    game, red, _ = run.begin()
    run.do(Report(None, WIN, evidence), red)
    run.wait(12 * HOUR - SECOND)
    assert game.score is None
    run.wait(SECOND)
    if stands:
        assert (game.score, game.decision.fact.ground) == (Score.RED_WINS, Ground.UNANSWERED)
    else:
        assert doubts(run, game) == [Doubt.NO_PROOF]


@pytest.mark.parametrize("checked_in", [0, 1, 2])
def test_a_record_proves_nothing_before_the_game_has_begun(checked_in):
    run = Run()
    game, red, black = run.seats()
    run.do(Propose(None, run.now + 20 * MINUTE), red)
    run.do(Answer(None, True), black)
    for each in (red, black)[:checked_in]:
        run.here(each)
    run.do(Report(None, WIN, MATE), red)
    run.wait(12 * HOUR)
    assert doubts(run, game) == [Doubt.NOT_BEGUN]


def test_a_waiting_report_ends_the_arranging():
    run = Run()
    _, red, black = run.seats()
    run.do(Propose(None, run.now + DAY), red)
    run.do(Report(None, WIN, LINK), red)
    for request in (Answer(None, True, Topic.TIME), Propose(None, run.now + DAY)):
        with refused(Refusal.REPORT_PENDING):
            run.do(request, black)


def test_nobody_drops_before_the_agreed_time():
    run = Run()
    _, red, black = run.seats()
    run.do(Propose(None, run.now + HOUR), red)
    run.do(Answer(None, True), black)
    with refused(Refusal.NOT_BEGUN):
        run.do(ReportDrop(None), red)


@pytest.mark.parametrize(("late", "score"), [(0, Score.RED_WINS), (14, None)])
def test_someone_who_was_kept_waiting_is_called_in_full(late, score):
    run = Run()
    game, red, black = run.seats()
    run.do(Propose(None, run.now + 30 * MINUTE), red)
    run.do(Answer(None, True), black)
    run.here(black)
    run.wait((30 + late) * MINUTE)
    run.here(red)
    run.do(ReportDrop(None), red)
    run.outage(SECOND)
    run.wait(15 * MINUTE)
    assert game.sitting.countdown
    run.wait(SECOND)
    assert (game.score, bool(game.cases)) == (score, not score)


def test_at_a_set_time_two_absentees_both_forfeit_and_neither_can_waive_it():
    run = evening()
    game, red, _ = run.seats()
    run.play_round(except_boards=[1, 2])
    run.here(run.seats(2)[1])
    run.here(run.seats(2)[2])
    run.wait(20 * MINUTE + SECOND)
    assert game.score is Score.BOTH_FORFEIT
    with refused(Refusal.NOTHING_TO_WAIVE):
        run.do(Waive(game.number), red)


@pytest.mark.parametrize(("since_back", "in_time"), [(DAY, True), (DAY + SECOND, False)])
def test_the_time_to_appeal_silence_runs_from_the_next_sign_of_life(since_back, in_time):
    run = Run(forfeits_to_withdraw=0)
    game, silent, _ = no_show(run)
    run.wait(3 * DAY)
    run.do(Speak(None, overheard=True), silent)
    run.wait(HOUR)
    run.do(Speak(None), silent)
    run.wait(since_back)
    if in_time:
        assert run.do(Appeal(game.number, WHY), silent) in game.cases
    else:
        with refused(Refusal.APPEAL_LATE):
            run.do(Appeal(game.number, WHY), silent)


def test_final_standings_do_not_wait_for_someone_who_never_comes_back():
    run = Run(rounds=1)
    game, silent, period = no_show(run)
    run.play_round(except_boards=[1])
    run.wait(period + DAY)
    assert run.event.phase is Phase.FINISHED
    with refused(Refusal.APPEAL_LATE):
        run.do(Appeal(game.number, WHY), silent)


def test_only_reports_are_decided_together():
    run = Run()
    _, red, _ = run.seats()
    run.do(Report(None, WIN, LINK), red)
    run.wait(12 * HOUR)
    run.do(CallReferee(None, WHY), run.seats(2)[1])
    with refused(Refusal.ONE_REPORT_EACH):
        run.do(DecideReports(tuple(run.event.cases), True, WHY), REFEREE)


def test_reporting_again_does_not_wipe_out_an_objection():
    run = Run()
    game, red, black = run.begin()
    run.do(Report(None, WIN, LINK), red)
    run.do(Speak(game.number), black)
    run.do(Report(None, WIN, MATE), red)
    run.wait(12 * HOUR)
    assert doubts(run, game) == [Doubt.SIGN_OF_LIFE]
