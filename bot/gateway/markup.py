"""Discord's markup: keeping it out of people's text, and writing the little that the bot uses."""

import re
import unicodedata
from datetime import datetime

from discord.utils import format_dt

from bot.text.i18n import _, by_ear
from core.text import LINK

_MARKUP = re.compile(
    r"[\\*_~|`<>\[\]]|:(?=//)|^ *[#-]|discord(?:app)?\.(?=gg|com/)", re.MULTILINE | re.IGNORECASE
)
_NUMBERED = re.compile(r"^( *\d+)\.(?= )", re.MULTILINE)
_MENTION = re.compile(r"(?<!\\)<@(\d+)>")
_LINK_OR_MENTION = re.compile(rf"{LINK.pattern}|<(?:#|@&?)\d{{1,20}}>")
_MASS_MENTION = re.compile(r"@(?=everyone|here)")
# Direction controls, and what takes no room or shows as a blank without being a space.
_UNSEEN = re.compile(
    "[\xad\u061c\u115f\u1160\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\u2800\u3164\ufeff\uffa0]"
)
_JOINING = ("Cf", "Mn", "Zs")  # these belong in a name, but do not make one


def escape(text: str) -> str:
    """Text that Discord shows as it is, and that cannot link to or mention anything."""
    text = _MARKUP.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", text)
    return _MASS_MENTION.sub("@\u200b", _NUMBERED.sub(r"\1\\.", text))


def one_line(text: str) -> str:
    """A name or a reason as it is kept: no line breaks, and nothing hidden. It may be empty."""
    words = _UNSEEN.sub("", unicodedata.normalize("NFC", text)).split()
    kept = "".join(c for c in " ".join(words) if unicodedata.category(c) not in ("Cc", "Cs"))
    return "" if all(unicodedata.category(c) in _JOINING for c in kept) else kept.strip()


def several_lines(text: str) -> str:
    """A longer text as it is kept: each line as `one_line` keeps it, and no empty ones."""
    return "\n".join(filter(None, map(one_line, text.splitlines())))


def escape_around_links(text: str) -> str:
    """For an organiser's words. A link works, but always shows its address, and no preview.

    A mention shows its name, and notifies nobody.
    """
    links = [found[0].rstrip(".,;:!?") for found in _LINK_OR_MENTION.finditer(text)]
    parts = []
    for link in links:
        before, _link, text = text.partition(link)
        shown = link if link[0] == "<" else escape(link) if "@" in link else f"<{link}>"
        parts += [escape(before), shown]
    return "".join([*parts, escape(text)])


def quoted(text: str) -> str:
    """Set off, so that no line of it can pass for the bot's own."""
    return "\n".join(f"> {line}" for line in escape_around_links(text).splitlines())


def when(time: datetime) -> str:
    """Each reader sees it in their own zone."""
    return format_dt(time, "F")


def deadline(time: datetime) -> str:
    """With how far off it is, which Discord keeps up to date. By ear it is said once."""
    return when(time) if by_ear() else f"{when(time)} ({time_until(time)})"


def time_until(time: datetime) -> str:
    return format_dt(time, "R")


def clock(time: datetime) -> str:
    return format_dt(time, "T")


def mention(account: int) -> str:
    return f"<@{account}>" if account else _("someone")  # who has been erased


def mentioned(text: str) -> list[int]:
    """The members that the bot's own text mentions. People's text is escaped, and mentions none."""
    return [int(account) for account in _MENTION.findall(text)]


def role_mention(role: int) -> str:
    return f"<@&{role}>"


def channel_mention(channel: int) -> str:
    return f"<#{channel}>"


def channel_url(guild: int, channel: int) -> str:
    return f"https://discord.com/channels/{guild}/{channel}"


def channel_link(words: str, guild: int, channel: int) -> str:
    """Shown as the bot's own `words`, where a mention would show the channel's name."""
    return f"[{words}](<{channel_url(guild, channel)}>)"
