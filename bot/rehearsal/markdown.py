"""Discord's markdown, read as its client shows it."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime

from core.text import LINK

_RULES = {
    "escaped": r"\\(?P<escaped>[^\w\s]|_)",
    "block": r"```(?:[a-z]*\n)?(?P<block>(?s:.+?))\n?```",
    "code": r"(?P<ticks>``?)(?P<code>(?s:.+?))(?P=ticks)",
    "mention": r"<(?P<mention>(?:@[!&]?|#)\d+)>",
    "time": r"<t:(?P<time>\d{1,11}(?::[tTdDfFR])?)>",
    "worded": r"\[(?P<worded>[^\]\n]+)\]\(<https://discord\.com/channels/[\d/]+>\)",
    "link": f"(?P<link>{LINK.pattern})",
    "heading": r"^#{1,3} (?P<heading>.+)",
    "small": r"^-# (?P<small>.+)",
    "quote": r"^> (?P<quote>.*)",
    "bold": r"\*\*(?P<bold>(?s:\\.|[^\\])+?)\*\*(?!\*)",
    "underline": r"__(?P<underline>(?s:\\.|[^\\])+?)__",
    "italic": r"(?P<mark>\*(?=\S)|\b_)(?P<italic>(?s:\\.|[^\\])+?)(?P=mark)",
    "strike": r"~~(?P<strike>(?s:\\.|[^\\])+?)~~",
    "spoiler": r"\|\|(?P<spoiler>(?s:\\.|[^\\])+?)\|\|",
}
_TOKEN = re.compile("|".join(_RULES.values()), re.MULTILINE)
_TIME_STYLES = {
    "t": "{0:%H:%M} UTC",
    "T": "{0:%H:%M:%S} UTC",
    "d": "{0:%Y-%m-%d}",
    "D": "{0.day} {0:%B %Y}",
    "f": "{0.day} {0:%B %Y %H:%M} UTC",
    "F": "{0:%A}, {0.day} {0:%B %Y %H:%M} UTC",
}
_UNITS = {"day": 86400, "hour": 3600, "minute": 60, "second": 1}


@dataclass(frozen=True)
class Span:
    """A run of text. Its styles are names of rules, the outermost first."""

    text: str
    styles: tuple[str, ...] = ()


def spans(
    content: str, name_of: Callable[[str], str], now: datetime, styles: tuple[str, ...] = ()
) -> Iterator[Span]:
    """`name_of` turns what is inside a mention, such as `@123`, into what a reader sees."""
    end = 0
    for token in _TOKEN.finditer(content):
        yield Span(content[end : token.start()], styles)
        end = token.end()
        rule = token.lastgroup or ""
        inner, styled = token[rule], (*styles, rule)
        match rule:
            case "escaped":
                yield Span(inner, styles)
            case "block" | "code" | "link":
                yield Span(inner, styled)
            case "worded":
                yield Span(inner, (*styles, "link"))
            case "mention":
                yield Span(name_of(inner), styled)
            case "time":
                yield Span(_time_text(inner, now), styled)
            case _ if rule in styles:
                yield Span(token[0], styles)
            case _:
                yield from spans(inner, name_of, now, styled)
    yield Span(content[end:], styles)


def plain(runs: Iterable[Span]) -> str:
    """Backticks stay, because they show where a command begins and ends."""
    return "".join(f"`{run.text}`" if "code" in run.styles else run.text for run in runs)


def _time_text(stamp: str, now: datetime) -> str:
    seconds, _, style = stamp.partition(":")
    time = datetime.fromtimestamp(int(seconds), UTC)
    if style != "R":
        return _TIME_STYLES[style or "f"].format(time)
    ahead = (time - now).total_seconds()
    for unit, length in _UNITS.items():
        if abs(ahead) >= length:
            count = round(abs(ahead) / length)
            amount = f"{count} {unit}{'' if count == 1 else 's'}"
            return f"in {amount}" if ahead > 0 else f"{amount} ago"
    return "now"
