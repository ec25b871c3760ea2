"""Keeping each card true: editing it, moving it to the foot of its thread, or posting it again."""

import asyncio
import logging
import pickle
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import discord
from discord.utils import snowflake_time, utcnow

from bot.chat.text_mode import in_text_mode
from bot.engine import destinations
from bot.engine.journal_store import JournalStore
from bot.engine.journals import EventJournal
from bot.engine.tasks import Tasks
from bot.engine.workers import Workers
from bot.gateway.names import Names
from bot.gateway.pacing import is_temporary, urgency
from bot.gateway.posts import Post, messages, split
from bot.outbox.cards.board import board_card, may_be_quiet, reaches_both
from bot.outbox.cards.event import first_form, present_form
from bot.outbox.cards.routing import (
    BOARD,
    CALL,
    PROMPT,
    STANDINGS,
    card_of,
    is_a_call,
    is_routine,
    is_spent,
)
from bot.outbox.notices import NoticeContext, compose
from bot.outbox.notices.context import familiar_in
from bot.outbox.notices.registry import is_told
from bot.pictures.cache import PictureCache
from core.sides import Side
from core.tournament.state import NEVER, Game
from storage import outbox
from storage.database import Database
from storage.outbox import Address, Priority

log = logging.getLogger(__name__)

EDIT_GAP = timedelta(seconds=3)  # a channel's own limit is shared with the bot's new messages
STANDINGS_GAP = timedelta(minutes=1)  # each edit ranks the field and draws it

Send = Callable[[Post], Awaitable[Address | None]]


class Told(NamedTuple):
    """When a notice appeared, by the chat's clock. It is `quiet` if its pings notified nobody."""

    at: datetime
    quiet: bool = False


@dataclass
class _Memory:
    """What saves needless edits of one card. A restart may forget it."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    seq: int = 0  # the journal's length when the card was last worded
    shown: int = 0  # a hash of what it shows
    edited: datetime = NEVER
    last_chat: int = 0  # the newest message by a member in a board's thread


class Cards:
    """Tells notices on their cards, and carries out the outbox's edits.

    A card's address is stored as a place's is, with its own message as the last one.
    """

    def __init__(
        self,
        client: discord.Client,
        database: Database,
        store: JournalStore,
        workers: Workers,
        picture_cache: PictureCache,
        names: Names,
        *,
        paced: bool,
    ) -> None:
        self._client = client
        self._database = database
        self._store = store
        self._workers = workers
        self._picture_cache = picture_cache
        self._names = names
        self._gap = EDIT_GAP if paced else timedelta(0)
        self._memories: WeakKeyDictionary[object, dict[str, _Memory]] = WeakKeyDictionary()
        self._tidying = Tasks()

    async def stop(self) -> None:
        await self._tidying.stop()

    def hear(self, message: discord.Message) -> None:
        """A card under which members have written is out of sight, so its next news moves it."""
        journal, place = self._store.place_at(message.channel.id) or (None, "")
        if (game := destinations.game_at(place)) and message.author != self._client.user:
            self._memory(journal, destinations.card(BOARD, game)).last_chat = message.id

    async def tell(self, context: NoticeContext, send: Send) -> Told | None:
        """Tell the context's line in its place. `send` posts a new message there."""
        card = card_of(context.line.fact, context.place)
        if is_a_call(context.line.fact, context.place) and not _in_text_mode(context, context.game):
            return await self._tell_call(context, send)
        if card is None or _in_text_mode(context, context.game):
            post = await compose(context)
            sent = post and await send(post)
            return _posted(sent) if sent else None
        (kind, _), place = card, destinations.card(*card)
        async with self._memory(context.journal, place).lock:
            if kind == BOARD:
                return await self._tell_on_board(context, place, send)
            seq = len(context.event.lines)
            if (post := await compose(context)) is None:
                return None
            post = first_form(context, kind, post)
            sent = await send(post)
            assert sent
            # A notice of several messages is left whole, and its first edit posts the card.
            message = sent.last_message if len(split(post.text)) == 1 else 0
            address = Address(sent.channel, message)
            await self._replace(context.journal, place, address, delete=kind == PROMPT)
            self._remember(context.journal, place, post, seq)
            return _posted(sent)

    async def _tell_call(self, context: NoticeContext, send: Send) -> Told | None:
        """As a message that stays. Its address is kept so that its buttons can be taken off."""
        place = destinations.card(CALL, context.line.seq)
        async with self._memory(context.journal, place).lock:
            post = await compose(context)
            if not (post and (sent := await send(post))):
                return None
            if post.buttons:
                await self._save(context.journal, place, Address(sent.channel, sent.last_message))
            return _posted(sent)

    async def _tell_on_board(self, context: NoticeContext, place: str, send: Send) -> Told | None:
        journal, game, seq = context.journal, context.game, len(context.event.lines)
        assert game
        if (news := await compose(context)) is None:
            await self._refresh_board(context, game, place)
            return None
        card, told = await board_card(context, game, news), None
        in_sight = self._is_in_sight(context, place) and len(split(card.text)) == 1
        if in_sight and not card.files and may_be_quiet(context, game, news):
            edited = await self._edit(journal, place, card)
            told = Told(edited, quiet=bool(news.pings)) if edited else None
        if told is None:
            sent = await send(card)
            assert sent
            thread = journal.addresses.get(context.place, sent)  # which may have had a copy
            newest = max(sent, thread, key=lambda each: each.last_message)
            address, told = Address(newest.channel, newest.last_message), _posted(sent)
            await self._replace(journal, place, address, delete=reaches_both(context, game, news))
        self._remember(journal, place, card, seq)
        prompt = destinations.card(PROMPT, game.number)
        if (old := journal.addresses.get(prompt)) and old.last_message:
            await self._replace(journal, prompt, Address(old.channel), delete=True)
        return told

    def _is_in_sight(self, context: NoticeContext, place: str) -> bool:
        """Whether nothing but a prompt stands below the card in the board's own thread."""
        addresses = context.journal.addresses
        card, thread = addresses.get(place), addresses.get(context.place)
        if not (card and thread and card.channel == thread.channel and context.game):
            return False
        prompt = addresses.get(destinations.card(PROMPT, context.game.number), card)
        ours = max(card.last_message, prompt.last_message)
        chat = self._memory(context.journal, place).last_chat
        return thread.last_message <= ours and chat < card.last_message

    async def refresh(self, context: NoticeContext) -> None:
        """Bring the card that is the context's place up to date, unless it has been since."""
        journal, place = context.journal, context.place
        (kind, number), memory = destinations.card_at(place), self._memory(journal, place)
        if kind != BOARD and memory.seq < context.line.seq:
            gap = STANDINGS_GAP if kind == STANDINGS else self._gap
            if (wait := memory.edited + gap - utcnow()) > timedelta(0):
                await asyncio.sleep(wait.total_seconds())
        async with memory.lock:
            game = context.event.games[number] if kind == BOARD else None
            if memory.seq >= context.line.seq or place not in journal.addresses or journal.erased:
                return
            if kind == CALL:
                if is_spent(context.event, context.event.line(number)):
                    spent = Address(journal.addresses[place].channel)
                    await self._replace(journal, place, spent, delete=False)
            elif game and not _has_news_coming(context, game):
                await self._refresh_board(context, game, place)
            elif not (game or _in_text_mode(context, None)):
                seq = len(context.event.lines)
                await self._show(journal, place, await present_form(context, kind, number), seq)

    async def _refresh_board(self, context: NoticeContext, game: Game, place: str) -> None:
        journal, seq = context.journal, len(context.event.lines)
        if (address := journal.addresses.get(place)) is None or not address.last_message:
            return
        if _in_text_mode(context, game):
            await self._replace(journal, place, Address(address.channel), delete=False)
            return
        card = await board_card(context, game, None)
        if game.decision and game.decision.fact.ground.rests_on_silence:
            # The call that went unanswered stays to be read, above the result's own message.
            await self._edit(journal, place, card, only="view")
            self._remember(journal, place, Post(""), seq)
        else:
            await self._show(journal, place, replace(card, text=split(card.text)[0]), seq)

    async def _show(self, journal: EventJournal, place: str, card: Post, seq: int) -> None:
        """Without notifying anyone. A card that has been deleted is posted again."""
        card, memory = replace(card, pings=set(), role_pings=set()), self._memory(journal, place)
        if memory.shown != _hash(card):
            if not await self._edit(journal, place, card):
                channel = journal.addresses[place].channel
                parts = await self._parts(journal, place, card)
                message = await self._client.get_partial_messageable(channel).send(**parts)
                await self._save(journal, place, Address(channel, message.id))
            memory.edited = utcnow()
        self._remember(journal, place, card, seq)

    async def _edit(
        self, journal: EventJournal, place: str, card: Post, only: str | None = None
    ) -> datetime | None:
        """Returns when, or None if the message has gone or its thread is archived."""
        address = journal.addresses[place]
        if not address.last_message:
            return None
        parts: dict[str, Any] = {"view": None} | await self._parts(journal, place, card)
        if "files" in parts or destinations.card_at(place)[0] == BOARD:
            parts["attachments"] = parts.pop("files", [])
        try:
            edited = await self._message(address).edit(**({only: parts[only]} if only else parts))
        except discord.HTTPException as error:
            if is_temporary(error):
                raise
            return None
        return edited.edited_at or utcnow()

    async def _parts(self, journal: EventJournal, place: str, card: Post) -> dict[str, Any]:
        (kind, number), event = destinations.card_at(place), journal.state
        familiar = familiar_in(event, event.games[number] if kind == BOARD else None)
        card = await self._names.write_out(card, journal.guild, familiar)
        found = self._client.get_channel(journal.addresses[place].channel)
        if isinstance(found, discord.Thread):
            found = found.parent
        if isinstance(found, discord.abc.GuildChannel):
            may_attach = found.permissions_for(found.guild.me).attach_files
            card = card if may_attach else replace(card, pictures=())
        return (await messages(card, self._picture_cache, self._workers))[0]

    async def _replace(
        self, journal: EventJournal, place: str, address: Address, *, delete: bool
    ) -> None:
        """The card is now that message. The old one goes, or else loses its buttons."""
        old = journal.addresses.get(place)
        await self._save(journal, place, address)
        if old and old.last_message not in (0, address.last_message):
            self._tidying.start(self._retire(self._message(old), delete=delete))

    async def _retire(self, message: discord.PartialMessage, *, delete: bool) -> None:
        """Tried once, after all else: a stale button is refused like any stale command."""
        urgency.set(Priority.EDIT)
        try:
            await (message.delete() if delete else message.edit(view=None))
        except Exception as error:
            if not (isinstance(error, discord.HTTPException) or is_temporary(error)):
                raise
            log.debug("An old card stays as it is: %r", error)

    async def _save(self, journal: EventJournal, place: str, address: Address) -> None:
        await outbox.save_address(self._database, journal.id, place, address)
        journal.addresses[place] = address

    def _message(self, address: Address) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(address.channel)
        return channel.get_partial_message(address.last_message)

    def _memory(self, journal: object, place: str) -> _Memory:
        return self._memories.setdefault(journal, {}).setdefault(place, _Memory())

    def _remember(self, journal: EventJournal, place: str, card: Post, seq: int) -> None:
        memory = self._memory(journal, place)
        memory.seq, memory.shown = seq, _hash(card)


def _in_text_mode(context: NoticeContext, game: Game | None) -> bool:
    players = (context.event.player(game, side) for side in Side) if game else ()
    return in_text_mode(context.event, (context.members[p.profile.account] for p in players))


def _has_news_coming(context: NoticeContext, game: Game) -> bool:
    """Whether a later line's own notice is about to word the card."""
    later = context.event.lines[context.line.seq :]
    routine = (line for line in later if is_routine(line.fact) and is_told(line.fact))
    return any(context.event.game_of(line) is game for line in routine)


def _posted(address: Address) -> Told:
    return Told(snowflake_time(address.last_message))


def _hash(card: Post) -> int:
    return hash((card.text, repr(card.buttons), repr(card.menus), pickle.dumps(card.pictures)))
