"""Discord's markup: keeping it out of people's text, and writing the little that the bot uses."""

import re
import unicodedata
from datetime import datetime

from discord.utils import format_dt

from bot.i18n import _

_MARKUP = re.compile(r"[\\*_~|`<>\[\]]|:(?=//)|^ *[#-]|(?<=discord)\.(?=gg)", re.MULTILINE)
_NUMBERED = re.compile(r"^( *\d+)\.(?= )", re.MULTILINE)
_MASS_MENTION = re.compile(r"@(?=everyone|here)")
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def escape(text: str) -> str:
    """Text that Discord shows as it is, and that cannot link to or mention anything."""
    text = _MARKUP.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", text)
    return _MASS_MENTION.sub("@\u200b", _NUMBERED.sub(r"\1\\.", text))


def one_line(text: str) -> str:
    """A name or a reason as it is kept: no line breaks, and nothing that reorders its sentence."""
    words = _DIRECTION_CONTROLS.sub("", unicodedata.normalize("NFC", text)).split()
    return "".join(c for c in " ".join(words) if unicodedata.category(c) not in ("Cc", "Cs"))


def when(time: datetime) -> str:
    """Each reader sees it in their own zone."""
    return format_dt(time, "F")


def clock(time: datetime) -> str:
    return format_dt(time, "T")


def mention(account: int) -> str:
    return f"<@{account}>" if account else _("someone")  # who has been erased


def role_mention(role: int) -> str:
    return f"<@&{role}>"


def channel_mention(channel: int) -> str:
    return f"<#{channel}>"
