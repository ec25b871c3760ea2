"""The best pairing of a set of players, by maximum-weight matching.

Each cost below outweighs all that follow it, summed over the whole round.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import rustworkx

from core.pairing.history import ABSOLUTE, Candidate
from core.pairing.options import Relaxation

FURTHEST = 63  # distances from the ideal opponent beyond this are all alike


class Cost(NamedTuple):
    rematch: int = 0
    forbidden: int = 0
    second_bye: int = 0
    colour_breach: int = 0
    same_region: int = 0
    unearned_bye: int = 0
    bye_score: int = 0
    squared_gap: int = 0
    unmet_colour: int = 0
    unmet_strength: int = 0
    repeated_float: int = 0
    distance: int = 0

    @property
    def needs(self) -> Relaxation | None:
        if self.rematch:
            return Relaxation.REMATCH
        if self.forbidden:
            return Relaxation.FORBIDDEN_PAIR
        return Relaxation.SECOND_BYE if self.second_bye else None

    @property
    def bends_a_rule(self) -> bool:
        return any(self[:6])

    @property
    def promises(self) -> tuple[int, ...]:
        """All but the finest preferences."""
        return self[:9]


class Scales:
    """Weighs any pair of a field, which is in rank order."""

    def __init__(
        self, field: list[Candidate], forbidden: frozenset[frozenset[int]], *, regions_apart: bool
    ) -> None:
        self.regions_apart = regions_apart
        self._forbidden = {(a, b) for pair in forbidden for a in pair for b in pair}
        self._fewest_byes = min(each.byes for each in field)
        self._lowest = field[-1]
        groups = defaultdict(list)
        for each in field:
            groups[each.score].append(each.rank)
        self._spans = {score: (ranks[0], ranks[-1]) for score, ranks in groups.items()}

    def barred(self, a: Candidate, b: Candidate) -> bool:
        """Unless an organiser allows it."""
        return b.start in a.met or (a.start, b.start) in self._forbidden

    def bends(self, a: Candidate, b: Candidate) -> bool:
        """A rule that gives way by itself when nothing else pairs."""
        return (a.due is b.due and a.strength == b.strength == ABSOLUTE) or self._neighbours(a, b)

    def clash(self, a: Candidate, b: Candidate) -> bool:
        return self.barred(a, b) or self.bends(a, b)

    def _neighbours(self, a: Candidate, b: Candidate) -> bool:
        return self.regions_apart and a.region == b.region != ""

    def pair(self, higher: Candidate, lower: Candidate) -> Cost:
        gap = higher.score - lower.score
        unmet = min(higher.strength, lower.strength) if higher.due is lower.due else 0
        first, last = self._spans[higher.score]
        if gap:  # the lowest of one group meets the highest of the next
            distance = last - higher.rank + lower.rank - self._spans[lower.score][0]
        else:  # the top half of a group meets its bottom half
            distance = abs(lower.rank - higher.rank - (last - first + 1) // 2)
        return Cost(
            lower.start in higher.met,
            (higher.start, lower.start) in self._forbidden,
            0,
            unmet == ABSOLUTE,
            self._neighbours(higher, lower),
            0,
            0,
            gap * gap,
            unmet > 0,
            unmet == 2,
            gap and (higher.floated < 0) + (lower.floated > 0),
            min(distance, FURTHEST) ** 2,
        )

    def bye(self, player: Candidate) -> Cost:
        return Cost(
            second_bye=player.byes > self._fewest_byes,
            unearned_bye=player.unearned,
            bye_score=player.score - self._lowest.score,
            distance=min(self._lowest.rank - player.rank, FURTHEST) ** 2,
        )


class MatchedPair(NamedTuple):
    higher: Candidate
    lower: Candidate | None  # None for the bye
    cost: Cost


def best_matching(players: list[Candidate], scales: Scales, reach: int) -> list[MatchedPair]:
    """Among pairs at most `reach` places apart. Rules are costs too, so there is always one."""
    edges = dict(_edges(players, scales, reach))
    count = len(players) + len(players) % 2
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.add_nodes_from([None] * count)
    graph.add_edges_from([(*ends, weight) for ends, weight in _weights(edges, count // 2)])
    matched = sorted(map(sorted, rustworkx.max_weight_matching(graph, True, weight_fn=int)))
    return [
        MatchedPair(players[i], players[j] if j < len(players) else None, edges[i, j])
        for i, j in matched
    ]


def total(matches: list[MatchedPair]) -> Cost:
    return Cost(*map(sum, zip(*(match.cost for match in matches), strict=True)))


def _edges(
    players: list[Candidate], scales: Scales, reach: int
) -> Iterator[tuple[tuple[int, int], Cost]]:
    for i, higher in enumerate(players):
        for j, lower in enumerate(players[i + 1 : i + 1 + reach], i + 1):
            yield (i, j), scales.pair(higher, lower)
        if len(players) % 2:
            yield (i, len(players)), scales.bye(higher)


def _weights(
    edges: dict[tuple[int, int], Cost], pairs: int
) -> Iterator[tuple[tuple[int, int], int]]:
    """Costs as the digits of one number, each in a base that its sum over a round cannot reach."""
    costs, units, unit = set(edges.values()), [], 1
    for name, column in reversed(list(zip(Cost._fields, zip(*costs, strict=True), strict=False))):
        units.append(unit)
        unit *= max(column) * (1 if "bye" in name else pairs) + 1
    units.reverse()
    weights = {
        cost: unit - sum(digit * each for digit, each in zip(cost, units, strict=True))
        for cost in costs
    }
    # The matching works in 128 bits. Only the finest preferences can be lost in the shift.
    shift = max(0, unit.bit_length() - 120)
    return ((ends, weights[cost] >> shift) for ends, cost in edges.items())
