"""Requests to a server's journal that group its events into series, and repeat them."""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto

from core.journal import Actor, Fact, RefusedError
from core.recurrence import Recurrence
from core.server import (
    JoinedSeries,
    Repeated,
    RepeatSet,
    RepeatStopped,
    Server,
    require_organiser,
)
from core.tournament.requests.signup import name_key

MAX_REPEATS = 10  # in a server


class SeriesRefusal(Enum):
    NOT_REPEATED = auto()
    TOO_MANY_REPEATS = auto()


@dataclass(frozen=True)
class JoinSeries:
    """Count an event in the series of that name, or with no name in none.

    `best` is how many of a player's events count. None keeps the series' number, and 0 is all.
    """

    event: int
    name: str | None
    best: int | None = None

    def decide(self, server: Server, actor: Actor, now: datetime) -> list[Fact]:
        require_organiser(actor)
        if not self.name:
            return [JoinedSeries(self.event, None)]
        key = name_key(self.name)
        name = next((each for each in server.best if name_key(each) == key), self.name)
        best = server.best.get(name, 0) if self.best is None else self.best
        return [JoinedSeries(self.event, name, best)]


@dataclass(frozen=True)
class SetRepeat:
    """Repeat an event, or change when. One that is in no series begins the series `name`."""

    event: int
    start: datetime
    rule: Recurrence
    name: str
    best: int | None = None

    def decide(self, server: Server, actor: Actor, now: datetime) -> list[Fact]:
        require_organiser(actor)
        known = server.repeat_of(self.event)
        if known is None and len(server.repeats) >= MAX_REPEATS:
            raise RefusedError(SeriesRefusal.TOO_MANY_REPEATS, limit=MAX_REPEATS)
        event, start = (known.events[-1], known.start) if known else (self.event, self.start)
        series = JoinSeries(event, server.series.get(event, self.name), self.best)
        return [*series.decide(server, actor, now), RepeatSet(event, start, self.rule)]


@dataclass(frozen=True)
class StopRepeat:
    """`event` is any of those that the repeat has made, or the one that it began with."""

    event: int

    def decide(self, server: Server, actor: Actor, now: datetime) -> list[Fact]:
        require_organiser(actor)
        if (repeat := server.repeat_of(self.event)) is None:
            raise RefusedError(SeriesRefusal.NOT_REPEATED)
        return [RepeatStopped(repeat.events[-1])]


@dataclass(frozen=True)
class NoteRepeat:
    """The bot has made `event` to follow `previous`. Safe to repeat."""

    previous: int
    event: int
    start: datetime

    def decide(self, server: Server, actor: Actor, now: datetime) -> list[Fact]:
        due = self.previous in server.repeats
        return [Repeated(self.previous, self.event, self.start)] if due else []
