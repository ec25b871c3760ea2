"""Keeping one member's slow commands from holding up everyone else's."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

from bot.engine.workers import Workers
from bot.text.i18n import _
from bot.text.mistakes import MistakeError

P = ParamSpec("P")
T = TypeVar("T")

MOST_WAITING = 5  # slow jobs of one member


@dataclass
class Backlog:
    """One member's slow jobs, of which one runs at a time."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    jobs: int = 0


@dataclass(frozen=True)
class MemberWorkers:
    """The workers as one command sees them: its jobs wait behind the same member's earlier ones."""

    pool: Workers
    slots: asyncio.Semaphore
    backlog: Backlog
    on_job: Callable[[], None]

    async def run(self, function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        if self.backlog.jobs >= MOST_WAITING:
            raise MistakeError(
                _(
                    "I am still working on what you sent before. "
                    "Send this again when I have answered."
                )
            )
        self.on_job()
        self.backlog.jobs += 1
        try:
            async with self.backlog.lock, self.slots:
                return await self.pool.run(function, *args, **kwargs)
        finally:
            self.backlog.jobs -= 1


class Throttle:
    """Rations the workers among members, and knows whether any command is still running.

    Only `slots` of members' jobs are in the pool at once. The rest wait outside it, so that a
    pairing or a notice goes ahead of them.
    """

    def __init__(self, pool: Workers, slots: int) -> None:
        self._pool = pool
        self._slots = asyncio.Semaphore(slots)
        self._backlogs: WeakValueDictionary[int, Backlog] = WeakValueDictionary()
        self._running = 0
        self._idle = asyncio.Event()
        self._idle.set()

    @contextmanager
    def command(self, account: int, on_job: Callable[[], None]) -> Iterator[Workers]:
        """Around one command. Gives its workers, which call `on_job` as they take each job."""
        backlog = self._backlogs.setdefault(account, Backlog())
        self._running += 1
        self._idle.clear()
        try:
            yield MemberWorkers(self._pool, self._slots, backlog, on_job)
        finally:
            self._running -= 1
            if not self._running:
                self._idle.set()

    async def finish(self, seconds: float) -> None:
        """Wait for the commands that are running, but no longer than this."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._idle.wait(), seconds)
