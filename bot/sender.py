"""Emptying the outbox: in order within a place, countdowns first between places, and patiently."""

import asyncio
import logging
from collections import Counter, defaultdict, deque
from collections.abc import Awaitable, Callable
from typing import Any

from bot import places
from bot.journals import Journal
from bot.tasks import Tasks
from bot.traffic import urgency
from storage.outbox import Notice, Priority

log = logging.getLogger(__name__)

# Places of one journal that are served together. Each priority of each journal has turns of its
# own, so a notice that Discord keeps waiting delays neither a more urgent one nor another event.
AT_ONCE = {Priority.COUNTDOWN: 24, Priority.ORDINARY: 8, Priority.BULK: 3}
LONGEST_REST = 60


class Lane:
    """The notices waiting for one place."""

    def __init__(self) -> None:
        self.notices: deque[Notice] = deque()
        self.failures = 0

    @property
    def priority(self) -> int:
        return min(notice.priority for notice in self.notices)


class Tray:
    """One journal's lanes."""

    def __init__(self) -> None:
        self.lanes: dict[str, Lane] = {}
        self.ready: dict[int, dict[Lane, None]] = defaultdict(dict)  # the longest waiting first
        self.busy: dict[Lane, int] = {}

    def add(self, notice: Notice) -> None:
        lane = self.lanes.get(notice.place)
        waits = lane is None or lane in self.ready[lane.priority]
        if lane is None:
            lane = self.lanes[notice.place] = Lane()
        elif waits and notice.priority < lane.priority:
            del self.ready[lane.priority][lane]
        lane.notices.append(notice)
        if waits:
            self.ready[lane.priority][lane] = None

    def take(self) -> Lane | None:
        """Pairings go to the channel before their threads are opened."""
        turns = Counter(self.busy.values())
        announcing = self.lanes.get(places.CHANNEL) in self.busy
        for priority, most in AT_ONCE.items():
            held = priority is Priority.BULK and announcing
            if self.ready[priority] and turns[priority] < most and not held:
                lane = next(iter(self.ready[priority]))
                del self.ready[priority][lane]
                self.busy[lane] = priority
                return lane
        return None


class Sender:
    """Runs only while there is something to send: a commit starts it."""

    def __init__(self, deliver: Callable[[Journal[Any], Notice], Awaitable[None]]) -> None:
        self._deliver = deliver
        self._trays: dict[Journal[Any], Tray] = {}
        self._tasks = Tasks()
        self._started = False

    def follow(self, journal: Journal[Any], notices: list[Notice]) -> None:
        if notices:
            tray = self._trays.setdefault(journal, Tray())
            for notice in notices:
                tray.add(notice)
            self._dispatch(journal)

    def start(self) -> None:
        self._started = True
        for journal in self._trays:
            self._dispatch(journal)

    async def stop(self) -> None:
        self._started = False
        await self._tasks.stop()

    def _dispatch(self, journal: Journal[Any]) -> None:
        while self._started and (lane := self._trays[journal].take()):
            self._tasks.start(self._take_turn(journal, lane))

    async def _take_turn(self, journal: Journal[Any], lane: Lane) -> None:
        tray, notice = self._trays[journal], lane.notices[0]
        urgency.set(lane.priority)
        try:
            await self._deliver(journal, notice)
        except Exception as error:
            log.warning("Will try notice %s again: %r", notice.key, error)
            lane.failures += 1
        else:
            lane.failures = 0
            lane.notices.popleft()
        del tray.busy[lane]
        if lane.failures:
            self._dispatch(journal)
            await asyncio.sleep(min(2**lane.failures, LONGEST_REST))
        if lane.notices:
            tray.ready[lane.priority][lane] = None
        else:
            del tray.lanes[notice.place]
        if tray.lanes:
            self._dispatch(journal)
        else:
            del self._trays[journal]
