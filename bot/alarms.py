"""Waking each journal at its next deadline, and the heartbeat. APScheduler does only the waking."""

import asyncio
import logging
from datetime import UTC, datetime, timedelta
from typing import Any

from apscheduler.schedulers.asyncio import AsyncIOScheduler
from discord.utils import utcnow

from bot.journals import Journal
from bot.ledger import Ledger
from bot.shelf import Shelf
from bot.uptime import Uptime
from storage.outbox import Notice

log = logging.getLogger(__name__)

RETRY_AFTER = timedelta(seconds=30)


class Alarms:
    def __init__(self, ledger: Ledger, shelf: Shelf, uptime: Uptime) -> None:
        self._ledger = ledger
        self._shelf = shelf
        self._uptime = uptime
        self._set_for: dict[int, datetime] = {}
        self._beating = asyncio.Lock()
        # By default APScheduler drops a job that is a second late, or whose last run is unfinished.
        defaults = {"misfire_grace_time": None, "max_instances": 1_000}
        self.scheduler = AsyncIOScheduler(timezone=UTC, job_defaults=defaults)

    def start(self, heartbeat: timedelta) -> None:
        self.scheduler.start()
        if heartbeat:
            self.scheduler.add_job(self.beat, "interval", seconds=heartbeat.total_seconds())

    def stop(self) -> None:
        self.scheduler.shutdown(wait=False)

    def follow(self, journal: Journal[Any], notices: list[Notice]) -> None:
        """An alarm that rings too early does no harm, so one is only ever brought forward."""
        if not self._uptime.is_away and (time := journal.next_alarm(utcnow())):
            self._set(journal, time)

    def _set(self, journal: Journal[Any], time: datetime) -> None:
        if journal.id not in self._set_for or time < self._set_for[journal.id]:
            self._set_for[journal.id] = time
            self.scheduler.add_job(
                self._ring,
                "date",
                [journal],
                id=str(journal.id),
                run_date=time,
                replace_existing=True,
            )

    async def _ring(self, journal: Journal[Any]) -> None:
        self._set_for.pop(journal.id, None)
        try:
            await self._ledger.run_due(journal)
        except Exception:
            log.exception("Could not run the deadlines of journal %s", journal.id)
            self._set_for.pop(journal.id, None)
            self._set(journal, utcnow() + RETRY_AFTER)

    async def beat(self) -> None:
        """After an outage, every journal gets its time back before any deadline is run."""
        async with self._beating:
            was_away = await self._uptime.beat(self._note_outage)
        if was_away:
            for journal in self._shelf:
                await self._ring(journal)

    async def _note_outage(self, since: datetime) -> None:
        for journal in self._shelf:
            if request := journal.outage(since):
                await self._ledger.submit(journal, request)
