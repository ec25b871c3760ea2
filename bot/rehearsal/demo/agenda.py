"""Many games at once on one simulated clock."""

import asyncio
from collections.abc import Coroutine, Iterable
from datetime import datetime
from heapq import heappop, heappush
from itertools import count
from typing import Any

from bot.rehearsal import Stage


class Agenda:
    """Each game is written as if it were alone. One runs at a time, so every run is the same."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._waiting: list[tuple[datetime, int, asyncio.Event, asyncio.Task[None]]] = []
        self._order = count()
        self._paused: asyncio.Future[None]

    async def run(self, scenes: Iterable[Coroutine[Any, Any, None]]) -> None:
        for scene in scenes:
            await self._follow(asyncio.create_task(scene))
        while self._waiting:
            moment, _, turn, task = heappop(self._waiting)
            if moment > self._stage.now:
                await self._stage.wait(moment)
            turn.set()
            await self._follow(task)

    async def until(self, moment: datetime) -> None:
        """Called from a scene: let the others act until then."""
        turn, task = asyncio.Event(), asyncio.current_task()
        assert task
        heappush(self._waiting, (moment, next(self._order), turn, task))
        self._paused.set_result(None)
        await turn.wait()

    async def _follow(self, task: asyncio.Task[None]) -> None:
        self._paused = asyncio.get_running_loop().create_future()
        await asyncio.wait([task, self._paused], return_when=asyncio.FIRST_COMPLETED)
        if task.done():
            task.result()
