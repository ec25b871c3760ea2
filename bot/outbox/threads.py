"""The boards' threads, which Discord opens so slowly that nothing may wait for one.

A notice asks for its board's thread with `open`, and goes to the channel if that is not granted at
once. The threads that are still missing are opened in the background, those that were asked for
first, and each is greeted with its board's pairing.
"""

import asyncio
import logging
import time
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from typing import Final
from weakref import WeakValueDictionary

import discord

from bot.chat.games import board_heading, thread_name
from bot.chat.records import kit_of
from bot.engine import destinations
from bot.engine.journal_store import JournalStore
from bot.engine.journals import EventJournal, Journal
from bot.engine.tasks import Tasks
from bot.gateway.pacing import is_temporary, urgency
from bot.text.i18n import Language, speaking
from core.tournament.formats import format_of
from core.tournament.state import Game
from storage import outbox
from storage.database import Database
from storage.outbox import Address, Notice, Priority

log = logging.getLogger(__name__)

# Discord does not publish its limit. By several reports it is about 50 threads in 5 minutes.
ALLOWED, WINDOW = 50, 300  # in a server, and seconds
UNASKED = 30  # of those, for boards that have no need of a thread yet
PATIENCE = 2  # seconds, after which an opening counts as held by Discord
LOOK_AGAIN, LONGEST_REST = 2, 60  # seconds
ARCHIVE_AFTER: Final = 4320  # minutes of quiet
CLOCK_SKEW = timedelta(minutes=5)

Parent = discord.TextChannel | discord.ForumChannel
Opening = asyncio.Task[bool]  # False if Discord refused, so that trying again would not help


class Allowance:
    """One server's openings: those of the last five minutes, and those under way."""

    def __init__(self) -> None:
        self.opened: deque[float] = deque()
        self.under_way: dict[Opening, float] = {}  # since when

    @property
    def used(self) -> int:
        while self.opened and self.opened[0] + WINDOW <= time.monotonic():
            self.opened.popleft()
        return len(self.opened) + len(self.under_way)

    @property
    def is_held(self) -> bool:
        return any(time.monotonic() - since >= PATIENCE for since in self.under_way.values())


class Threads:
    """Opens threads, and keeps those of unfinished games from being archived.

    `greet` queues a notice. A rehearsal has no limit, and is not `rationed`.
    """

    def __init__(
        self,
        client: discord.Client,
        database: Database,
        store: JournalStore,
        greet: Callable[[Journal[object], list[Notice]], None],
        *,
        rationed: bool,
    ) -> None:
        self._client = client
        self._database = database
        self._store = store
        self._greet = greet
        self._rationed = rationed
        self._allowances: dict[int, Allowance] = defaultdict(Allowance)
        self._openings: dict[tuple[int, int], Opening] = {}  # by journal and game
        self._asked: dict[int, dict[int, None]] = {}  # by journal that is being caught up with
        self._doubtful: set[int] = set()  # servers where a failed request may have made a thread
        self._naming: WeakValueDictionary[tuple[int, str], asyncio.Lock] = WeakValueDictionary()
        self._tasks = Tasks()

    async def stop(self) -> None:
        for opening in self._openings.values():
            opening.cancel()
        await asyncio.gather(self._tasks.stop(), *self._openings.values(), return_exceptions=True)

    async def open(self, journal: EventJournal, game: Game, *, at_once: bool) -> Address | None:
        """The game's new thread, or None if its notice must do without. `at_once` never waits."""
        if self._parent(journal) is None:
            return None
        opening = self._openings.get((journal.id, game.number))
        if self._has_room(journal, ALLOWED):
            opening = self._begin(journal, game)
            if not at_once:
                await asyncio.wait([opening], timeout=PATIENCE)
        if not (opening and opening.done() and opening.exception() is None):
            self.catch_up(journal, game)
        return _address(journal, game)

    def catch_up(self, journal: EventJournal, first: Game | None = None) -> None:
        """Open the threads that the unfinished games lack, as Discord allows."""
        if journal.id not in self._asked:
            self._asked[journal.id] = {}
            self._tasks.start(self._open_the_rest(journal))
        if first:
            self._asked[journal.id][first.number] = None

    def look_over(self, guild: discord.Guild) -> None:
        """When Discord sends a server: do what fell due while the bot could not see it."""
        for journal in (*self._store.events(guild.id), *self._store.casual_games()):
            if journal.guild == guild.id and not journal.is_over:
                for game in journal.state.open_games.values():
                    if (address := _address(journal, game)) is None:
                        self.catch_up(journal)
                    elif guild.get_thread(address.channel) is None:
                        self.keep_open(address.channel)

    def keep_open(self, thread: int) -> None:
        """Undo its archiving if its game is unfinished, since no command works in it meanwhile."""
        journal, place = self._store.place_at(thread) or (None, "")
        if isinstance(journal, EventJournal) and not journal.is_over:
            game = journal.state.open_games.get(destinations.game_at(place) or 0)
            if game and (address := _address(journal, game)) and address.channel == thread:
                self._tasks.start(self._unarchive(thread))

    async def _unarchive(self, thread: int) -> None:
        urgency.set(Priority.BULK)
        with suppress(discord.HTTPException):  # it is locked or gone, which its next notice finds
            await self._client.http.edit_channel(thread, archived=False)

    async def _open_the_rest(self, journal: EventJournal) -> None:
        urgency.set(Priority.BULK)
        asked, rest = self._asked[journal.id], LOOK_AGAIN
        try:
            while (game := _next_without_thread(journal, asked)) and self._parent(journal):
                if not self._has_room(journal, ALLOWED if game.number in asked else UNASKED):
                    await asyncio.sleep(LOOK_AGAIN)
                    continue
                try:
                    if not await asyncio.shield(self._begin(journal, game)):
                        return
                    rest = LOOK_AGAIN
                except Exception as error:
                    log.warning("Will try a thread of journal %s again: %r", journal.id, error)
                    await asyncio.sleep(rest)
                    rest = min(2 * rest, LONGEST_REST)
        finally:
            del self._asked[journal.id]

    def _has_room(self, journal: EventJournal, most: int) -> bool:
        allowance = self._allowances[journal.guild]
        return not allowance.is_held and (not self._rationed or allowance.used < most)

    def _parent(self, journal: EventJournal) -> Parent | None:
        """The server's forum for boards, or else the event's channel, if it can have threads."""
        guild = self._client.get_guild(journal.guild)
        if guild is None or guild.unavailable:
            return None
        setup = self._store.server(guild.id).state.setup
        for channel in map(guild.get_channel, (setup.boards or 0, journal.channel(setup) or 0)):
            if isinstance(channel, Parent) and channel.type is not discord.ChannelType.news:
                allowed = channel.permissions_for(guild.me)
                is_forum = isinstance(channel, discord.ForumChannel)
                may_open = allowed.send_messages if is_forum else allowed.create_public_threads
                if may_open and allowed.send_messages_in_threads:
                    return channel
        return None

    def _begin(self, journal: EventJournal, game: Game) -> Opening:
        key, allowance = (journal.id, game.number), self._allowances[journal.guild]

        def ended(opening: Opening) -> None:
            del self._openings[key], allowance.under_way[opening]
            if not opening.cancelled() and opening.exception():
                self._doubtful.add(journal.guild)

        if key not in self._openings:
            opening = self._openings[key] = asyncio.create_task(self._open(journal, game))
            allowance.under_way[opening] = time.monotonic()
            opening.add_done_callback(ended)
        return self._openings[key]

    async def _open(self, journal: EventJournal, game: Game) -> bool:
        if (parent := self._parent(journal)) is None:
            return False
        event = journal.state
        with speaking(Language(event.charter.language), kit_of(event).colours):
            name, heading = thread_name(event, game), board_heading(journal, game)
        # Two events can have boards of one name, and neither may take the other's for a left-over.
        async with self._naming.setdefault((parent.id, name), asyncio.Lock()):
            return await self._settle(journal, game, parent, name, heading)

    async def _settle(
        self, journal: EventJournal, game: Game, parent: Parent, name: str, heading: str
    ) -> bool:
        try:
            thread = await self._left_over(parent, name, game)
            if thread is None:
                thread = await create_thread(parent, name, heading)
                if self._rationed:
                    self._allowances[journal.guild].opened.append(time.monotonic())
        except discord.HTTPException as error:
            if is_temporary(error):
                raise
            log.warning("Discord refused a thread to journal %s: %s", journal.id, error)
            return False
        if journal.erased:
            return False
        place, address = destinations.thread(game.number), Address(thread.id)
        greeting = [Notice(journal.id, game.line.seq, place, Priority.BULK)]
        if not (format_of(journal.state).has_rounds and _is_still_to_arrange(game)):
            greeting = []
        await outbox.save_address(self._database, journal.id, place, address, greeting)
        self._store.locate(journal, place, address)
        self._greet(journal, greeting)
        return True

    async def _left_over(self, parent: Parent, name: str, game: Game) -> discord.Thread | None:
        """The thread of a request whose answer was lost, in a crash or to a server error."""
        guild = parent.guild
        if guild.id in self._doubtful:
            threads = await guild.active_threads()
            self._doubtful.discard(guild.id)
        else:
            threads = parent.threads
        earliest = discord.utils.time_snowflake(game.line.at - CLOCK_SKEW)
        for thread in threads:
            if (
                (thread.parent_id, thread.owner_id, thread.name) == (parent.id, guild.me.id, name)
                and thread.id > earliest
                and await self._store.find_place(thread.id) is None
            ):
                return thread
        return None


async def create_thread(parent: Parent, name: str, heading: str) -> discord.Thread:
    """A forum's thread needs a first message, which is the `heading`."""
    if isinstance(parent, discord.TextChannel):
        return await parent.create_thread(
            name=name, type=discord.ChannelType.public_thread, auto_archive_duration=ARCHIVE_AFTER
        )
    tags = [tag for tag in parent.available_tags if not tag.moderated]
    post = await parent.create_thread(
        name=name,
        content=heading,
        applied_tags=tags[:1] if parent.flags.require_tag else [],
        auto_archive_duration=ARCHIVE_AFTER,
    )
    return post.thread


def _address(journal: EventJournal, game: Game) -> Address | None:
    return journal.addresses.get(destinations.thread(game.number))


def _next_without_thread(journal: EventJournal, asked: dict[int, None]) -> Game | None:
    games = {} if journal.erased or journal.is_over else journal.state.open_games
    in_order = (games[number] for number in (*asked, *games) if number in games)
    return next((game for game in in_order if _address(journal, game) is None), None)


def _is_still_to_arrange(game: Game) -> bool:
    """Whether its pairing's notice still says what to do next."""
    sitting = game.sitting
    return not (game.score or game.play or sitting.under_way) and sitting.time == game.set_time
