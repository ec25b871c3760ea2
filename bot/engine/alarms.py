"""Waking each journal at its next deadline, and the heartbeat. APScheduler does only the waking."""

import asyncio
import logging
import sqlite3
from datetime import UTC, datetime, timedelta
from typing import Protocol

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from bot.engine.journal_store import JournalStore
from bot.engine.journals import Journal
from bot.engine.ledger import Ledger
from bot.engine.uptime import BLIP, Uptime
from core.tournament.facts import Decided
from storage.outbox import Notice

log = logging.getLogger(__name__)

RETRY_AFTER = timedelta(seconds=30)
JUST_BEFORE = timedelta(seconds=1)


class Probe(Protocol):
    """Whether a server's members can reach the bot at this moment."""

    def is_present(self, guild_id: int, /) -> bool:
        """As far as Discord has said."""

    async def is_reachable(self, guild_id: int, /) -> bool:
        """By trying the connection."""


class Alarms:
    """Runs each journal's deadlines when they fall due."""

    def __init__(self, ledger: Ledger, store: JournalStore, uptime: Uptime, probe: Probe) -> None:
        self._probe = probe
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
        if self._uptime.hears(journal.guild) and (time := journal.next_alarm(self._uptime.now())):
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
                and self._decides_a_game(journal, self._uptime.horizon(journal.guild, journal.id))
                and not await self._probe.is_reachable(journal.guild)
            ):
                log.warning("Cannot hear server %s, so its deadlines wait", journal.guild)
                if self._probe.is_present(journal.guild):  # so it is the connection that is dead
                    self._uptime.suspect(time - JUST_BEFORE)
                else:
                    self._uptime.lose(journal.guild, time - JUST_BEFORE)
            await self._ledger.run_due(journal)
        except Exception:
            log.exception("Could not run the deadlines of journal %s", journal.id)
            self._set_for.pop(journal.id, None)
            self._set(journal, self._uptime.now() + RETRY_AFTER)

    async def beat(self) -> None:
        """After an outage, every journal gets its time back before any deadline is run."""
        try:
            async with self._beating:
                was_away = await self._uptime.beat(self._note_outage)
                heard_again = await self._note_returns()
        except sqlite3.OperationalError as error:
            log.error("Deadlines wait until the database can be written: %s", error)
            self._uptime.note_gap(self._uptime.now())
            return
        for journal in self._store if was_away or heard_again else ():
            if was_away or journal.guild in heard_again:
                await self._wake(journal)

    async def _note_outage(self, since: datetime, is_blip: bool) -> None:
        """A blip is an outage only for an event in which it could have decided a game."""
        if not is_blip:
            log.info("Listening, after a gap since %s", since.isoformat(timespec="seconds"))
        for journal in self._store:
            if journal.guild in self._uptime.unheard or not self._probe.is_present(journal.guild):
                self._uptime.lose(journal.guild, since)
            elif not is_blip or self._decides_a_game(journal, self._uptime.now() + BLIP):
                await self._give_back(journal, since)

    async def _note_returns(self) -> set[int]:
        """Give their time back to the servers that were unheard and are here again."""
        unheard = self._uptime.unheard
        back = set() if self._uptime.is_away else set(filter(self._probe.is_present, unheard))
        for guild in back:
            log.info("Hearing server %s again", guild)
            for journal in self._store:
                if journal.guild == guild:
                    await self._give_back(journal, unheard[guild])
            if self._probe.is_present(guild):
                unheard.pop(guild, None)
        return back

    async def _give_back(self, journal: Journal[object], since: datetime) -> None:
        with self._ledger.isolating(journal):
            since = min(since, self._uptime.stopped.get(journal.id, since))
            if not journal.erased and (request := journal.outage(since)):
                await self._ledger.submit(journal, request)
        if not journal.is_set_aside:
            self._uptime.stopped.pop(journal.id, None)

    def _decides_a_game(self, journal: Journal[object], by: datetime) -> bool:
        with self._ledger.isolating(journal):
            return any(isinstance(fact, Decided) for fact in journal.due(by))
        return False
