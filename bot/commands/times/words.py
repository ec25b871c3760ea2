"""The words for times in every language's `locale.toml`, merged: any may be typed anywhere."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeVar

from bot.text.locales import LOCALES

T = TypeVar("T")

_ALL = [locale.times for locale in LOCALES.values()]


def _meanings(tables: Iterable[Mapping[T, list[str]]]) -> dict[str, T]:
    return {word: key for table in tables for key, words in table.items() for word in words}


NOW = {word for times in _ALL for word in times.now}
OR = {word for times in _ALL for word in times.alternatives}
BETWEEN = {word for times in _ALL for word in times.range_marks}
UNTIL = {word for times in _ALL for word in times.range_joins}
DAYS_AHEAD = _meanings(times.days_ahead for times in _ALL)
PARTS_OF_DAY = _meanings(times.parts_of_day for times in _ALL)
UNITS = _meanings(times.units for times in _ALL)
ZONES = _meanings(times.zones for times in _ALL)
REWRITES = [rule for times in _ALL for rule in times.rewrites]
CLOCK_REWRITES = [rule for times in _ALL for rule in times.clock_rewrites]
DURATION_REWRITES = [rule for times in _ALL for rule in times.duration_rewrites]


def rewritten(text: str, rules: Iterable[tuple[str, str]]) -> str:
    for pattern, plain in rules:
        text = re.sub(pattern, plain, text)
    return text
