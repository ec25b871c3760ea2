"""The bot: its parts, how they are joined, and how it starts and stops."""

import asyncio
import logging
from datetime import timedelta

import discord
from discord.ext import commands
from discord.utils import utcnow

from bot.commands import slash
from bot.commands.dispatch import Dispatcher
from bot.commands.questions import Questions
from bot.commands.services import Services
from bot.commands.throttle import Throttle
from bot.engine.alarms import Alarms
from bot.engine.damage import Damage
from bot.engine.director import Director
from bot.engine.eraser import Eraser
from bot.engine.journal_store import JournalStore
from bot.engine.journals import EventJournal
from bot.engine.ledger import Ledger
from bot.engine.removals import Removals
from bot.engine.repeats import Repeater
from bot.engine.summariser import Summariser
from bot.engine.upkeep import schedule_upkeep
from bot.engine.uptime import Uptime
from bot.engine.workers import WorkerPool
from bot.games.warm_up import warm_up
from bot.gateway.liveness import LivenessProbe
from bot.gateway.names import Names
from bot.gateway.pacing import request_hooks
from bot.gateway.proxy import Proxy
from bot.gateway.resuming import keep_resuming
from bot.outbox.cards import Cards, with_edits
from bot.outbox.damage import DamageReports
from bot.outbox.delivery import Delivery
from bot.outbox.notices import Router
from bot.outbox.queue import OutboxQueue
from bot.outbox.threads import Threads
from bot.pictures.cache import PictureCache
from bot.settings import Settings
from bot.sites import Fetcher, Offline, Web
from bot.sites.boards import Boards
from bot.text.catalogues import catalogue
from bot.text.i18n import Language
from storage import outbox
from storage.database import Database
from storage.journals import open_headings
from storage.members import Members

log = logging.getLogger(__name__)

LAST_ANSWERS = 5  # seconds
SWEEP_BEATS = 12  # heartbeats between two looks for finished journals
COGS = (
    "help",
    "more",
    "signup",
    "rounds",
    "timeouts",
    "results",
    "records",
    "play",
    "sites",
    "listening",
    "teams",
    "standings",
    "ratings",
    "rulings",
    "server",
    "erasure",
    "privacy",
    "organising",
    "series",
    "creating",
    "panel",
    "roster",
    "directing",
    "puzzle",
)


class Caipan(commands.AutoShardedBot):
    def __init__(self, settings: Settings, proxy: Proxy | None = None) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            guild_ready_timeout=0.5,  # a server that comes later is waited for where it is needed
            proxy=proxy.url if proxy else None,
            proxy_auth=proxy.login if proxy else None,
            http_trace=request_hooks(settings.requests_per_second),
        )
        self.settings = settings
        self.web: Web = Offline()  # whoever runs it may give it a way to the playing sites
        self._shards_down: set[int] = set()
        self._running = False

    async def setup_hook(self) -> None:
        heartbeat = timedelta(seconds=self.settings.heartbeat_seconds)
        self.database = await Database.open(self.settings.database)
        self.workers = WorkerPool(self.settings.workers)
        try:
            if any(each.kind == EventJournal.kind for each in await open_headings(self.database)):
                self.workers.start(warm_up)  # while the journals load
            self.members = await Members.load(self.database)
            self.store = await JournalStore.load(self.database)
            self.uptime = await Uptime.load(self.database, heartbeat, utcnow)
        except BaseException:
            self.workers.stop()
            await self.database.close()
            raise
        self._join_parts()
        self.alarms.start(heartbeat)
        if heartbeat:
            schedule_upkeep(self.alarms.scheduler, self.database, self.settings, utcnow)
            self.alarms.scheduler.add_job(self.removals.erase_overdue, "interval", hours=1)
            self.alarms.scheduler.add_job(
                self.store.sweep, "interval", seconds=SWEEP_BEATS * heartbeat.total_seconds()
            )
        self._running = True

        self.uptime.keep_stopped({journal.id for journal in self.store} | set(self.store.damaged))
        self.store.on_damage = self._on_damage
        for damage in self.store.damaged.values():
            self._on_damage(damage)
        for notice in await outbox.pending(self.database):
            if journal := await self.store.get_if_sound(notice.journal):
                self.outbox_queue.follow(journal, [notice])
        for journal in self.store:
            with self.ledger.isolating(journal):
                self.boards.follow(journal, [])
        await self.store.close_finished()
        await self.summariser.catch_up()
        for language in Language:
            catalogue(language)
        for cog in COGS:
            await self.load_extension(f"cogs.{cog}")
        await self._sync_commands()

    def _on_damage(self, damage: Damage) -> None:
        self.uptime.stop_journal(damage.heading.guild, damage.heading.id)
        self.damage_reports.tell(damage)

    def _join_parts(self) -> None:
        """Give each part the others that it needs. None of them knows this class."""
        picture_cache, names = PictureCache(), Names(self)
        self.ledger = Ledger(
            self.database, self.store, self.uptime, with_edits(Router(self.members))
        )
        self.probe = LivenessProbe(self, asks=bool(self.settings.heartbeat_seconds))
        self.alarms = Alarms(self.ledger, self.store, self.uptime, self.probe)
        self.outbox_queue = OutboxQueue(lambda journal, notice: delivery.deliver(journal, notice))
        rationed = bool(self.settings.requests_per_second)
        self.threads = Threads(
            self, self.database, self.store, self.outbox_queue.follow, rationed=rationed
        )
        self.cards = Cards(
            self, self.database, self.store, self.workers, picture_cache, names, paced=rationed
        )
        fetcher = Fetcher(self.web, paced=rationed)
        delivery = Delivery(
            self,
            self.database,
            self.store,
            self.ledger,
            self.members,
            self.workers,
            picture_cache,
            self.threads,
            names,
            self.cards,
            has_sites=fetcher.is_on,
        )
        self.director = Director(self.ledger, self.store, self.uptime, self.workers)
        self.summariser = Summariser(self.database)
        self.repeater = Repeater(self.database, self.ledger, self.store, self.uptime)
        self.boards = Boards(
            fetcher, self.ledger, self.members, self.workers, self.alarms.scheduler, utcnow
        )
        self.ledger.followers += [
            self.boards.follow,
            self.outbox_queue.follow,
            self.alarms.follow,
            self.director.follow,
            self.summariser.follow,
            self.repeater.follow,
        ]
        self.damage_reports = DamageReports(self, self.database, self.store)
        self.eraser = Eraser(self.database, self.store)
        self.removals = Removals(
            self.database,
            self.store,
            self.ledger,
            self.uptime,
            eraser=self.eraser,
            summariser=self.summariser,
            members=self.members,
            is_member=lambda guild: self.get_guild(guild) is not None,
        )
        self.services = Services(
            client=self,
            database=self.database,
            store=self.store,
            ledger=self.ledger,
            members=self.members,
            workers=self.workers,
            picture_cache=picture_cache,
            names=names,
            fetcher=fetcher,
            questions=Questions(),
        )
        self.throttle = Throttle(self.workers, slots=self.settings.workers + 1)
        self.dispatcher = Dispatcher(self.services, self.tree, self.throttle)

    async def _sync_commands(self) -> None:
        """Only when they have changed: Discord rations this."""
        await self.tree.set_translator(slash.Translator())
        digest = slash.digest(self.tree)
        if digest == await self.database.memo("commands"):
            return
        try:
            await self.tree.sync()
        except discord.HTTPException as error:
            log.error("The slash commands stay as they were until the next start: %s", error)
        else:
            await self.database.set_memo("commands", digest)

    async def on_ready(self) -> None:
        await self._listen()
        if self._running:
            await self.removals.erase_overdue()
        log.info("Connected as %s, in %d servers", self.user, len(self.guilds))

    async def on_shard_connect(self, shard: int) -> None:
        keep_resuming(self, shard)

    async def on_shard_disconnect(self, shard: int) -> None:
        self._shards_down.add(shard)
        self.uptime.disconnect()

    async def on_shard_resumed(self, shard: int) -> None:
        keep_resuming(self, shard)
        self._shards_down.discard(shard)
        if self.is_ready():
            await self._listen()

    async def on_shard_ready(self, shard: int) -> None:
        self.uptime.note_gap(utcnow())  # a new session replays nothing, however soon it came
        await self.on_shard_resumed(shard)

    async def _listen(self) -> None:
        if self._running and not self._shards_down:
            self.uptime.connect()
            await self.alarms.beat()
            self.outbox_queue.start()

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self._running:
            self.threads.look_over(guild)
            if guild.id in self.uptime.unheard:
                await self.alarms.beat()
            await self.removals.present(guild.id)

    on_guild_join = on_guild_available

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.uptime.lose(guild.id, utcnow())

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.uptime.lose(guild.id, utcnow())
        if self._running:
            await self.removals.removed(guild.id)

    async def on_raw_thread_update(self, update: discord.RawThreadUpdateEvent) -> None:
        state = update.data["thread_metadata"]
        if self._running and state["archived"] and not state.get("locked"):
            self.threads.keep_open(update.thread_id)

    async def on_message(self, message: discord.Message, /) -> None:
        self.cards.hear(message)
        self.uptime.receive(message.created_at)
        await self.dispatcher.on_message(message)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self.uptime.receive(interaction.created_at)
        await self.dispatcher.on_interaction(interaction)

    async def halt(self) -> None:
        """Stop everything but the connection to Discord."""
        if self._running:
            self._running = False
            self.alarms.stop()
            await self.repeater.stop()
            await self.director.stop()
            await self.summariser.stop()
            await self.outbox_queue.stop()
            await self.threads.stop()
            await self.cards.stop()
            await self.damage_reports.stop()
            self.workers.stop()
            try:
                await self.uptime.stop()
                if self.settings.heartbeat_seconds:
                    await self.store.close_finished()
            finally:
                await self.database.close()

    async def close(self) -> None:
        """Hear nothing new, answer what was heard, and then stop."""
        try:
            if self._running:
                self.uptime.disconnect()
                await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
                await self.throttle.finish(LAST_ANSWERS)
            await self.halt()
        finally:
            await super().close()
