from datetime import UTC, datetime, time
from zoneinfo import ZoneInfo

import pytest
from msgspec.structs import replace

from core.crosstable import Outcome, System
from core.journal import BOT, Account, Actor, Words
from core.tournament import facts as f
from core.tournament.refusals import Refusal
from core.tournament.requests.interruptions import Pause, Postpone, Resume
from core.tournament.requests.organising import (
    Amend,
    Cancel,
    Finish,
    KeepApart,
    OpenSignup,
    SetDate,
)
from core.tournament.requests.results import Resign
from core.tournament.requests.rounds import Draft, Publish, Swap
from core.tournament.requests.signup import Add, Join, Leave, Remove, Skip
from core.tournament.state import Phase
from core.tournament.tables import crosstable
from core.tournament.terms import Matter, Obstacle, Score
from tests.core.tournament.harness import (
    DAY,
    FIRST_ROUND,
    HOUR,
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


def outcomes(run, entry):
    start = run.event.entrants[entry].start
    return [cell.outcome for cell in crosstable(run.event).players[start - 1].cells]


def amend(run, **changes):
    charter = run.event.charter
    new = replace(charter, regulations=replace(charter.regulations, **changes))
    run.do(Amend(charter, new), ORGANISER)


def test_nine_rounds_are_published_every_two_days_at_23():
    run = Run(start=False, rounds=9)
    assert run.event.schedule == tuple(FIRST_ROUND + 2 * n * DAY for n in range(10))


def test_23_holds_across_daylight_saving():
    zone = ZoneInfo("America/New_York")
    for first in (datetime(2026, 3, 3, 23, tzinfo=zone), datetime(2026, 10, 28, 23, tzinfo=zone)):
        run = Run(start=False, zone=zone.key, first=first.astimezone(UTC))
        local = [each.astimezone(zone) for each in run.event.schedule]
        assert {each.time() for each in local} == {time(23)}
        assert [each.date() - first.date() for each in local] == [2 * n * DAY for n in range(6)]


def test_signup_closes_an_hour_before_round_one():
    run = Run(start=False)
    run.until(FIRST_ROUND - HOUR - SECOND)
    run.do(Join(profile(13)), player(13))
    run.wait(SECOND)
    with refused(Refusal.SIGNUP_CLOSED):
        run.do(Join(profile(14)), player(14))


def test_too_small_a_field_plays_a_round_robin():
    run = Run(4, rounds=9)
    assert (run.event.regulations.system, run.event.regulations.rounds) == (System.ROUND_ROBIN, 3)
    assert len(run.event.schedule) == 4


def test_an_organiser_is_asked_before_a_round_robin_replaces_the_swiss():
    run = Run(4, start=False)
    with refused(Refusal.SURE_OF_ROUND_ROBIN):
        run.pairing(Publish, ORGANISER)


def test_a_lone_entrant_stalls_the_start_until_another_is_added():
    run = Run(1)
    assert run.event.stall.obstacle is Obstacle.TOO_FEW
    run.do(Add((profile(2),)), ORGANISER)
    assert run.event.round == 1


def test_the_waiting_list_fills_a_freed_place_in_order():
    run = Run(6, start=False, cap=4)
    run.do(Leave(None), player(2))
    assert [e.number for e in run.event.entrants.values() if e.waiting] == [6]


def test_entry_names_freeze_at_the_start():
    run = Run(start=False)
    run.do(Join(f.Profile(Words("New"), Account(1))), player(1))
    run.until(FIRST_ROUND)
    with refused(Refusal.DETAILS_FIXED):
        run.do(Join(f.Profile(Words("Newer"), Account(1))), player(1))
    assert run.event.entrants[1].profile.name == "New"


def test_a_name_that_looks_the_same_is_taken():
    with refused(Refusal.NAME_TAKEN):
        Run(start=False).do(Join(f.Profile(Words("ＰＬＡＹＥＲ1"), Account(50))), player(50))


def test_a_late_entry_scores_zero_for_missed_rounds():
    run = Run()
    run.do(OpenSignup(), ORGANISER)
    run.do(Join(profile(13)), player(13))
    run.do(Add((profile(14),)), ORGANISER)
    run.play_round()
    run.end_round()
    assert outcomes(run, 13) == outcomes(run, 14) == [Outcome.ABSENT, Outcome.PENDING]


def test_settings_freeze_when_round_one_is_published_but_dates_move():
    run = Run()
    with refused(Refusal.FROZEN):
        amend(run, rounds=7)
    run.do(SetDate(3, FIRST_ROUND + 7 * DAY), ORGANISER)
    assert [each - FIRST_ROUND for each in run.event.schedule[1:4]] == [2 * DAY, 7 * DAY, 9 * DAY]


def test_a_round_under_way_cannot_be_cut_short():
    with refused(Refusal.TOO_EARLY):
        Run().do(SetDate(2, FIRST_ROUND + DAY), ORGANISER)


def test_custom_dates_survive_an_unrelated_setting():
    run = Run(start=False)
    run.do(SetDate(2, FIRST_ROUND + 7 * DAY), ORGANISER)
    amend(run, move_limit=60)
    assert run.event.schedule[1] == FIRST_ROUND + 7 * DAY


def test_the_next_round_follows_on_time():
    run = Run()
    run.play_round()
    run.until(FIRST_ROUND + 2 * DAY - SECOND)
    assert run.event.round == 1
    run.wait(SECOND)
    assert run.event.round == 2


def held_round():
    run = Run()
    game, _, _ = run.begin()
    run.play_round(except_boards=[1])
    run.end_round()
    return run, game


def test_an_open_board_holds_the_round_for_twelve_hours():
    run, game = held_round()
    assert run.event.held
    run.wait(12 * HOUR - SECOND)
    assert run.event.round == 1
    run.wait(SECOND)
    assert (run.event.round, game.score, run.matters()) == (2, None, [Matter.NO_RESULT])


def test_a_held_round_follows_as_soon_as_its_last_result_is_in():
    run, game = held_round()
    run.wait(HOUR)
    run.play(game)
    assert (run.event.round, run.matters()) == (2, [])
    assert run.event.schedule[2] == FIRST_ROUND + 4 * DAY


def test_a_late_round_keeps_nearly_its_full_length_and_later_rounds_move():
    run, _ = held_round()
    run.wait(12 * HOUR)
    assert [each - FIRST_ROUND for each in run.event.schedule[2:4]] == [5 * DAY, 7 * DAY]


def test_the_organiser_can_pair_past_an_open_game_after_being_asked():
    run, _ = held_round()
    with refused(Refusal.SURE_TO_PAIR_PAST):
        run.pairing(Publish, ORGANISER)
    run.do(run.pairing(Publish, sure(ORGANISER)), sure(ORGANISER))
    assert run.event.round == 2


def test_final_standings_wait_for_every_result():
    run = Run(rounds=1)
    game, _, _ = run.begin()
    run.play_round(except_boards=[1])
    run.wait(30 * DAY)
    assert run.event.phase is Phase.RUNNING
    with refused(Refusal.STILL_OPEN):
        run.do(Finish(), ORGANISER)
    run.play(game)
    run.wait(91 * MINUTE)
    assert run.event.phase is Phase.FINISHED


def test_a_pause_stops_every_deadline_and_gives_the_time_back():
    run = Run()
    game, red, _ = run.agree()
    run.here(red)
    run.do(Pause(WHY), ORGANISER)
    run.wait(5 * DAY)
    run.do(Resume(), ORGANISER)
    run.wait(DAY)
    assert (game.score, game.sitting.time, run.event.round) == (None, None, 1)
    assert run.event.schedule[1:3] == (FIRST_ROUND + 7 * DAY, FIRST_ROUND + 9 * DAY)


def test_postponing_moves_every_round():
    run = Run()
    run.do(Postpone(DAY, WHY), ORGANISER)
    assert run.event.schedule[1:] == tuple(FIRST_ROUND + (2 * n + 3) * DAY for n in range(5))


def test_leaving_asks_for_a_reason_and_a_confirmation():
    run = Run()
    game, red, _ = run.seats()
    with refused(Refusal.REASON_NEEDED):
        run.do(Leave(None), red)
    with refused(Refusal.SURE_TO_LEAVE):
        run.do(Leave(WHY), red)
    run.do(Leave(WHY), sure(red))
    assert game.score is Score.RED_FORFEITS


def test_rejoining_earns_nothing_for_missed_rounds():
    run = Run()
    game, red, _ = run.seats()
    run.do(Leave(WHY), sure(red))
    run.play_round()
    run.end_round()
    run.do(Join(profile(red.account)), red)
    run.play_round()
    run.end_round()
    assert game.score is Score.RED_FORFEITS
    assert outcomes(run, red.account) == [Outcome.FORFEIT_LOSS, Outcome.ABSENT, Outcome.PENDING]


def test_someone_whom_the_organiser_removed_cannot_rejoin_alone():
    run = Run()
    run.do(Remove(1, WHY), sure(ORGANISER))
    with refused(Refusal.SIGNUP_CLOSED):
        run.do(Join(profile(1)), player(1))


def test_a_skip_must_come_before_the_pairing_and_scores_zero():
    run = Run()
    with refused(Refusal.NO_SUCH_ROUND):
        run.do(Skip(1), player(1))
    run.do(Skip(None), player(1))
    run.play_round()
    run.end_round()
    assert outcomes(run, 1)[1] is Outcome.ABSENT


def test_a_referee_acts_for_a_player_and_it_is_logged():
    run = Run()
    game, red, _ = run.seats()
    with refused(Refusal.REFEREES_ONLY):
        run.do(Resign(None), Actor(Account(77), acting_for=red.account))
    line = run.do(Resign(None), Actor(REFEREE.account, referee=True, acting_for=red.account))
    assert game.score is Score.BLACK_WINS
    assert run.event.line(line).fact == f.ActedFor(red.account, game.number)
    assert run.event.line(line).actor == REFEREE.account


def test_a_referee_cannot_act_for_their_own_opponent():
    run = Run()
    _, red, black = run.seats()
    with refused(Refusal.OWN_GAME):
        run.do(Resign(None), Actor(black.account, referee=True, acting_for=red.account))


def test_an_entrant_without_discord_is_never_forfeited_automatically():
    run = Run(1, start=False)
    run.do(Add((f.Profile(Words("By phone")),)), ORGANISER)
    run.until(FIRST_ROUND + 3 * DAY)
    assert (run.game().score, run.matters()) == (None, [Matter.NO_RESULT])


def test_forbidden_pairs_do_not_meet():
    usual = Run().game().line.fact
    run = Run(start=False)
    run.do(KeepApart((usual.red, usual.black)), ORGANISER)
    run.until(FIRST_ROUND)
    assert not run.event.entrants[usual.red].games[1].side_of(usual.black)


def test_a_swapped_draft_is_what_gets_published():
    run = Run(start=False)
    run.do(run.pairing(Draft, ORGANISER), ORGANISER)
    (a, b), (c, d), *_ = run.event.draft.pairs
    run.do(Swap((b, d)), ORGANISER)
    run.until(FIRST_ROUND)
    assert [(fact.red, fact.black) for fact in run.facts(f.Paired)[:2]] == [(a, d), (c, b)]


def test_under_review_a_round_waits_for_the_organiser():
    run = Run(review=True)
    run.wait(DAY)
    assert run.event.draft and not run.event.round
    run.do(run.pairing(Publish, ORGANISER), ORGANISER)
    assert run.event.round == 1


def test_a_pairing_made_from_a_field_that_has_changed_is_refused():
    run = Run(start=False)
    stale = run.pairing(Publish, ORGANISER)
    run.do(Leave(None), player(3))
    with refused(Refusal.FIELD_CHANGED):
        run.do(stale, ORGANISER)
    with refused(Refusal.FIELD_CHANGED):
        run.do(stale, BOT)


def test_back_to_back_rounds_start_as_soon_as_the_last_ends():
    run = Run(back_to_back=True, round_length=HOUR, last_start=10 * MINUTE)
    run.wait(3 * MINUTE)
    run.play_round()
    assert run.event.round == 2
    assert run.game().sitting.time == run.now + 5 * MINUTE
    assert run.event.schedule[2] == run.now + HOUR


def test_a_cancelled_event_does_nothing_more():
    run = Run()
    with refused(Refusal.SURE_TO_CANCEL):
        run.do(Cancel(WHY), ORGANISER)
    last = run.do(Cancel(WHY), sure(ORGANISER))
    run.wait(30 * DAY)
    assert len(run.event.lines) == last
    with refused(Refusal.EVENT_OVER):
        run.do(Resign(None), player(1))


def test_a_late_entrant_on_the_waiting_list_can_leave_it():
    run = Run(cap=12)
    run.do(OpenSignup(), ORGANISER)
    run.do(Join(profile(13)), player(13))
    run.do(Leave(None), player(13))
    assert 13 not in run.event.entrants


@pytest.mark.parametrize("way", ["date", "setting", "start"])
def test_custom_dates_survive_moving_round_one(way):
    run = Run(start=False)
    run.do(SetDate(2, FIRST_ROUND + 7 * DAY), ORGANISER)
    later, charter = run.event.schedule[1:], run.event.charter
    requests = {
        "date": SetDate(1, FIRST_ROUND - HOUR),
        "setting": Amend(charter, replace(charter, name="Open"), FIRST_ROUND - HOUR),
        "start": run.pairing(Publish, ORGANISER),
    }
    run.do(requests[way], ORGANISER)
    assert run.event.schedule[1:] == later


def test_an_organiser_who_previewed_a_round_is_told_when_it_is_due():
    run = Run(start=False, review=True)
    run.do(run.pairing(Draft, ORGANISER), ORGANISER)
    run.do(Swap((1, 2)), ORGANISER)
    draft = run.event.draft
    run.until(FIRST_ROUND + DAY)
    told = [line for line in run.event.lines if line.fact == draft and not line.actor]
    assert ([line.at for line in told], run.event.draft) == ([FIRST_ROUND], draft)


def test_a_stalled_start_is_tried_again_at_its_new_date():
    run = Run(1)
    run.do(SetDate(1, run.now + DAY), ORGANISER)
    run.wait(DAY)
    assert len(run.facts(f.Stalled)) == 2


def test_postponing_by_whole_days_holds_23_across_daylight_saving():
    zone = ZoneInfo("Europe/London")
    run = Run(zone=zone.key, first=datetime(2026, 3, 26, 23, tzinfo=UTC))
    run.do(Postpone(DAY, WHY), ORGANISER)
    assert {each.astimezone(zone).time() for each in run.event.schedule} == {time(23)}


def test_short_custom_rounds_keep_their_pace_when_one_is_late():
    run = Run(rounds=3, start=False)
    for round in (2, 3, 4):
        run.do(SetDate(round, FIRST_ROUND + (round - 1) * DAY), ORGANISER)
    run.until(FIRST_ROUND)
    run.do(Postpone(DAY, WHY), ORGANISER)
    assert run.event.schedule[1:] == tuple(FIRST_ROUND + days * DAY for days in (2, 3, 4))
