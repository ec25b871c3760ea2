"""Slow pure work, kept off the event loop: pairing, rulings, records and standings."""

import asyncio
import logging
import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import ParamSpec, TypeVar

from bot.commands.throttle import slow_work
from core.worker import exit_with_parent

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")


class Workers:
    """Processes, because a thread that runs Python stalls every commit. With none, a thread."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._pool = self._new_pool()
        # Members' jobs queue outside the pool, so that a pairing or a notice goes ahead of them.
        self._members_places = asyncio.Semaphore(count + 1)

    def _new_pool(self) -> ProcessPoolExecutor | None:
        if not self._count:
            return None
        spawn = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self._count, spawn, initializer=exit_with_parent)

    async def run(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        async with slow_work(self._members_places):
            return await self._run(partial(function, *args, **kwargs))

    async def _run(self, job: Callable[[], T]) -> T:
        """A worker that died is replaced, and the job is tried once more."""
        loop, pool = asyncio.get_running_loop(), self._pool
        try:
            return await loop.run_in_executor(pool, job)
        except BrokenProcessPool:
            if self._pool is pool:
                log.warning("A worker process died, and is being replaced")
                self._pool = self._new_pool()
            return await loop.run_in_executor(self._pool, job)

    def stop(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
