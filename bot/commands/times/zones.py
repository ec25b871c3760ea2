"""Time zones, by name, city or offset."""

import re
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from bot.commands.times.errors import TimeError, TimeProblem
from bot.commands.times.spelling import spelled, take

# No CST, EST or the like: some stand for several zones, and people write EST in summer too.
_ALIASES = {
    "UTC": "utc gmt",
    "Asia/Shanghai": "北京 上海 中国 beijing china",
    "Asia/Taipei": "台北 台湾 taiwan",
    "Asia/Hong_Kong": "香港 hkt",
    "Asia/Macau": "澳门",
    "Asia/Singapore": "新加坡 sgt",
    "Asia/Kuala_Lumpur": "吉隆坡 马来西亚 malaysia",
    "Asia/Ho_Chi_Minh": "越南 河内 胡志明市 hanoi vietnam",
    "Asia/Bangkok": "曼谷",
    "Asia/Tokyo": "东京 日本 japan jst",
    "Asia/Seoul": "首尔 kst",
    "Australia/Sydney": "悉尼 雪梨",
    "Europe/London": "伦敦",
    "Europe/Paris": "巴黎",
    "Europe/Berlin": "柏林",
    "America/New_York": "纽约 美东 et",
    "America/Toronto": "多伦多",
    "America/Los_Angeles": "洛杉矶 美西 pt",
    "America/Vancouver": "温哥华",
}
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
_CHINESE = "|".join(name for name in " ".join(_ALIASES.values()).split() if not name.isascii())
_MARKED = re.compile(
    rf"(?:utc|gmt) ?[+-] ?\d\d?(?::?\d\d)?(?!\d)|(?:{_CHINESE})(?:时间)?|东 ?\d+ ?区"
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
    return keys | {alias: key for key, aliases in _ALIASES.items() for alias in aliases.split()}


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
