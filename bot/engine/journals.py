"""A journal in memory: its lines, the state they fold into, and the lock that orders its writes."""

import asyncio
from abc import ABC, abstractmethod
from datetime import datetime, timedelta
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from core import server
from core.journal import Actor, Fact, Line
from core.tournament import deadlines, fold
from core.tournament.facts import EventFact
from core.tournament.requests.interruptions import NoteOutage
from core.tournament.state import Event, Phase
from storage.journals import Heading
from storage.outbox import Address

REPEAT_RETRY = timedelta(minutes=10)

S_co = TypeVar("S_co", covariant=True)
S_contra = TypeVar("S_contra", contravariant=True)


class Decider(Protocol[S_contra]):
    """What the ledger needs of a request, to whichever kind of journal: the facts it causes."""

    def decide(self, state: S_contra, actor: Actor, now: datetime, /) -> list[Fact]: ...


class Journal(ABC, Generic[S_co]):
    """One server's or event's history. A subclass gives its state and its deadlines."""

    kind: ClassVar[str]
    facts: ClassVar[type[Fact]]

    def __init__(self, id: int, guild: int) -> None:
        self.id = id
        self.guild = guild
        self.number = 0  # what members call an event; they never see `id`
        self.state = self.empty()
        self.lines: list[Line[Any]] = []
        self.addresses: dict[str, Address] = {}
        self.lock = asyncio.Lock()
        self.erased = False  # with its server; work that was under way must not bring it back
        self.is_set_aside = False  # it cannot be read or run, so nothing more is written or told

    @property
    def heading(self) -> Heading:
        return Heading(self.id, self.kind, self.guild, self.title, self.number)

    def append(self, line: Line[Any]) -> None:
        self.lines.append(line)
        self.apply(line)

    def replay(self, lines: list[Line[Any]]) -> None:
        self.state, self.lines = self.empty(), []
        for line in lines:
            self.append(line)

    @abstractmethod
    def empty(self) -> S_co: ...

    @abstractmethod
    def apply(self, line: Line[Any]) -> None: ...

    @property
    def title(self) -> str:
        return ""

    @property
    def language(self) -> str:
        return "en"

    @property
    def is_over(self) -> bool:
        return False

    @property
    def is_done_with(self) -> bool:
        """Whether nothing in it waits for anybody, so that it need not be in memory."""
        return False

    def due(self, now: datetime) -> list[Fact]:
        return []

    def next_alarm(self, now: datetime) -> datetime | None:
        return None

    def outage(self, since: datetime) -> Decider[S_co] | None:
        """The request that gives this journal's people their time back."""
        return None


class ServerJournal(Journal[server.Server]):
    """A server's set-up, bans and series."""

    kind = "server"
    facts = server.ServerFact

    def empty(self) -> server.Server:
        return server.Server()

    def apply(self, line: Line[Any]) -> None:
        server.apply(self.state, line)

    def next_alarm(self, now: datetime) -> datetime | None:
        """A repeat that is due but not done is tried again in a while."""
        times = (repeat.opens(now) for repeat in self.state.repeats.values())
        return min((time if time > now else now + REPEAT_RETRY for time in times), default=None)


class EventJournal(Journal[Event]):
    """One tournament."""

    kind = "event"
    facts = EventFact

    def empty(self) -> Event:
        return Event()

    def apply(self, line: Line[Any]) -> None:
        fold.apply(self.state, line)

    @property
    def title(self) -> str:
        return self.state.charter.name

    @property
    def is_over(self) -> bool:
        return self.state.is_over

    @property
    def language(self) -> str:
        return self.state.charter.language

    @property
    def is_done_with(self) -> bool:
        return self.is_over and not (self.state.phase is Phase.FINISHED and self.state.cases)

    def channel(self, setup: server.Setup) -> int | None:
        """Where the event is announced: its own channel, or else the server's."""
        return self.state.charter.channel or setup.channel

    def due(self, now: datetime) -> list[Fact]:
        return deadlines.due(self.state, now) if self.lines else []

    def next_alarm(self, now: datetime) -> datetime | None:
        return deadlines.next_alarm(self.state, now)

    def outage(self, since: datetime) -> Decider[Event]:
        return NoteOutage(since)


class CasualJournal(EventJournal):
    """One game between two members, outside any event."""

    kind = "casual"


KINDS: dict[str, type[Journal[object]]] = {
    each.kind: each for each in (ServerJournal, EventJournal, CasualJournal)
}
