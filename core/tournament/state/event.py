"""An event as it stands: its entrants, teams, rounds and cases."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, auto
from typing import Any
from zoneinfo import ZoneInfo

from core.journal import Account, Fact, Line
from core.sides import Side
from core.tournament import facts as f
from core.tournament.regulations import Charter, Regulations, TimeControl
from core.tournament.state.game import EMPTY, NEVER, Game
from core.tournament.terms import Departure, Interruption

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
    games: dict[int, Game] = field(default_factory=dict)  # by round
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
    def latest_game(self) -> Game | None:
        return next(reversed(self.games.values()), None)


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
    spare_offers: set[int] = field(default_factory=set)  # entries, in this round
    spare_wishes: list[int] = field(default_factory=list)  # the same, in the order of asking
    spare_games: list[Game] = field(default_factory=list)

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
