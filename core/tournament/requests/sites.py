"""Asking for a board on a playing site, and what the bot then learns of it."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil

from core.journal import Actor, Fact, RefusedError
from core.sides import BLACK, Side
from core.sites import BOARD_SITES, Site
from core.tournament import facts as f
from core.tournament.brackets import clock_of
from core.tournament.formats import format_of
from core.tournament.refusals import Refusal, SiteRefusal
from core.tournament.regulations import TimeControl
from core.tournament.requests.base import Move, Request, Role, require_open, require_unpaused
from core.tournament.requests.live import ask_or_agree
from core.tournament.requests.presence import check_in
from core.tournament.requests.results import Report
from core.tournament.state import Event, Game

MINUTE = timedelta(minutes=1)
LONGEST_BASE = 180 * MINUTE
LONGEST_BONUS = 3 * MINUTE  # an increment, or the time for each move


def site_clock(site: Site, clock: TimeControl) -> TimeControl | None:
    """The nearest that the site has and that gives nobody less time, if there is one."""
    base = ceil(clock.base / MINUTE) * MINUTE
    near = TimeControl(base, clock.increment, clock.per_move)
    if site is Site.LICHESS:  # it has no time for each move
        near = TimeControl(base or (clock.per_move and MINUTE), clock.increment + clock.per_move)
    fits = near.base <= LONGEST_BASE and max(near.increment, near.per_move) <= LONGEST_BONUS
    return near if fits else None


def board_obstacle(event: Event, game: Game) -> SiteRefusal | None:
    """Why that game can never have a board on a site."""
    site = BOARD_SITES.get(event.regulations.game)
    if site is None or not format_of(event).has_rounds:
        return SiteRefusal.NO_SITE
    if any(event.player(game, side).extra_time != TimeControl() for side in Side):
        return SiteRefusal.EXTRA_TIME
    return None if site_clock(site, clock_of(event, game)) else SiteRefusal.CLOCK_TOO_LONG


def is_awaited(game: Game) -> bool:
    """Whether the game has a board on a site, or is owed one, whose result is still wanted.

    A report without that board's game does not end that, or the loser could get theirs in first.
    """
    if game.sitting.site_board is None or game.score or game.play:
        return False
    made = game.sitting.site_board.fact
    read = (line.fact.evidence for line in game.reports.values() if line.fact.evidence.check)
    ids = ((each.link or "").rpartition("/")[2] for each in read)
    return not (isinstance(made, f.SiteBoardMade) and made.id in ids)


@dataclass(frozen=True)
class AskForBoard(Move):
    def play(self, event: Event, game: Game, side: Side, now: datetime) -> list[Fact]:
        require_open(game)
        require_unpaused(event)
        if game.play:
            raise RefusedError(Refusal.LIVE)
        if game.reports:
            raise RefusedError(Refusal.REPORT_PENDING)
        if game.sitting.site_board:
            raise RefusedError(SiteRefusal.BEING_MADE)
        if obstacle := board_obstacle(event, game):
            raise RefusedError(obstacle)
        site = BOARD_SITES[event.regulations.game]
        clock = site_clock(site, clock_of(event, game))
        assert clock
        ask = f.SiteAsked(game.number, side, site, clock)
        return [*check_in(game, side, now), *ask_or_agree(event, game, ask, now)]


@dataclass(frozen=True)
class BoardNews(Request):
    """What became of the board of line `about`. It is dropped if the game has moved on."""

    role = Role.BOT
    about: int
    news: f.SiteBoardMade | f.SiteBoardLost | f.Evidence

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        line = event.line(self.about)
        game = event.games[line.fact.game]
        if event.is_over or game.sitting.site_board is not line or not is_awaited(game):
            return []
        if not isinstance(self.news, f.Evidence):
            return [self.news]
        # One player may have taken both seats, so this is only a report, in the winner's name.
        result = self.news.moves and self.news.moves.stated
        assert result
        denied_by = (side for side, line in game.reports.items() if line.fact.result is not result)
        side = result.winner or next(denied_by, BLACK).other
        return Report(game.number, result, self.news).play(event, game, side, now)
