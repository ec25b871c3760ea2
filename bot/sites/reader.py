"""What the bot has to know of a site, and what several sites' answers have in common."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from core.games import GameKind
from core.sides import BLACK, RED, Result, Side
from core.sites import Progress, Site, SiteGame

ID_ENDS = r"(?![A-Za-z0-9_])"
LONGEST_NAME = 40
_TAG = re.compile(r'^\[(\w+) "([^"\n]*)"\]', re.MULTILINE)
_DATE = re.compile(r"(\d{4})\D(\d\d)\D(\d\d)(?:\D(\d\d):(\d\d):(\d\d))?")
_EAST, _WEST = timedelta(hours=14), timedelta(hours=12)  # the furthest zones from UTC


@dataclass(frozen=True)
class Maker:
    """How a site makes a board. `read` gives its id, and the first and second side's addresses."""

    address: str
    variant: str
    read: Callable[[str], tuple[str, str, str]]
    reserves: bool = False  # it can keep the seats for two accounts


@dataclass(frozen=True)
class Reader:
    """`page` and `sources` are addresses with `{id}`. No other part of a link is ever used.

    `read` gets the id and each source's text. For what it does not understand it raises
    `ValueError` or `LookupError`.
    """

    site: Site
    link: str  # a pattern for a player's link, from the host on, with the group `id`
    page: str
    sources: tuple[str, ...]
    read: Callable[[str, Sequence[str]], SiteGame]
    gap: float = 1.0  # seconds between requests
    maker: Maker | None = None


def exactly(milliseconds: int) -> tuple[datetime, datetime]:
    moment = datetime.fromtimestamp(milliseconds / 1000, UTC)
    return moment, moment


def dated(text: str, *, in_utc: bool) -> tuple[datetime, datetime]:
    """The span that a date may mean, with or without a time of day."""
    if (found := _DATE.match(text.strip())) is None:
        raise ValueError("no date")
    year, month, day, hour, minute, second = (int(each or 0) for each in found.groups())
    first = datetime(year, month, day, hour, minute, second, tzinfo=UTC)
    last = first if found[4] else first + timedelta(days=1)
    return (first, last) if in_utc else (first - _EAST, last + _WEST)


def names(red: str | None, black: str | None) -> dict[Side, str]:
    """Cut to a name's length, and with nothing that could end a tag or a span of code."""
    given = {RED: red or "", BLACK: black or ""}
    kept = {side: re.sub(r'[\0-\x1f"\\`\[\]]', "\ufffd", name) for side, name in given.items()}
    guests = ("anonymous", "?")
    return {s: "" if n.lower() in guests else n.strip()[:LONGEST_NAME] for s, n in kept.items()}


def result_of(text: str) -> Result | None:
    return next((result for result in Result if result.value == text.strip()), None)


def progress_of(result: Result | None) -> Progress:
    """For a record, which says no more than its result."""
    return Progress.FINISHED if result else Progress.RUNNING


def tags_of(pgn: str) -> dict[str, str]:
    return dict(_TAG.findall(pgn))


def as_pgn(
    kind: GameKind | None,
    players: Mapping[Side, str],
    result: Result | None,
    moves: str,
    **more: str | None,
) -> str:
    """A record for a site that gives bare moves."""
    first = "Red" if kind is GameKind.XIANGQI else "White"
    tags = {first: players[RED], "Black": players[BLACK], "Result": result, **more}
    header = "".join(f'[{name} "{value}"]\n' for name, value in tags.items() if value)
    return moves and f"{header}\n{moves}\n"
