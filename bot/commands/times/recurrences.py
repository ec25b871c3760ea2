"""How often something happens: "every Friday 7pm", "every 2 weeks", "每天晚上8点"."""

import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.commands.times.clocks import clock_face, since_midnight
from bot.commands.times.days import take_day
from bot.commands.times.errors import TimeError, TimeProblem
from bot.commands.times.spelling import LONGEST, spelled, take, without_filler
from bot.commands.times.zones import take_zone
from core.recurrence import Recurrence

_MOST_WEEKS = 12
_EVERY = re.compile(r"\bevery\b|每", re.IGNORECASE)
_INTERVAL = re.compile(
    r"(?P<daily>\b(?:every|each) day\b|\bdaily\b|每[天日]|每(?=晚))"
    r"|(?P<other>\bevery (?:other|second)(?: week)?\b|\bfortnightly\b|每?隔周?)"
    r"|(?:\bevery |每 ?)(?P<weeks>\d\d?) ?(?:weeks?\b|个?(?:周|星期|礼拜))"
    r"|\b(?:every|each)(?: week)?\b|\bweekly\b|每个?(?:周|星期|礼拜)?"
)


def split_recurrence(text: str, last: datetime, zone: ZoneInfo) -> tuple[str, Recurrence | None]:
    """A name, and the "every ..." that ends it. With none, the whole text is the name."""
    for found in _EVERY.finditer(text, max(0, len(text) - LONGEST)):
        if rule := read_recurrence(text[found.start() :], last, zone):
            return text[: found.start()].rstrip(" ,，"), rule
    return text, None


def read_recurrence(text: str, last: datetime, zone: ZoneInfo) -> Recurrence | None:
    """A day or an hour that is left out is that of the `last` start. None if it names no rhythm."""
    found, text = take(_INTERVAL, re.sub(r"(?<=day)s\b", "", spelled(text)))
    named_zone, text = take_zone(text)
    zone = named_zone or zone
    local = last.astimezone(zone)
    day, text = take_day(text, local.date(), hour_follows=True)
    if (day and not day.weekly) or not (found or day):
        return None
    said = found.groupdict() if found else {}
    days = 1 if said.get("daily") else 14 if said.get("other") else 7 * int(said.get("weeks") or 1)
    if not 0 < days <= 7 * _MOST_WEEKS or (day and days == 1):
        return None
    anchor, hour = day.date if day else local.date(), local.time().replace(second=0, microsecond=0)
    if without_filler(text):
        try:
            elapsed = since_midnight(text, on_a_day=True)
        except TimeError as error:
            if error.problem is TimeProblem.NOT_A_TIME:
                return None
            raise
        anchor, hour = anchor + timedelta(elapsed.days), clock_face(elapsed)
    return Recurrence(anchor, days, hour, zone.key)
