"""Showing "thinking…" for a slow answer. Discord drops an interaction after three seconds."""

import asyncio
from contextlib import suppress

import discord

from bot.commands.call import Call

DEFER_AFTER = 1.5  # seconds since the interaction came
DEFER_JOB_AFTER = 0.05  # seconds since its first job was given to the workers


class Deferral:
    """The timers that defer one call, unless they are cancelled first."""

    def __init__(self, call: Call) -> None:
        self._call = call
        self._timers: dict[float, asyncio.Task[None]] = {}
        if call.interaction:
            self._start(DEFER_AFTER)

    def hasten(self) -> None:
        """Slow work has begun. A button may still turn a page, which a deferred answer cannot."""
        interaction = self._call.interaction
        if interaction and interaction.type is not discord.InteractionType.component:
            self._start(DEFER_JOB_AFTER)

    def cancel(self) -> None:
        for timer in self._timers.values():
            timer.cancel()

    def _start(self, seconds: float) -> None:
        if seconds not in self._timers:
            self._timers[seconds] = asyncio.create_task(self._defer_after(seconds))

    async def _defer_after(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        with suppress(discord.HTTPException):
            await asyncio.shield(self._call.defer())
