"""The journals in memory. Open ones are loaded at start-up, and closed ones when asked for."""

import asyncio
import logging
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from typing import TypeVar
from weakref import WeakValueDictionary

from bot.engine import destinations
from bot.engine.damage import Damage, blank, is_the_disks_fault, replay
from bot.engine.journals import CasualJournal, EventJournal, Journal, ServerJournal
from core.journal import RefusedError
from storage import journals, outbox
from storage.database import Database
from storage.journals import Heading
from storage.outbox import Address

log = logging.getLogger(__name__)

IDLE_SWEEPS = 60  # a finished journal that nobody has used for so many leaves memory
FINISHED_KEPT = 20  # beyond so many, the least recently used leave at the next sweep

J = TypeVar("J", bound=Journal[object])


class DamageRefusal(Enum):
    EVENT_SET_ASIDE = auto()
    SERVER_SET_ASIDE = auto()


def set_aside_error(damage: Damage) -> RefusedError:
    heading = damage.heading
    if heading.kind == ServerJournal.kind:
        return RefusedError(DamageRefusal.SERVER_SET_ASIDE)
    return RefusedError(DamageRefusal.EVENT_SET_ASIDE, name=heading.title or heading.number)


class JournalStore:
    """Finds a journal by its id, by its server, or by one of its Discord channels.

    One that is set aside is in no list, and asking for it raises the refusal that says so.
    `on_damage` is called as that happens.
    """

    def __init__(self, database: Database, last_id: int, last_numbers: dict[int, int]) -> None:
        self._database = database
        self._last_id = last_id
        self._last_numbers = Counter(last_numbers)  # by server
        self._journals: dict[int, Journal[object]] = {}
        self._servers: dict[int, ServerJournal] = {}
        self._events: dict[int, dict[int, EventJournal]] = defaultdict(dict)  # by server and id
        self._places: dict[int, tuple[Journal[object], str]] = {}  # by Discord's channel id
        self._loading = asyncio.Lock()
        self._idle: Counter[int] = Counter()  # sweeps since a finished journal was last used
        self._closed: dict[int, int] = {}  # how many lines it had when it was closed
        # Work that is under way may hold one that has left, and there must never be two of it.
        self._released: WeakValueDictionary[int, Journal[object]] = WeakValueDictionary()
        self.damaged: dict[int, Damage] = {}
        self.on_damage: Callable[[Damage], None] = lambda damage: None

    @classmethod
    async def load(cls, database: Database) -> "JournalStore":
        store = cls(
            database, await journals.last_id(database), await journals.last_numbers(database)
        )
        headings = await journals.open_headings(database)
        for heading in sorted(headings, key=lambda each: each.kind != ServerJournal.kind):
            await store._read(heading)
        return store

    async def _read(self, heading: Heading) -> None:
        journal = blank(heading)
        try:
            damage = replay(journal, await journals.stored(self._database, journal.id))
        except Exception as error:
            if is_the_disks_fault(error):
                raise
            damage = Damage.of(journal, error, 1)
        if damage:
            named = heading._replace(title=journal.title or heading.title)
            self.set_aside(journal, replace(damage, heading=named))
        elif (server := self._damaged_server(heading.guild)) and server.line:
            # Its roles, bans and channel are not known.
            self.set_aside(journal, Damage.of(journal, LookupError("its server's set-up")))
        else:
            for place, address in (await outbox.addresses(self._database, journal.id)).items():
                self.locate(journal, place, address)
            self.keep(journal)

    def set_aside(self, journal: Journal[object], damage: Damage) -> None:
        """Until the next start, which tries it again. Nothing stored is changed."""
        if journal.is_set_aside:
            return
        log.error("Set aside, while the rest runs on. %s", damage)
        journal.is_set_aside = True
        self.damaged[journal.id] = damage
        self._remove([journal])
        if isinstance(journal, ServerJournal):  # or a second one would be begun
            self._servers[journal.guild] = journal
        self.on_damage(damage)

    def require_sound(self, journal: Journal[object]) -> None:
        """Nor is anything begun in a server whose set-up is set aside."""
        server = None if journal.lines else self._damaged_server(journal.guild)
        if damage := self.damaged.get(journal.id, server):
            raise set_aside_error(damage)

    def _damaged_server(self, guild: int) -> Damage | None:
        return self.damaged.get(self._servers[guild].id) if guild in self._servers else None

    async def close_finished(self) -> list[Journal[object]]:
        """Keep them from being loaded at the next start. Returns those that have all been told."""
        finished = [each for each in self if each.is_done_with]
        for journal in finished:
            if self._closed.get(journal.id) != len(journal.lines):
                async with journal.lock:
                    if journal.is_done_with and await journals.close(
                        self._database, journal.heading
                    ):
                        self._closed[journal.id] = len(journal.lines)
        return [each for each in finished if self._closed.get(each.id) == len(each.lines)]

    async def sweep(self) -> None:
        """Close what has finished, and let go of it once it is no longer asked about."""
        closed = sorted(await self.close_finished(), key=lambda each: self._idle[each.id])
        self._idle.update(each.id for each in closed)
        leaving = [
            journal
            for rank, journal in enumerate(closed)
            if (rank >= FINISHED_KEPT or self._idle[journal.id] > IDLE_SWEEPS)
            and journal.id in self._journals
        ]
        self._remove(leaving)
        self._released.update({journal.id: journal for journal in leaving})

    def _remove(self, leaving: list[Journal[object]]) -> None:
        for journal in leaving:
            for index in (self._journals, self._events[journal.guild], self._idle, self._closed):
                index.pop(journal.id, None)
        if gone := set(leaving):
            self._places = {id: at for id, at in self._places.items() if at[0] not in gone}

    def new(self, kind: type[J], guild: int) -> J:
        """A journal that exists only once something has been written to it."""
        self._last_id += 1
        return kind(self._last_id, guild)

    def number(self, journal: Journal[object]) -> None:
        """Give an event its server's next number, once it is sure to be written."""
        if type(journal) is EventJournal and not journal.number:
            self._last_numbers[journal.guild] += 1
            journal.number = self._last_numbers[journal.guild]

    def keep(self, journal: Journal[object]) -> None:
        if journal.is_set_aside:
            return
        if self._released.pop(journal.id, None):
            for place, address in journal.addresses.items():
                self.locate(journal, place, address)
        self._idle.pop(journal.id, None)
        self._journals[journal.id] = journal
        if isinstance(journal, ServerJournal):
            self._servers[journal.guild] = journal
        elif type(journal) is EventJournal:
            self._events[journal.guild][journal.id] = journal

    async def forget(self, guild: int) -> None:
        """For a server whose journals have been erased."""
        async with self._loading:
            for journal in (*self, *self._released.values()):
                if journal.guild == guild:
                    journal.erased = True
                    self._journals.pop(journal.id, None)
                    self._released.pop(journal.id, None)
            self.damaged = {id: d for id, d in self.damaged.items() if d.heading.guild != guild}
            self._servers.pop(guild, None)
            self._last_numbers.pop(guild, None)
            self._events.pop(guild, None)
            self._places = {id: at for id, at in self._places.items() if not at[0].erased}

    def __iter__(self) -> Iterator[Journal[object]]:
        return iter(list(self._journals.values()))

    async def get(self, id: int) -> Journal[object] | None:
        if journal := self._journals.get(id) or self._released.get(id):
            self.keep(journal)
        elif id not in self.damaged:
            async with self._loading:
                is_known = any(id in each for each in (self._journals, self.damaged))
                if not is_known and (found := await journals.heading(self._database, id)):
                    await self._read(found)
        if id in self.damaged:
            raise set_aside_error(self.damaged[id])
        return self._journals.get(id)

    async def get_if_sound(self, id: int) -> Journal[object] | None:
        with suppress(RefusedError):
            return await self.get(id)
        return None

    def server(self, guild: int) -> ServerJournal:
        if guild not in self._servers:
            self._servers[guild] = self.new(ServerJournal, guild)
        return self._servers[guild]

    def events(self, guild: int | None = None) -> list[EventJournal]:
        """Those in memory, the oldest first."""
        servers = self._events.values() if guild is None else [self._events[guild]]
        return sorted((each for events in servers for each in events.values()), key=lambda e: e.id)

    def casual_games(self) -> list[CasualJournal]:
        found = (each for each in self._journals.values() if isinstance(each, CasualJournal))
        return [each for each in found if not each.is_over]

    def locate(self, journal: Journal[object], place: str, address: Address) -> None:
        journal.addresses[place] = address
        if not destinations.is_card(place):  # a card is a message in some other place
            self._places[address.channel] = journal, place

    def place_at(self, channel: int) -> tuple[Journal[object], str] | None:
        """What a channel is to the journals in memory."""
        return self._places.get(channel)

    async def find_place(self, channel: int) -> tuple[Journal[object], str] | None:
        if channel not in self._places and (id := await outbox.journal_at(self._database, channel)):
            await self.get(id)
        return self.place_at(channel)
