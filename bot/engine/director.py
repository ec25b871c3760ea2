"""What an event needs done outside its own journal: pairing, and keeping the server's bans."""

import logging

from bot.engine.journal_store import JournalStore
from bot.engine.journals import EventJournal, Journal
from bot.engine.ledger import Ledger
from bot.engine.tasks import Tasks
from bot.engine.uptime import Uptime
from bot.engine.workers import Workers
from core.journal import BOT, Actor, Fact, Line, RefusedError
from core.pairing import DeadEndError, Relaxation
from core.server import FollowExpulsions
from core.tournament.deadlines import pairing_is_due
from core.tournament.refusals import Refusal
from core.tournament.requests.rounds import Draft, Publish, Stall
from core.tournament.tables import field_of
from core.tournament.terms import Obstacle
from storage.outbox import Notice

log = logging.getLogger(__name__)


class Director:
    """Watches every commit, pairs a round that is due, and turns expulsions into bans."""

    def __init__(
        self, ledger: Ledger, store: JournalStore, uptime: Uptime, workers: Workers
    ) -> None:
        self._ledger = ledger
        self._store = store
        self._uptime = uptime
        self._workers = workers
        self._pairing: set[int] = set()
        self._expulsions: dict[int, set[int]] = {}
        self._tasks = Tasks()

    async def stop(self) -> None:
        await self._tasks.stop()

    def follow(self, journal: Journal[object], notices: list[Notice]) -> None:
        if not isinstance(journal, EventJournal):
            return
        if journal.id not in self._pairing and self._is_due(journal):
            self._pairing.add(journal.id)
            self._tasks.start(self._pair_when_due(journal))
        expulsions = set(journal.state.expulsions())
        if self._expulsions.get(journal.id) != expulsions:
            self._expulsions[journal.id] = expulsions
            self._tasks.start(self._follow_expulsions(journal))

    def _is_due(self, journal: EventJournal) -> bool:
        return self._uptime.hears(journal.guild) and pairing_is_due(
            journal.state, self._uptime.now()
        )

    async def _follow_expulsions(self, journal: EventJournal) -> None:
        request = FollowExpulsions(journal.id, journal.state.expulsions())
        await self._ledger.submit(self._store.server(journal.guild), request)

    async def _pair_when_due(self, journal: EventJournal) -> None:
        try:
            while self._is_due(journal):
                if stall := await self._try_to_pair(journal):
                    await self._ledger.submit(journal, stall)
        finally:
            self._pairing.discard(journal.id)

    async def _try_to_pair(self, journal: EventJournal) -> Stall | None:
        try:
            await self.pair(
                journal, BOT, publish=not journal.state.regulations.review, workers=self._workers
            )
        except DeadEndError as error:
            return Stall(Obstacle.DEAD_END, error.relaxation)
        except RefusedError as error:
            if error.reason is not Refusal.FIELD_CHANGED:
                too_few = error.reason in (Refusal.TOO_FEW, Refusal.TWO_TEAMS)
                return Stall(Obstacle.TOO_FEW if too_few else Obstacle.FAULT)
        except Exception:
            log.exception("Could not pair journal %s", journal.id)
            return Stall(Obstacle.FAULT)
        return None

    async def pair(
        self,
        journal: EventJournal,
        actor: Actor,
        *,
        publish: bool,
        allow: Relaxation | None = None,
        workers: Workers,
    ) -> list[Line[Fact]]:
        """Pair a snapshot away from the lock. It is refused if the event changed meanwhile."""
        step = Publish if publish else Draft
        step.check(journal.state, actor, self._uptime.now())
        field = field_of(journal.state, allow)
        draft = journal.state.draft if publish else None
        pairs = draft or await self._workers.run(field.pair)
        return await self._ledger.submit(journal, step(field, pairs), actor)
