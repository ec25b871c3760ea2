"""The commands in progress, and each member's share of the slow work."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

import discord

from bot.commands.spec import MistakeError
from bot.text.i18n import _

if TYPE_CHECKING:
    from bot.commands.call import Call

MOST_WAITING = 5  # slow jobs of one member
PROMPT = 0.05  # seconds of slow work after which Discord is told that the bot is thinking


@dataclass
class Share:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    jobs: int = 0


@dataclass
class Turn:
    call: "Call"
    share: Share
    deferring: asyncio.Task[None] | None = None

    async def defer(self) -> None:
        await asyncio.sleep(PROMPT)
        with suppress(discord.HTTPException):
            await asyncio.shield(self.call.defer())


current_turn: ContextVar[Turn | None] = ContextVar("turn", default=None)


class Throttle:
    def __init__(self) -> None:
        self._shares: WeakValueDictionary[int, Share] = WeakValueDictionary()
        self._running = 0
        self._idle = asyncio.Event()
        self._idle.set()

    @contextmanager
    def of(self, call: "Call") -> Iterator[None]:
        turn = Turn(call, self._shares.setdefault(call.account, Share()))
        token = current_turn.set(turn)
        self._running += 1
        self._idle.clear()
        try:
            yield
        finally:
            current_turn.reset(token)
            if turn.deferring:
                turn.deferring.cancel()
            self._running -= 1
            if not self._running:
                self._idle.set()

    async def finish(self, seconds: float) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._idle.wait(), seconds)


@asynccontextmanager
async def slow_work(places: asyncio.Semaphore) -> AsyncIterator[None]:
    """A member has one slow job running at a time, so their pastes wait only for each other."""
    if (turn := current_turn.get()) is None:
        yield
        return
    if turn.share.jobs >= MOST_WAITING:
        raise MistakeError(
            _("I am still working on what you sent before. Send this again when I have answered.")
        )
    # A button may turn a page, which a deferred answer cannot do.
    interaction = turn.call.interaction
    if interaction and interaction.type is not discord.InteractionType.component:
        turn.deferring = turn.deferring or asyncio.create_task(turn.defer())
    turn.share.jobs += 1
    try:
        async with turn.share.lock, places:
            yield
    finally:
        turn.share.jobs -= 1
