"""One game as it stands: its sitting, its open questions, its board and its result."""

from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from core.games import Finding, Moves
from core.journal import Account, Line, is_line_of
from core.sides import Result, Side
from core.tournament import facts as f
from core.tournament.regulations import TimeControl
from core.tournament.terms import Ground, Reminder, Score, Timer, Topic

NEVER = datetime.min.replace(tzinfo=UTC)
EMPTY: frozenset[Any] = frozenset()  # shared: each game and entrant has several that stay empty


@dataclass(slots=True)
class Question:
    """An `Ask` or a witness's offer, and the sides that have still to answer it."""

    line: Line[Any]
    awaiting: set[Side]


@dataclass(slots=True)
class Countdown:
    """The time that the sides in `awaiting` have to turn up or come back."""

    line: Line[f.Warned]
    awaiting: set[Side]
    doubt: bool
    spoke: set[Side] = field(default_factory=set)

    @property
    def timer(self) -> Timer:
        return self.line.fact.timer


@dataclass(slots=True)
class Sitting:
    """One attempt to play a game. A lapse, an adjournment or a replay starts another."""

    time: datetime | None = None
    agreed_at: datetime | None = None
    sudden: bool = False
    replay: bool = False  # its time was agreed when an earlier sitting was under way
    called: bool = False  # the agreed time has come and been dealt with
    present: dict[Side, datetime] = field(default_factory=dict)
    countdown: Countdown | None = None
    drops: list[Side] = field(default_factory=list)
    returned: Side | None = None  # whose return the opponent could still deny
    claim: f.Claimed | None = None  # the latest, until it is ruled on
    order: Finding | None = None  # a standing order to vary
    ruled: f.ClaimRuled | None = None  # what gave the latest such order
    contested: bool = False  # that order went to a referee, who has not upheld it
    reminded: frozenset[Reminder] = EMPTY
    site_board: Line[f.SiteAgreed | f.SiteBoardMade] | None = None

    @property
    def under_way(self) -> bool:
        return len(self.present) == len(Side)

    def has_begun(self, now: datetime) -> bool:
        """Both may have checked in before their time has come."""
        return self.under_way and now >= (self.time or now)


@dataclass(slots=True)
class Play:
    """A game being played in its thread."""

    moves: Moves
    control: TimeControl
    opening: int  # the plies that its terms prescribed
    bank: dict[Side, timedelta]
    used: dict[Side, timedelta] = field(default_factory=lambda: dict.fromkeys(Side, timedelta(0)))
    running: int | None = None  # the line whose notice starts the clock; None while it stands
    posted: datetime | None = None
    turn_spent: timedelta = timedelta(0)  # before the clock last stood still
    warned: bool = False
    nudged: bool = False
    unannounced: bool = False  # nothing has yet notified the player to move of this turn
    held: bool = False  # by a referee
    postponed: datetime = NEVER  # until when a postponement or an extension stops the clock
    stopped: datetime = NEVER  # when the clock last stopped, if a result did not stop it
    resumed: datetime = NEVER  # when it last started after so long that the players may have gone
    stamp: int = 0
    overtime: list[Side] = field(default_factory=list)  # a side for each move past its base time
    offers: list[Side] = field(default_factory=list)

    @property
    def turn(self) -> Side:
        return Side.BLACK if len(self.moves.plies) % 2 else Side.RED


class Attempt(NamedTuple):
    """What voiding a game takes from it, and undoing that gives back."""

    play: Play | None
    reports: dict[Side, Line[f.Reported]]
    moves: Moves | None


@dataclass(slots=True)
class Game:
    """One board of one round, from its pairing to its result."""

    line: Line[f.Paired]
    sitting: Sitting = field(default_factory=Sitting)
    set_time: datetime | None = None  # the start that the event set, if the players agree none
    play: Play | None = None
    questions: dict[Topic, Question] = field(default_factory=dict)
    # What each side has asked with no answer, lapsed or not. A report is known by its result.
    unanswered: frozenset[tuple[Side, Topic, Result | None]] = EMPTY
    seen: dict[Side, datetime] = field(default_factory=dict)  # each side's latest act at the board
    heard: dict[Side, Line[f.GameFact]] = field(default_factory=dict)  # and sign, anywhere
    proposals: dict[Side, int] = field(default_factory=dict)  # each side's first, by line
    delivered: dict[int, datetime] = field(default_factory=dict)
    witness: Account | None = None
    iron_pawns: bool = False
    adjournment: Line[f.Adjourned] | None = None
    extensions: list[Line[f.Extended]] = field(default_factory=list)
    doubt: bool = False  # the end of the round must not decide this game by itself
    reports: dict[Side, Line[f.Reported]] = field(default_factory=dict)
    moves: Moves | None = None
    decisions: list[Line[f.Decided | f.Voided]] = field(default_factory=list)
    voided: dict[int, Attempt] = field(default_factory=dict)  # by the line that voided it
    cases: frozenset[int] = EMPTY  # open ones
    spare: "Game | None" = None  # which the winner of this forfeit went on to play

    @property
    def number(self) -> int:
        return self.line.fact.game

    @property
    def round(self) -> int:
        return self.line.fact.round

    @property
    def board(self) -> int:
        return self.line.fact.board

    def player(self, side: Side) -> int:
        return self.line.fact.red if side is Side.RED else self.line.fact.black

    def side_of(self, entry: int | None) -> Side | None:
        return next((side for side in Side if self.player(side) == entry), None)

    @property
    def decision(self) -> Line[f.Decided] | None:
        """The one live result. Those under it come back only if it is undone."""
        latest = self.decisions[-1] if self.decisions else None
        return latest if latest and is_line_of(latest, f.Decided) else None

    @property
    def score(self) -> Score | None:
        return self.decision.fact.score if self.decision else None

    @property
    def is_off(self) -> bool:
        """Whether it was called off, and so counts for nothing."""
        return self.decision is not None and self.decision.fact.ground is Ground.CALLED_OFF

    @property
    def is_spare(self) -> bool:
        return bool(self.line.fact.replaces)

    @property
    def is_replaced(self) -> bool:
        """Whether a spare game counts for its winner, in place of this forfeit."""
        return self.spare is not None and not self.spare.is_off

    @property
    def replayed_from(self) -> int:
        """The line that last voided or adjourned the game, or 0."""
        return max([*self.voided, self.adjournment.seq if self.adjournment else 0])
