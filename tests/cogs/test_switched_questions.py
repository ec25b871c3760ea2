"""An opponent swaps what they asked for a report of their own win, just before her yes."""

import pytest

from core.tournament.terms import Score

ASKED = "Your opponent reports that you lost. Confirm it?"


@pytest.mark.parametrize(
    ("bait", "answer"),
    [("adjourn", "accept"), ("report draw", "confirm")],
)
async def test_her_yes_to_something_else_asks_first(playing, bait, answer):
    await playing.thread_says("dan", bait)
    await playing.thread_says("dan", "report win")
    assert ASKED in (await playing.thread_says("ann", answer)).text
    assert playing.game().score is None
    await playing.thread_says("ann", "yes")
    assert playing.game().score is Score.BLACK_WINS


async def test_confirm_needs_no_second_word_after_a_proposal_that_she_let_pass(playing):
    await playing.thread_says("dan", "time tomorrow 8pm")
    await playing.thread_says("dan", "report win")
    await playing.thread_says("ann", "confirm")
    assert playing.game().score is Score.BLACK_WINS


async def test_accept_confirms_a_report_when_nothing_else_was_asked(playing):
    await playing.thread_says("dan", "report win")
    await playing.thread_says("ann", "accept")
    assert playing.game().score is Score.BLACK_WINS


@pytest.mark.parametrize("answer", ["accept", "works for me"])
@pytest.mark.parametrize(("pause", "is_asked"), [("2s", True), ("2m", False)])
async def test_a_time_that_was_changed_under_her_yes_is_shown_first(
    playing, answer, pause, is_asked
):
    await playing.thread_says("dan", "time tomorrow 8pm")
    await playing.wait("5m")
    await playing.thread_says("dan", "time tomorrow 3am")
    await playing.wait(pause)
    reply = await playing.thread_says("ann", answer)
    assert ("has just changed the time" in reply.text) is is_asked
    assert (playing.game().sitting.time is None) is is_asked
    await playing.thread_says("ann", "yes")
    assert playing.game().sitting.time.hour == 3


async def test_her_yes_to_an_adjournment_is_no_yes_to_a_draw(playing):
    await playing.thread_says("dan", "adjourn")
    await playing.thread_says("dan", "report draw")
    assert "reports a draw. Confirm it?" in (await playing.thread_says("ann", "accept")).text
    assert playing.game().score is None


async def test_saying_now_twice_changes_no_time(playing):
    await playing.thread_says("dan", "time now")
    await playing.wait("70s")
    await playing.thread_says("dan", "time now")
    await playing.thread_says("ann", "accept")
    assert playing.game().sitting.time is not None


@pytest.mark.parametrize(
    ("tricks", "answer"),
    [
        (["time tomorrow 3am", "time tomorrow 3:01am"], "accept"),
        (["play", "time tomorrow 3am"], "accept time"),
    ],
)
async def test_a_changed_time_cannot_be_hidden_behind_another_step(playing, tricks, answer):
    await playing.thread_says("dan", "time tomorrow 8pm")
    await playing.wait("5m")
    for line in tricks:
        await playing.thread_says("dan", line)
        await playing.wait("1s")
    assert "has just changed the time" in (await playing.thread_says("ann", answer)).text
    assert playing.game().sitting.time is None
