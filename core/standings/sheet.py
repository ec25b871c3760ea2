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


class Part(NamedTuple):
    """A round. `opposition` is the opponent's score, or what stands in for it."""

    opposition: float
    earned: float  # 1, ½ or 0
    cut_first: bool


class Sheet:
    def __init__(self, table: Crosstable, unplayed: Unplayed) -> None:
        self.table = table
        self.unplayed = unplayed
        self.draw = table.win_points / 2
        self.points = {player.start: player.half_points * self.draw for player in table.players}
        self.ratings = {player.start: player.rating for player in table.players}
        self.is_swiss = table.system is System.SWISS
        self.is_fide = unplayed is not Unplayed.CXA
        self._forfeits_count = not (self.is_fide and self.is_swiss)
        # Set by the ranking as it goes: by the keys so far, each player's place and equals.
        self.places: dict[int, int] = {}
        self.tied: Sequence[Player] = ()

    def counts_as_a_game(self, cell: Cell) -> bool:
        """The Chinese rules take a forfeit as played, and so do all round robins."""
        return bool(cell.opponent) and (self._forfeits_count or cell.outcome.was_played)

    def games(self, player: Player) -> list[Cell]:
        return [cell for cell in player.cells if self.counts_as_a_game(cell)]

    def own_games(self, player: Player) -> list[Cell]:
        """For colours and ratings, FIDE counts only what was played, even in a round robin."""
        met = [cell for cell in player.cells if cell.opponent]
        return [cell for cell in met if cell.outcome.was_played] if self.is_fide else met

    @cached_property
    def parts(self) -> dict[int, list[Part]]:
        return {p.start: [self._part(p, cell) for cell in p.cells] for p in self.table.players}

    @cached_property
    def buchholz(self) -> dict[int, float]:
        return {start: sum(p.opposition for p in parts) for start, parts in self.parts.items()}

    @cached_property
    def top_score(self) -> float:
        return max(self.points.values())

    @cached_property
    def score_groups(self) -> list[float]:
        return sorted(set(self.points.values()))

    def _part(self, player: Player, cell: Cell) -> Part:
        earned = cell.outcome.half_points / 2
        if cell.opponent and self.counts_as_a_game(cell):
            return Part(self._adjusted[cell.opponent], earned, False)
        if not self.is_swiss:
            return Part(0, earned, False)
        if not self.is_fide:
            return Part(self._lowest_score if earned else 0, earned, False)
        dummy = self.points[player.start]
        if self.unplayed is Unplayed.FIDE_2026:
            all_drawn = self.draw * self.table.rounds_paired
            dummy = min(dummy, self._adjusted[cell.opponent] if cell.opponent else all_drawn)
        return Part(dummy, earned, cell.outcome in _VOLUNTARY)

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
