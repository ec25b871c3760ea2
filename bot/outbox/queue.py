"""The order in which notices are sent: as written within a place, urgent places first."""

import asyncio
import logging
from bisect import insort
from collections import Counter, defaultdict, deque
from collections.abc import Awaitable, Callable
from operator import attrgetter

from bot.engine import destinations
from bot.engine.journals import Journal
from bot.engine.tasks import Tasks
from bot.gateway.pacing import urgency
from storage.outbox import Notice, Priority

log = logging.getLogger(__name__)

# Places of one journal that are served together. Each priority of each journal has a limit of its
# own, so a notice that Discord keeps waiting delays neither a more urgent one nor another event.
AT_ONCE = {Priority.COUNTDOWN: 24, Priority.ORDINARY: 8, Priority.BULK: 3, Priority.EDIT: 4}
LONGEST_RETRY_WAIT = 60  # seconds


class OvertakenError(Exception):
    """An earlier notice has joined the place's queue meanwhile, and is to go first."""


class PlaceQueue:
    """The notices waiting for one place."""

    def __init__(self) -> None:
        self.notices: deque[Notice] = deque()
        self.failures = 0

    @property
    def priority(self) -> int:
        return min(notice.priority for notice in self.notices)


class JournalQueue:
    """One journal's notices, by place."""

    def __init__(self) -> None:
        self.by_place: dict[str, PlaceQueue] = {}
        self.ready: dict[int, dict[PlaceQueue, None]] = defaultdict(dict)  # oldest first
        self.busy: dict[PlaceQueue, int] = {}

    def add(self, notice: Notice) -> None:
        """In the order of the journal, which puts a thread's late greeting first."""
        queue = self.by_place.get(notice.place)
        if queue and any(each.seq == notice.seq for each in queue.notices):
            return
        waits = queue is None or queue in self.ready[queue.priority]
        if queue is None:
            queue = self.by_place[notice.place] = PlaceQueue()
        elif waits and notice.priority < queue.priority:
            del self.ready[queue.priority][queue]
        insort(queue.notices, notice, key=attrgetter("seq"))
        if waits:
            self.ready[queue.priority][queue] = None

    def take(self) -> PlaceQueue | None:
        """The next place to serve. Pairings go to the channel before their threads are opened."""
        sending = Counter(self.busy.values())
        announcing = self.by_place.get(destinations.CHANNEL) in self.busy
        for priority, most in AT_ONCE.items():
            held = priority is Priority.BULK and announcing
            if self.ready[priority] and sending[priority] < most and not held:
                queue = next(iter(self.ready[priority]))
                del self.ready[priority][queue]
                self.busy[queue] = priority
                return queue
        return None


class OutboxQueue:
    """Hands each notice to `deliver`, and tries again later if that raises. A commit starts it."""

    def __init__(self, deliver: Callable[[Journal[object], Notice], Awaitable[None]]) -> None:
        self._deliver = deliver
        self._journals: dict[Journal[object], JournalQueue] = {}
        self._tasks = Tasks()
        self._started = False

    def follow(self, journal: Journal[object], notices: list[Notice]) -> None:
        if notices:
            queues = self._journals.setdefault(journal, JournalQueue())
            for notice in notices:
                queues.add(notice)
            self._dispatch(journal)

    def start(self) -> None:
        self._started = True
        for journal in self._journals:
            self._dispatch(journal)

    async def stop(self) -> None:
        self._started = False
        await self._tasks.stop()

    def _dispatch(self, journal: Journal[object]) -> None:
        while self._started and (queue := self._journals[journal].take()):
            self._tasks.start(self._send_next(journal, queue))

    async def _send_next(self, journal: Journal[object], queue: PlaceQueue) -> None:
        queues, notice = self._journals[journal], queue.notices[0]
        urgency.set(queue.priority)
        try:
            if not journal.is_set_aside:  # its notices stay stored, for a start that can run it
                await self._deliver(journal, notice)
        except OvertakenError:
            queue.failures = 0
        except Exception as error:
            log.warning("Will try notice %s again: %r", notice.key, error)
            queue.failures += 1
        else:
            queue.failures = 0
            queue.notices.remove(notice)
        del queues.busy[queue]
        if queue.failures:
            self._dispatch(journal)
            await asyncio.sleep(min(2**queue.failures, LONGEST_RETRY_WAIT))
        if queue.notices:
            queues.ready[queue.priority][queue] = None
        else:
            del queues.by_place[notice.place]
        if queues.by_place:
            self._dispatch(journal)
        else:
            del self._journals[journal]
