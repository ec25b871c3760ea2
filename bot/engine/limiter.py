"""Holding each request of a member to `core.limits`, after the rules have allowed it."""

from collections.abc import Sequence
from datetime import datetime

from bot.engine.journal_store import JournalStore
from bot.engine.journals import CasualJournal, EventJournal, Journal
from core import limits
from core.journal import Actor, Fact, RefusedError
from storage import journals
from storage.database import Database
from storage.journals import Original


class Limiter:
    """The day's counts are in memory, so a restart forgives them."""

    def __init__(self, database: Database, store: JournalStore) -> None:
        self._database = database
        self._store = store
        self._counts = limits.DailyCounts()

    async def admit(
        self,
        journal: Journal[object],
        facts: list[Fact],
        actor: Actor,
        originals: Sequence[Original],
        now: datetime,
    ) -> None:
        """Raises a refusal if this is one too many. The bot's own steps are never limited."""
        if not (facts and actor.account):
            return
        size = sum(len(each.data) for each in originals)
        bearer = next((fact for fact in facts if fact.keeps_originals), None)
        if bearer and size > limits.SMALL_FILES:
            game, since = getattr(bearer, "game", None), now - limits.FILES_PERIOD
            kept = await journals.file_bytes(
                self._database, journal.heading, game, int(actor.account), since
            )
            limits.require_room(limits.FileBytes(*kept), size)
        if isinstance(journal, EventJournal):
            limits.require_few_calls(journal.state, facts, actor)
            limits.require_near(journal.state, facts, now)
        if isinstance(journal, EventJournal) and not journal.lines:
            self._counts.take(self._opening(journal, actor), now)
        else:
            self._counts.take(limits.step_quotas(journal.id, facts, actor), now)

    def _opening(self, journal: EventJournal, actor: Actor) -> list[limits.Quota]:
        casual = isinstance(journal, CasualJournal)
        unfinished = sum(not each.is_over for each in self._store.events(journal.guild))
        if not casual and unfinished >= limits.UNFINISHED_EVENTS:
            raise RefusedError(
                limits.LimitRefusal.UNFINISHED_EVENTS, limit=limits.UNFINISHED_EVENTS
            )
        return limits.opening_quotas(journal.guild, actor, casual=casual)
