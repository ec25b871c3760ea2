"""Background tasks that can all be stopped, and whose failures are not lost."""

import asyncio
import logging
from collections.abc import Coroutine
from contextvars import copy_context
from typing import Any

from bot.commands.throttle import current_turn

log = logging.getLogger(__name__)


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()
        self._stopped = False

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        if self._stopped:
            work.close()
            return
        context = copy_context()
        context.run(current_turn.set, None)  # it is the bot's own work, whoever set it off
        task = asyncio.create_task(work, context=context)
        self._running.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed", exc_info=error)

    async def stop(self) -> None:
        self._stopped = True
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)
