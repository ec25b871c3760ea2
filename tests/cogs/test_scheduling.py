"""Several times at once, time zones, and half-point byes."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.commands.times import TimeError, read_times
from core.crosstable import Outcome
from core.tournament.tables import crosstable, points_after
from core.tournament.terms import Topic

FRIDAY = datetime(2026, 1, 2, 20, 30, tzinfo=UTC)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Sat 8pm or Sun 3pm", "03 20:00, 04 15:00"),
        ("Saturday, 8pm, 9pm or 10pm", "03 20:00, 03 21:00, 03 22:00"),
        ("Sunday 8 or 9pm", "04 20:00, 04 21:00"),
        ("Sunday 8pm or 9:30", "04 20:00, 04 21:30"),
        ("Sunday 8pm or 3pm", "04 15:00, 04 20:00"),
        ("Sunday 11pm or 1am", "04 23:00, 05 01:00"),
        ("Sunday 8pm or 9pm Beijing", "04 12:00, 04 13:00"),
        ("Sunday 8pm or in 1 hour", "02 21:30, 04 20:00"),
        ("明晚8点或9点", "03 20:00, 03 21:00"),
        ("明晚七点到八点", "03 19:00, 03 19:30, 03 20:00"),
        ("tomorrow 7pm-10pm", "03 19:00, 03 20:00, 03 21:00, 03 22:00"),
        ("2026-01-04 from 7-8pm", "04 19:00, 04 19:30, 04 20:00"),
        ("tomorrow 11pm to 1am", "03 23:00, 04 00:00, 04 01:00"),
        ("8h tối mai hoặc 9h", "03 20:00, 03 21:00"),
    ],
)
def test_several_times_are_read(text, expected):
    moments = read_times(text, FRIDAY, ZoneInfo("UTC")).moments
    assert ", ".join(f"{each:%d %H:%M}" for each in moments) == expected


@pytest.mark.parametrize(
    "text", ["Sat 8 or 9", "Sat 8pm or", "Sat 10pm-7pm", "Sat 1pm or 2pm or 3pm or 4pm or 5pm"]
)
def test_unclear_offers_are_refused(text):
    with pytest.raises(TimeError):
        read_times(text, FRIDAY, ZoneInfo("UTC"))


def offered(club):
    question = club.game().questions.get(Topic.TIME)
    return [each.hour for each in question.line.fact.times] if question else []


@pytest.mark.parametrize(
    ("offer", "answer"),
    [
        ("time tomorrow 8pm or 9pm", "2"),
        ("time tomorrow 8 or 9pm", "accept 2"),
        ("time tomorrow 8pm or 9pm", "tomorrow 9pm"),
        ("时间 明晚8点或9点", "9pm"),
        ("明晚8点或9点", None),
    ],
)
async def test_the_opponent_picks_one(playing, offer, answer):
    await playing.type("ann", offer)
    assert offered(playing) == [20, 21]
    await (playing.type("dan", answer) if answer else playing.press("dan", "Time 2"))
    assert playing.game().sitting.time.hour == 21


async def test_a_bare_accept_asks_which_and_any_time_of_a_range_agrees(playing):
    await playing.type("ann", "time tomorrow 7pm-10pm")
    for vague in ("accept", "7"):
        assert "Which time?" in (await playing.type("dan", vague)).text
    await playing.type("ann", "accept 1")
    assert playing.game().sitting.time is None
    await playing.type("dan", "time tomorrow 8:15pm")
    assert f"{playing.game().sitting.time:%H:%M}" == "20:15"


@pytest.mark.parametrize("time", ["time tomorrow 8pm", "tomorrow 8pm"])
@pytest.mark.parametrize(("answer", "hour"), [("2", 12), ("settings zone: Tokyo", 11)])
async def test_a_zone_in_doubt_is_asked_for_once(playing, time, answer, hour):
    await playing.type("dan", "settings zone: Shanghai")
    assert "what is your time zone" in (await playing.type("ann", time)).text
    assert offered(playing) == []
    told = (await playing.type("ann", answer)).text
    assert offered(playing) == [hour]
    assert ("Local time for dan" in told) == (hour == 11)
    await playing.type("ann", "time tomorrow 9pm")
    assert offered(playing) == [hour + 1]


@pytest.mark.parametrize("time", ["time now", "time tomorrow 8pm UTC", "in 3 hours"])
async def test_a_time_that_needs_no_zone_is_sent_at_once(playing, time):
    await playing.type("dan", "settings zone: Shanghai")
    await playing.type("ann", time)
    assert len(offered(playing)) == 1


async def test_half_point_byes_are_limited_and_never_in_the_last_round(club):
    await club.open_event("rounds 2", "half-byes 1", players=("ann", "bob", "cat", "dan", "eve"))
    assert "score nothing" in (await club.type("ann", "skip 2")).text
    assert "as for a draw" in (await club.type("ann", "skip 1")).text
    await club.type("organiser", "event set rounds 3")
    assert "as for a draw" in (await club.type("bob", "skip 2")).text
    assert "score nothing" in (await club.type("bob", "skip 1")).text
    await club.type("bob", "unskip 2")
    await club.type("bob", "unskip 1")
    await club.type("organiser", "event start")
    ann = club.event.entrants[1]
    assert crosstable(club.event).players[ann.start - 1].cells[0].outcome is Outcome.HALF_BYE
    assert points_after(club.event, ann, 1) == 0.5
