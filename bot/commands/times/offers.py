"""Several moments at once: alternatives, or a range."""

import re
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.commands.times.days import take_day
from bot.commands.times.errors import TimeError, TimeProblem
from bot.commands.times.moments import read_time
from bot.commands.times.spelling import folded, spelled
from bot.commands.times.words import BETWEEN, OR, UNTIL
from bot.commands.times.zones import take_zone
from bot.text.names import any_of

MOST_TIMES = 4  # with Decline, a row of buttons
LONGEST_RANGE = timedelta(hours=16)
_STEP = timedelta(minutes=30)
_OR = re.compile(rf",? ?(?<![a-z])(?:{any_of(OR)})(?![a-z])")
_UNTIL = re.compile(rf"[-~]|(?<![a-z])(?:{any_of(UNTIL)})(?![a-z])")
_BETWEEN = re.compile(rf"(?<![a-z])(?:{any_of(BETWEEN)})(?![a-z])")
_MERIDIEM = re.compile(r"(?<![a-z])[ap]\.?m\b")
_HALF_DAY = timedelta(hours=12)


class Times(NamedTuple):
    """In order. Those of a range are its ends, and round times between them."""

    moments: tuple[datetime, ...]
    is_range: bool = False


def read_times(text: str, now: datetime, zone: ZoneInfo) -> Times:
    """One time, `Sat 8pm or Sun 3pm`, or `tomorrow 7-10pm`. A zone named last is for all."""
    try:
        return Times((read_time(text, now, zone),))
    except TimeError:
        plain = folded(text)
        if len(parts := _OR.split(plain)) > 1:
            return _alternatives([each for part in parts for each in part.split(", ")], now, zone)
        plain = _BETWEEN.sub(" ", plain)
        for gap in _UNTIL.finditer(plain):  # a date or an offset may have a hyphen too
            with suppress(TimeError):
                start, end = _in_turn([plain[: gap.start()], plain[gap.end() :]], now, zone, True)
                if timedelta(0) < end - start <= LONGEST_RANGE:
                    return Times(_spread(start, end), is_range=True)
        raise


def depends_on_zone(text: str, now: datetime) -> bool:
    """False for `now`, `in 2 hours`, and a time that names its zone."""
    try:
        return read_times(text, now, ZoneInfo("UTC")) != read_times(
            text, now, ZoneInfo("Asia/Kathmandu")
        )
    except TimeError:
        return True


def _alternatives(parts: list[str], now: datetime, zone: ZoneInfo) -> Times:
    clauses: list[str] = []
    for part in parts:  # the comma of "Saturday, 8pm" parts no two times
        if clauses and _problem(clauses[-1], now, zone) is TimeProblem.NO_HOUR:
            clauses[-1] += f" {part}"
        else:
            clauses.append(part)
    moments = sorted(set(_in_turn(clauses, now, zone, False)))
    if len(moments) > MOST_TIMES:
        raise TimeError(TimeProblem.TOO_MANY)
    return Times(tuple(moments))


def _problem(text: str, now: datetime, zone: ZoneInfo) -> TimeProblem | None:
    try:
        read_time(text, now, zone)
    except TimeError as error:
        return error.problem
    return None


def _in_turn(parts: list[str], now: datetime, zone: ZoneInfo, is_range: bool) -> list[datetime]:
    """Each takes the day that it lacks from the one before, and its half of the day from either."""
    zone = take_zone(spelled(parts[-1]))[0] or zone
    first, meridiem = parts[0], _MERIDIEM.search(parts[-1])
    if meridiem and _problem(first, now, zone) is TimeProblem.HALF_OF_DAY:
        first = f"{first} {meridiem[0]}"
    moments = [read_time(first, now, zone)]
    zone = take_zone(spelled(first))[0] or zone
    for part in parts[1:]:
        moments.append(_following(part, moments[-1], now, zone, is_range))
    return moments


def _following(
    text: str, before: datetime, now: datetime, zone: ZoneInfo, is_range: bool
) -> datetime:
    """With no day it is the nearest such time to the one `before`; in a range, the next."""
    problem = _problem(text, now, zone)
    if not (problem or _lacks_day(text, now, zone)):
        return read_time(text, now, zone)
    readings = [text]
    is_bare = re.fullmatch(r"\s*(?:[1-9]|1[0-2]):\d\d\s*", text)
    if problem is TimeProblem.HALF_OF_DAY or is_bare:
        if not _lacks_day(f"{text} pm", now, zone):
            raise TimeError(TimeProblem.HALF_OF_DAY)
        readings = [f"{text} am", f"{text} pm"]
    if is_range:
        return min(read_time(each, before, zone) for each in readings)
    if len(readings) > 1:
        near = (read_time(each, before - _HALF_DAY, zone) for each in readings)
        return min(near, key=lambda each: abs(each - before))
    local = before.astimezone(zone)
    dawn = local.replace(hour=min(local.hour, 5), minute=0)  # "11pm or 1am" is one night
    return read_time(text, dawn, zone)


def _lacks_day(text: str, now: datetime, zone: ZoneInfo) -> bool:
    """Whether it is a time of day alone, which comes round within a day of any moment."""
    if take_day(take_zone(spelled(text))[1], now.date(), hour_follows=True)[0]:
        return False
    time = read_time(text, now, zone)
    return read_time(text, time - _STEP, zone) == time < read_time(text, time + _STEP, zone) and (
        read_time(text, time - 3 * _STEP, zone) == time
    )


def _spread(start: datetime, end: datetime) -> tuple[datetime, ...]:
    step = -((start - end) // (_STEP * (MOST_TIMES - 1))) * _STEP
    return (*(start + n * step for n in range(MOST_TIMES - 1) if start + n * step < end), end)
