"""The one write path: decide, commit the facts with their notices, and only then change memory."""

import logging
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from bot.engine.damage import Damage, is_the_disks_fault
from bot.engine.journal_store import JournalStore
from bot.engine.journals import Decider, Journal
from bot.engine.limiter import Limiter
from bot.engine.uptime import Uptime
from core.erasure import ErasureRefusal
from core.journal import BOT, Actor, Fact, Line, QuestionedError, RefusedError
from storage import journals
from storage.database import Database
from storage.journals import Original
from storage.outbox import Notice

log = logging.getLogger(__name__)
S = TypeVar("S")

Route = Callable[[Journal[object], Line[Fact]], list[Notice]]
Follower = Callable[[Journal[object], list[Notice]], None]


class Ledger:
    """The only writer of journals.

    `route` says who must be told of a line. `followers` are called after every commit.
    """

    def __init__(
        self, database: Database, store: JournalStore, uptime: Uptime, route: Route
    ) -> None:
        self._database = database
        self._store = store
        self._uptime = uptime
        self._route = route
        self._limiter = Limiter(database, store)
        self.followers: list[Follower] = []

    async def submit(
        self,
        journal: Journal[S],
        request: Decider[S],
        actor: Actor = BOT,
        originals: Sequence[Original] = (),
    ) -> list[Line[Fact]]:
        """Returns the lines that the request wrote. A refused one raises, and writes nothing."""
        async with journal.lock:
            if journal.erased:
                raise RefusedError(ErasureRefusal.ERASED)
            await self._catch_up(journal)
            self._store.require_sound(journal)
            facts = request.decide(journal.state, actor, self._uptime.now())
            if facts and actor.questioned and not actor.sure:
                raise QuestionedError(facts)
            await self._limiter.admit(journal, facts, actor, originals, self._uptime.now())
            lines = await self._write(journal, facts, actor, originals)
            if lines:
                try:
                    await self._catch_up(journal)
                except Exception:
                    # The request itself is safe, so its author is told so. An alarm tries again.
                    log.exception("Could not write what follows in journal %s", journal.id)
        return lines

    async def run_due(self, journal: Journal[object]) -> None:
        """Safe to call at any time, any number of times."""
        async with journal.lock:
            if journal.erased:
                return
            await self._catch_up(journal)
        self._call_followers(journal, [])

    async def _catch_up(self, journal: Journal[object]) -> None:
        with self.isolating(journal):
            while not journal.is_set_aside and (
                facts := journal.due(self._uptime.horizon(journal.guild, journal.id))
            ):
                await self._write(journal, facts, BOT)

    @contextmanager
    def isolating(self, journal: Journal[object]) -> Iterator[None]:
        """Around what the bot does by itself. An exception sets aside this journal alone."""
        try:
            yield
        except Exception as error:
            if is_the_disks_fault(error):
                raise
            if not journal.is_set_aside:
                log.exception("Journal %s has failed", journal.id)
                self._store.set_aside(journal, Damage.of(journal, error))

    async def _write(
        self,
        journal: Journal[object],
        facts: list[Fact],
        actor: Actor,
        originals: Sequence[Original] = (),
    ) -> list[Line[Fact]]:
        if not facts:
            return []
        now = self._uptime.now()
        numbered = enumerate(facts, len(journal.lines) + 1)
        lines = [Line(seq, now, actor.account, fact) for seq, fact in numbered]
        notices = [notice for line in lines for notice in self._route(journal, line)]
        bearer = next((line for line in lines if line.fact.keeps_originals), None)
        kept = [(bearer, original) for original in originals] if bearer else []
        self._store.number(journal)
        try:
            await journals.append(self._database, journal.heading, lines, notices, kept)
        except sqlite3.OperationalError:
            self._uptime.note_gap(now)  # a full disk may just have cost someone their check-in
            raise
        with self.isolating(journal):
            for line in lines:
                journal.append(line)
        self._store.keep(journal)
        self._call_followers(journal, notices)
        return lines

    def _call_followers(self, journal: Journal[object], notices: list[Notice]) -> None:
        for follow in self.followers:
            if not journal.is_set_aside:
                with self.isolating(journal):
                    follow(journal, notices)
