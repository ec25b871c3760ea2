"""Times of day."""

import re
from datetime import time, timedelta

from bot.commands.times.errors import TimeError, TimeProblem
from bot.commands.times.spelling import spelled, take, without_filler
from bot.commands.times.words import (
    CLOCK_REWRITES,
    PARTS_OF_DAY,
    rewritten,
)
from bot.text.names import any_of

# The hours that each part of the day can hold. A night runs on into the next date.
_NIGHT = range(17, 30)
_HOURS = {
    "small_hours": range(7),
    "morning": range(1, 13),
    "midday": range(11, 15),
    "afternoon": range(12, 20),
    "dusk": range(16, 21),
    "night": _NIGHT,
}
_PART = re.compile(any_of(PARTS_OF_DAY))
_SMALL_HOURS = re.compile(any_of(w for w, part in PARTS_OF_DAY.items() if part == "small_hours"))
_MERIDIEM = re.compile(r"(?<![a-z])([ap])\.?m(?![a-z])\.?")
_CLOCKS = (
    re.compile(r"(?P<hour>\d\d?) ?[:h] ?(?P<minute>\d\d)(?::00)?"),
    re.compile(r"(?P<hour>\d\d?)(?P<minute>\d\d)"),
    re.compile(r"(?P<hour>\d\d?)\.(?P<minute>\d\d)"),
    re.compile(r"(?P<hour>\d\d?) ?[点时] ?(?P<minute>\d\d|\d(?= ?分)) ?分?"),
    re.compile(r"(?P<hour>\d\d?) ?[点时h]?(?P<minute>)"),
)


def since_midnight(text: str, *, on_a_day: bool) -> timedelta:
    """How far into a day spelled text points: 24 hours or more for the end of its night."""
    text = rewritten(text, CLOCK_REWRITES)
    part, text = take(_PART, text)
    hours = _HOURS[PARTS_OF_DAY[part[0]]] if part else None
    if hours is _NIGHT and _SMALL_HOURS.search(text):
        hours, text = range(24, 30), _SMALL_HOURS.sub("", text)
    meridiem, text = take(_MERIDIEM, text)
    text = without_filler(text)
    if not text and (part or on_a_day):
        raise TimeError(TimeProblem.NO_HOUR)
    found = next(filter(None, (clock.fullmatch(text) for clock in _CLOCKS)), None)
    if found is None:
        raise TimeError(TimeProblem.NOT_A_TIME)
    hour, minute = int(found["hour"]), int(found["minute"] or 0)
    if minute > 59 or (hour, minute) > (24, 0):
        raise TimeError(TimeProblem.NOT_A_CLOCK)

    if meridiem:
        if hour > 23 or (hour > 12 if meridiem[1] == "a" else hour == 0):
            raise TimeError(TimeProblem.NOT_A_CLOCK)
        if hour == 12 and meridiem[1] == "a" and on_a_day and not part:
            raise TimeError(TimeProblem.MIDNIGHT)
        readings = [hour % 12 + (12 if meridiem[1] == "p" else 0)]
    elif hour > 12 or (found["hour"].startswith("0") and not (part and hour)):
        readings = [hour]
    elif part:
        readings = [hour % 12, hour % 12 + 12]
    elif len(found["hour"]) == 2 and found.re in _CLOCKS[:2]:
        readings = [hour]  # 10:30 and 1030 are on the 24-hour clock
    else:
        raise TimeError(TimeProblem.HALF_OF_DAY)

    for reading in [*readings, readings[0] + 24]:
        if hours is None or reading in hours:
            return timedelta(hours=reading, minutes=minute)
    raise TimeError(TimeProblem.NOT_A_CLOCK)


def clock_face(elapsed: timedelta) -> time:
    return time(*divmod(elapsed.seconds // 60, 60))


def read_clock(text: str) -> time:
    try:
        return clock_face(since_midnight(spelled(text), on_a_day=False))
    except TimeError as error:
        if error.problem in (TimeProblem.NOT_A_TIME, TimeProblem.NO_HOUR):
            raise TimeError(TimeProblem.NOT_A_CLOCK) from None
        raise
