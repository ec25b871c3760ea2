"""Keeping the summaries of finished events, and the ratings, in step with the journals."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.engine.journals import EventJournal, Journal
from bot.engine.tasks import Tasks
from core.ratings import after_idling, rate_event
from core.tournament import facts as f
from core.tournament.summary import summarise
from storage import journals, summaries
from storage.database import Database
from storage.outbox import Notice
from storage.summaries import Pool

log = logging.getLogger(__name__)

EVENTS_AT_ONCE = 20  # rated between two turns of the event loop


class Summariser:
    """Derives an event's summary when it finishes or is corrected, and rates from there on.

    The tables say what they lack, so whatever a crash interrupts is done by `catch_up`.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._lock = asyncio.Lock()
        self._waiting: set[int] = set()
        self._tasks = Tasks()

    async def stop(self) -> None:
        await self._tasks.stop()

    def follow(self, journal: Journal[object], notices: list[Notice]) -> None:
        finished = isinstance(journal, EventJournal) and journal.state.titles
        if finished and journal.id not in self._waiting:
            assert isinstance(journal, EventJournal)
            self._waiting.add(journal.id)
            self._tasks.start(self._refresh(journal))

    async def catch_up(self) -> None:
        """Derive all that is missing, reading journals without keeping them in memory."""
        async with self._lock:
            for id, guild in await summaries.outdated(self._database):
                journal = EventJournal(id, guild)
                try:
                    journal.replay(await journals.read(self._database, id, journal.facts))
                    await self._save(journal)
                except Exception:
                    log.exception("Could not summarise journal %s, so it is not rated", id)
            await self._rate()

    @asynccontextmanager
    async def erasing(self) -> AsyncIterator[None]:
        """Around an erasure, so that no summary that was under way writes the member back."""
        async with self._lock:
            yield
        await self.catch_up()

    async def _refresh(self, journal: EventJournal) -> None:
        async with self._lock:
            self._waiting.discard(journal.id)
            if not journal.erased:
                await self._save(journal)
                await self._rate()

    async def _save(self, journal: EventJournal) -> None:
        known = await summaries.last_line(self._database, journal.id)
        seq = len(journal.lines)
        if not known or any(_may_change_summary(line.fact) for line in journal.lines[known:]):
            summary = summarise(journal.state)
            await summaries.save(self._database, journal.id, journal.guild, seq, summary)
        elif seq > known:
            await summaries.mark_current(self._database, journal.id, seq)

    async def _rate(self) -> None:
        for pool, first in (await summaries.unrated(self._database)).items():
            turn: str | None = first
            while turn:
                turn = await self._rate_some(pool, turn)

    async def _rate_some(self, pool: Pool, turn: str) -> str | None:
        """Rate a few events from that turn on. Returns the turn of the next, if there is one."""
        found = await summaries.periods(self._database, pool, turn, EVENTS_AT_ONCE + 1)
        periods, following = found[:EVENTS_AT_ONCE], found[EVENTS_AT_ONCE:]
        accounts = {account for period in periods for account in period.accounts.values()}
        latest = await summaries.ratings_before(self._database, pool, accounts, turn)
        rated = []
        for period in periods:
            now = summaries.finish_of(period.turn)
            before = {
                entry: after_idling(latest[account][0], now - latest[account][1])
                for entry, account in period.accounts.items()
                if account in latest
            }
            after = rate_event(before, period.games)
            latest |= {who: (after[e], now) for e, who in period.accounts.items() if e in after}
            rated.append((period, after))
        await summaries.save_ratings(self._database, rated, following)
        return following[0].turn if following else None


def _may_change_summary(fact: f.EventFact) -> bool:
    return fact.changes_the_standings or isinstance(fact, f.Finished | f.Entered | f.Amended)
