"""Getting one notice into Discord, exactly once."""

import hashlib
import logging
import sqlite3
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial

import discord

from bot.chat.games import board_heading
from bot.chat.records import kit_of
from bot.chat.text_mode import in_text_mode
from bot.engine import destinations
from bot.engine.journal_store import JournalStore
from bot.engine.journals import EventJournal, Journal
from bot.engine.ledger import Ledger
from bot.engine.workers import Workers
from bot.gateway.names import Names
from bot.gateway.pacing import is_temporary
from bot.gateway.posts import Post, messages
from bot.outbox.calendar import update_calendar
from bot.outbox.cards import Cards, Told
from bot.outbox.cards.routing import card_of
from bot.outbox.notices import NoticeContext, wants_receipt
from bot.outbox.notices.context import familiar_in
from bot.outbox.notices.desk import beckoning
from bot.outbox.queue import OvertakenError
from bot.outbox.threads import CLOCK_SKEW, Threads
from bot.outbox.titles import grant_titles
from bot.pictures.cache import PictureCache
from bot.text.i18n import Language, by_ear, speaking
from core.journal import Fact, Line
from core.tournament.facts import CaseClosed, Moved, Paired, Undelivered
from core.tournament.requests.receipts import Receipt, RoundReceipt, Undeliverable
from storage import outbox
from storage.database import Database
from storage.members import Members
from storage.outbox import Address, Notice, Priority

log = logging.getLogger(__name__)

PLAIN = discord.MessageType.default  # not a reply, which may echo a notice's words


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
        threads: Threads,
        names: Names,
        cards: Cards,
        *,
        has_sites: bool,
    ) -> None:
        self._client = client
        self._database = database
        self._store = store
        self._ledger = ledger
        self._members = members
        self._workers = workers
        self._picture_cache = picture_cache
        self._threads = threads
        self._names = names
        self._cards = cards
        self._has_sites = has_sites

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
            has_sites=self._has_sites,
        )
        try:
            told = await self._tell(context, notice)
        except Exception as error:
            if is_temporary(error) or isinstance(error, sqlite3.Error | OvertakenError):
                raise
            expected = isinstance(error, discord.HTTPException | NowhereToPostError)
            log.warning("Cannot deliver notice %s: %r", notice.key, error, exc_info=not expected)
            await self._give_up(context, notice)
        else:
            if told:
                await self._receipt(context, told.at, quiet=told.quiet)
        await outbox.remove(self._database, notice, journal.addresses.get(notice.place))

    async def _receipt(
        self, context: NoticeContext, posted: datetime | None, *, quiet: bool = False
    ) -> None:
        """Start the clocks that run from this notice or, if it was not `posted`, refer them."""
        journal, line = context.journal, context.line
        if context.place == destinations.ROUND_PINGS:
            await self._ledger.submit(journal, RoundReceipt(line.fact.round, bool(posted), posted))
            self._threads.catch_up(journal)
        elif destinations.game_at(context.place) and wants_receipt(line.fact):
            await self._ledger.submit(journal, Receipt(line.seq, bool(posted), posted, quiet))

    async def _give_up(self, context: NoticeContext, notice: Notice) -> None:
        await self._receipt(context, None)
        if notice.place in (destinations.CHANNEL, destinations.TITLES) or destinations.game_at(
            notice.place
        ):
            roles = notice.place == destinations.TITLES
            await self._ledger.submit(context.journal, Undeliverable(notice.seq, roles))

    async def _tell(self, context: NoticeContext, notice: Notice) -> Told | None:
        """A notice that events have overtaken is not told."""
        reader = self._members[context.reader]
        language = Language(reader.language or context.event.charter.language)
        with speaking(language, kit_of(context.event).colours, context.is_heard):
            if notice.place == destinations.TITLES:
                server = self._store.server(context.journal.guild).state
                await grant_titles(self._client, self._database, server, context.journal)
                return None
            if notice.place == destinations.CALENDAR:
                await update_calendar(self._client, context)
                return None
            if destinations.is_card(notice.place):
                await self._cards.refresh(context)
                return None
            return await self._cards.tell(context, partial(self._send, context, notice))

    async def _send(self, context: NoticeContext, notice: Notice, post: Post) -> Address | None:
        """As a new message. Returns where it went."""
        # A game's notice is for those whom it calls on; the channel's are for everyone.
        called: list[int | None] = list(post.pings) if context.game and not context.reader else []
        readers = [self._members[each] for each in called or [context.reader]]
        if all(in_text_mode(context.event, [each]) for each in readers):
            post = replace(post, pictures=())
        try:
            return await self._place(context, notice, post)
        except discord.NotFound:
            if not context.journal.addresses.pop(notice.place, None):
                raise
            notice.attempt = None  # the thread was deleted, and gets opened again
            return await self._place(context, notice, post)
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

    async def _place(self, context: NoticeContext, notice: Notice, post: Post) -> Address:
        """A pairing that went to the channel while its thread was opening greets the thread too."""
        address = await self._post(context, notice, post, await self._address(context, notice))
        thread = self._own_thread(context)
        if thread and thread is not address and isinstance(context.line.fact, Paired):
            notice.parts_sent = 0
            await self._post(context, notice, post, thread)
        return address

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
        is_a_heard_move = by_ear() and context.reader and isinstance(context.line.fact, Moved)
        if context.game and address is not self._own_thread(context) and not is_a_heard_move:
            post = replace(
                post, text=f"{board_heading(context.journal, context.game)}\n{post.text}"
            )
        familiar = [context.reader, *familiar_in(context.event, context.game)]
        post = await self._names.write_out(post, context.journal.guild, familiar)
        may_attach = (
            bool(context.reader) or not (post.pictures or post.files) or self._may_attach(context)
        )
        channel = self._client.get_partial_messageable(address.channel)
        if notice.attempt and await self._was_posted(context, notice, address):
            notice.parts_sent, notice.attempt = notice.parts_sent + 1, None
        parts = await messages(post, self._picture_cache, self._workers, may_attach=may_attach)
        for part in parts[notice.parts_sent :]:
            notice.attempt = _digest(part["content"])
            await outbox.note_attempt(self._database, notice)
            # A round's pings share a line and a channel with its pairings, but not their nonces.
            index = (
                ~notice.parts_sent
                if notice.place == destinations.ROUND_PINGS
                else notice.parts_sent
            )
            nonce = nonce_of(context.journal, context.line, address.channel, index)
            address.last_message = (await channel.send(**part, nonce=nonce)).id
            notice.parts_sent, notice.attempt = notice.parts_sent + 1, None
        return address

    def _may_attach(self, context: NoticeContext) -> bool:
        guild = self._guild(context)
        own = self._own_thread(context)
        thread = guild.get_thread(own.channel) if own else None
        channel = guild.get_channel(thread.parent_id if thread else context.channel or 0)
        return channel is None or channel.permissions_for(guild.me).attach_files

    async def _was_posted(self, context: NoticeContext, notice: Notice, address: Address) -> bool:
        """Discord remembers a nonce for minutes only, so after a crash the history has to say."""
        if await self._is_in_history(context, notice, address):
            return True
        if address is self._own_thread(context) and not isinstance(context.line.fact, Paired):
            with suppress(NowhereToPostError):  # the thread may be newer than the attempt
                channel = self._fallback_address(context)
                if await self._is_in_history(context, notice, channel):
                    address.last_message = channel.last_message
                    return True
        return False

    async def _is_in_history(
        self, context: NoticeContext, notice: Notice, address: Address
    ) -> bool:
        channel = self._client.get_partial_messageable(address.channel)
        after = discord.Object(max(address.last_message, _earliest_id(context)))
        card = _card_message(context, notice, address)
        async for message in channel.history(after=after, limit=1_000):
            is_a_notice = message.author == self._client.user and message.type is PLAIN
            if is_a_notice and (message.id == card or _digest(message.content) == notice.attempt):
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
            return await self._board_address(context, notice)
        if place == destinations.ROUND_PINGS:
            return self._fallback_address(context)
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

    async def _board_address(self, context: NoticeContext, notice: Notice) -> Address:
        """The board's thread if it has one or can have one now, and otherwise the channel."""
        assert context.game
        if thread := self._own_thread(context):
            return thread
        self._guild(context)
        hurried = notice.priority == Priority.COUNTDOWN or bool(notice.attempt or notice.parts_sent)
        thread = await self._threads.open(context.journal, context.game, at_once=hurried)
        if thread and not isinstance(context.line.fact, Paired):
            raise OvertakenError  # by the thread's greeting
        return thread or self._fallback_address(context)


def nonce_of(journal: EventJournal, line: Line[Fact], channel: int, part: int) -> str:
    """The same for every try, so that Discord itself refuses a repeat."""
    return _digest(f"{journal.id} {line.seq} {line.at} {channel} {part}")


def _card_message(context: NoticeContext, notice: Notice, address: Address) -> int | None:
    """The card that this notice becomes. If that was posted, an edit may have changed its words."""
    addresses, card = context.journal.addresses, card_of(context.line.fact, context.place)
    if card is None or notice.parts_sent or address is not addresses.get(context.place):
        return None
    found = addresses.get(destinations.card(*card))
    return found.last_message if found else None


def _earliest_id(context: NoticeContext) -> int:
    return discord.utils.time_snowflake(context.line.at - CLOCK_SKEW)


def _digest(text: str) -> str:
    """Short enough to serve as a nonce."""
    return hashlib.blake2s(text.encode(errors="replace"), digest_size=12).hexdigest()
