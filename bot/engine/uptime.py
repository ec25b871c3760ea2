"""Knowing when the bot was away, so that no deadline passes while nobody could reach it."""

from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta

from storage import servers
from storage.database import Database

MISSED_BEATS = 3  # a process that was frozen for this many heartbeats was away
BLIP = timedelta(seconds=2)  # a break that is resumed this soon still lets a button be answered

Clock = Callable[[], datetime]  # the time in UTC, which a rehearsal simulates


class Uptime:
    """The engine's time: what it is `now`, and how far deadlines may be run.

    The stored heartbeat is the last moment at which the bot is known to have been listening. One
    server can be `unheard` while the bot hears the others, and only its deadlines wait.
    """

    def __init__(
        self, database: Database, interval: timedelta, last_beat: datetime, clock: Clock
    ) -> None:
        self.now = clock
        self._database = database
        self._interval = interval
        self._last_beat = last_beat
        self._connected = False
        self._gaps = 0
        self._is_blip = False  # the gap is a dropped connection, which nobody may have felt
        self._is_suspect = False  # the connection has left a question unanswered
        self.unheard: dict[int, datetime] = {}  # by server, since when
        self._unheard_as_stored: dict[int, datetime] = {}
        self.stopped: dict[int, datetime] = {}  # by journal, since when it has been set aside
        self._stopped_as_stored: dict[int, datetime] = {}
        self._away = True  # until the outage before this start has been written down

    @classmethod
    async def load(cls, database: Database, interval: timedelta, clock: Clock) -> "Uptime":
        stored = await database.memo("heartbeat")
        self = cls(database, interval, datetime.fromisoformat(stored) if stored else clock(), clock)
        self._unheard_as_stored = await servers.load(database, servers.UNHEARD)
        self.unheard = dict(self._unheard_as_stored)
        self._stopped_as_stored = await servers.load(database, servers.STOPPED)
        self.stopped = dict(self._stopped_as_stored)
        return self

    @property
    def is_away(self) -> bool:
        frozen = self._interval and self.now() - self._last_beat > MISSED_BEATS * self._interval
        return self._away or bool(frozen)

    def hears(self, guild: int) -> bool:
        return not (self.is_away or guild in self.unheard)

    def horizon(self, guild: int = 0, journal: int = 0) -> datetime:
        """The time up to which deadlines may be run. It stands still while the bot is away."""
        horizon = self._last_beat if self.is_away else self.now()
        return min(horizon, self.unheard.get(guild, horizon), self.stopped.get(journal, horizon))

    def connect(self) -> None:
        self._connected, self._is_suspect = True, False
        self._is_blip &= self.now() - self._last_beat <= BLIP

    def disconnect(self) -> None:
        if self._connected:
            was_listening = not (self.is_away or self._is_suspect)
            self.note_gap(self.now())
            self._connected, self._is_blip = False, was_listening

    def receive(self, sent: datetime) -> None:
        """What a resume replays can show that the connection died well before it was missed."""
        if self._is_blip and self.now() - sent > BLIP:
            self.note_gap(sent)

    def note_gap(self, since: datetime) -> None:
        """People may have gone unheard since then. The next heartbeat gives them the time back."""
        self._last_beat, self._away, self._is_blip = min(self.horizon(), since), True, False
        self._gaps += 1

    def suspect(self, since: datetime) -> None:
        """The connection seems dead. However quickly it is replaced, that will be no mere blip."""
        self.note_gap(since)
        self._is_suspect = True

    def lose(self, guild: int, since: datetime) -> None:
        """As `note_gap`, for one server. It stays `unheard` until its time has been given back."""
        self.unheard[guild] = min(self.horizon(guild), since)

    def stop_journal(self, guild: int, journal: int) -> None:
        """As `lose`, for a journal set aside. A start that can run it gives the time back."""
        self.stopped[journal] = self.horizon(guild, journal)

    def keep_stopped(self, journals: set[int]) -> None:
        """Only these can be owed time. The rest have finished or been erased."""
        self.stopped = {id: since for id, since in self.stopped.items() if id in journals}

    async def beat(self, note_outage: Callable[[datetime, bool], Awaitable[None]]) -> bool:
        """Record being here, after any gap that this ends. Returns whether there was one.

        `note_outage` is told when the gap began, and whether it was only a blip.
        """
        if not self._connected:
            return False
        gaps = self._gaps
        if was_away := self.is_away:
            self._away = True
            await note_outage(self._last_beat, self._is_blip)
        now = self.now()
        await self._store(now)
        if self._connected and gaps == self._gaps:
            self._last_beat, self._away, self._is_blip = now, False, False
        return was_away

    async def stop(self) -> None:
        self.disconnect()
        await self._store(self._last_beat)

    async def _store(self, heartbeat: datetime) -> None:
        if (unheard := dict(self.unheard)) != self._unheard_as_stored:
            await servers.save(self._database, servers.UNHEARD, unheard)
            self._unheard_as_stored = unheard
        if (stopped := dict(self.stopped)) != self._stopped_as_stored:
            await servers.save(self._database, servers.STOPPED, stopped)
            self._stopped_as_stored = stopped
        await self._database.set_memo("heartbeat", heartbeat.isoformat())
