"""A moment: a day and a time of day in a zone, or a while from now."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from bot.commands.times.clocks import clock_face, since_midnight
from bot.commands.times.days import take_day
from bot.commands.times.durations import read_duration
from bot.commands.times.errors import TimeError, TimeProblem
from bot.commands.times.spelling import folded, spelled
from bot.commands.times.words import (
    NOW,
)
from bot.commands.times.zones import take_zone

_STAMP = re.compile(r"<t:(\d{1,10})(?::[tdfsr])?>")
_FROM_NOW = re.compile(r"in (?!the )(.+)|过(.+)|(.+?)(?:[以之]?后| from now| later)")
_DAY_AND_PART = (
    ("tonight|tonite", "today night"),
    ("([今明后])(?=[晚早夜朝])", r"\1天"),
    ("[听聽](?=[晚朝])", "明天"),
)
_LEAD_IN = re.compile(
    r"^(?:(?:to|until|till|for|when:)\s+|改?[到至为為成]|[时時][间間][:：])", re.IGNORECASE
)
_BREAK = re.compile(r"[\s,，;；。!！]+|(?<!\d)\.\s*|(?=改?[到至])")
_CLAUSE_ENDS = tuple(",，;；。!！.")
_NO_TIME_AT_ALL = (
    TimeProblem.TOO_LONG,
    TimeProblem.NOT_A_TIME,
    TimeProblem.NOT_A_DURATION,
    TimeProblem.NOT_A_ZONE,
)
_LONGEST_TIME = 60  # characters


def split_time(text: str, now: datetime, zone: ZoneInfo) -> tuple[datetime | None, str]:
    """A time that opens or closes some prose, and the rest: "Power cut, tomorrow 7pm".

    A closing time must stand apart, since "no power since 7pm" proposes nothing. Text that is
    nothing but an unclear time raises `TimeError`.
    """
    try:
        return read_time(_LEAD_IN.sub("", text), now, zone), ""
    except TimeError as error:
        if error.problem not in _NO_TIME_AT_ALL:
            raise
    parts = []
    for gap in _BREAK.finditer(text):
        head, tail = text[: gap.start()], text[gap.end() :]
        parts.append((head, tail))
        if gap[0].strip().endswith(_CLAUSE_ENDS) or _LEAD_IN.match(tail) or not head.isascii():
            parts.append((tail, head))
    for time, rest in sorted(parts, key=lambda part: -len(part[0])):
        if len(time) <= _LONGEST_TIME and not time.isdigit():
            with suppress(TimeError):
                if (found := read_time(_LEAD_IN.sub("", time), now, zone)) > now:
                    return found, rest
    return None, text


def read_time(text: str, now: datetime, zone: ZoneInfo) -> datetime:
    """The moment in UTC. With no day it is the next such time; with one, it may be in the past."""
    plain = folded(text)
    if plain in NOW:
        return now.astimezone(UTC)
    if stamp := _STAMP.fullmatch(plain):
        return datetime.fromtimestamp(int(stamp[1]), UTC)
    if later := _FROM_NOW.fullmatch(plain):
        return now.astimezone(UTC) + read_duration(later[1] or later[2] or later[3])

    text = re.sub(r"(?<=:\d\d)z$", " utc", spelled(text))
    for short, full in _DAY_AND_PART:
        text = re.sub(short, full, text)
    named_zone, text = take_zone(text)
    zone = named_zone or zone
    local = now.astimezone(zone).replace(tzinfo=None, second=0, microsecond=0)
    today = local.date()
    day, text = take_day(text, today, hour_follows=True)
    elapsed = since_midnight(text, on_a_day=day is not None)

    wall = datetime.combine(day.date if day else today, clock_face(elapsed))
    # In the small hours, "tonight at 2" is still the night that began yesterday.
    if day and not (day.date == today and not day.weekly and wall >= local):
        wall += timedelta(elapsed.days)
    if wall < local and (day is None or day.weekly):
        wall += timedelta(7 if day else 1)
    return _in_utc(wall, zone)


def _in_utc(wall: datetime, zone: ZoneInfo) -> datetime:
    first, second = (wall.replace(tzinfo=zone, fold=fold).astimezone(UTC) for fold in (0, 1))
    if first != second:
        raise TimeError(TimeProblem.REPEATED if first < second else TimeProblem.SKIPPED)
    return first
