"""An event's results as one table: what pairing, standings and exports all work from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from core.sides import RED, Side


class System(StrEnum):
    SWISS = "swiss"
    ROUND_ROBIN = "round-robin"
    DOUBLE_ROUND_ROBIN = "double-round-robin"
    SCHEVENINGEN = "scheveningen"  # two teams: each of one meets each of the other


class Outcome(StrEnum):
    """What a round gave a player. The values are TRF's result codes."""

    WIN = "1"
    DRAW = "="
    LOSS = "0"
    FORFEIT_WIN = "+"
    FORFEIT_LOSS = "-"
    BYE = "U"  # given by the pairing
    DRAWN_BYE = "u"  # given by the pairing to a team, in events that score it as a draw
    FULL_BYE = "F"
    HALF_BYE = "H"
    ABSENT = "Z"  # skipped, withdrawn or not yet entered
    PENDING = " "  # paired, with no result yet: no points, but a draw for pairing

    @cached_property
    def half_points(self) -> int:
        return _HALF_POINTS.get(self, 0)

    @cached_property
    def was_played(self) -> bool:
        return self in _PLAYED


_PLAYED = frozenset((Outcome.WIN, Outcome.DRAW, Outcome.LOSS, Outcome.PENDING))
_HALF_POINTS = {
    Outcome.WIN: 2,
    Outcome.FORFEIT_WIN: 2,
    Outcome.BYE: 2,
    Outcome.FULL_BYE: 2,
    Outcome.DRAW: 1,
    Outcome.HALF_BYE: 1,
    Outcome.DRAWN_BYE: 1,
}


@dataclass(frozen=True)  # with slots, sending a large table to a worker is several times slower
class Cell:
    """One player's round. `opponent` is a start number."""

    outcome: Outcome
    opponent: int | None = None
    side: Side | None = None


@dataclass(frozen=True)
class Player:
    start: int
    name: str
    cells: tuple[Cell, ...] = ()
    rating: int | None = None
    region: str = ""
    fouls: int = 0
    warnings: int = 0
    available: bool = True  # to be paired in the next round
    values: Mapping[str, float] = field(default_factory=dict)  # what results cannot tell
    acceleration: tuple[int, ...] = ()  # by round, half points that count only for its pairing

    @property
    def half_points(self) -> int:
        return sum(cell.outcome.half_points for cell in self.cells)

    def accelerated_by(self, round: int) -> int:
        """In half points. Rounds count from 1."""
        return sum(self.acceleration[round - 1 : round])


@dataclass(frozen=True, slots=True)
class TeamRow:
    """`cells` give each round's opposing team or kind of bye. Results come from the players'."""

    start: int
    name: str
    players: tuple[int, ...]
    cells: tuple[Cell, ...] = ()
    region: str = ""
    available: bool = True


@dataclass(frozen=True, slots=True)
class Crosstable:
    """Players in start order, each with a cell for every round paired so far."""

    name: str
    players: tuple[Player, ...]
    planned_rounds: int | None = None
    system: System = System.SWISS
    win_points: int = 1  # 1 scores 1 / ½ / 0, and 2 scores 2 / 1 / 0
    lots: int = 0  # seeds the draw of lots
    forbidden: frozenset[frozenset[int]] = frozenset()  # pairs that are never to meet
    teams: tuple[TeamRow, ...] = ()
    boards: int = 0  # in a team's match
    bye_half_points: int = 0  # a team's game points for a bye, in halves of a win
    first_colour: Side = RED  # of the top seed in a Swiss event's round 1

    @property
    def rounds_paired(self) -> int:
        return len(self.players[0].cells) if self.players else 0
