"""Making the boards that pairs have agreed on, and collecting their results."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from apscheduler.schedulers.asyncio import AsyncIOScheduler
from msgspec.structs import replace

from bot.chat.records import kit_of, terms_of, worded
from bot.engine.journals import EventJournal, Journal
from bot.engine.ledger import Ledger
from bot.engine.uptime import Clock
from bot.engine.workers import Workers
from bot.games import UnusableError
from bot.sites.aliases import aliases_of
from bot.sites.fetcher import Fetcher
from bot.sites.links import Link
from bot.sites.web import SiteError
from core.journal import Line, RefusedError, Words
from core.sides import BLACK, RED, Side
from core.sites import Progress, SiteGame
from core.tournament import facts as f
from core.tournament.links import Alias
from core.tournament.requests.sites import BoardNews, is_awaited
from core.tournament.state import Event, Game
from storage.members import Members
from storage.outbox import Notice

SOONEST, LATEST = timedelta(seconds=20), timedelta(minutes=10)  # between two looks at a board
WATCHED_FOR = timedelta(hours=24)  # a board that nobody has joined expires then

News = f.SiteBoardMade | f.SiteBoardLost | f.Evidence


class Boards:
    """It keeps nothing of its own: after a restart the journals say which boards are awaited."""

    def __init__(
        self,
        fetcher: Fetcher,
        ledger: Ledger,
        members: Members,
        workers: Workers,
        scheduler: AsyncIOScheduler,
        clock: Clock,
    ) -> None:
        self._fetcher = fetcher
        self._ledger = ledger
        self._members = members
        self._workers = workers
        self._scheduler = scheduler
        self._clock = clock
        self._watched: set[tuple[int, int]] = set()  # by journal and line

    def follow(self, journal: Journal[object], notices: list[Notice]) -> None:
        if not isinstance(journal, EventJournal) or journal.is_over:
            return
        for game in journal.state.site_games.values():
            line = game.sitting.site_board
            if line and is_awaited(game) and (journal.id, line.seq) not in self._watched:
                self._watched.add((journal.id, line.seq))
                is_made = isinstance(line.fact, f.SiteBoardMade)
                self._look_in(SOONEST if is_made else timedelta(0), journal, line)

    def _look_in(self, wait: timedelta, journal: EventJournal, line: Line[Any]) -> None:
        self._scheduler.add_job(self._look, "date", [journal, line], run_date=self._clock() + wait)

    async def _look(self, journal: EventJournal, line: Line[Any]) -> None:
        event = journal.state
        game = event.games[line.fact.game]
        if journal.erased or event.is_over or not _awaits(game, line):
            self._watched.discard((journal.id, line.seq))
            return
        try:
            step = self._collect if isinstance(line.fact, f.SiteBoardMade) else self._make
            if news := await step(event, game, line):
                await self._ledger.submit(journal, BoardNews(line.seq, news))
        except RefusedError:
            pass  # a referee has the game for now
        finally:
            age = self._clock() - line.at
            self._look_in(min(max(SOONEST, age / 20), LATEST), journal, line)

    async def _make(self, event: Event, game: Game, line: Line[f.SiteAgreed]) -> News:
        site, clock = line.fact.site, line.fact.clock
        failed = f.SiteBoardLost(game.number, site, f.BoardLoss.NOT_MADE)
        if self._clock() - line.at > LATEST:  # the bot was away, and the players may have left
            return failed
        aliases = aliases_of(self._members, event, game, site)
        accounts = [alias.name for alias in aliases.values() if alias.since]
        title = f"caipan R{game.round} B{game.board}"
        try:
            made = await self._fetcher.board(
                site, clock, title, accounts if len(accounts) == len(Side) else ()
            )
        except SiteError:
            return failed
        return f.SiteBoardMade(game.number, site, clock, *map(Words, made))

    async def _collect(self, event: Event, game: Game, line: Line[f.SiteBoardMade]) -> News | None:
        link = Link(line.fact.site, line.fact.id)
        unread = f.SiteBoardLost(game.number, link.site, f.BoardLoss.UNREAD)
        try:
            played = await self._fetcher.game(link) if link.id else None
        except SiteError:  # until both have joined, there is no such game
            played = None
        if played is None or played.progress is Progress.RUNNING:
            return unread if self._clock() - line.at > WATCHED_FOR else None
        if played.progress is Progress.ABORTED or not played.record:
            return f.SiteBoardLost(game.number, link.site, f.BoardLoss.ABORTED)
        aliases = aliases_of(self._members, event, game, link.site)
        try:
            return await board_evidence(
                self._workers, event, game, link, played, aliases, collected=True
            )
        except UnusableError:
            return unread


def _awaits(game: Game, line: Line[Any]) -> bool:
    return game.sitting.site_board is line and is_awaited(game)


async def board_evidence(
    workers: Workers,
    event: Event,
    game: Game,
    link: Link,
    played: SiteGame,
    aliases: Mapping[Side, Alias],
    *,
    collected: bool = False,
) -> f.Evidence:
    """The game on a board that the bot made. Guests may play, but not in swapped seats."""
    moves = await worded(workers, kit_of(event).read, played.record, terms_of(event, game))
    swapped = any(alias.matches(played.names[side.other]) for side, alias in aliases.items())
    red, black = Words(played.names[RED]), Words(played.names[BLACK])
    return f.Evidence(
        replace(moves, stated=played.result, colours_swapped=swapped),
        Words(link.page),
        check=f.SiteCheck(link.site, red, black, True, beforehand=True, collected=collected),
    )
