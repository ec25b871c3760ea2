"""Facts about a game that is played in its thread."""

from datetime import timedelta

from core.games import Moves
from core.journal import Words
from core.sides import Side
from core.tournament.facts.base import Act, Ask, EventFact, GameFact
from core.tournament.regulations import TimeControl
from core.tournament.terms import Topic


class PlayAsked(Ask, frozen=True):
    """A player asks to play the game in its thread, now."""

    topic = Topic.PLAY
    opening: Moves


class PlayBegan(GameFact, frozen=True):
    starts_a_clock = True
    moves: Moves
    control: TimeControl


class Moved(Act, frozen=True):
    """`stamp` orders the messages that moves came in."""

    starts_a_clock = True
    move: str
    spent: timedelta
    stamp: int
    claimable: bool = False


class Misplayed(Act, frozen=True):
    """A player tried an illegal move."""

    stamp: int


class DrawOffered(Ask, frozen=True):
    topic = Topic.DRAW


class TakebackAsked(Ask, frozen=True):
    topic = Topic.TAKEBACK
    plies: int


class TakenBack(GameFact, frozen=True):
    starts_a_clock = True
    plies: int
    spent: timedelta


class TimeLow(GameFact, frozen=True):
    """A player is warned that their time is nearly up."""

    starts_a_clock = True
    side: Side


class Nudged(GameFact, frozen=True):
    """A player who has not moved is called to a turn that began without notifying them."""

    starts_a_clock = True
    side: Side


class ClockStopped(GameFact, frozen=True):
    spent: timedelta
    outage: bool = False


class ClockStarted(GameFact, frozen=True):
    starts_a_clock = True


class ClockHeld(GameFact, frozen=True):
    """A referee stops the game, or with `held` false lets it go on."""

    held: bool
    reason: Words | None


class TimeGiven(EventFact, frozen=True):
    """It replaces any extra time that the player had."""

    entry: int
    game: int | None
    extra: TimeControl
    reason: Words


class Closed(EventFact, frozen=True):
    """The end of a casual game's journal."""
