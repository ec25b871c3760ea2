from datetime import timedelta

import pytest

from core.tournament.facts import Decided, Interrupted
from core.tournament.terms import Score


@pytest.mark.parametrize(("late", "score"), [("14m59s", None), ("15m1s", Score.BLACK_FORFEITS)])
async def test_the_fifteen_minute_no_show(playing, late, score):
    red, black = await playing.reach_the_agreed_time()
    await playing.press(red, "I'm here")
    await playing.wait(late)
    replies = await playing.thread_says(black, "here")
    await playing.wait("1h")
    assert playing.game().score is score
    assert ("run out" if score else "Both players are here") in replies.text


@pytest.mark.parametrize(("away", "score"), [("89s", None), ("91s", Score.RED_WINS)])
async def test_the_ninety_second_disconnect(playing, away, score):
    red, black = await playing.begin()
    (warning,) = await playing.thread_says(red, "dropped")
    assert warning.pinged == (black,)
    await playing.wait(away)
    await playing.type(black, "here", where="dm")
    await playing.wait("1h")
    assert playing.game().score is score


async def test_a_restart_during_the_no_show_countdown_starts_it_again(playing):
    red, black = await playing.reach_the_agreed_time()
    await playing.thread_says(red, "here")
    await playing.wait("14m")
    (again,) = await playing.restart("5m")
    assert ("starts again in full" in again.text, again.pinged) == (True, (black,))
    await playing.wait("14m59s")
    await playing.press(black, "I'm here")
    await playing.wait("1h")
    assert playing.game().score is None


async def test_a_restart_during_the_disconnect_countdown_starts_it_again(playing):
    red, _ = await playing.begin()
    await playing.thread_says(red, "dropped")
    await playing.wait("80s")
    await playing.restart("2m")
    await playing.wait("89s")
    assert playing.game().score is None
    await playing.wait("2s")
    assert playing.game().score is Score.RED_WINS


async def test_an_outage_across_the_rounds_end_forfeits_nobody(playing):
    await playing.wait(playing.event.schedule[1] - timedelta(hours=1))
    replies = await playing.restart("8h")
    assert "I was away" in replies.text
    await playing.wait("3h")
    kinds = [type(line.fact) for line in playing.journal.lines]
    assert Interrupted in kinds
    assert Decided not in kinds


async def test_no_deadline_passes_while_the_gateway_is_down(playing):
    red, _ = await playing.begin()
    await playing.thread_says(red, "dropped")
    await playing.run(playing.bot.on_shard_disconnect(0))
    await playing.wait("10m")
    assert playing.game().score is None
    replies = await playing.run(playing.bot.on_shard_resumed(0))
    assert "starts again in full" in replies.text


async def test_writing_in_the_thread_gets_a_hint_and_then_a_referee(playing):
    red, black = await playing.reach_the_agreed_time()
    await playing.thread_says(red, "here")
    hint = await playing.say(black, "I am here, let's go", where="thread")
    assert "To check in" in hint.text
    (referral,) = await playing.wait("16m")
    assert (playing.game().score, referral.pinged) == (None, ("Referee",))


async def test_the_countdown_waits_for_a_warning_that_discord_is_slow_to_take(playing):
    red, _ = await playing.begin()
    playing.simulation.inject_error("POST", "/channels/*/messages", status=503, times=8)
    await playing.thread_says(red, "dropped")
    await playing.wait("4m")
    assert playing.game().score is None
    warning = await playing.wait("70s")
    assert "reported as disconnected" in warning.text
    assert playing.game().score is None


@pytest.mark.parametrize("answer", ["help", "time 8"])
async def test_anything_said_by_dm_counts_as_responding(playing, answer):
    game = playing.game()
    await playing.thread_says("ann", "time tomorrow 8pm")
    await playing.type("dan", answer, where="dm")
    await playing.wait(playing.event.schedule[1])
    assert game.score is None
