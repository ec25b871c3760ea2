"""Time zones, by name, city or offset."""

import re
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from bot.commands.times.errors import TimeError, TimeProblem
from bot.commands.times.spelling import spelled, take
from bot.commands.times.words import (
    ZONES,
)
from bot.text.names import any_of

# The database has fixed zones for whole hours only. These places keep their offset all year.
_PART_HOURS = {
    "+3:30": "Asia/Tehran",
    "+4:30": "Asia/Kabul",
    "+5:30": "Asia/Kolkata",
    "+5:45": "Asia/Kathmandu",
    "+6:30": "Asia/Yangon",
    "+9:30": "Australia/Darwin",
}
_REGIONS = ("Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(\d\d?)(?::?(\d\d))?")
# A name that is not ASCII is clear enough to be taken from anywhere in the text.
_DISTINCT = any_of(name for name in ZONES if not name.isascii())
_MARKED = re.compile(
    rf"(?:utc|gmt) ?[+-] ?\d\d?(?::?\d\d)?(?!\d)|(?:{_DISTINCT})(?:时间)?|东 ?\d+ ?区"
    r"|(?<=:\d\d) ?\+\d\d?(?::?\d\d)?$"
)
_WORDS = re.compile(r"[a-z][a-z_/-]*")


@cache
def _keys() -> dict[str, str]:
    keys = {}
    for key in (files("tzdata") / "zones").read_text("ascii").split():
        if "/" in key:
            keys[key.lower()] = key
        if key.partition("/")[0] in _REGIONS:
            keys[key.rpartition("/")[2].lower()] = key
    return keys | {name.replace(" ", "_"): key for name, key in ZONES.items()}


def _key(name: str) -> str | None:
    name = re.sub(r"^东 ?(\d+) ?区$", r"+\1", re.sub("(?: time|时间)$", "", name.strip()))
    if offset := _OFFSET.fullmatch(name):
        sign, hours, minutes = offset.groups("00")
        if minutes != "00":
            return _PART_HOURS.get(f"{sign}{int(hours)}:{minutes}")
        name = f"etc/gmt{-int(sign + hours):+}"  # these names have the sign reversed
    return _keys().get(name.replace(" ", "_"))


def read_zone(text: str) -> ZoneInfo:
    if key := _key(spelled(text)):
        return ZoneInfo(key)
    raise TimeError(TimeProblem.NOT_A_ZONE)


def take_zone(text: str) -> tuple[ZoneInfo | None, str]:
    """The zone that spelled text names, if any, and the rest of the text."""
    found, rest = take(_MARKED, text)
    if found:
        return read_zone(found[0]), rest
    text = text.rstrip(")")
    for word in _WORDS.finditer(text):
        if key := _key(text[word.start() :]):
            return ZoneInfo(key), text[: word.start()]
    return None, text
