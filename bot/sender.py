"""Emptying the outbox: in order within a place, countdowns first between places, and patiently."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any

import aiohttp
import discord

from bot import places
from bot.journals import Journal
from bot.tasks import Tasks
from storage.outbox import Notice, Priority

log = logging.getLogger(__name__)

AT_ONCE = 12
BULK_AT_ONCE = 3  # so that opening threads can never take every turn
LONGEST_REST = 60


class Lane:
    """The notices waiting for one place."""

    def __init__(self, journal: Journal[Any]) -> None:
        self.journal = journal
        self.notices: deque[Notice] = deque()
        self.failures = 0

    @property
    def priority(self) -> int:
        return min(notice.priority for notice in self.notices)


class Sender:
    """Runs only while there is something to send: a commit starts it."""

    def __init__(self, deliver: Callable[[Journal[Any], Notice], Awaitable[None]]) -> None:
        self._deliver = deliver
        self._lanes: dict[tuple[int, str], Lane] = {}
        self._ready: dict[Lane, None] = {}  # the longest waiting first
        self._busy: dict[Lane, int] = {}
        self._tasks = Tasks()
        self._started = False

    def follow(self, journal: Journal[Any], notices: list[Notice]) -> None:
        for notice in notices:
            key = notice.journal, notice.place
            if key not in self._lanes:
                self._lanes[key] = Lane(journal)
                self._ready[self._lanes[key]] = None
            self._lanes[key].notices.append(notice)
        self._dispatch()

    def start(self) -> None:
        self._started = True
        self._dispatch()

    async def stop(self) -> None:
        self._started = False
        await self._tasks.stop()

    def _dispatch(self) -> None:
        while self._started and self._ready and len(self._busy) < AT_ONCE:
            lane = min(self._ready, key=lambda each: each.priority)
            if lane.priority == Priority.BULK and not self._has_room_for_bulk(lane):
                return
            del self._ready[lane]
            self._busy[lane] = lane.priority
            self._tasks.start(self._take_turn(lane))

    def _has_room_for_bulk(self, lane: Lane) -> bool:
        """Pairings go to the channel before their threads are opened."""
        announcing = self._lanes.get((lane.journal.id, places.CHANNEL)) in self._busy
        bulk = sum(priority == Priority.BULK for priority in self._busy.values())
        return not announcing and bulk < BULK_AT_ONCE

    async def _take_turn(self, lane: Lane) -> None:
        notice = lane.notices[0]
        try:
            await self._deliver(lane.journal, notice)
        except Exception as error:
            log.warning("Will try notice %s again: %r", notice.key, error)
            lane.failures += 1
        else:
            lane.failures = 0
            lane.notices.popleft()
        del self._busy[lane]
        if lane.failures:
            self._dispatch()
            await asyncio.sleep(min(2**lane.failures, LONGEST_REST))
        if lane.notices:
            self._ready[lane] = None
        else:
            del self._lanes[notice.journal, notice.place]
        self._dispatch()


class Pace:
    """Spaces requests out, to stay under Discord's limit for a bot. A rate of 0 is no limit."""

    def __init__(self, per_second: float) -> None:
        self._gap = 1 / per_second if per_second else 0.0
        self._next = 0.0

    async def turn(self) -> None:
        now = asyncio.get_running_loop().time()
        mine = max(now, self._next)
        self._next = mine + self._gap
        if mine > now:
            await asyncio.sleep(mine - now)


def is_passing(error: Exception) -> bool:
    """Whether trying again later could help. Repeating a refused request gets a bot banned."""
    if isinstance(error, discord.HTTPException):
        return error.status == 429 or error.status >= 500
    return isinstance(error, aiohttp.ClientError | OSError | discord.RateLimited)
