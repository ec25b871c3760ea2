"""A server's journal: its set-up, its bans, and its series of events."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import Enum, auto

from msgspec import Struct

from core.journal import Account, Actor, Fact, Line, RefusedError, Words
from core.recurrence import Recurrence


class ServerRefusal(Enum):
    MANAGERS_ONLY = auto()
    NOT_BANNED = auto()


class Setup(Struct, frozen=True, kw_only=True):
    channel: int | None = None
    referee_role: int | None = None
    organiser_role: int | None = None
    zone: str = "UTC"
    language: str = "en"
    boards: int | None = None  # a forum for the games' threads, in place of the event's channel


class ServerFact(Fact, frozen=True):
    pass


class SetUp(ServerFact, frozen=True):
    setup: Setup


class Banned(ServerFact, frozen=True):
    """`expulsion` is the line of the event's journal that expelled them."""

    account: Account
    event: int
    expulsion: int


class BanLifted(ServerFact, frozen=True):
    event: int
    expulsion: int
    reason: Words | None = None


class JoinedSeries(ServerFact, frozen=True):
    """An event counts in that series, or in none. So many of a player's `best` events count."""

    event: int
    series: str | None
    best: int = 0


class RepeatSet(ServerFact, frozen=True):
    """An event, which has or had that `start`, is to be followed by copies."""

    event: int
    start: datetime
    rule: Recurrence


class Repeated(ServerFact, frozen=True):
    previous: int
    event: int
    start: datetime


class RepeatStopped(ServerFact, frozen=True):
    event: int


@dataclass(frozen=True)
class Repeat:
    """`events` are its journals so far, and `start` is the last one's."""

    rule: Recurrence
    organiser: Account | None
    events: tuple[int, ...]
    start: datetime

    def next_start(self, now: datetime) -> datetime:
        return self.rule.next_start(self.start, now)

    def opens(self, now: datetime) -> datetime:
        """When the next event is to be made."""
        return self.next_start(now) - self.rule.signup


@dataclass
class Server:
    setup: Setup = field(default_factory=Setup)
    bans: dict[tuple[int, int], Account] = field(default_factory=dict)
    lifted: set[tuple[int, int]] = field(default_factory=set)
    series: dict[int, str] = field(default_factory=dict)  # by event
    best: dict[str, int] = field(default_factory=dict)  # by series; 0 counts every event
    repeats: dict[int, Repeat] = field(default_factory=dict)  # by their last event

    def events_in(self, series: str) -> list[int]:
        return [event for event, name in self.series.items() if name == series]

    def repeat_of(self, event: int) -> Repeat | None:
        return next((each for each in self.repeats.values() if event in each.events), None)

    def is_banned(self, account: Account | None) -> bool:
        return account in self.bans.values()


def apply(server: Server, line: Line[Fact]) -> None:
    match line.fact:
        case SetUp(setup):
            server.setup = setup
        case Banned(account, event, expulsion):
            server.bans[event, expulsion] = account
        case BanLifted(event, expulsion):
            del server.bans[event, expulsion]
            server.lifted.add((event, expulsion))
        case JoinedSeries(event, None):
            server.series.pop(event, None)
        case JoinedSeries(event, str(series), best):
            server.series[event], server.best[series] = series, best
        case RepeatSet(event, start, rule):
            events = server.repeats[event].events if event in server.repeats else (event,)
            server.repeats[event] = Repeat(rule, line.actor, events, start)
        case Repeated(previous, event, start):
            repeat = server.repeats.pop(previous)
            server.repeats[event] = replace(repeat, events=(*repeat.events, event), start=start)
            if previous in server.series:
                server.series[event] = server.series[previous]
        case RepeatStopped(event):
            del server.repeats[event]


@dataclass(frozen=True)
class Configure:
    setup: Setup

    def decide(self, server: Server, actor: Actor, now: datetime) -> list[Fact]:
        require_organiser(actor)
        return [SetUp(self.setup)] if self.setup != server.setup else []


@dataclass(frozen=True)
class LiftBan:
    account: Account
    reason: Words

    def decide(self, server: Server, actor: Actor, now: datetime) -> list[Fact]:
        require_organiser(actor)
        if not server.is_banned(self.account):
            raise RefusedError(ServerRefusal.NOT_BANNED)
        return [
            BanLifted(*ban, self.reason) for ban, who in server.bans.items() if who == self.account
        ]


@dataclass(frozen=True)
class FollowExpulsions:
    """Make the bans from one event match its standing expulsions. Safe to repeat."""

    event: int
    expulsions: dict[int, Account]

    def decide(self, server: Server, actor: Actor, now: datetime) -> list[Fact]:
        known = server.bans.keys() | server.lifted
        facts: list[Fact] = [
            Banned(account, self.event, line)
            for line, account in self.expulsions.items()
            if (self.event, line) not in known
        ]
        return facts + [
            BanLifted(event, line)
            for event, line in server.bans
            if event == self.event and line not in self.expulsions
        ]


def require_organiser(actor: Actor) -> None:
    if not actor.organiser:
        raise RefusedError(ServerRefusal.MANAGERS_ONLY)
