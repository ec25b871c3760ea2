"""Trying, in a real server, each thing that the bot needs Discord to do."""

import asyncio
import io
from collections.abc import Awaitable, Callable
from contextlib import suppress

import aiohttp
import discord

from bot.gateway.liveness import LivenessProbe
from bot.gateway.markup import channel_mention, escape
from bot.outbox.threads import Parent, create_thread
from bot.text.i18n import _

STEP_WITHIN = 8  # seconds
SAMPLE = b"caipan"
_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)


class StepError(Exception):
    """Discord raised no objection, and yet the step did not work. Its text says why."""


class SelfCheck:
    """One run, which posts in `channel`, opens a thread in `boards`, and cleans up after itself."""

    def __init__(self, channel: discord.TextChannel, boards: Parent, probe: LivenessProbe) -> None:
        self._channel = channel
        self._boards = boards
        self._probe = probe
        self._posted: list[discord.Message] = []
        self._thread: discord.Thread | None = None
        self.lines: list[str] = []
        self.passed = True

    async def run(self) -> None:
        if await self._try(_("Posting a message"), self._post):
            await self._try(_("Editing it"), self._edit)
            await self._try(_("Finding it in the history"), self._find)
            await self._try(_("Attaching a file and fetching it back"), self._attach)
        await self._try(_("Opening a thread and writing in it"), self._open_thread)
        await self._try(_("Hearing from Discord's gateway"), self._ask_gateway)
        await self._try(_("Cleaning up"), self._clean_up)

    async def _try(self, name: str, step: Callable[[], Awaitable[None]]) -> bool:
        try:
            async with asyncio.timeout(STEP_WITHIN):
                await step()
        except (StepError, *_FAILURES) as error:
            self.passed = False
            self.lines.append(_("- {step}: **failed**. {why}", step=name, why=_cause(error)))
            return False
        self.lines.append(_("- {step}: works.", step=name))
        return True

    async def _post(self) -> None:
        self._posted.append(await self._channel.send(_("I am checking that I work here.")))

    async def _edit(self) -> None:
        await self._posted[0].edit(content=_("This message will be gone in a moment."))

    async def _find(self) -> None:
        first = self._posted[0].id
        later = self._channel.history(after=discord.Object(first - 1), limit=1)
        if [message.id async for message in later] != [first]:
            raise StepError(_("I need {permission}.", permission=_("Read Message History")))

    async def _attach(self) -> None:
        file = discord.File(io.BytesIO(SAMPLE), "check.txt")
        self._posted.append(sent := await self._channel.send(file=file))
        if [await each.read() for each in sent.attachments] != [SAMPLE]:
            raise StepError(_("The file did not come back as it was sent."))

    async def _open_thread(self) -> None:
        name = _("Checking the bot")
        self._thread = await create_thread(self._boards, name, name)
        self._posted.append(await self._thread.send(_("This message will be gone in a moment.")))

    async def _ask_gateway(self) -> None:
        if not await self._probe.is_reachable(self._channel.guild.id):
            raise TimeoutError

    async def _clean_up(self) -> None:
        for message in self._posted:
            await message.delete()
        if (thread := self._thread) is None:
            return
        # The "started a thread" message, or a forum post's first, has the id of its thread.
        home = self._boards if isinstance(self._boards, discord.TextChannel) else thread
        with suppress(discord.HTTPException):
            await home.get_partial_message(thread.id).delete()
        if self._boards.permissions_for(thread.guild.me).manage_threads:
            await thread.delete()
        else:
            await thread.edit(archived=True)
            left = _(
                "- I may not delete threads, so I closed {thread}.",
                thread=channel_mention(thread.id),
            )
            self.lines.append(left)


def _cause(error: BaseException) -> str:
    match error:
        case StepError():
            return str(error)
        case discord.HTTPException():
            return _("Discord said: {reason}", reason=escape(error.text or str(error.status)))
        case TimeoutError():
            return _(
                "Discord did not answer in time, or is making me wait. Try again in 5 minutes."
            )
    return _("I could not reach Discord. The host should check the network and any proxy.")
