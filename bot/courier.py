"""Getting one notice into Discord, exactly once."""

import hashlib
import logging
import sqlite3
from dataclasses import replace
from datetime import timedelta
from typing import TYPE_CHECKING, Any

import discord

from bot import places
from bot.i18n import Language, speaking
from bot.journals import EventJournal, Journal
from bot.notices import Scene, compose, wants_receipt
from bot.posts import Post, messages
from bot.sender import is_passing
from bot.titles import grant_titles
from bot.views.games import board_heading, thread_name
from bot.views.records import kit_of
from core.tournament.requests.receipts import Receipt, Undeliverable
from storage import outbox
from storage.outbox import Address, Notice

if TYPE_CHECKING:
    from bot.client import Caipan

log = logging.getLogger(__name__)

CLOCK_SKEW = timedelta(minutes=5)
OPENING_THREAD = "thread"  # as an attempt, in place of a message's digest


class NowhereToPostError(Exception):
    """The event's channel has gone, or the person has no account."""


class Courier:
    def __init__(self, bot: "Caipan") -> None:
        self._bot = bot
        self._pace = bot.pace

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
                thread = self._own_thread(scene)
                posted = discord.utils.snowflake_time(thread.last_message) if thread else None
                await self._bot.ledger.submit(journal, Receipt(notice.seq, True, posted))
        await outbox.remove(self._bot.database, notice, journal.addresses.get(notice.place))

    async def _give_up(self, scene: Scene, notice: Notice) -> None:
        if places.game_at(notice.place) and wants_receipt(scene.line.fact):
            await self._bot.ledger.submit(scene.journal, Receipt(notice.seq, delivered=False))
        if notice.place != places.ORGANISER and not places.entry_at(notice.place):
            roles = notice.place == places.TITLES
            await self._bot.ledger.submit(scene.journal, Undeliverable(notice.seq, roles))

    async def _tell(self, scene: Scene, notice: Notice) -> bool:
        """Returns False for a notice that events have overtaken."""
        reader = self._bot.members[scene.reader]
        language = Language(reader.language or scene.event.charter.language)
        with speaking(language, kit_of(scene.event).colours):
            if notice.place == places.TITLES:
                await grant_titles(self._bot, scene.journal)
                return True
            if (post := await compose(scene)) is None:
                return False
            try:
                await self._post(scene, notice, post, text_only=reader.text_only)
            except discord.NotFound:
                if not scene.journal.addresses.pop(notice.place, None):
                    raise
                notice.attempt = None  # the thread was deleted, and gets opened again
                await self._post(scene, notice, post, text_only=reader.text_only)
        return True

    async def _post(self, scene: Scene, notice: Notice, post: Post, *, text_only: bool) -> None:
        address = await self._address(scene, notice)
        if scene.game and address is not self._own_thread(scene):
            post = replace(post, text=f"{board_heading(scene.journal, scene.game)}\n{post.text}")
        channel = self._bot.get_partial_messageable(address.channel)
        if notice.attempt and await self._went_out(scene, notice, channel, address):
            notice.parts_sent, notice.attempt = notice.parts_sent + 1, None
        for part in (await messages(post, text_only=text_only))[notice.parts_sent :]:
            notice.attempt = _digest(part["content"])
            await outbox.note_attempt(self._bot.database, notice)
            await self._pace.turn()
            nonce = _digest(f"{notice.key} {notice.parts_sent} {scene.line.at} {address.channel}")
            address.last_message = (await channel.send(**part, nonce=nonce)).id
            notice.parts_sent, notice.attempt = notice.parts_sent + 1, None

    async def _went_out(
        self, scene: Scene, notice: Notice, channel: discord.PartialMessageable, address: Address
    ) -> bool:
        """Discord remembers a nonce for minutes only, so after a crash the history has to say."""
        after = discord.Object(max(address.last_message, _earliest_id(scene)))
        await self._pace.turn()
        async for message in channel.history(after=after, limit=1_000):
            if message.author == self._bot.user and _digest(message.content) == notice.attempt:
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
            await self._pace.turn()
            direct = await self._bot.create_dm(discord.Object(scene.reader))
            journal.addresses[place] = Address(direct.id)
        return journal.addresses[place]

    def _channel_address(self, scene: Scene) -> Address:
        if scene.channel is None:
            raise NowhereToPostError
        known = scene.journal.addresses.get(places.CHANNEL)
        if known is None or known.channel != scene.channel:
            known = scene.journal.addresses[places.CHANNEL] = Address(scene.channel)
        return known

    async def _open_thread(self, scene: Scene, notice: Notice) -> Address:
        """Where Discord will not give the board a thread, its notices go to the channel."""
        assert scene.game
        fallback = self._channel_address(scene)
        channel = self._bot.get_channel(fallback.channel) or await self._bot.fetch_channel(
            fallback.channel
        )
        if not isinstance(channel, discord.TextChannel):
            raise NowhereToPostError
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
            await self._pace.turn()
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
        await self._pace.turn()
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


def _earliest_id(scene: Scene) -> int:
    return discord.utils.time_snowflake(scene.line.at - CLOCK_SKEW)


def _digest(text: str) -> str:
    """Short enough to serve as a nonce."""
    return hashlib.blake2s(text.encode(errors="replace"), digest_size=12).hexdigest()
