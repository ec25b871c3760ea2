from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.commands.times import TimeError, read_recurrence

LONDON = ZoneInfo("Europe/London")
LAST = datetime(2026, 3, 20, 19, tzinfo=UTC)  # a Friday, nine days before the clocks go forward


def starts(text, now=LAST):
    rule = read_recurrence(text, LAST, LONDON)
    first = rule.next_start(LAST, now)
    return f"{first:%d %H:%M}, {rule.next_start(first, first):%d %H:%M}"


@pytest.mark.parametrize(
    ("text", "in_utc"),
    [
        ("every Friday 7pm", "27 19:00, 03 18:00"),
        ("Fridays at 9pm", "27 21:00, 03 20:00"),
        ("weekly", "27 19:00, 03 18:00"),
        ("every Saturday", "21 19:00, 28 19:00"),
        ("every other Friday", "03 18:00, 17 18:00"),
        ("every 3 weeks on Friday 8pm", "10 19:00, 01 19:00"),
        ("every day 8pm", "21 20:00, 22 20:00"),
        ("every Friday 7pm Beijing", "27 11:00, 03 11:00"),
        ("every Sunday 1:30am", "22 01:30, 29 01:30"),  # on the 29th that hour is skipped
        ("每周五晚上7点", "27 19:00, 03 18:00"),
        ("每週六晚上八點半", "21 20:30, 28 20:30"),
        ("每两周", "03 18:00, 17 18:00"),
        ("隔周五", "03 18:00, 17 18:00"),
        ("每晚8点", "21 20:00, 22 20:00"),
    ],
)
def test_the_next_two_starts(text, in_utc):
    assert starts(text) == in_utc


def test_starts_that_were_missed_are_not_made_up():
    assert starts("weekly", now=datetime(2026, 4, 10, 18, tzinfo=UTC)) == "17 18:00, 24 18:00"


@pytest.mark.parametrize(
    "text",
    ["7pm", "tomorrow", "every month", "every 0 weeks", "every Monday and Friday", "每月1日"],
)
def test_what_is_no_rhythm_is_not_guessed(text):
    assert read_recurrence(text, LAST, LONDON) is None


def test_an_unclear_hour_is_refused():
    with pytest.raises(TimeError):
        read_recurrence("every Friday at 7", LAST, LONDON)
