"""simcord, made to keep still between steps. Everything that leans on its internals is here."""

import asyncio
import logging
from collections.abc import Coroutine, Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime, tzinfo
from typing import Any, TypeVar
from unittest.mock import patch

import discord
from simcord import Env, _dpy_internals
from simcord.backend import Backend
from simcord.backend.models import Message

from bot.rehearsal.errors import BotFailedError

T = TypeVar("T")

NOON = 12 * 3600  # simcord's clock starts at midnight on 2026-01-01
PATIENCE = 120  # real seconds for one step, after which the bot counts as stuck
POLL = 0.0005


class Recorder(Backend):
    """Keeps every message in order. The gateway would not show the only-you ones."""

    def __init__(self) -> None:
        super().__init__()
        self.posted: dict[int, Message] = {}
        self.changed: dict[int, Message] = {}
        self.deleted: list[int] = []
        self.bot_user.name = "caipan"
        self.advance_clock(NOON)

    def commit_message(self, message: Message, *, broadcast: bool = True) -> Message:
        return self._record(super().commit_message(message, broadcast=broadcast))

    def edit_message(self, *args: Any, **kwargs: Any) -> Message:  # noqa: ANN401
        return self._record(super().edit_message(*args, **kwargs))

    def delete_message(self, channel_id: int, message_id: int) -> None:
        super().delete_message(channel_id, message_id)
        self.posted.pop(message_id, None)
        self.deleted.append(message_id)

    def _record(self, message: Message) -> Message:
        if message.system_metadata is None:
            self.posted[message.id] = self.changed[message.id] = message
        return message


class Simulation(Env):
    backend: Recorder

    def __init__(self, bot: discord.Client) -> None:
        super().__init__(bot, shard_count=1, settle_timeout=PATIENCE)
        self.backend = Recorder()
        self._errors_raised = 0

    def _schedule_timer(self, *args: object, **kwargs: object) -> None:
        """simcord would also set a real timer, and move the clock when that one rang."""

    async def _settle_internal(self, **options: Any) -> None:  # noqa: ANN401
        # This token cannot be reset from another task, and the bot's own work does not need it.
        if self._adapter_token is not None:
            _dpy_internals.reset_webhook_adapter(self._adapter_token)
            self._adapter_token = None
        options.update(timeout=PATIENCE, idle=POLL)
        await super()._settle_internal(**options)

    async def as_bot(self, work: Coroutine[Any, Any, T]) -> T:
        with self._bot_scope():
            task = asyncio.create_task(work)
        try:
            return await task
        finally:
            await self.settle()

    def raise_new_errors(self) -> None:
        errors = self.errors_since(self._errors_raised)
        self._errors_raised = self.error_cursor
        if errors:
            raise BotFailedError(f"The bot failed: {errors[0]!r}") from errors[0]

    @contextmanager
    def installed(self) -> Iterator[None]:
        """Put APScheduler on the simulated clock, and catch the errors that are only logged."""
        simulation = self

        class Clock:
            @staticmethod
            def now(zone: tzinfo) -> datetime:
                return simulation.now().astimezone(zone)

        class Failures(logging.Handler):
            def emit(self, record: logging.LogRecord) -> None:
                if record.exc_info and record.exc_info[1]:
                    # APScheduler logs a job that a shutdown cancelled.
                    if not isinstance(record.exc_info[1], asyncio.CancelledError):
                        simulation._record_error(record.exc_info[1])
                elif record.levelno >= logging.ERROR:
                    simulation._record_error(RuntimeError(record.getMessage()))

        with ExitStack() as stack:
            for module in ("schedulers.base", "executors.base", "triggers.date"):
                stack.enter_context(patch(f"apscheduler.{module}.datetime", Clock))
            failures = Failures(logging.WARNING)
            logging.root.addHandler(failures)
            stack.callback(logging.root.removeHandler, failures)
            yield
