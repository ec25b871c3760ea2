"""Telling an organiser that their event is set aside. Its own journal cannot carry that notice."""

import asyncio
import logging
from datetime import timedelta

import discord
from discord.utils import utcnow

from bot.chat.refusals import explain
from bot.engine import destinations
from bot.engine.damage import Damage
from bot.engine.journal_store import JournalStore, set_aside_error
from bot.engine.tasks import Tasks
from bot.gateway.markup import mention
from bot.gateway.pacing import is_temporary
from bot.text.i18n import Language, speaking
from storage import journals, outbox, servers
from storage.database import Database

log = logging.getLogger(__name__)

AGAIN_AFTER = timedelta(days=7)  # each start finds the damage anew
RETRY_SECONDS = 30


class DamageReports:
    """Posts in the event's channel, where its players see it too, or else by DM."""

    def __init__(self, client: discord.Client, database: Database, store: JournalStore) -> None:
        self._client = client
        self._database = database
        self._store = store
        self._lock = asyncio.Lock()
        self._tasks = Tasks()

    def tell(self, damage: Damage) -> None:
        self._tasks.start(self._tell_once(damage))

    async def stop(self) -> None:
        await self._tasks.stop()

    async def _tell_once(self, damage: Damage) -> None:
        await self._client.wait_until_ready()
        while not await self._try(damage):  # noqa: ASYNC110
            await asyncio.sleep(RETRY_SECONDS)

    async def _try(self, damage: Damage) -> bool:
        async with self._lock:
            told, now = await servers.load(self._database, servers.TOLD_OF_DAMAGE), utcnow()
            told = {id: time for id, time in told.items() if now - time < AGAIN_AFTER}
            if damage.heading.id in told:
                return True
            try:
                await self._post(damage)
            except Exception as error:
                log.warning("Could not tell of journal %s: %r", damage.heading.id, error)
                return not is_temporary(error)
            told[damage.heading.id] = now
            await servers.save(self._database, servers.TOLD_OF_DAMAGE, told)
            return True

    async def _post(self, damage: Damage) -> None:
        id, guild = damage.heading.id, damage.heading.guild
        organiser = await journals.creator(self._database, id)
        address = (await outbox.addresses(self._database, id)).get(destinations.CHANNEL)
        channel = address.channel if address else self._store.server(guild).state.setup.channel
        with speaking(Language(damage.language)):
            text = explain(set_aside_error(damage))
        if channel:
            pings = [discord.Object(organiser)] if organiser else []
            try:
                await self._client.get_partial_messageable(channel).send(
                    f"{mention(organiser)} {text}" if organiser else text,
                    allowed_mentions=discord.AllowedMentions(users=pings),
                )
            except (discord.Forbidden, discord.NotFound):
                log.info("The channel of journal %s is closed to the bot", id)
            else:
                return
        if organiser:
            await (await self._client.create_dm(discord.Object(organiser))).send(text)
