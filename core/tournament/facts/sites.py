"""Facts about a board that the bot makes on a playing site."""

from enum import StrEnum

from core.journal import Words
from core.sites import Site
from core.tournament.facts.base import Ask, GameFact
from core.tournament.regulations import TimeControl
from core.tournament.terms import Topic


class BoardLoss(StrEnum):
    """Why a board on a site will give no result."""

    NOT_MADE = "not-made"
    ABORTED = "aborted"
    UNREAD = "unread"


class SiteAsked(Ask, frozen=True):
    """A player asks for a board on a site."""

    topic = Topic.PLAY
    site: Site
    clock: TimeControl


class SiteAgreed(GameFact, frozen=True):
    """Both want the board, and the bot has yet to make it."""

    site: Site
    clock: TimeControl


class SiteBoardMade(GameFact, frozen=True):
    """Whoever has either side's address can take either seat, so they are told in private only."""

    site: Site
    clock: TimeControl
    id: Words
    red_seat: Words
    black_seat: Words


class SiteBoardLost(GameFact, frozen=True):
    """The bot stops watching, and the game is still to be played or reported."""

    site: Site
    why: BoardLoss
