"""An event's settings. The defaults are the community preset."""

from datetime import time, timedelta

from msgspec import Struct, structs

from core.crosstable import Scale, System
from core.games import GameKind, Rules
from core.pairing import Engine, FirstRound
from core.standings import Unplayed

MAX_ENTRANTS = 9_999  # what TRF can number
MAX_ROUNDS = 60
_SECOND = timedelta(seconds=1)


class TimeControl(Struct, frozen=True):
    """A player has `base`, which grows by `increment` a move, and after it `per_move` each move."""

    base: timedelta = timedelta(0)
    increment: timedelta = timedelta(0)
    per_move: timedelta = timedelta(0)


class Section(Struct, frozen=True):
    """A part of the field that plays by itself. The top one has no rating limit."""

    name: str
    under: int | None = None


class Regulations(Struct, frozen=True, kw_only=True):
    """How an event is played: its rounds, time limits, penalties and titles."""

    # Signup
    cap: int = MAX_ENTRANTS
    signup_closes: timedelta = timedelta(hours=1)  # before round 1
    check_in: timedelta = timedelta(0)  # the roll call before round 1; 0 is none

    # Rounds
    system: System = System.SWISS
    rounds: int = 9
    round_length: timedelta = timedelta(days=2)
    publish_at: time = time(23)
    back_to_back: bool = False  # a round follows as soon as the last ends, at a fixed time
    start_after: timedelta = timedelta(minutes=5)  # that fixed time, counted from the pairings
    last_start: timedelta = timedelta(hours=2)  # games start this long before the round ends
    hold: timedelta = timedelta(hours=12)
    review: bool = False  # pairings wait for an organiser
    text_mode: bool = False  # everything public is worded for screen readers

    # Sections, stages and brackets
    sections: tuple[Section, ...] = ()  # from the top down
    groups: int = 0
    top_cut: int = 0
    playoff: bool = False  # between those who share the top score
    third_place: bool = True
    match_games: int = 1
    fast_games: int = 2  # if a match is level, before the game that the second player may draw
    fast_clock: TimeControl | None = None

    # Teams
    boards: int = 0  # in a match; 0 is an event for individuals
    fixed_roster: bool = False

    # Pairing and standings
    first_round: FirstRound = FirstRound.HALVES
    engine: Engine = Engine.DEFAULT
    regions_apart: int = 0  # rounds
    half_byes: int = 0  # skipped rounds of a Swiss that score as draws, for each player
    win_points: int = 1
    second_draw_points: int = 0  # if a draw scores more with the second move
    strike_leavers: bool = False  # from a round robin, if they played under half of the others
    tiebreaks: tuple[str, ...] = ()  # none means the system's default order
    unplayed: Unplayed = Unplayed.CXA

    # A game
    game: GameKind = GameKind.XIANGQI
    clock: TimeControl = TimeControl(base=timedelta(minutes=10), per_move=timedelta(minutes=1))
    illegal_is_foul: bool = False  # in a thread, where it is refused anyway
    rules: Rules = Rules.CXA_2011
    move_limit: int = 50
    no_show: timedelta = timedelta(minutes=15)
    disconnect: timedelta = timedelta(seconds=90)
    confirm_within: timedelta = timedelta(hours=12)
    record_required: bool = False
    witness_required: bool = False

    # Discipline
    forfeits_to_withdraw: int = 2
    fouls_to_lose: int = 3
    illegal_moves_to_lose: int = 2
    takebacks_to_lose: int = 3
    false_claims_to_lose: int = 2
    warnings_to_expel: int = 3
    appeal_within: timedelta = timedelta(minutes=90)
    absent_appeal_within: timedelta = timedelta(hours=24)

    # The finish
    grandmasters: int = 2
    masters_percent: int = 30
    region_places: int = 3  # how many of a region's best places are added up
    region_mean_places: bool = False  # a shared place counts as its mean, not its lowest number

    @property
    def cut(self) -> int:
        """How many go on to the bracket. Groups need one, and send two each unless it is set."""
        return self.top_cut or (2 * self.groups if self.groups > 1 else 0)

    @property
    def has_stages(self) -> bool:
        return bool(self.sections or self.cut or self.playoff)

    @property
    def tie_clock(self) -> TimeControl:
        """For the games that settle a level match: half the usual time, unless one is set."""
        clock = self.clock
        halves = (-(-each // (2 * _SECOND)) * _SECOND for each in structs.astuple(clock))
        return self.fast_clock or TimeControl(*halves)

    @property
    def scale(self) -> Scale:
        return Scale(self.win_points, self.second_draw_points)


class Charter(Struct, frozen=True, kw_only=True):
    """All that an organiser sets. Once round 1 is published the regulations are frozen."""

    name: str
    zone: str
    language: str
    channel: int | None = None  # None means the server's
    regulations: Regulations = Regulations()
    casual: bool = False
    # The organiser's own words. Like the name they are the event's, and no member's to erase.
    description: str = ""
    venue: str = ""
    prizes: str = ""
    clauses: str = ""  # these freeze with the regulations
