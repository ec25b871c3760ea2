"""Slow pure work, kept off the event loop: pairing, rulings, records and standings."""

import asyncio
import logging
import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import partial
from typing import ParamSpec, Protocol, TypeVar

from core.worker import exit_with_parent

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")


class Workers(Protocol):
    """Somewhere to run a slow function. It, its arguments and its result must be picklable."""

    async def run(self, function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T: ...


class WorkerPool:
    """`count` processes, as a thread that runs Python stalls every commit. With 0, a thread."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._pool = self._new_pool()

    def _new_pool(self) -> ProcessPoolExecutor | None:
        if not self._count:
            return None
        spawn = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self._count, spawn, initializer=exit_with_parent)

    async def run(self, function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """A worker that died is replaced, and the job is tried once more."""
        job = partial(function, *args, **kwargs)
        loop, pool = asyncio.get_running_loop(), self._pool
        try:
            return await loop.run_in_executor(pool, job)
        except BrokenProcessPool:
            if self._pool is pool:
                log.warning("A worker process died, and is being replaced")
                self._pool = self._new_pool()
            return await loop.run_in_executor(self._pool, job)

    def start(self, first_job: Callable[[], None]) -> None:
        """Start the processes now, so that no member's command waits for that."""
        with suppress(BrokenProcessPool):  # the next job replaces it
            for _ in range(self._count):
                assert self._pool
                self._pool.submit(first_job)

    def stop(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
