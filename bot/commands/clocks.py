"""A time control as it is typed."""

import re
from datetime import timedelta

from bot.commands.call import Call
from bot.commands.options import period
from bot.commands.times import TimeError
from bot.commands.typed import fold
from bot.text.i18n import _
from bot.text.mistakes import MistakeError
from core.tournament.regulations import TimeControl

_PART = r"[^+/,]+"
_CONTROL = re.compile(
    rf"(?:(?P<base>{_PART})(?:\+(?P<increment>{_PART}))?)?(?:(?:^|,)(?P<per_move>{_PART})/(?:move|步))?"
)
# As players write a control: 10+5 is minutes and seconds.
_BARE_UNITS = {"base": "m", "increment": "s", "per_move": "s"}


def read_control(call: Call, text: str) -> TimeControl:
    """`10m`, `10m+5s`, `24h/move` or `10m,1m/move`."""
    found = _CONTROL.fullmatch("".join(fold(text[:60]).split()))
    parts: dict[str, timedelta] = {}
    try:
        for name, part in found.groupdict().items() if found else ():
            if part and part != "0":
                parts[name] = period(call, part + _BARE_UNITS[name] * part.isdecimal())
    except TimeError:
        parts = {}
    if not parts.keys() - {"increment"}:
        raise MistakeError(_("Write a clock as `10m`, `10m+5s`, `24h/move` or `10m,1m/move`."))
    return TimeControl(**parts)
