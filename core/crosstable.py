"""An event's results as one table: what pairing, standings and exports all work from."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache, cached_property
from typing import NamedTuple

from core.brackets import Bracket
from core.sides import BLACK, RED, Side


class System(StrEnum):
    SWISS = "swiss"
    ROUND_ROBIN = "round-robin"
    DOUBLE_ROUND_ROBIN = "double-round-robin"
    SCHEVENINGEN = "scheveningen"  # two teams: each of one meets each of the other
    KNOCKOUT = "knockout"
    DOUBLE_KNOCKOUT = "double-knockout"
    MATCH = "match"  # between two players

    @property
    def meetings(self) -> int:
        """How often everyone meets everyone else. It is 0 for a system that is no round robin."""
        return {System.ROUND_ROBIN: 1, System.DOUBLE_ROUND_ROBIN: 2}.get(self, 0)

    @property
    def is_bracket(self) -> bool:
        return self in (System.KNOCKOUT, System.DOUBLE_KNOCKOUT, System.MATCH)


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


class Scale(NamedTuple):
    """What results score: 1 / ½ / 0, 2 / 1 / 0 or 3 / 1 / 0, by `win`."""

    win: int = 1
    second_draw: int = 0  # what a draw scores with the second move, if not the same

    @property
    def draw(self) -> float:
        return min(self.win / 2, 1.0)

    def points(self, outcome: Outcome, side: Side | None = None) -> float:
        if outcome.half_points != 1:
            return self.win * outcome.half_points / 2
        return self.second_draw if self.second_draw and side is BLACK else self.draw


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
    place: int | None = None  # in their section's bracket, once that has begun
    acceleration: tuple[int, ...] = ()  # by round, draws that count only for its pairing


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
class Pool:
    """Players who are paired and ranked among themselves: a section, or one of its groups."""

    section: str
    group: int  # from 1, or 0 in a section that has no groups
    starts: tuple[int, ...]
    system: System
    rounds: int  # before any bracket; 0 in a knock-out


@dataclass(frozen=True, slots=True)
class Crosstable:
    """Players in start order, each with a cell for every round paired so far."""

    name: str
    players: tuple[Player, ...]
    planned_rounds: int | None = None
    system: System = System.SWISS
    win_points: int = 1
    lots: int = 0  # seeds the draw of lots
    forbidden: frozenset[frozenset[int]] = frozenset()  # pairs that are never to meet
    teams: tuple[TeamRow, ...] = ()
    boards: int = 0  # in a team's match
    bye_half_points: int = 0  # a team's game points for a bye, in halves of a win
    first_colour: Side = RED  # of the top seed in a Swiss event's round 1
    pools: tuple[Pool, ...] = ()  # only in an event with sections, groups or a bracket
    brackets: tuple[Bracket, ...] = ()  # one for each section, once its seeds are known
    second_draw_points: int = 0

    @property
    def scale(self) -> Scale:
        return Scale(self.win_points, self.second_draw_points)

    def points(self, cells: Iterable[Cell]) -> float:
        worth = _worth(self.scale)
        return sum([worth[cell.outcome, cell.side] for cell in cells], 0.0)

    @property
    def rounds_paired(self) -> int:
        return len(self.players[0].cells) if self.players else 0

    @property
    def league_rounds(self) -> int:
        """The rounds before any bracket, in a table with pools."""
        return max(pool.rounds for pool in self.pools)

    def pool_of(self, start: int) -> Pool:
        return next(pool for pool in self.pools if start in pool.starts)

    def part(self, pool: Pool) -> "Crosstable":
        """A pool's own rounds as an event by itself, with its players numbered from 1."""
        own = {start: number for number, start in enumerate(pool.starts, 1)}
        players = []
        for start, number in own.items():
            player = self.players[start - 1]
            cells = tuple(
                Cell(cell.outcome, own.get(cell.opponent or 0), cell.side)
                for cell in player.cells[: pool.rounds]
            )
            players.append(replace(player, start=number, cells=cells, place=None))
        apart = (frozenset(map(own.__getitem__, p)) for p in self.forbidden if p <= own.keys())
        return replace(
            self,
            players=tuple(players),
            planned_rounds=pool.rounds,
            system=pool.system,
            forbidden=frozenset(apart),
            pools=(),
            brackets=(),
        )


@cache
def _worth(scale: Scale) -> dict[tuple[Outcome, Side | None], float]:
    return {(each, side): scale.points(each, side) for each in Outcome for side in (*Side, None)}
