"""Everything that can happen in an event. Players are entry numbers, and games are game numbers.

A field named `line`, `ask`, `case`, `against` or `causes` points at earlier lines of the journal.
"""

from datetime import datetime, timedelta
from typing import ClassVar

from msgspec import Struct

from core.games import Finding, Moves
from core.journal import Account, Fact, Words
from core.pairing import Relaxation
from core.sides import Result, Side
from core.tournament.regulations import Charter, TimeControl
from core.tournament.terms import (
    Departure,
    Doubt,
    Ground,
    Interruption,
    Matter,
    Obstacle,
    Offence,
    Reminder,
    Score,
    Timer,
    Topic,
)


class Profile(Struct, frozen=True):
    name: Words
    account: Account | None = None
    region: Words | None = None
    site_name: Words | None = None
    rating: int | None = None
    born: Words | None = None


class Evidence(Struct, frozen=True):
    moves: Moves | None = None
    link: Words | None = None
    screenshot: bool = False

    @property
    def exists(self) -> bool:
        return bool(self.moves or self.link or self.screenshot)


class EventFact(Fact, frozen=True):
    pass


# The event and its schedule


class Created(EventFact, frozen=True):
    charter: Charter
    lots: int  # seeds every draw of lots


class Amended(EventFact, frozen=True):
    charter: Charter


class DutyNamed(EventFact, frozen=True):
    referees: tuple[Account, ...]


class Scheduled(EventFact, frozen=True):
    """When each round is published, and then when the last one ends."""

    times: tuple[datetime, ...]
    announce: bool = False


class SignupOpened(EventFact, frozen=True):
    pass


class SignupClosed(EventFact, frozen=True):
    pass


class Paused(EventFact, frozen=True):
    reason: Words | None


class Interrupted(EventFact, frozen=True):
    """Time that people did not have, and get back. `ended` are the games whose end fell in it."""

    kind: Interruption
    since: datetime
    until: datetime
    reason: Words | None = None
    ended: tuple[int, ...] = ()


class Cancelled(EventFact, frozen=True):
    reason: Words | None


# Entrants


class Entered(EventFact, frozen=True):
    """A new entry, or new details for one."""

    entry: int
    profile: Profile
    waiting: bool = False
    corrected: bool = False  # by an organiser


class Admitted(EventFact, frozen=True):
    entry: int


class Scratched(EventFact, frozen=True):
    """Taken off the list before the start."""

    entry: int


class Departed(EventFact, frozen=True):
    entry: int
    how: Departure
    reason: Words | None = None
    causes: tuple[int, ...] = ()


class Rejoined(EventFact, frozen=True):
    entry: int


class Skipped(EventFact, frozen=True):
    entry: int
    round: int
    skips: bool = True


class KeptApart(EventFact, frozen=True):
    entries: tuple[int, int]
    apart: bool = True


class Valued(EventFact, frozen=True):
    """A tie-break value that only a referee can know."""

    entry: int
    tiebreak: str
    value: float


class ActedFor(EventFact, frozen=True):
    """The lines that follow at this instant are a referee's, on this player's behalf."""

    entry: int
    game: int | None


# Rounds


class Started(EventFact, frozen=True):
    seeding: tuple[int, ...]
    teams: tuple[int, ...] = ()


class Drafted(EventFact, frozen=True):
    """Entries; in a team event, teams. So is the bye of `Published`."""

    pairs: tuple[tuple[int, int], ...]
    bye: int | None


class Stalled(EventFact, frozen=True):
    obstacle: Obstacle
    relaxation: Relaxation | None = None


class Held(EventFact, frozen=True):
    round: int


class RoundClosed(EventFact, frozen=True):
    round: int


class Published(EventFact, frozen=True):
    round: int
    bye: int | None


class AllDecided(EventFact, frozen=True):
    pass


class Finished(EventFact, frozen=True):
    grandmasters: tuple[int, ...]
    masters: tuple[int, ...]


class Awarded(EventFact, frozen=True):
    entry: int
    reason: Words


# Teams


class TeamFormed(EventFact, frozen=True):
    """A new team, or a new captain or region for one."""

    team: int
    name: str  # a team's, so it outlasts the erasure of whoever typed it
    captain: Account
    region: str


class Rostered(EventFact, frozen=True):
    team: int
    roster: tuple[int, ...]
    non_members: tuple[int, ...] = ()  # on the roster only for the games that they were paired in


class Invited(EventFact, frozen=True):
    """A captain's offer of a place."""

    team: int
    entry: int


class Applied(EventFact, frozen=True):
    """A player's offer to play for a team."""

    team: int
    entry: int


class CaptaincyOffered(EventFact, frozen=True):
    team: int
    captain: Account


class OfferClosed(EventFact, frozen=True):
    """One of those three offers is declined or taken back."""

    team: int
    line: int


class LinedUp(EventFact, frozen=True):
    team: int
    round: int
    entries: tuple[int, ...]


class Matched(EventFact, frozen=True):
    match: int
    round: int
    table: int
    first: int
    second: int


class Walkover(EventFact, frozen=True):
    match: int
    entry: int


class CardMade(EventFact, frozen=True):
    match: int
    results: tuple[int, ...]  # the lines that decided its games


class CardSigned(EventFact, frozen=True):
    match: int
    team: int | None  # None for a referee


# A game


class GameFact(EventFact, frozen=True):
    game: int


class Paired(GameFact, frozen=True):
    round: int
    board: int
    red: int
    black: int
    fixed_time: datetime | None = None
    match: int | None = None


class Act(GameFact, frozen=True):
    """Something that a player of the game did."""

    side: Side


class Ask(Act, frozen=True):
    """An act that waits for the opponent's answer."""

    topic: ClassVar[Topic]


class Proposed(Ask, frozen=True):
    topic = Topic.TIME
    time: datetime


class Reported(Ask, frozen=True):
    topic = Topic.RESULT
    keeps_originals = True
    result: Result
    evidence: Evidence


class Claimed(Ask, frozen=True):
    topic = Topic.CLAIM
    keeps_originals = True
    moves: Moves
    finding: Finding


class AdjournmentAsked(Ask, frozen=True):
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
    interrupted: bool = False


class WitnessSeated(GameFact, frozen=True):
    account: Account


class IronPawnsBound(GameFact, frozen=True):
    pass


class Adjourned(GameFact, frozen=True):
    """`time` is the new game's, if one was proposed with the request or agreed beside it."""

    asked_by: Side
    time: datetime | None = None


class ClaimRuled(GameFact, frozen=True):
    claimant: Side
    finding: Finding


class Spoke(Act, frozen=True):
    """A sign of life, in the game's thread or `elsewhere`. What was said is not kept.

    `awaited` is one that a countdown, or the time to appeal, was waiting for.
    """

    awaited: bool
    elsewhere: bool = False


class CheckedIn(Act, frozen=True):
    timer: Timer | None = None  # the countdown that this answered


class Warned(GameFact, frozen=True):
    """A countdown, which runs from this notice's delivery. In doubt, it ends with a referee."""

    timer: Timer
    sides: tuple[Side, ...]
    doubt: bool = False
    again: bool = False
    in_full: bool = False  # a disconnection that gets the time of a no-show


class Waived(GameFact, frozen=True):
    timer: Timer


class Reminded(GameFact, frozen=True):
    about: Reminder
    sides: tuple[Side, ...]


class RecordAdded(Act, frozen=True):
    keeps_originals = True
    evidence: Evidence


class Decided(GameFact, frozen=True):
    score: Score
    ground: Ground
    reason: Words | None = None
    causes: tuple[int, ...] = ()


class Voided(GameFact, frozen=True):
    reason: Words


class Extended(GameFact, frozen=True):
    """The game's new end. `by` is what a referee gave, which its other deadlines get too."""

    until: datetime
    reason: Words | None = None
    by: timedelta = timedelta(0)


class Delivered(GameFact, frozen=True):
    """The notice of that line reached the game's thread. `posted` is by the chat's clock."""

    line: int
    posted: datetime | None = None


# A game played in its thread


class PlayAsked(Ask, frozen=True):
    topic = Topic.PLAY
    opening: Moves


class PlayBegan(GameFact, frozen=True):
    moves: Moves
    control: TimeControl


class Moved(Act, frozen=True):
    """`stamp` orders the messages that moves came in."""

    move: str
    spent: timedelta
    stamp: int
    claimable: bool = False


class Misplayed(Act, frozen=True):
    stamp: int


class DrawOffered(Ask, frozen=True):
    topic = Topic.DRAW


class TakebackAsked(Ask, frozen=True):
    topic = Topic.TAKEBACK
    plies: int


class TakenBack(GameFact, frozen=True):
    plies: int
    spent: timedelta


class TimeLow(GameFact, frozen=True):
    side: Side


class ClockStopped(GameFact, frozen=True):
    spent: timedelta
    outage: bool = False


class ClockStarted(GameFact, frozen=True):
    pass


class ClockHeld(GameFact, frozen=True):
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


# Referees


class Referred(EventFact, frozen=True):
    """A case, known from then on by this line's number."""

    matter: Matter
    game: int | None
    entry: int | None = None  # who brought it
    statement: Words | None = None
    against: int | None = None
    private: bool = False
    match: int | None = None
    team: int | None = None  # that disputes the match's card
    kept_from: tuple[Account, ...] = ()  # those whom a private call was found to concern
    told: tuple[Account, ...] = ()  # the officials who hear of a private call
    doubts: tuple[Doubt, ...] = ()  # why silence did not decide the game


class CaseClosed(EventFact, frozen=True):
    """`upheld` is None where the case ended without a ruling on it."""

    case: int
    upheld: bool | None = None
    reason: Words | None = None


class Digested(EventFact, frozen=True):
    cases: tuple[int, ...]


class Escalated(EventFact, frozen=True):
    cases: tuple[int, ...]


class Penalised(EventFact, frozen=True):
    entry: int
    game: int | None
    offence: Offence
    reason: Words | None = None
    stretch: int | None = None


class Undelivered(EventFact, frozen=True):
    """Discord would not take that line's notice, or would not give out its titles."""

    line: int
    roles: bool = False


class Undone(EventFact, frozen=True):
    """`overruled` is a referee's choice; otherwise the line's own grounds have gone."""

    line: int
    reason: Words | None = None
    overruled: bool = False


# The facts from whose notice's delivery some deadline runs.
STARTS_A_CLOCK = (
    Paired,
    Proposed,
    Adjourned,
    Warned,
    Reported,
    Claimed,
    PlayBegan,
    Moved,
    TakenBack,
    ClockStarted,
)
