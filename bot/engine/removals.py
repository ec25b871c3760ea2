"""Servers that have removed the bot. Their events wait, and after 30 days their data is erased.

Only Discord's word counts as a removal. A server that is merely missing is never erased.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta

from bot.engine.eraser import Eraser
from bot.engine.journal_store import JournalStore
from bot.engine.ledger import Ledger
from bot.engine.summariser import Summariser
from bot.engine.uptime import Uptime
from core.journal import Account, Actor, RefusedError
from core.tournament.requests.interruptions import Pause, Resume
from storage import erasure, servers
from storage.database import Database
from storage.members import Members

log = logging.getLogger(__name__)

KEPT_FOR = timedelta(days=30)
AS_ORGANISER = Actor(None, referee=True, organiser=True)


class Removals:
    """`is_member` says whether Discord lists the bot in a server, available or not."""

    def __init__(
        self,
        database: Database,
        store: JournalStore,
        ledger: Ledger,
        uptime: Uptime,
        *,
        eraser: Eraser,
        summariser: Summariser,
        members: Members,
        is_member: Callable[[int], bool],
    ) -> None:
        self._database = database
        self._store = store
        self._ledger = ledger
        self._uptime = uptime
        self._eraser = eraser
        self._summariser = summariser
        self._members = members
        self._is_member = is_member
        self._lock = asyncio.Lock()

    async def removed(self, guild: int) -> None:
        async with self._lock:
            log.info("Removed from server %s, whose data is kept for %d days", guild, KEPT_FOR.days)
            await self._save({guild: self._uptime.now()} | await self._load())
            for journal in self._store.events(guild):
                with suppress(RefusedError):  # it is over, or paused already
                    await self._ledger.submit(journal, Pause(None), AS_ORGANISER)

    async def present(self, guild: int) -> None:
        """If the bot is back, resume the events that its removal paused, and no others."""
        async with self._lock:
            removed = await self._load()
            if since := removed.pop(guild, None):
                for journal in self._store.events(guild):
                    if (pause := journal.state.pause) and pause.at >= since and not pause.actor:
                        with suppress(RefusedError):
                            await self._ledger.submit(journal, Resume(), AS_ORGANISER)
                await self._save(removed)

    async def erase_overdue(self) -> None:
        """Not while the bot is cut off, when it could have been added again unawares."""
        async with self._lock:
            removed = await self._load()
            for guild, since in list(removed.items()):
                gone = not (self._uptime.is_away or self._is_member(guild))
                if gone and self._uptime.now() - since >= KEPT_FOR:
                    await self._erase(guild)
                    del removed[guild]
                    await self._save(removed)

    async def _erase(self, guild: int) -> None:
        log.info("Erasing server %s, which removed the bot", guild)
        for account in await erasure.erase_settings(self._database, only_in=guild):
            self._members.forget(Account(account))
        async with self._summariser.erasing():
            await self._eraser.erase_server(guild)
        self._uptime.unheard.pop(guild, None)

    async def _load(self) -> dict[int, datetime]:
        return await servers.load(self._database, servers.REMOVED)

    async def _save(self, removed: dict[int, datetime]) -> None:
        await servers.save(self._database, servers.REMOVED, removed)
