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
# As they say one: 每方10分钟，每步加5秒, "10 minutes plus 5 seconds", "a day per move".
_SPOKEN = (
    (r"^(?:每方|每人|各|局[时時]|包干)|包干$|每方|(?:each|a side|per side)(?! move)", ""),
    (r"[,;、]? ?(?:每[步着著]|步[时時])(?:棋)?加(?:[时時])?|[,;、]? ?(?:加秒?|plus )", "+"),
    (r"[,;、]? ?(?:每[步着著]|步[时時])(?:棋)?(?:限[时時]?)?([^,+]+)", r",\1/move"),
    (r" (?:a|per|each) move", "/move"),
    (r"(\+[^,]+)/move| increment", r"\1"),
    (r"^,|\s", ""),
)


def _as_written(text: str) -> str:
    for spoken, written in _SPOKEN:
        text = re.sub(spoken, written, text)
    return text


def read_control(call: Call, text: str) -> TimeControl:
    """`10m`, `10m+5s`, `24h/move` or `10m,1m/move`."""
    found = _CONTROL.fullmatch(_as_written(fold(text[:60])))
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
