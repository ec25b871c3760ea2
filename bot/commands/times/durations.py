"""Lengths of time."""

import re
from datetime import timedelta

from bot.commands.times.errors import TimeError, TimeProblem
from bot.commands.times.spelling import spelled

LONGEST = timedelta(days=3660)

_UNITS = {
    604800: "weeks?|w|星期|礼拜|周",
    86400: "days?|d|天",
    3600: "hours?|hrs?|h|小时|钟头",
    900: "刻钟?",
    60: "minutes?|mins?|m|分钟?",
    1: "seconds?|secs?|s|秒钟?",
}
# Each unit at most once, the largest first.
_DURATION = re.compile(
    "".join(rf"(?:(\d+(?:\.\d+)?) ?个?(?:{unit})(?: |,|and)*)?" for unit in _UNITS.values())
)
_IDIOMS = (
    (r"half an? ", "0.5 "),
    (r"\ban? ", "1 "),
    (r"(\d+) ?个半", r"\1.5"),
    (r"(\d+) ?(天|小时|分钟?)半", r"\1.5\2"),
    (r"^半", "0.5"),
)


def read_duration(text: str) -> timedelta:
    text = spelled(text)
    for idiom, plain in _IDIOMS:
        text = re.sub(idiom, plain, text)
    if text and (found := _DURATION.fullmatch(text)):
        counts = map(float, found.groups("0"))
        seconds = sum(count * unit for count, unit in zip(counts, _UNITS, strict=True))
        if seconds <= LONGEST.total_seconds():
            return timedelta(seconds=round(seconds))
    raise TimeError(TimeProblem.NOT_A_DURATION)
