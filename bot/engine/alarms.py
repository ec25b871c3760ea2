"""Waking each journal at its next deadline, and the heartbeat. APScheduler does only the waking."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from bot.engine.journal_store import JournalStore
from bot.engine.journals import Journal
from bot.engine.ledger import Ledger
from bot.engine.uptime import Uptime
from core.tournament.facts import Decided
from storage.outbox import Notice

log = logging.getLogger(__name__)

RETRY_AFTER = timedelta(seconds=30)
JUST_BEFORE = timedelta(seconds=1)

IsReachable = Callable[[int], Awaitable[bool]]


class Alarms:
    """Runs each journal's deadlines when they fall due.

    `is_reachable` says whether a server's members can reach the bot at this moment.
    """

    def __init__(
        self, ledger: Ledger, store: JournalStore, uptime: Uptime, is_reachable: IsReachable
    ) -> None:
        self._is_reachable = is_reachable
        self._ledger = ledger
        self._store = store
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

    def follow(self, journal: Journal[object], notices: list[Notice]) -> None:
        """After a commit. Waking too early does no harm, so an alarm is only brought forward."""
        if not self._uptime.is_away and (time := journal.next_alarm(self._uptime.now())):
            self._set(journal, time)

    def _set(self, journal: Journal[object], time: datetime) -> None:
        if journal.id not in self._set_for or time < self._set_for[journal.id]:
            self._set_for[journal.id] = time
            self.scheduler.add_job(
                self._wake,
                "date",
                [journal],
                id=str(journal.id),
                run_date=time,
                replace_existing=True,
            )

    async def _wake(self, journal: Journal[object]) -> None:
        time = self._set_for.pop(journal.id, None)
        try:
            if (
                time
                and self._decides_a_game(journal)
                and not await self._is_reachable(journal.guild)
            ):
                log.warning("Cannot hear server %s, so its deadlines wait", journal.guild)
                self._uptime.note_gap(time - JUST_BEFORE)
            await self._ledger.run_due(journal)
        except Exception:
            log.exception("Could not run the deadlines of journal %s", journal.id)
            self._set_for.pop(journal.id, None)
            self._set(journal, self._uptime.now() + RETRY_AFTER)

    def _decides_a_game(self, journal: Journal[object]) -> bool:
        return any(isinstance(fact, Decided) for fact in journal.due(self._uptime.horizon()))

    async def beat(self) -> None:
        """After an outage, every journal gets its time back before any deadline is run."""
        try:
            async with self._beating:
                was_away = await self._uptime.beat(self._note_outage)
        except sqlite3.OperationalError as error:
            log.error("Deadlines wait until the database can be written: %s", error)
            self._uptime.note_gap(self._uptime.now())
            return
        if was_away:
            for journal in self._store:
                await self._wake(journal)

    async def _note_outage(self, since: datetime) -> None:
        log.info("Listening, after a gap since %s", since.isoformat(timespec="seconds"))
        for journal in self._store:
            if request := journal.outage(since):
                await self._ledger.submit(journal, request)
