"""Erasing a member or a server, from the file and from memory together."""

from contextlib import AsyncExitStack

from bot.engine import destinations
from bot.engine.journal_store import JournalStore
from bot.engine.journals import EventJournal, Journal, ServerJournal
from core import erasure as rules
from core.erasure import ErasureRefusal
from core.journal import Account, RefusedError
from core.server import Banned
from storage import erasure, journals
from storage.database import Database
from storage.erasure import Footprint


class Eraser:
    """Erases people's data, and says when it is too early to."""

    def __init__(self, database: Database, store: JournalStore) -> None:
        self._database = database
        self._store = store

    def require_idle(self, account: Account) -> None:
        for journal in self._store:
            if isinstance(journal, EventJournal) and rules.is_playing(journal.state, account):
                raise RefusedError(ErasureRefusal.STILL_PLAYING, name=journal.title)

    def require_finished(self, guild: int) -> None:
        for journal in self._store.events(guild):
            if not journal.is_over:
                raise RefusedError(ErasureRefusal.EVENT_UNFINISHED, name=journal.title)

    def is_banned(self, account: Account) -> bool:
        servers = (each for each in self._store if isinstance(each, ServerJournal))
        return any(server.state.is_banned(account) for server in servers)

    async def erase_member(self, account: Account, *, keep_bans: bool) -> bool:
        """Returns whether there was anything. A ban that is kept holds their id and no more."""
        ids = await erasure.journals_of_member(self._database, int(account))
        found = [journal for id in ids if (journal := await self._store.get_if_sound(id))]
        async with await _locked(found):
            self.require_idle(account)
            footprints = [_footprint(journal, account, keep_bans=keep_bans) for journal in found]
            # Of a journal that is set aside, only what the member owns can be known.
            unread = [Footprint(id) for id in ids if id in self._store.damaged]
            erased = await erasure.erase_member(self._database, int(account), footprints + unread)
            for journal, footprint in zip(found, footprints, strict=True):
                journal.replay(await journals.read(self._database, journal.id, journal.facts))
                for place in footprint.places:
                    journal.addresses.pop(place, None)
        await erasure.scrub_if_quick(self._database)
        return erased

    async def erase_server(self, guild: int) -> bool:
        """Returns whether there was anything."""
        found = [journal for journal in self._store if journal.guild == guild]
        async with await _locked(found):
            erased = await erasure.erase_server(self._database, guild)
            await self._store.forget(guild)
        await erasure.scrub_if_quick(self._database)
        return erased


async def _locked(found: list[Journal[object]]) -> AsyncExitStack:
    """Always in the same order, or two erasures could wait for each other."""
    async with AsyncExitStack() as stack:
        for journal in sorted(found, key=lambda each: each.id):
            await stack.enter_async_context(journal.lock)
        return stack.pop_all()


def _footprint(journal: Journal[object], account: Account, *, keep_bans: bool) -> Footprint:
    if isinstance(journal, ServerJournal):
        return _server_footprint(journal, account, keep_bans=keep_bans)
    assert isinstance(journal, EventJournal)
    event = journal.state
    entries = rules.entries_of(event, account)
    directs = [destinations.direct(entry) for entry in entries]
    return Footprint(
        journal.id,
        about=rules.lines_about(event, entries),
        places=[*directs, destinations.ORGANISER] if event.creator == account else directs,
        anonymous=[
            (seq, f"$.profile.{field}") for seq, field in rules.deciding_details(event, account)
        ],
    )


def _server_footprint(journal: ServerJournal, account: Account, *, keep_bans: bool) -> Footprint:
    lines = [line for line in journal.lines if hasattr(line.fact, "expulsion")]
    bans = {
        (line.fact.event, line.fact.expulsion): line.seq
        for line in lines
        if isinstance(line.fact, Banned) and line.fact.account == account
    }
    return Footprint(
        journal.id,
        about=[line.seq for line in lines if (line.fact.event, line.fact.expulsion) in bans],
        spared=[seq for ban, seq in bans.items() if keep_bans and ban in journal.state.bans],
    )
