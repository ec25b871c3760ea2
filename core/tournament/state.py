"""An event as it stands after every fact in its journal. Only `fold` changes it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from enum import Enum, auto
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from core.games import Finding, Moves
from core.journal import Account, Fact, Line, is_line_of
from core.sides import Result, Side
from core.tournament import facts as f
from core.tournament.regulations import Charter, Regulations, TimeControl
from core.tournament.terms import Departure, Ground, Interruption, Reminder, Score, Timer, Topic

NEVER = datetime.min.replace(tzinfo=UTC)
EMPTY: frozenset[Any] = frozenset()  # shared: each game and entrant has several that stay empty

Offer = f.Invited | f.Applied | f.CaptaincyOffered


class Phase(Enum):
    SIGNUP = auto()
    RUNNING = auto()
    FINISHED = auto()
    CANCELLED = auto()


@dataclass(slots=True)
class Stop:
    """A span in which the event's time stands still. See `stops`."""

    line: int
    kind: Interruption
    since: datetime
    until: datetime
    lifted: datetime | None = None  # a round was published in it: what begins later runs as usual


@dataclass(slots=True)
class Entrant:
    """A player in this event. `number` is their entry, and `start` their place in the seeding."""

    number: int
    profile: f.Profile
    waiting: bool = False
    start: int | None = None
    departures: list[Line[f.Departed]] = field(default_factory=list)
    rejoined: int = 0  # the line from which forfeits count again
    skips: frozenset[int] = EMPTY
    half_byes: frozenset[int] = EMPTY  # those of `skips` that score as draws
    games: dict[int, "Game"] = field(default_factory=dict)  # by round
    walkovers: frozenset[int] = EMPTY  # rounds
    pool_byes: frozenset[int] = EMPTY  # rounds, in a section or a group
    values: dict[str, float] = field(default_factory=dict)
    extra_time: TimeControl = field(default_factory=TimeControl)

    @property
    def departure(self) -> Line[f.Departed] | None:
        return self.departures[-1] if self.departures else None

    @property
    def is_expelled(self) -> bool:
        return self.departure is not None and self.departure.fact.how is Departure.EXPELLED

    @property
    def latest_game(self) -> "Game | None":
        return next(reversed(self.games.values()), None)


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
    def replayed_from(self) -> int:
        """The line that last voided or adjourned the game, or 0."""
        return max([*self.voided, self.adjournment.seq if self.adjournment else 0])


@dataclass(slots=True)
class Team:
    number: int
    name: str
    captain: Account
    region: str
    roster: tuple[int, ...] = ()
    start: int | None = None
    lineups: dict[int, tuple[int, ...]] = field(default_factory=dict)  # by round
    non_members: tuple[int, ...] = ()  # of the roster: removed after playing, or yet to accept
    offers: dict[int, Line[Offer]] = field(default_factory=dict)  # unanswered ones

    @property
    def members(self) -> tuple[int, ...]:
        return tuple(entry for entry in self.roster if entry not in self.non_members)


@dataclass(slots=True)
class Match:
    """Two teams' meeting in a round, with a game on each board."""

    number: int
    round: int
    table: int
    teams: tuple[int, int]  # the first has the first move on board one
    games: list[Game] = field(default_factory=list)
    walkovers: list[int] = field(default_factory=list)
    card: tuple[int, ...] | None = None  # the results that the signatures are for
    card_line: int | None = None
    signed: set[int | None] = field(default_factory=set)  # teams, and None for a referee


@dataclass(slots=True)
class Case:
    """Something that waits for a referee."""

    line: Line[f.Referred]
    digested: bool = False
    escalated: bool = False


@dataclass(slots=True)
class Roll:
    """The roll call before round 1. Whoever enters after it is called has answered."""

    unanswered: set[int]
    is_open: bool = True


@dataclass(slots=True)
class Event:
    """All that is known of a tournament, or of a casual game."""

    lines: list[Line[Any]] = field(default_factory=list)
    charter: Charter = field(default_factory=lambda: Charter(name="", zone="UTC", language="en"))
    lots: int = 0
    duty: tuple[Account, ...] = ()
    phase: Phase = Phase.SIGNUP
    schedule: tuple[datetime, ...] = ()
    signup_opened: datetime | None = None  # None while it is closed
    pause: Line[f.Paused] | None = None
    interruptions: list[f.Interrupted] = field(default_factory=list)
    stops: list[Stop] = field(default_factory=list)  # the same, with no time counted twice

    entrants: dict[int, Entrant] = field(default_factory=dict)
    by_account: dict[Account, Entrant] = field(default_factory=dict)
    last_entry: int = 0
    apart: set[frozenset[int]] = field(default_factory=set)

    roll: Roll | None = None
    away: dict[int, Line[f.MarkedAway]] = field(default_factory=dict)  # by entry
    noted_absences: set[tuple[int, int]] = field(default_factory=set)  # each cause and entry

    teams: dict[int, Team] = field(default_factory=dict)
    matches: dict[int, Match] = field(default_factory=dict)

    starters: int = 0  # how many began; later start numbers are late entries
    seeds: dict[str, tuple[int, ...]] = field(default_factory=dict)  # of each section's bracket

    round: int = 0
    team_byes: dict[int, int] = field(default_factory=dict)  # round to team
    byes: dict[int, int] = field(default_factory=dict)  # round to entry
    games: dict[int, Game] = field(default_factory=dict)
    open_games: dict[int, Game] = field(default_factory=dict)
    late_reports: set[int] = field(default_factory=set)  # decided games with a report to answer
    site_games: dict[int, Game] = field(default_factory=dict)  # that ever had a board on a site
    held: bool = False
    draft: f.Drafted | None = None
    review_asked: bool = False  # the organisers have been told that the draft waits for them
    stall: f.Stalled | None = None
    all_decided: bool = False
    titles: list[f.Finished] = field(default_factory=list)  # a correction finishes it again
    awards: list[f.Awarded] = field(default_factory=list)

    cases: dict[int, Case] = field(default_factory=dict)  # open ones
    last_complaint: datetime = NEVER
    last_digest: datetime = NEVER
    penalties: dict[int, Line[f.Penalised]] = field(default_factory=dict)
    leavers: set[int] = field(default_factory=set)  # who have ever departed
    forfeiters: set[int] = field(default_factory=set)
    consequences: dict[int, tuple[int, ...]] = field(default_factory=dict)  # line to its causes
    overruled: set[tuple[int, ...]] = field(default_factory=set)
    absent_from: dict[int, frozenset[int]] = field(default_factory=dict)  # ruling to entries
    # By a result that rests on silence and the silent entry: their next sign of life, if any.
    back_since: dict[tuple[int, int], datetime | None] = field(default_factory=dict)

    # Each game's next deadline, kept by `deadlines` until `fold` applies what could move it.
    game_alarms: dict[int, datetime | None] = field(default_factory=dict, compare=False)

    @property
    def regulations(self) -> Regulations:
        return self.charter.regulations

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.charter.zone)

    @property
    def is_over(self) -> bool:
        return self.phase in (Phase.FINISHED, Phase.CANCELLED)

    @property
    def creator(self) -> Account | None:
        return self.lines[0].actor

    def line(self, seq: int) -> Line[Any]:
        return self.lines[seq - 1]

    def competitors(self) -> list[Entrant]:
        """Everyone with a place in the event, those who have left included."""
        return [entrant for entrant in self.entrants.values() if not entrant.waiting]

    def round_games(self, round: int) -> list[Game]:
        return [game for game in self.games.values() if game.round == round]

    def player(self, game: Game, side: Side) -> Entrant:
        return self.entrants[game.player(side)]

    def team_of(self, entry: int) -> Team | None:
        return next((team for team in self.teams.values() if entry in team.roster), None)

    def round_matches(self, round: int) -> list[Match]:
        return [match for match in self.matches.values() if match.round == round]

    def match_of(self, game: Game) -> Match | None:
        return self.matches.get(game.line.fact.match or 0)

    def cases_of(self, game: Game) -> Iterator[Case]:
        return (self.cases[seq] for seq in sorted(game.cases))

    def penalties_in(self, game: Game, side: Side) -> list[Line[f.Penalised]]:
        """A replay is a new game, which starts with none."""
        return [
            line
            for line in self.penalties.values()
            if (line.fact.game, line.fact.entry) == (game.number, game.player(side))
            and line.seq > game.replayed_from
        ]

    def duty_referee(self, round: int) -> Account | None:
        return self.duty[(round - 1) % len(self.duty)] if self.duty else None

    def stands(self, seq: int) -> bool:
        """Whether the ruling on that line is in force: neither undone nor replaced."""
        line = self.line(seq)
        match line.fact:
            case f.Decided(game) | f.Voided(game):
                return line in self.games[game].decisions[-1:]
            case f.Departed(entry):
                return line in self.entrants[entry].departures
            case f.Extended(game):
                return line in self.games[game].extensions
        return seq in self.penalties

    def game_of(self, line: Line[Fact]) -> Game | None:
        """The game that a line is about, directly or through the line that it points at."""
        match line.fact:
            case f.Undone(seq) | f.CaseClosed(seq):
                return self.game_of(self.line(seq))
        return self.games.get(getattr(line.fact, "game", None) or 0)

    def affected(self, line: Line[Fact]) -> list[int]:
        """The entries that a ruling bears on."""
        match line.fact:
            case f.Penalised(entry) | f.Departed(entry):
                return [entry]
        game = self.game_of(line)
        return [game.player(side) for side in Side] if game else []

    def expulsions(self) -> dict[int, Account]:
        """Those of erased members too, or erasing would lift the ban."""
        return {
            entrant.departure.seq: entrant.profile.account
            for entrant in map(self.entrants.__getitem__, sorted(self.leavers))
            if entrant.departure and entrant.is_expelled and entrant.profile.account is not None
        }
