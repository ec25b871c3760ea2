"""Days: by date, by weekday, or counted from today."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from bot.commands.times.errors import TimeError, TimeProblem
from bot.commands.times.spelling import LONGEST, WEEKDAYS, spelled, take, without_filler
from bot.commands.times.words import (
    DAYS_AHEAD,
)
from bot.text.names import any_of

# A date without a year that has only just gone by is a slip, not a plan for next year.
_JUST_GONE = timedelta(days=30)

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])\.?"
)
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?(?![\d:]| ?[ap]\.?m)"
_YEAR = r"(?:,? (?P<year>\d{4})(?!\d))?"
_DATES = [
    re.compile(pattern)
    for pattern in (
        r"(?<!\d)(?P<year>\d{4})([-/.])(?P<month>\d\d?)\2(?P<day>\d\d?)(?:t(?=\d)|(?!\d))",
        r"(?<!\d)(?:(?P<year>\d{4}) ?年 ?)?(?P<month>\d\d?) ?月 ?"
        r"(?P<day>\d\d?)(?: ?[日号]|(?![\d点:]))",
        rf"\b{_MONTH} ?{_DAY}{_YEAR}",
        rf"(?<![\d:]){_DAY} ?(?:of )?{_MONTH}{_YEAR}",
    )
]
_EITHER_WAY = re.compile(
    r"(?<![\d:.])(\d\d?)(?:/|[-.](?=\d\d?[-.]\d{4})|\.(?=\d\d?\.(?!\d)))(\d\d?)"
    r"(?:[-/.](\d{4})|\.(?!\d))?(?!\d)"
)
_OF_THE_MONTH = re.compile(r"(?<![\d:])(\d\d?) ?[号日]|\b(\d\d?)(?:st|nd|rd|th)\b")
_DOTTED_BY_AN_HOUR = re.compile(r"(?<![\d:.])(\d\d?\.\d\d?)(?![\d.:]| ?[ap]\.?m)")
_HOUR = re.compile(r"\d:\d\d|(?<![\d.])\d\d? ?[ap]\.?m")
_WEEKDAY = re.compile(
    r"\b(?:(this week|next week|week after|next) )?"
    r"(mon|tue|wed|thu|fri|sat|sun)(?:day|s|sday|nesday|r|rs|rsday|urday)?\b\.?( next week)?"
)
_WEEKS_AHEAD = {"this week": 0, "next week": 1, "week after": 2}
_RELATIVE = re.compile(any_of(DAYS_AHEAD))
# Where a trailing date may begin: at a word, or anywhere in Chinese, which has no spaces.
_DATE_START = re.compile(r"(?<!\S)\S|(?<=[\u4e00-\u9fff])(?<![年月])\d")


@dataclass(frozen=True)
class Day:
    date: date
    weekly: bool = False
    """Named by its weekday alone, so an hour that has passed means a week later."""


def take_day(text: str, today: date, *, hour_follows: bool = False) -> tuple[Day | None, str]:
    """The day that spelled text names, if any, and the rest of the text."""
    named, text = take(_WEEKDAY, text)
    weekday = [name[:3] for name in WEEKDAYS].index(named[2]) if named else None
    day, text = _take_date(text, today, weekday, hour_follows)
    if day is None:
        relative, text = take(_RELATIVE, text)
        day = today + timedelta(DAYS_AHEAD[relative[0]]) if relative else None
    if named is None or weekday is None:
        return (Day(day) if day else None), text
    if day is None:
        return _on_weekday(weekday, (named[3] or named[1] or "").strip(), today), text
    if day.weekday() != weekday:
        raise TimeError(TimeProblem.WRONG_WEEKDAY)
    return Day(day), text


def _on_weekday(weekday: int, week: str, today: date) -> Day:
    ahead = weekday - today.weekday()
    if not week:
        return Day(today + timedelta(ahead % 7), weekly=True)
    if week == "next" and ahead > 0:
        raise TimeError(TimeProblem.WHICH_WEEK)
    return Day(today + timedelta(ahead, weeks=_WEEKS_AHEAD.get(week, 1)))


def _take_date(
    text: str, today: date, weekday: int | None, hour_follows: bool
) -> tuple[date | None, str]:
    for pattern in _DATES:
        found, rest = take(pattern, text)
        if found is None:
            continue
        year, month = found["year"], found["month"]
        if not month.isdecimal():
            month = _MONTHS.index(month[:3]) + 1
            if year and hour_follows and not 0 <= int(year) - today.year <= 1:
                year, rest = None, f"{rest} {year}"  # Jan 5 2100
        return _date(year, int(month), int(found["day"]), today), rest
    found, rest = take(_OF_THE_MONTH, text)
    if found and hour_follows:
        days = (today + timedelta(ahead) for ahead in range(62))
        if day := next((each for each in days if each.day == int(found[1] or found[2])), None):
            return day, rest
    if hour_follows:  # 17.01 16:00, where the hour shows that the rest is a date
        text = _DOTTED_BY_AN_HOUR.sub(r"\1.", text) if _HOUR.search(text) else text
    found, rest = take(_EITHER_WAY, text)
    if found is None:
        return None, text
    low, high = sorted([int(found[1]), int(found[2])])
    if low == high or high > 12:
        return _date(found[3], low, high, today), rest
    either = (_date(found[3], low, high, today), _date(found[3], high, low, today))
    if len(on_weekday := [day for day in either if day.weekday() == weekday]) != 1:
        raise TimeError(TimeProblem.DAY_OR_MONTH)
    return on_weekday[0], rest


def _date(year: str | None, month: int, day: int, today: date) -> date:
    for each in [int(year)] if year else range(today.year - 1, today.year + 2):
        with suppress(ValueError):
            found = date(each, month, day)
            if 1970 < each < 3000 and (year or found >= today - _JUST_GONE):
                return found
    raise TimeError(TimeProblem.NO_SUCH_DAY)


def read_date(text: str, now: datetime, zone: ZoneInfo) -> date:
    day, rest = take_day(spelled(text), now.astimezone(zone).date())
    if day is None or without_filler(rest):
        raise TimeError(TimeProblem.NOT_A_DATE)
    return day.date


def split_date(text: str, now: datetime, zone: ZoneInfo) -> tuple[str, date | None]:
    """A name and the date at its end. A date that is doubtful or impossible is an error."""
    text = text.strip()
    doubt = None
    for start in _DATE_START.finditer(text, max(0, len(text) - LONGEST)):
        name, tail = text[: start.start()], text[start.start() :]
        if _WEEKDAY.fullmatch(tail.lower()) and " " not in tail:
            break  # Super Sunday is a name; "on Sunday" is a date
        try:
            return name.rstrip(" ,，\u3000"), read_date(tail, now, zone)
        except TimeError as error:
            if error.problem is not TimeProblem.NOT_A_DATE:
                doubt = error
    if doubt:
        raise doubt
    return text, None
