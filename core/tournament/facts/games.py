"""Facts about a game: arranging it, turning up, and its result."""

from datetime import datetime, timedelta

from msgspec import Struct

from core.brackets import Pace
from core.games import Finding, Moves
from core.journal import Account, Words
from core.sides import Result, Side
from core.sites import Site
from core.tournament.facts.base import Act, Ask, GameFact
from core.tournament.terms import Ground, Reminder, Score, Timer, Topic


class SiteCheck(Struct, frozen=True):
    """The bot read the game on a site, under these names, and found that it fits the pairing."""

    site: Site
    red: Words
    black: Words
    named: bool  # both players are known to be those two
    beforehand: bool = False  # and that was settled before the game, so it shows that they met
    collected: bool = False  # from a board that the bot made, with nobody reporting


class Evidence(Struct, frozen=True):
    """What a player gave to back up a result."""

    moves: Moves | None = None
    link: Words | None = None
    screenshot: bool = False
    check: SiteCheck | None = None

    @property
    def exists(self) -> bool:
        return bool(self.moves or self.link or self.screenshot)


class Leg(Struct, frozen=True):
    """The match of a bracket that a game is for, and which kind of game it is."""

    match: int
    pace: Pace


class Paired(GameFact, frozen=True):
    """A new game: who plays it, in which round and on which board."""

    starts_a_clock = True
    round: int
    board: int
    red: int
    black: int
    fixed_time: datetime | None = None
    match: int | None = None
    leg: Leg | None = None
    replaces: tuple[int, ...] = ()  # of a spare game: the two that its players won by forfeit


class Proposed(Ask, frozen=True):
    """A player suggests a time to play, and perhaps `later` ones for the opponent to pick from."""

    starts_a_clock = True
    topic = Topic.TIME
    time: datetime
    later: tuple[datetime, ...] = ()
    is_range: bool = False  # any time from the first to the last will do

    @property
    def times(self) -> tuple[datetime, ...]:
        return (self.time, *self.later)

    def offers(self, time: datetime) -> bool:
        return self.time <= time <= self.times[-1] if self.is_range else time in self.times


class Reported(Ask, frozen=True):
    """A player says how the game ended."""

    starts_a_clock = True
    topic = Topic.RESULT
    keeps_originals = True
    result: Result
    evidence: Evidence

    @property
    def is_collected(self) -> bool:
        return self.evidence.check is not None and self.evidence.check.collected

    @property
    def asked(self) -> tuple[Side, ...]:
        """A draw that the bot collected is neither player's word."""
        is_nobodys = self.is_collected and self.result is Result.DRAW
        return tuple(Side) if is_nobodys else super().asked


class Claimed(Ask, frozen=True):
    """A player says that the moves so far break a rule or draw the game."""

    starts_a_clock = True
    topic = Topic.CLAIM
    keeps_originals = True
    moves: Moves
    finding: Finding


class AdjournmentAsked(Ask, frozen=True):
    """A player asks to stop, and to play a new game later in the round."""

    topic = Topic.ADJOURNMENT
    reason: Words | None
    time: datetime | None = None  # proposed for the new game


class IronPawnsDemanded(Ask, frozen=True):
    topic = Topic.IRON_PAWNS


class WitnessOffered(GameFact, frozen=True):
    account: Account


class Answered(GameFact, frozen=True):
    """`side` is None for a witness or a referee."""

    topic: Topic
    ask: int
    side: Side | None
    yes: bool
    reason: Words | None = None


class Lapsed(GameFact, frozen=True):
    """A question that no longer needs an answer."""

    topic: Topic


class TimeAgreed(GameFact, frozen=True):
    """`sudden` is a yes so long in coming, and so near the time, that the proposer may miss it."""

    time: datetime
    sudden: bool = False


class TimeMoved(GameFact, frozen=True):
    """The start that the event set for a game is later, since a stop overtook it."""

    time: datetime
    sudden: bool = False


class TimeLapsed(GameFact, frozen=True):
    """The agreed time is off, and nobody loses by it."""

    interrupted: bool = False


class WitnessSeated(GameFact, frozen=True):
    account: Account


class IronPawnsBound(GameFact, frozen=True):
    """From now on this game is played with iron pawns."""

    pass


class Adjourned(GameFact, frozen=True):
    """`time` is the new game's, if one was proposed with the request or agreed beside it."""

    starts_a_clock = True
    asked_by: Side
    time: datetime | None = None


class ClaimRuled(GameFact, frozen=True):
    """What the rules made of a claim, once its moves were confirmed."""

    claimant: Side
    finding: Finding


class OrderContested(GameFact, frozen=True):
    """A player sends an order to vary to a referee. It has no force until they uphold it."""

    side: Side


class Spoke(Act, frozen=True):
    """A sign of life, in the game's thread or `elsewhere`. What was said is not kept.

    `awaited` is one that a countdown, or the time to appeal, was waiting for.
    """

    awaited: bool
    elsewhere: bool = False


class CheckedIn(Act, frozen=True):
    """A player says that they are here, or back."""

    timer: Timer | None = None  # the countdown that this answered


class Warned(GameFact, frozen=True):
    """A countdown, which runs from this notice's delivery. In doubt, it ends with a referee."""

    starts_a_clock = True
    timer: Timer
    sides: tuple[Side, ...]
    doubt: bool = False
    again: bool = False
    in_full: bool = False  # a disconnection that gets the time of a no-show


class Waived(GameFact, frozen=True):
    """A countdown is called off."""

    timer: Timer


class Reminded(GameFact, frozen=True):
    about: Reminder
    sides: tuple[Side, ...]


class RecordAdded(Act, frozen=True):
    """Evidence that is given apart from a report."""

    keeps_originals = True
    evidence: Evidence


class Decided(GameFact, frozen=True):
    """A game's result, and how it came about. It replaces any earlier one."""

    changes_the_field = True
    changes_the_standings = True
    score: Score
    ground: Ground
    reason: Words | None = None
    causes: tuple[int, ...] = ()


class Voided(GameFact, frozen=True):
    """A referee has the game played again from the start."""

    changes_the_field = True
    changes_the_standings = True
    reason: Words


class Extended(GameFact, frozen=True):
    """The game's new end. `by` is what a referee gave, which its other deadlines get too."""

    until: datetime
    reason: Words | None = None
    by: timedelta = timedelta(0)


class Delivered(GameFact, frozen=True):
    """The notice of that line reached the game's thread. `posted` is by the chat's clock.

    A `quiet` one was an edit, which notified nobody.
    """

    line: int
    posted: datetime | None = None
    quiet: bool = False
