"""Getting one notice into Discord, exactly once."""

import hashlib
import logging
import sqlite3
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

import discord

from bot.chat.games import board_heading, thread_name
from bot.chat.records import kit_of
from bot.engine import destinations
from bot.engine.journal_store import JournalStore
from bot.engine.journals import EventJournal, Journal
from bot.engine.ledger import Ledger
from bot.engine.workers import Workers
from bot.gateway.pacing import is_temporary
from bot.gateway.posts import Post, messages
from bot.outbox.notices import NoticeContext, compose, wants_receipt
from bot.outbox.notices.desk import beckoning
from bot.outbox.titles import grant_titles
from bot.pictures.cache import PictureCache
from bot.text.i18n import Language, speaking
from core.journal import Fact, Line
from core.tournament.facts import CaseClosed, Undelivered
from core.tournament.requests.receipts import Receipt, Undeliverable
from storage import outbox
from storage.database import Database
from storage.members import Members
from storage.outbox import Address, Notice

log = logging.getLogger(__name__)

CLOCK_SKEW = timedelta(minutes=5)
PLAIN = discord.MessageType.default  # not a reply, which may echo a notice's words
OPENING_THREAD = "thread"  # as an attempt, in place of a message's digest


class NowhereToPostError(Exception):
    """The event's channel has gone or is closed to the bot, or the person has no account."""


class Delivery:
    """Words a notice, finds or opens its channel, posts it, and records how that went."""

    def __init__(
        self,
        client: discord.Client,
        database: Database,
        store: JournalStore,
        ledger: Ledger,
        members: Members,
        workers: Workers,
        picture_cache: PictureCache,
    ) -> None:
        self._client = client
        self._database = database
        self._store = store
        self._ledger = ledger
        self._members = members
        self._workers = workers
        self._picture_cache = picture_cache

    async def deliver(self, journal: Journal[object], notice: Notice) -> None:
        """Raises only where trying again could help."""
        assert isinstance(journal, EventJournal)
        if journal.erased:
            return
        context = NoticeContext(
            journal,
            journal.lines[notice.seq - 1],
            notice.place,
            setup=self._store.server(journal.guild).state.setup,
            client=self._client,
            members=self._members,
            workers=self._workers,
        )
        try:
            delivered = await self._tell(context, notice)
        except Exception as error:
            if is_temporary(error) or isinstance(error, sqlite3.Error):
                raise
            expected = isinstance(error, discord.HTTPException | NowhereToPostError)
            log.warning("Cannot deliver notice %s: %r", notice.key, error, exc_info=not expected)
            await self._give_up(context, notice)
        else:
            if (
                delivered
                and destinations.game_at(notice.place)
                and wants_receipt(context.line.fact)
            ):
                posted = discord.utils.snowflake_time(delivered.last_message)
                await self._ledger.submit(journal, Receipt(notice.seq, True, posted))
        await outbox.remove(self._database, notice, journal.addresses.get(notice.place))

    async def _give_up(self, context: NoticeContext, notice: Notice) -> None:
        if destinations.game_at(notice.place) and wants_receipt(context.line.fact):
            await self._ledger.submit(context.journal, Receipt(notice.seq, delivered=False))
        if notice.place in (destinations.CHANNEL, destinations.TITLES) or destinations.game_at(
            notice.place
        ):
            roles = notice.place == destinations.TITLES
            await self._ledger.submit(context.journal, Undeliverable(notice.seq, roles))

    async def _tell(self, context: NoticeContext, notice: Notice) -> Address | None:
        """Returns where it went. A notice that events have overtaken goes nowhere."""
        reader = self._members[context.reader]
        language = Language(reader.language or context.event.charter.language)
        with speaking(language, kit_of(context.event).colours):
            if notice.place == destinations.TITLES:
                await grant_titles(self._client, context.journal)
                return None
            if (post := await compose(context)) is None:
                return None
            # A game's notice is for those whom it calls on; the channel's are for everyone.
            called = [self._members[each] for each in post.pings if context.game]
            if reader.text_only or (called and all(each.text_only for each in called)):
                post = replace(post, pictures=())
            try:
                return await self._post(context, notice, post, await self._address(context, notice))
            except discord.NotFound:
                if not context.journal.addresses.pop(notice.place, None):
                    raise
                notice.attempt = None  # the thread was deleted, and gets opened again
                return await self._post(context, notice, post, await self._address(context, notice))
            except discord.Forbidden:
                if self._own_thread(context):  # it is locked, or closed to the bot
                    return await self._post(context, notice, post, self._fallback_address(context))
                if destinations.confidant_at(notice.place):
                    return await self._summon_in_channel(context, notice)
                if notice.place != destinations.ORGANISER or not isinstance(
                    context.line.fact, Undelivered
                ):
                    raise
                return await self._tell_organiser_in_public(context, notice, post)

    async def _summon_in_channel(self, context: NoticeContext, notice: Notice) -> Address | None:
        """An official who takes no DMs is called to the queue, and the channel learns no more."""
        if isinstance(context.line.fact, CaseClosed):
            return None
        post = beckoning(context, context.ping_account(context.reader))
        return await self._post(context, notice, post, self._fallback_address(context))

    async def _tell_organiser_in_public(
        self, context: NoticeContext, notice: Notice, post: Post
    ) -> Address:
        """The organiser takes no DMs, and has to be told all the same."""
        system = self._guild(context).system_channel
        for id in (context.channel, context.setup.channel, system.id if system else None):
            with suppress(NowhereToPostError):
                address = Address(self._writable(context, id).id)
                post = replace(post, text=f"{context.ping_organisers()} {post.text}")
                return await self._post(context, notice, post, address)
        raise NowhereToPostError

    async def _post(
        self, context: NoticeContext, notice: Notice, post: Post, address: Address
    ) -> Address:
        if context.game and address is not self._own_thread(context):
            post = replace(
                post, text=f"{board_heading(context.journal, context.game)}\n{post.text}"
            )
        may_attach = (
            bool(context.reader) or not (post.pictures or post.files) or self._may_attach(context)
        )
        channel = self._client.get_partial_messageable(address.channel)
        if notice.attempt and await self._was_posted(context, notice, channel, address):
            notice.parts_sent, notice.attempt = notice.parts_sent + 1, None
        parts = await messages(post, self._picture_cache, self._workers, may_attach=may_attach)
        for part in parts[notice.parts_sent :]:
            notice.attempt = _digest(part["content"])
            await outbox.note_attempt(self._database, notice)
            nonce = nonce_of(context.journal, context.line, address.channel, notice.parts_sent)
            address.last_message = (await channel.send(**part, nonce=nonce)).id
            notice.parts_sent, notice.attempt = notice.parts_sent + 1, None
        return address

    def _may_attach(self, context: NoticeContext) -> bool:
        guild = self._guild(context)
        channel = guild.get_channel(context.channel or 0)
        return channel is None or channel.permissions_for(guild.me).attach_files

    async def _was_posted(
        self,
        context: NoticeContext,
        notice: Notice,
        channel: discord.PartialMessageable,
        address: Address,
    ) -> bool:
        """Discord remembers a nonce for minutes only, so after a crash the history has to say."""
        after = discord.Object(max(address.last_message, _earliest_id(context)))
        async for message in channel.history(after=after, limit=1_000):
            is_a_notice = message.author == self._client.user and message.type is PLAIN
            if is_a_notice and _digest(message.content) == notice.attempt:
                address.last_message = message.id
                return True
        return False

    def _own_thread(self, context: NoticeContext) -> Address | None:
        return (
            context.journal.addresses.get(context.place)
            if destinations.game_at(context.place)
            else None
        )

    async def _address(self, context: NoticeContext, notice: Notice) -> Address:
        journal, place = context.journal, context.place
        if destinations.game_at(place):
            return self._own_thread(context) or await self._open_thread(context, notice)
        if place == destinations.CHANNEL:
            return self._channel_address(context)
        if place not in journal.addresses:
            if not context.reader:
                raise NowhereToPostError
            direct = await self._client.create_dm(discord.Object(context.reader))
            if destinations.confidant_at(place):  # not kept, so that it need not be erased
                return Address(direct.id)
            journal.addresses[place] = Address(direct.id)
        return journal.addresses[place]

    def _guild(self, context: NoticeContext) -> discord.Guild:
        guild = self._client.get_guild(context.journal.guild)
        if guild is None:
            raise NowhereToPostError
        if guild.unavailable:
            raise ConnectionError("Discord has not sent this server yet")
        return guild

    def _writable(self, context: NoticeContext, id: int | None) -> discord.TextChannel:
        """Known without asking: a round's worth of refused requests could get the bot banned."""
        channel = self._guild(context).get_channel(id or 0)
        if not isinstance(channel, discord.TextChannel):
            raise NowhereToPostError
        if not channel.permissions_for(channel.guild.me).send_messages:
            raise NowhereToPostError
        return channel

    def _channel_address(self, context: NoticeContext) -> Address:
        channel = self._writable(context, context.channel)
        known = context.journal.addresses.get(destinations.CHANNEL)
        if known is None or known.channel != channel.id:
            known = context.journal.addresses[destinations.CHANNEL] = Address(channel.id)
        return known

    def _fallback_address(self, context: NoticeContext) -> Address:
        """The channel, for a board without a thread. Its last message is another place's affair."""
        return Address(self._writable(context, context.channel).id)

    async def _open_thread(self, context: NoticeContext, notice: Notice) -> Address:
        """Where Discord will not give the board a thread, its notices go to the channel."""
        assert context.game
        channel, fallback = (
            self._writable(context, context.channel),
            self._fallback_address(context),
        )
        allowed = channel.permissions_for(channel.guild.me)
        posting_there = notice.attempt not in (None, OPENING_THREAD) or notice.parts_sent
        if posting_there or not (
            allowed.create_public_threads and allowed.send_messages_in_threads
        ):
            return fallback
        name = thread_name(context.event, context.game)
        thread = (
            await self._thread_left_by_a_crash(context, channel, name) if notice.attempt else None
        )
        if thread is None:
            notice.attempt = OPENING_THREAD
            await outbox.note_attempt(self._database, notice)
            try:
                thread = await channel.create_thread(
                    name=name, type=discord.ChannelType.public_thread, auto_archive_duration=4320
                )
            except discord.HTTPException as error:
                if is_temporary(error):
                    raise
                notice.attempt = None
                return fallback
        address = Address(thread.id)
        await outbox.save_address(self._database, notice.journal, notice.place, address)
        self._store.locate(context.journal, notice.place, address)
        notice.attempt = None
        return address

    async def _thread_left_by_a_crash(
        self, context: NoticeContext, channel: discord.TextChannel, name: str
    ) -> discord.Thread | None:
        return next(
            (
                thread
                for thread in await channel.guild.active_threads()
                if (thread.parent_id, thread.owner_id) == (channel.id, channel.guild.me.id)
                and thread.name == name
                and thread.id > _earliest_id(context)
                and self._store.place_at(thread.id) is None
            ),
            None,
        )


def nonce_of(journal: EventJournal, line: Line[Fact], channel: int, part: int) -> str:
    """The same for every try, so that Discord itself refuses a repeat."""
    return _digest(f"{journal.id} {line.seq} {line.at} {channel} {part}")


def _earliest_id(context: NoticeContext) -> int:
    return discord.utils.time_snowflake(context.line.at - CLOCK_SKEW)


def _digest(text: str) -> str:
    """Short enough to serve as a nonce."""
    return hashlib.blake2s(text.encode(errors="replace"), digest_size=12).hexdigest()
