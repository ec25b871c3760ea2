"""Opening the next event of each repeat when its time comes."""

import secrets
from datetime import datetime
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from bot.engine.journal_store import JournalStore
from bot.engine.journals import EventJournal, Journal, ServerJournal
from bot.engine.ledger import Ledger
from bot.engine.tasks import Tasks
from bot.engine.uptime import Uptime
from core.journal import Actor
from core.series import NoteRepeat
from core.server import Repeat
from core.tournament.requests.copying import CancelUnplayed, Copy, as_organised, next_name
from storage import journals
from storage.database import Database
from storage.outbox import Notice


class Repeater:
    """Watches the servers' journals, whose alarms ring when a repeat is due and until it is done.

    The new event is written first, and says which it follows. So after a crash between that and
    the server's note of it, it is found and not made again.
    """

    def __init__(
        self, database: Database, ledger: Ledger, store: JournalStore, uptime: Uptime
    ) -> None:
        self._database = database
        self._ledger = ledger
        self._store = store
        self._uptime = uptime
        self._busy: set[int] = set()
        self._tasks = Tasks()

    async def stop(self) -> None:
        await self._tasks.stop()

    def follow(self, journal: Journal[object], notices: list[Notice]) -> None:
        if not isinstance(journal, ServerJournal) or not self._uptime.hears(journal.guild):
            return
        now = self._uptime.now()
        for latest, repeat in journal.state.repeats.items():
            if latest not in self._busy and repeat.opens(now) <= now:
                self._busy.add(latest)
                self._tasks.start(self._repeat(journal, latest, repeat, repeat.next_start(now)))

    async def _repeat(
        self, server: ServerJournal, latest: int, repeat: Repeat, start: datetime
    ) -> None:
        try:
            previous = await self._store.get_if_sound(latest)
            if not isinstance(previous, EventJournal):  # erased with its server, or set aside
                return
            await self._ledger.submit(previous, CancelUnplayed())
            made = await journals.successor(self._database, server.guild, latest)
            event = (
                await self._store.get(made) if made else await self._copy(previous, repeat, start)
            )
            assert isinstance(event, EventJournal)
            await self._ledger.submit(server, NoteRepeat(latest, event.id, event.state.schedule[0]))
        finally:
            self._busy.discard(latest)

    async def _copy(self, previous: EventJournal, repeat: Repeat, start: datetime) -> EventJournal:
        charter = as_organised(previous.state)
        hour = start.astimezone(ZoneInfo(charter.zone)).time()
        charter = replace(
            charter,
            name=next_name(charter.name),
            regulations=replace(charter.regulations, publish_at=hour),
        )
        event = self._store.new(EventJournal, previous.guild)
        copy = Copy(
            charter, start, secrets.randbits(48), source=previous.state, follows=previous.id
        )
        await self._ledger.submit(event, copy, Actor(repeat.organiser, organiser=True))
        return event
