"""Getting one notice into Discord, exactly once."""

import hashlib
import logging
import sqlite3
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from typing import TYPE_CHECKING, Any

import discord

from bot import places
from bot.i18n import Language, speaking
from bot.journals import EventJournal, Journal
from bot.notices import Scene, compose, wants_receipt
from bot.notices.desk import beckoning
from bot.posts import Post, messages
from bot.titles import grant_titles
from bot.traffic import is_passing
from bot.views.games import board_heading, thread_name
from bot.views.records import kit_of
from core.journal import Line
from core.tournament.facts import CaseClosed, Undelivered
from core.tournament.requests.receipts import Receipt, Undeliverable
from storage import outbox
from storage.outbox import Address, Notice

if TYPE_CHECKING:
    from bot.client import Caipan

log = logging.getLogger(__name__)

CLOCK_SKEW = timedelta(minutes=5)
PLAIN = discord.MessageType.default  # not a reply, which may echo a notice's words
OPENING_THREAD = "thread"  # as an attempt, in place of a message's digest


class NowhereToPostError(Exception):
    """The event's channel has gone or is closed to the bot, or the person has no account."""


class Courier:
    def __init__(self, bot: "Caipan") -> None:
        self._bot = bot

    async def deliver(self, journal: Journal[Any], notice: Notice) -> None:
        """Raises only where trying again could help."""
        assert isinstance(journal, EventJournal)
        if journal.erased:
            return
        scene = Scene(self._bot, journal, journal.lines[notice.seq - 1], notice.place)
        try:
            delivered = await self._tell(scene, notice)
        except Exception as error:
            if is_passing(error) or isinstance(error, sqlite3.Error):
                raise
            expected = isinstance(error, discord.HTTPException | NowhereToPostError)
            log.warning("Cannot deliver notice %s: %r", notice.key, error, exc_info=not expected)
            await self._give_up(scene, notice)
        else:
            if delivered and places.game_at(notice.place) and wants_receipt(scene.line.fact):
                posted = discord.utils.snowflake_time(delivered.last_message)
                await self._bot.ledger.submit(journal, Receipt(notice.seq, True, posted))
        await outbox.remove(self._bot.database, notice, journal.addresses.get(notice.place))

    async def _give_up(self, scene: Scene, notice: Notice) -> None:
        if places.game_at(notice.place) and wants_receipt(scene.line.fact):
            await self._bot.ledger.submit(scene.journal, Receipt(notice.seq, delivered=False))
        if notice.place in (places.CHANNEL, places.TITLES) or places.game_at(notice.place):
            roles = notice.place == places.TITLES
            await self._bot.ledger.submit(scene.journal, Undeliverable(notice.seq, roles))

    async def _tell(self, scene: Scene, notice: Notice) -> Address | None:
        """Returns where it went. A notice that events have overtaken goes nowhere."""
        reader = self._bot.members[scene.reader]
        language = Language(reader.language or scene.event.charter.language)
        with speaking(language, kit_of(scene.event).colours):
            if notice.place == places.TITLES:
                await grant_titles(self._bot, scene.journal)
                return None
            if (post := await compose(scene)) is None:
                return None
            # A game's notice is for those whom it calls on; the channel's are for everyone.
            called = [self._bot.members[each] for each in post.pings if scene.game]
            if reader.text_only or (called and all(each.text_only for each in called)):
                post = replace(post, pictures=())
            try:
                return await self._post(scene, notice, post, await self._address(scene, notice))
            except discord.NotFound:
                if not scene.journal.addresses.pop(notice.place, None):
                    raise
                notice.attempt = None  # the thread was deleted, and gets opened again
                return await self._post(scene, notice, post, await self._address(scene, notice))
            except discord.Forbidden:
                if self._own_thread(scene):  # it is locked, or closed to the bot
                    return await self._post(scene, notice, post, self._stand_in(scene))
                if places.confidant_at(notice.place):
                    return await self._beckon(scene, notice)
                if notice.place != places.ORGANISER or not isinstance(scene.line.fact, Undelivered):
                    raise
                return await self._complain_in_public(scene, notice, post)

    async def _beckon(self, scene: Scene, notice: Notice) -> Address | None:
        """An official who takes no DMs is called to the queue, and the channel learns no more."""
        if isinstance(scene.line.fact, CaseClosed):
            return None
        post = beckoning(scene, scene.ping_account(scene.reader))
        return await self._post(scene, notice, post, self._stand_in(scene))

    async def _complain_in_public(self, scene: Scene, notice: Notice, post: Post) -> Address:
        """The organiser takes no DMs, and has to be told all the same."""
        system = self._guild(scene).system_channel
        for id in (scene.channel, scene.setup.channel, system.id if system else None):
            with suppress(NowhereToPostError):
                address = Address(self._writable(scene, id).id)
                post = replace(post, text=f"{scene.ping_organisers()} {post.text}")
                return await self._post(scene, notice, post, address)
        raise NowhereToPostError

    async def _post(self, scene: Scene, notice: Notice, post: Post, address: Address) -> Address:
        if scene.game and address is not self._own_thread(scene):
            post = replace(post, text=f"{board_heading(scene.journal, scene.game)}\n{post.text}")
        may_attach = (
            bool(scene.reader) or not (post.pictures or post.files) or self._may_attach(scene)
        )
        channel = self._bot.get_partial_messageable(address.channel)
        if notice.attempt and await self._went_out(scene, notice, channel, address):
            notice.parts_sent, notice.attempt = notice.parts_sent + 1, None
        parts = await messages(post, self._bot.easel, may_attach=may_attach)
        for part in parts[notice.parts_sent :]:
            notice.attempt = _digest(part["content"])
            await outbox.note_attempt(self._bot.database, notice)
            nonce = nonce_of(scene.journal, scene.line, address.channel, notice.parts_sent)
            address.last_message = (await channel.send(**part, nonce=nonce)).id
            notice.parts_sent, notice.attempt = notice.parts_sent + 1, None
        return address

    def _may_attach(self, scene: Scene) -> bool:
        guild = self._guild(scene)
        channel = guild.get_channel(scene.channel or 0)
        return channel is None or channel.permissions_for(guild.me).attach_files

    async def _went_out(
        self, scene: Scene, notice: Notice, channel: discord.PartialMessageable, address: Address
    ) -> bool:
        """Discord remembers a nonce for minutes only, so after a crash the history has to say."""
        after = discord.Object(max(address.last_message, _earliest_id(scene)))
        async for message in channel.history(after=after, limit=1_000):
            is_a_notice = message.author == self._bot.user and message.type is PLAIN
            if is_a_notice and _digest(message.content) == notice.attempt:
                address.last_message = message.id
                return True
        return False

    def _own_thread(self, scene: Scene) -> Address | None:
        return scene.journal.addresses.get(scene.place) if places.game_at(scene.place) else None

    async def _address(self, scene: Scene, notice: Notice) -> Address:
        journal, place = scene.journal, scene.place
        if places.game_at(place):
            return self._own_thread(scene) or await self._open_thread(scene, notice)
        if place == places.CHANNEL:
            return self._channel_address(scene)
        if place not in journal.addresses:
            if not scene.reader:
                raise NowhereToPostError
            direct = await self._bot.create_dm(discord.Object(scene.reader))
            if places.confidant_at(place):  # not kept, so that it need not be erased
                return Address(direct.id)
            journal.addresses[place] = Address(direct.id)
        return journal.addresses[place]

    def _guild(self, scene: Scene) -> discord.Guild:
        guild = self._bot.get_guild(scene.journal.guild)
        if guild is None:
            raise NowhereToPostError
        if guild.unavailable:
            raise ConnectionError("Discord has not sent this server yet")
        return guild

    def _writable(self, scene: Scene, id: int | None) -> discord.TextChannel:
        """Known without asking: a round's worth of refused requests could get the bot banned."""
        channel = self._guild(scene).get_channel(id or 0)
        if not isinstance(channel, discord.TextChannel):
            raise NowhereToPostError
        if not channel.permissions_for(channel.guild.me).send_messages:
            raise NowhereToPostError
        return channel

    def _channel_address(self, scene: Scene) -> Address:
        channel = self._writable(scene, scene.channel)
        known = scene.journal.addresses.get(places.CHANNEL)
        if known is None or known.channel != channel.id:
            known = scene.journal.addresses[places.CHANNEL] = Address(channel.id)
        return known

    def _stand_in(self, scene: Scene) -> Address:
        """The channel, for a board without a thread. Its last message is another place's affair."""
        return Address(self._writable(scene, scene.channel).id)

    async def _open_thread(self, scene: Scene, notice: Notice) -> Address:
        """Where Discord will not give the board a thread, its notices go to the channel."""
        assert scene.game
        channel, fallback = self._writable(scene, scene.channel), self._stand_in(scene)
        allowed = channel.permissions_for(channel.guild.me)
        posting_there = notice.attempt not in (None, OPENING_THREAD) or notice.parts_sent
        if posting_there or not (
            allowed.create_public_threads and allowed.send_messages_in_threads
        ):
            return fallback
        name = thread_name(scene.event, scene.game)
        thread = (
            await self._thread_left_by_a_crash(scene, channel, name) if notice.attempt else None
        )
        if thread is None:
            notice.attempt = OPENING_THREAD
            await outbox.note_attempt(self._bot.database, notice)
            try:
                thread = await channel.create_thread(
                    name=name, type=discord.ChannelType.public_thread, auto_archive_duration=4320
                )
            except discord.HTTPException as error:
                if is_passing(error):
                    raise
                notice.attempt = None
                return fallback
        address = Address(thread.id)
        await outbox.save_address(self._bot.database, notice.journal, notice.place, address)
        self._bot.shelf.locate(scene.journal, notice.place, address)
        notice.attempt = None
        return address

    async def _thread_left_by_a_crash(
        self, scene: Scene, channel: discord.TextChannel, name: str
    ) -> discord.Thread | None:
        return next(
            (
                thread
                for thread in await channel.guild.active_threads()
                if (thread.parent_id, thread.owner_id) == (channel.id, channel.guild.me.id)
                and thread.name == name
                and thread.id > _earliest_id(scene)
                and self._bot.shelf.place_at(thread.id) is None
            ),
            None,
        )


def nonce_of(journal: EventJournal, line: Line[Any], channel: int, part: int) -> str:
    """The same for every try, so that Discord itself refuses a repeat."""
    return _digest(f"{journal.id} {line.seq} {line.at} {channel} {part}")


def _earliest_id(scene: Scene) -> int:
    return discord.utils.time_snowflake(scene.line.at - CLOCK_SKEW)


def _digest(text: str) -> str:
    """Short enough to serve as a nonce."""
    return hashlib.blake2s(text.encode(errors="replace"), digest_size=12).hexdigest()
