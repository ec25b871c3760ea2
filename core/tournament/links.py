"""Whether a game on a playing site is the one that was paired."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from enum import Enum, auto
from typing import NamedTuple

from core.journal import Words
from core.sides import BLACK, RED, Side
from core.sites import Progress, Site, SiteGame
from core.tournament import facts as f
from core.tournament.schedule import game_ends
from core.tournament.state import Event, Game

CLOCK_DRIFT = timedelta(minutes=1)  # between a site and the bot


class Difference(Enum):
    GAME = auto()
    COLOURS = auto()
    RED_NAME = auto()
    BLACK_NAME = auto()
    EARLY = auto()
    LATE = auto()
    RUNNING = auto()
    ABORTED = auto()
    USED = auto()


class Alias(NamedTuple):
    """What a player says that they are called on a site. Nobody has verified it.

    `since` is None for a name that anyone could hold there: one given for no site in particular,
    or by two members.
    """

    name: str
    since: datetime | None = None

    def matches(self, name: str) -> bool:
        return self.name.casefold() == name.casefold()


def window(event: Event, game: Game) -> tuple[datetime, datetime]:
    """When the game had to begin. One that was voided or adjourned starts afresh."""
    opened = event.line(game.replayed_from or game.line.seq).at
    return opened, game_ends(event, game)


def differences(
    event: Event, game: Game, played: SiteGame, aliases: Mapping[Side, Alias], *, used: bool
) -> list[Difference]:
    """A player who has given no name differs from nobody, except from a guest."""
    opened, closed = window(event, game)
    wrong = {
        side: not played.names[side]
        or (side in aliases and not aliases[side].matches(played.names[side]))
        for side in Side
    }
    swapped = all(alias.matches(played.names[side.other]) for side, alias in aliases.items())
    swapped = swapped and any(wrong[side] for side in aliases)
    found = {
        Difference.GAME: played.kind is not event.regulations.game,
        Difference.COLOURS: swapped,
        Difference.RED_NAME: wrong[RED] and not swapped,
        Difference.BLACK_NAME: wrong[BLACK] and not swapped,
        Difference.EARLY: played.began[1] < opened - CLOCK_DRIFT,
        Difference.LATE: played.began[0] > closed + CLOCK_DRIFT,
        Difference.RUNNING: played.progress is Progress.RUNNING,
        Difference.ABORTED: played.progress is Progress.ABORTED,
        Difference.USED: used,
    }
    return [difference for difference, holds in found.items() if holds]


def is_used(link: str, events: Iterable[Event], but: Game) -> bool:
    """Whether that game on a site stands as another pairing's, or as this one's void attempt.

    A link counts once its names or its result are settled, so pasting another pair's spoils none.
    """
    for event in events:
        for game in event.games.values():
            attempts = [each.reports for each in game.voided.values()]
            for reports in attempts if game is but else [game.reports, *attempts]:
                given = (line.fact.evidence for line in reports.values())
                checks = (each.check for each in given if each.link == link and each.check)
                if any(check.named or game.score for check in checks):
                    return True
    return False


def checked(
    site: Site, played: SiteGame, aliases: Mapping[Side, Alias], side: Side, opened: datetime
) -> f.SiteCheck:
    """What a link with no differences shows, when `side` reports it for a game `opened` then.

    A reporter who names themself afterwards could pick whoever last beat their opponent. And an
    opponent's name for some other site may be the reporter's second account on this one.
    """
    named = len(aliases) == len(Side)
    own, theirs = (aliases[each].since if named else None for each in (side, side.other))
    beforehand = bool(own and theirs and own <= max(opened, played.began[0]))
    return f.SiteCheck(
        site, Words(played.names[RED]), Words(played.names[BLACK]), named, beforehand
    )
