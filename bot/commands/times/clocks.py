"""Times of day."""

import re
from datetime import time, timedelta

from bot.commands.times.errors import TimeError, TimeProblem
from bot.commands.times.spelling import spelled, take, without_filler

# The hours that each part of the day can hold. A night runs on into the next date.
_NIGHT = range(17, 30)
_PARTS = {
    "afternoon|下午|午后": range(12, 20),
    "morning|早上|早晨|上午|清晨|早": range(1, 13),
    "凌晨": range(7),
    "中午": range(11, 15),
    "傍晚": range(16, 21),
    "evening|night|晚上|晚间|夜里|夜裡|夜裏|夜间|深夜|半夜|午夜|晚|夜": _NIGHT,
}
_PART = re.compile("|".join(f"({words})" for words in _PARTS))
_MERIDIEM = re.compile(r"(?<![a-z])([ap])\.?m(?![a-z])\.?")
_IDIOMS = (
    (r"\b(?:12 ?)?(?:noon|midday)\b", "12pm"),
    (r"\b(?:12 ?)?midnight\b", "12am"),
    (r"half past (\d+)", r"\1:30"),
    (r"quarter past (\d+)", r"\1:15"),
    (r"(?<=[点时]) ?半", "30"),
    (r"(?<=[点时]) ?1 ?刻", "15"),
    (r"(?<=[点时]) ?3 ?刻", "45"),
    (r"o['’]?clock|整|钟", ""),
)
_CLOCKS = (
    re.compile(r"(?P<hour>\d\d?) ?[:h] ?(?P<minute>\d\d)(?::00)?"),
    re.compile(r"(?P<hour>\d\d?)(?P<minute>\d\d)"),
    re.compile(r"(?P<hour>\d\d?)\.(?P<minute>\d\d)"),
    re.compile(r"(?P<hour>\d\d?) ?[点时] ?(?P<minute>\d\d|\d(?= ?分)) ?分?"),
    re.compile(r"(?P<hour>\d\d?) ?[点时h]?(?P<minute>)"),
)


def since_midnight(text: str, *, on_a_day: bool) -> timedelta:
    """How far into a day spelled text points: 24 hours or more for the end of its night."""
    for idiom, plain in _IDIOMS:
        text = re.sub(idiom, plain, text)
    part, text = take(_PART, text)
    hours = list(_PARTS.values())[part.lastindex - 1] if part and part.lastindex else None
    if hours is _NIGHT and "凌晨" in text:
        hours, text = range(24, 30), text.replace("凌晨", "")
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
