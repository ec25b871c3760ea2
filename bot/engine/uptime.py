"""Knowing when the bot was away, so that no deadline passes while nobody could reach it."""

from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta

from storage.database import Database

MISSED_BEATS = 3  # a process that was frozen for this many heartbeats was away

Clock = Callable[[], datetime]  # the time in UTC, which a rehearsal simulates


class Uptime:
    """The engine's time: what it is `now`, and how far deadlines may be run.

    The stored heartbeat is the last moment at which the bot is known to have been listening.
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
        self._away = True  # until the outage before this start has been written down

    @classmethod
    async def load(cls, database: Database, interval: timedelta, clock: Clock) -> "Uptime":
        stored = await database.memo("heartbeat")
        return cls(database, interval, datetime.fromisoformat(stored) if stored else clock(), clock)

    @property
    def is_away(self) -> bool:
        frozen = self._interval and self.now() - self._last_beat > MISSED_BEATS * self._interval
        return self._away or bool(frozen)

    def horizon(self) -> datetime:
        """The time up to which deadlines may be run. It stands still while the bot is away."""
        return self._last_beat if self.is_away else self.now()

    def connect(self) -> None:
        self._connected = True

    def disconnect(self) -> None:
        self.note_gap(self.now())
        self._connected = False

    def note_gap(self, since: datetime) -> None:
        """People may have gone unheard since then. The next heartbeat gives them the time back."""
        self._last_beat, self._away = min(self.horizon(), since), True
        self._gaps += 1

    async def beat(self, note_outage: Callable[[datetime], Awaitable[None]]) -> bool:
        """Record being here, after any outage that this ends. Returns whether there was one."""
        if not self._connected:
            return False
        if was_away := self.is_away:
            self._away = True
            await note_outage(self._last_beat)
        now, gaps = self.now(), self._gaps
        await self._database.set_memo("heartbeat", now.isoformat())
        if self._connected and gaps == self._gaps:
            self._last_beat, self._away = now, False
        return was_away

    async def stop(self) -> None:
        self.disconnect()
        await self._database.set_memo("heartbeat", self._last_beat.isoformat())
