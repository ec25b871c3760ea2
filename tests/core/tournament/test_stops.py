"""Pauses, postponements, extensions and outages, alone and in any order."""

from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.sides import RED, Result
from core.tournament import facts as f
from core.tournament.clocks import FLAG_GRACE
from core.tournament.deadlines import pairing_time
from core.tournament.progress import wait_of
from core.tournament.refusals import Refusal
from core.tournament.regulations import TimeControl
from core.tournament.requests.answers import Answer
from core.tournament.requests.appeals import Appeal
from core.tournament.requests.arranging import Adjourn, Propose
from core.tournament.requests.interruptions import Pause, Postpone, Resume
from core.tournament.requests.live import AskToPlay, HoldClock
from core.tournament.requests.presence import ReportDrop
from core.tournament.requests.results import Report
from core.tournament.requests.rounds import Publish
from core.tournament.requests.rulings import Extend, SetResult
from core.tournament.schedule import appeal_ends, game_ends
from core.tournament.stops import SOON
from core.tournament.terms import Score, Topic
from tests.core.tournament.harness import (
    DAY,
    FIRST_ROUND,
    HOUR,
    MINUTE,
    NO_EVIDENCE,
    OPENING,
    ORGANISER,
    REFEREE,
    SECOND,
    WHY,
    Run,
    refused,
    sure,
)

NONE = timedelta(0)
ROUND_ENDS = FIRST_ROUND + 2 * DAY


class Boards:
    """A round with a deadline of each kind: an idle game, a report, a live clock and a ruling."""

    def __init__(self):
        long = 30 * HOUR
        self.run = run = Run(
            8,
            rounds=2,
            confirm_within=long,
            appeal_within=long,
            absent_appeal_within=long,
            clock=TimeControl(per_move=long),
        )
        self.idle = run.game(1)
        self.reported, reporter, _ = run.seats(2)
        run.do(Report(None, Result.RED_WINS, NO_EVIDENCE), reporter)
        self.live, _, _ = run.go_live(3)
        self.ruling = run.event.line(run.do(SetResult(4, Score.DRAW, WHY), REFEREE))
        self.postponed_until = run.now

    def deadlines(self):
        """As the players are told them."""
        event = self.run.event
        return {
            "round": event.schedule[1],
            "game": game_ends(event, self.idle),
            "report": wait_of(event, self.reported).until,
            "flag": wait_of(event, self.live).until,
            "appeal": appeal_ends(event, self.ruling, event.games[4].player(RED)),
        }

    def not_yet_stopped(self, period):
        """How much of the period that starts now is outside every postponement."""
        return max(NONE, self.run.now + period - max(self.run.now, self.postponed_until))


STEPS = st.lists(
    st.tuples(
        st.sampled_from(["wait", "pause", "postpone", "extend", "extend in a pause", "outage"]),
        st.sampled_from([MINUTE, 20 * MINUTE, HOUR, 3 * HOUR, DAY, 7 * DAY]),
    ),
    max_size=7,
)


@settings(max_examples=150)
@given(STEPS)
def test_every_deadline_moves_alike_and_once_and_is_then_kept(steps):
    boards = Boards()
    run = boards.run
    for step, period in steps:
        if step in ("wait", "outage"):
            period = min(period, 3 * HOUR)  # so that no deadline is reached
        before, lost = boards.deadlines(), boards.not_yet_stopped(period)
        expected = dict.fromkeys(before, NONE)
        if step == "wait":
            run.wait(period)
        elif step == "postpone":
            run.do(Postpone(period, WHY), ORGANISER)
            boards.postponed_until = max(run.now, boards.postponed_until) + period
            expected = dict.fromkeys(before, period)
        elif step == "extend":
            for game in (boards.idle, boards.reported):
                run.do(Extend(game.number, period, WHY), REFEREE)
            assert game_ends(run.event, boards.idle) == run.facts(f.Extended)[-2].until
            expected |= {"game": period, "report": period}
        elif step == "outage":
            run.outage(period)
            expected["flag"] = lost  # the others are far enough off to need nothing back
        else:
            run.do(Pause(WHY), ORGANISER)
            run.wait(period)
            expected = dict.fromkeys(before, lost)
            if step == "extend in a pause":
                run.do(Extend(boards.idle.number, HOUR, WHY), REFEREE)
                expected["game"] += HOUR
            run.do(Resume(), ORGANISER)
        assert {key: at - before[key] for key, at in boards.deadlines().items()} == expected

    told = boards.deadlines()
    checks = [
        (told["round"], lambda: run.facts(f.Held)),
        (told["game"], lambda: boards.idle.score or boards.idle.cases),
        (told["report"], lambda: boards.reported.cases),
        (told["flag"] + FLAG_GRACE, lambda: boards.live.score or boards.live.cases),
    ]
    moments = sorted({at + off for at, _ in checks for off in (-SECOND, NONE)})
    for moment in moments:
        run.until(moment)
        assert [bool(fell()) for _, fell in checks] == [at <= moment for at, _ in checks]


@given(st.integers(1, 47), st.integers(1, 100))
def test_an_outage_that_covers_a_deadline_gives_back_what_was_left(hours_before, hours_more):
    run = Run(4)
    run.do(Extend(1, 200 * HOUR, WHY), REFEREE)
    run.until(ROUND_ENDS - hours_before * HOUR)
    run.outage((hours_before + hours_more) * HOUR)
    assert run.event.schedule[1] - run.now == max(SOON, hours_before * HOUR)
    assert game_ends(run.event, run.game()) >= ROUND_ENDS + 200 * HOUR


def pause(run, period):
    run.do(Pause(WHY), ORGANISER)
    run.wait(period)
    run.do(Resume(), ORGANISER)


def postpone(run, period):
    run.do(Postpone(period, WHY), ORGANISER)
    run.wait(period)


def extend(run, period):
    run.do(Extend(1, period, WHY), REFEREE)
    run.wait(period)


EACH_STOP = pytest.mark.parametrize("stop", [pause, postpone, extend])


@EACH_STOP
def test_a_stop_calls_off_a_no_show(stop):
    run = Run()
    game, red, _ = run.agree()
    run.here(red)
    stop(run, HOUR)
    run.wait(HOUR)
    assert (game.score, run.matters(game)) == (None, [])


@EACH_STOP
def test_a_stop_calls_off_a_drop(stop):
    run = Run()
    game, red, _ = run.begin()
    run.do(ReportDrop(None), red)
    stop(run, HOUR)
    assert (game.score, run.matters(game)) == (None, [])


@EACH_STOP
def test_a_live_clock_has_as_much_left_after_a_stop(stop):
    run = Run()
    game, _, _ = run.go_live()
    run.wait(MINUTE)
    stop(run, DAY)
    assert game.play.running
    assert wait_of(run.event, game).until == run.now + 10 * MINUTE


@EACH_STOP
def test_a_start_that_the_event_set_moves(stop):
    run = Run(back_to_back=True, round_length=HOUR, last_start=10 * MINUTE)
    stop(run, 10 * MINUTE)
    assert run.game().sitting.time == run.game().set_time == FIRST_ROUND + 15 * MINUTE


@EACH_STOP
def test_a_time_agreed_for_after_a_stop_is_kept(stop):
    run = Run()
    game, red, black = run.seats()
    run.do(Propose(None, FIRST_ROUND + DAY), red)
    run.do(Answer(None, True), black)
    stop(run, HOUR)
    assert game.sitting.time == FIRST_ROUND + DAY


def test_a_referee_can_start_a_postponed_clock():
    run = Run()
    game, _, _ = run.go_live()
    run.do(Postpone(DAY, WHY), ORGANISER)
    with refused(Refusal.CLOCK_STOPPED):
        run.move(game)
    run.do(HoldClock(game.number, False, WHY), REFEREE)
    run.move(game)


def test_an_offer_from_before_a_postponement_cannot_start_a_game_in_it():
    run = Run()
    _, red, black = run.seats()
    run.do(Propose(None, run.now + HOUR), red)
    run.do(AskToPlay(None, OPENING), red)
    run.do(Postpone(DAY, WHY), ORGANISER)
    with refused(Refusal.NOTHING_TO_ANSWER):
        run.do(Answer(None, True), black)


def test_a_drop_reported_in_a_postponement_loses_nothing():
    run = Run()
    game, red, _ = run.begin()
    run.do(Postpone(DAY, WHY), ORGANISER)
    run.do(ReportDrop(None), red)
    run.wait(HOUR)
    assert game.score is None


def test_the_time_to_appeal_does_not_run_out_in_a_pause():
    run = Run()
    game, red, _ = run.seats()
    run.do(SetResult(game.number, Score.BLACK_WINS, WHY), REFEREE)
    run.do(Pause(WHY), ORGANISER)
    run.wait(3 * DAY)
    run.do(Appeal(None, WHY), red)
    assert game.cases


def test_a_held_round_waits_longer_by_just_the_postponement():
    run = Run()
    run.do(Extend(1, 9 * DAY, WHY), REFEREE)
    run.until(ROUND_ENDS + 10 * HOUR)
    run.do(Postpone(DAY, WHY), ORGANISER)
    assert pairing_time(run.event) == ROUND_ENDS + DAY + 12 * HOUR
    run.play_round()
    run.wait(DAY - SECOND)
    assert run.event.round == 1
    run.wait(SECOND)
    assert run.event.round == 2


def test_a_round_published_during_a_postponement_runs_as_usual():
    run = Run(start=False)
    run.do(Postpone(7 * DAY, WHY), ORGANISER)
    run.do(run.pairing(Publish, ORGANISER), sure(ORGANISER))
    game, red, _ = run.seats()
    run.do(Report(None, Result.RED_WINS, NO_EVIDENCE), red)
    assert wait_of(run.event, game).until == run.now + 12 * HOUR


def test_an_extension_outlasts_a_postponement_across_daylight_saving():
    run = Run(zone="Europe/London", first=datetime(2026, 10, 21, 22, tzinfo=UTC))
    run.do(Extend(1, HOUR, WHY), REFEREE)
    run.do(Postpone(7 * DAY, WHY), ORGANISER)
    assert game_ends(run.event, run.game()) == run.event.schedule[1] + HOUR


@pytest.mark.parametrize(
    "order",
    [
        "ask propose agree stop",
        "ask propose stop agree",
        "ask stop propose agree",
        "propose ask agree stop",
        "propose ask stop agree",
        "propose agree ask stop",
    ],
)
def test_a_new_time_survives_an_adjournment_in_any_order(order):
    run = Run()
    game, red, black = run.begin()
    time = run.now + DAY
    steps = {
        "ask": (Adjourn(None, WHY), red),
        "stop": (Answer(None, True, Topic.ADJOURNMENT), black),
        "propose": (Propose(None, time), red),
        "agree": (Answer(None, True, Topic.TIME), black),
    }
    for step in order.split():
        run.do(*steps[step])
    run.until(time)
    run.here(red)
    run.wait(16 * MINUTE)
    assert game.score is Score.BLACK_FORFEITS


@pytest.mark.parametrize("begin", [Run.begin, Run.go_live])
def test_one_yes_adjourns_a_game_to_the_time_asked_for(begin):
    run = Run()
    game, red, black = begin(run)
    run.do(Adjourn(None, None, run.now + DAY), red)
    run.do(Answer(None, True), black)
    assert (game.play, game.sitting.time, game.sitting.present) == (None, run.now + DAY, {})


def test_adjourning_without_a_time_calls_off_the_one_agreed():
    run = Run()
    game, red, black = run.seats()
    run.do(Propose(None, run.now + DAY), red)
    run.do(Answer(None, True), black)
    run.do(Adjourn(None, WHY), red)
    run.do(Answer(None, True), black)
    assert game.sitting.time is None
