"""What tie-breaks are computed from: scores, and what each round's opponent counts for."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from core.crosstable import Cell, Crosstable, Outcome, Player, System

_VOLUNTARY = frozenset((Outcome.HALF_BYE, Outcome.ABSENT, Outcome.FORFEIT_LOSS))


class Unplayed(StrEnum):
    """How rounds that were not played count."""

    CXA = "cxa"
    FIDE_2024 = "fide-2024"
    FIDE_2026 = "fide-2026"
    BYE_ZERO = "bye-zero"  # as CXA, but a bye adds nothing


class Part(NamedTuple):
    """A round. `opposition` is the opponent's score, or what stands in for it."""

    opposition: float
    earned: float  # 1, ½ or 0
    cut_first: bool


class ScoreSheet:
    def __init__(self, table: Crosstable, unplayed: Unplayed) -> None:
        self.table = table
        self.unplayed = unplayed
        self.draw = table.scale.draw
        self.points = {player.start: table.points(player.cells) for player in table.players}
        self.ratings = {player.start: player.rating for player in table.players}
        self.is_swiss = table.system is System.SWISS
        self.is_fide = unplayed in (Unplayed.FIDE_2024, Unplayed.FIDE_2026)
        # The Chinese rules take a forfeit as played, and so do all round robins.
        self._forfeits_count = not (self.is_fide and self.is_swiss)
        # Set by the ranking as it goes: by the keys so far, each player's place and equals.
        self.places: dict[int, int] = {}
        self.tied: Sequence[Player] = ()

    def games(self, player: Player) -> list[Cell]:
        return _games(player, forfeits=self._forfeits_count)

    def own_games(self, player: Player) -> list[Cell]:
        """For colours and ratings, FIDE counts only what was played, even in a round robin."""
        return _games(player, forfeits=not self.is_fide)

    @cached_property
    def parts(self) -> dict[int, list[Part]]:
        return {p.start: [self._part(p, cell) for cell in p.cells] for p in self.table.players}

    @cached_property
    def buchholz(self) -> dict[int, float]:
        return {
            player.start: sum([self._opposition(player, cell) for cell in player.cells])
            for player in self.table.players
        }

    @cached_property
    def top_score(self) -> float:
        return max(self.points.values())

    @cached_property
    def score_groups(self) -> list[float]:
        return sorted(set(self.points.values()))

    def _part(self, player: Player, cell: Cell) -> Part:
        cut_first = not self._forfeits_count and cell.outcome in _VOLUNTARY
        return Part(self._opposition(player, cell), cell.outcome.half_points / 2, cut_first)

    def _opposition(self, player: Player, cell: Cell) -> float:
        if cell.opponent and (self._forfeits_count or cell.outcome.was_played):
            return self._adjusted[cell.opponent]
        if not self.is_swiss or self.unplayed is Unplayed.BYE_ZERO:
            return 0
        if not self.is_fide:
            return self._lowest_score if cell.outcome.half_points else 0
        dummy = self.points[player.start]
        if self.unplayed is Unplayed.FIDE_2026:
            all_drawn = self.draw * self.table.rounds_paired
            return min(dummy, self._adjusted[cell.opponent] if cell.opponent else all_drawn)
        return dummy

    @cached_property
    def _lowest_score(self) -> float:
        return min(filter(None, self.points.values()), default=0)

    @cached_property
    def _adjusted(self) -> dict[int, float]:
        """Under FIDE's rules, absences with no return count as draws for the opponents' sake."""
        scores = dict(self.points)
        for player in self.table.players if self.is_fide and self.is_swiss else ():
            for cell in reversed(player.cells):
                if cell.outcome not in _VOLUNTARY:
                    break
                scores[player.start] += self.draw * (cell.outcome is Outcome.ABSENT)
        return scores


def _games(player: Player, *, forfeits: bool) -> list[Cell]:
    return [c for c in player.cells if c.opponent and (forfeits or c.outcome.was_played)]
