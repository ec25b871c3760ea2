"""Knowing when the bot was away, so that no deadline passes while nobody could reach it."""

from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta

from discord.utils import utcnow

from storage.database import Database

MISSED_BEATS = 3  # a process that was frozen for this many heartbeats was away


class Uptime:
    """The stored heartbeat is the last moment at which the bot is known to have been listening."""

    def __init__(self, database: Database, interval: timedelta, last_beat: datetime) -> None:
        self._database = database
        self._interval = interval
        self._last_beat = last_beat
        self._connected = False
        self._falters = 0
        self._away = True  # until the outage before this start has been written down

    @classmethod
    async def load(cls, database: Database, interval: timedelta) -> "Uptime":
        stored = await database.memo("heartbeat")
        return cls(database, interval, datetime.fromisoformat(stored) if stored else utcnow())

    @property
    def is_away(self) -> bool:
        frozen = self._interval and utcnow() - self._last_beat > MISSED_BEATS * self._interval
        return self._away or bool(frozen)

    def horizon(self) -> datetime:
        """The time up to which deadlines may be run. It stands still while the bot is away."""
        return self._last_beat if self.is_away else utcnow()

    def connect(self) -> None:
        self._connected = True

    def disconnect(self) -> None:
        self.falter(utcnow())
        self._connected = False

    def falter(self, since: datetime) -> None:
        """People may have gone unheard since then. The next heartbeat gives them the time back."""
        self._last_beat, self._away = min(self.horizon(), since), True
        self._falters += 1

    async def beat(self, note_outage: Callable[[datetime], Awaitable[None]]) -> bool:
        """Record being here, after any outage that this ends. Returns whether there was one."""
        if not self._connected:
            return False
        if was_away := self.is_away:
            self._away = True
            await note_outage(self._last_beat)
        now, falters = utcnow(), self._falters
        await self._database.set_memo("heartbeat", now.isoformat())
        if self._connected and falters == self._falters:
            self._last_beat, self._away = now, False
        return was_away

    async def stop(self) -> None:
        self.disconnect()
        await self._database.set_memo("heartbeat", self._last_beat.isoformat())
