"""Lengths of time."""

import re
from datetime import timedelta

from bot.commands.times.errors import TimeError, TimeProblem
from bot.commands.times.spelling import spelled
from bot.commands.times.words import (
    DURATION_REWRITES,
    UNITS,
    rewritten,
)
from bot.text.names import any_of

LONGEST = timedelta(days=3660)

_SECONDS = {"week": 604800, "day": 86400, "hour": 3600, "quarter": 900, "minute": 60, "second": 1}
_WORDS = [any_of(word for word in UNITS if UNITS[word] == unit) for unit in _SECONDS]
# Each unit at most once, the largest first.
_DURATION = re.compile(
    "".join(rf"(?:(\d+(?:\.\d+)?) ?个?(?:{unit})(?: |,|and)*)?" for unit in _WORDS)
)


def read_duration(text: str) -> timedelta:
    text = rewritten(spelled(text), DURATION_REWRITES)
    if text and (found := _DURATION.fullmatch(text)):
        counts = map(float, found.groups("0"))
        seconds = sum(count * unit for count, unit in zip(counts, _SECONDS.values(), strict=True))
        if seconds <= LONGEST.total_seconds():
            return timedelta(seconds=round(seconds))
    raise TimeError(TimeProblem.NOT_A_DURATION)
