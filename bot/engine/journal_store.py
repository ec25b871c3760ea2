"""The journals in memory. Open ones are loaded at start-up, and closed ones when asked for."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import TypeVar

from bot.engine import destinations
from bot.engine.journals import KINDS, CasualJournal, EventJournal, Journal, ServerJournal
from storage import journals, outbox
from storage.database import Database
from storage.journals import Heading
from storage.outbox import Address

J = TypeVar("J", bound=Journal[object])


class JournalStore:
    """Finds a journal by its id, by its server, or by one of its Discord channels."""

    def __init__(self, database: Database, last_id: int, last_numbers: dict[int, int]) -> None:
        self._database = database
        self._last_id = last_id
        self._last_numbers = Counter(last_numbers)  # by server
        self._journals: dict[int, Journal[object]] = {}
        self._servers: dict[int, ServerJournal] = {}
        self._events: dict[int, dict[int, EventJournal]] = defaultdict(dict)  # by server and id
        self._places: dict[int, tuple[Journal[object], str]] = {}  # by Discord's channel id
        self._loading = asyncio.Lock()

    @classmethod
    async def load(cls, database: Database) -> "JournalStore":
        store = cls(
            database, await journals.last_id(database), await journals.last_numbers(database)
        )
        for heading in await journals.open_headings(database):
            await store._read(heading)
        return store

    async def _read(self, heading: Heading) -> None:
        journal = KINDS[heading.kind](heading.id, heading.guild)
        journal.number = heading.number
        journal.replay(await journals.read(self._database, journal.id, journal.facts))
        for place, address in (await outbox.addresses(self._database, journal.id)).items():
            self.locate(journal, place, address)
        self.keep(journal)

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
        self._journals[journal.id] = journal
        if isinstance(journal, ServerJournal):
            self._servers[journal.guild] = journal
        elif type(journal) is EventJournal:
            self._events[journal.guild][journal.id] = journal

    async def forget(self, guild: int) -> None:
        """For a server whose journals have been erased."""
        async with self._loading:
            for journal in self:
                if journal.guild == guild:
                    self._journals.pop(journal.id).erased = True
            self._servers.pop(guild, None)
            self._last_numbers.pop(guild, None)
            self._events.pop(guild, None)
            self._places = {id: at for id, at in self._places.items() if not at[0].erased}

    def __iter__(self) -> Iterator[Journal[object]]:
        return iter(list(self._journals.values()))

    async def get(self, id: int) -> Journal[object] | None:
        if id not in self._journals:
            async with self._loading:
                if id not in self._journals and (
                    found := await journals.heading(self._database, id)
                ):
                    await self._read(found)
        return self._journals.get(id)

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
