"""The Chinese rule book's Swiss (appendix 2, 定位编排法), as a referee does it with cards.

Score groups are paired from the top. In a group, the first in order picks the first opponent
that they may meet. If that does not pair the group as well as it can be paired, the last pairs
are undone until it can be, so the answer is the earliest of the best ones.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from itertools import combinations, groupby
from typing import NamedTuple, TypeAlias

import rustworkx

from core.crosstable import Crosstable
from core.pairing.card_colours import Card, ColourRule, colour_cost, dealt, who_has_red
from core.pairing.history import pairing_scores
from core.pairing.options import Pairing, PairingOptions

MOST_UNDONE = 100  # players at the foot of a group; more only if some would be left unpaired
MOST_FLOATS = 2  # each way (principle 9)
LAST_ROUNDS = 3  # in which the higher scorer's colours come first (4.9)
_TIER = 1 << 13  # each of a pair's merits outweighs all those after it, over a whole group

_BYE = Card(start=0, score=0, surplus=0, run=0, met=frozenset(), had_bye=False, region="")

# A picker and their opponent, who is None for someone who floats down.
Pick: TypeAlias = tuple[Card, Card | None]


class Way(Enum):
    """How a picker came by their opponent (section 3)."""

    OPPOSITE = auto()  # 同位: the head of the other row
    NEXT = auto()  # 错位: further down that row
    SAME_ROW = auto()  # 同行
    UNDONE = auto()  # 拆对: an earlier choice would have paired the group worse


class Step(NamedTuple):
    """One board, with what a referee would say of it."""

    picker: Card
    opponent: Card
    way: Way
    red: Card
    colour_rule: ColourRule

    @property
    def seats(self) -> tuple[int, int]:
        """The start numbers of Red and Black."""
        return self.red.start, (self.opponent if self.red is self.picker else self.picker).start


def pair_by_cards(table: Crosstable, options: PairingOptions) -> Pairing | None:
    """A round after the first. None where no pairing keeps every rule."""
    procedure = Procedure(table, options)
    if (groups := procedure.groups()) is None:
        return None
    pairs, bye = [], None
    for picker, opponent in (pick for group in groups for pick in group):
        if opponent is _BYE:
            bye = picker.start
        elif opponent:
            red, _ = procedure.colours(picker, opponent)
            pairs.append((red.start, (opponent if red is picker else picker).start))
    return Pairing(tuple(pairs), bye)


def step_for(table: Crosstable, options: PairingOptions, start: int) -> Step | None:
    """How the next round's pairing reaches that player's board."""
    procedure = Procedure(table, options)
    for group in procedure.groups() or []:
        for index, (picker, opponent) in enumerate(group):
            if opponent and opponent is not _BYE and start in (picker.start, opponent.start):
                way = procedure.way(picker, opponent, procedure.cards_of(group[index:]))
                return Step(picker, opponent, way, *procedure.colours(picker, opponent))
    return None


class Procedure:
    """One round's cards, and the rules for pairing them."""

    def __init__(self, table: Crosstable, options: PairingOptions) -> None:
        round = table.rounds_paired + 1
        self._cards = dealt(table)
        self._places = {card: place for place, card in enumerate([*self._cards, _BYE])}
        self._forbidden = table.forbidden
        self._regions_apart = round <= options.regions_apart
        self._is_late = (table.planned_rounds or round + LAST_ROUNDS) - round < LAST_ROUNDS
        self._downs, self._ups = _floats(table)
        scores = sorted({card.score for card in self._cards})
        self._levels = {score: level for level, score in enumerate(scores)}
        self._merits: dict[tuple[Card, Card], int] = {}

    def groups(self) -> list[list[Pick]] | None:
        """Each score group's picks, from the top. A stuck last group joins the one above (5.2)."""
        levels = [list(cards) for _, cards in groupby(self._cards, lambda card: card.score)]
        if len(self._cards) % 2:
            levels[-1].append(_BYE)
        groups: list[list[Pick]] = []
        for level in levels:
            floated = _floaters(groups[-1]) if groups else []
            groups.append(self._pair_group([*floated, *level]))
        while groups and _floaters(groups[-1]):
            if len(groups) == 1:
                return None
            groups[-2:] = [self._pair_group(self.cards_of([*groups[-2], *groups[-1]]))]
        return groups

    def cards_of(self, picks: list[Pick]) -> list[Card]:
        """In the order in which they pick."""
        return sorted(
            {card for pick in picks for card in pick if card}, key=self._places.__getitem__
        )

    def colours(self, picker: Card, opponent: Card) -> tuple[Card, ColourRule]:
        return who_has_red(picker, opponent, is_late=self._is_late)

    def way(self, picker: Card, opponent: Card, cards: list[Card]) -> Way:
        choices = self._choices(picker, cards[1:])
        if opponent is not next(card for card in choices if self._may_meet(picker, card)):
            return Way.UNDONE
        if picker.shares_row_with(opponent):
            return Way.SAME_ROW
        return Way.OPPOSITE if opponent is choices[0] else Way.NEXT

    def _pair_group(self, cards: list[Card]) -> list[Pick]:
        first_try, undone = list(self._first_choices(cards)), MOST_UNDONE // 2
        while True:
            kept = first_try[:-undone]
            picks = kept + self._earliest_best(self.cards_of(first_try[-undone:]))
            if not kept or len(_floaters(picks)) <= 1:
                return picks
            undone *= 2

    def _first_choices(self, cards: list[Card]) -> Iterator[Pick]:
        """What the cards give if no pair is undone."""
        left = list(cards)
        while left:
            picker = left.pop(0)
            allowed = (card for card in self._choices(picker, left) if self._may_meet(picker, card))
            if opponent := next(allowed, None):
                left.remove(opponent)
            yield picker, opponent

    def _earliest_best(self, cards: list[Card]) -> list[Pick]:
        """Undo as few pairs as will do, let that picker choose again, and go on (5.1)."""
        best, picks = self._worth(self._best(cards)), list(self._first_choices(cards))

        def spoils(kept: int) -> bool:
            return self._worth(picks[:kept] + self._best(self.cards_of(picks[kept:]))) < best

        while self._worth(picks) < best:
            kept = bisect_left(range(1, len(picks)), True, key=spoils)
            rest = self.cards_of(picks[kept:])
            again = self._best(rest)[0]
            after = self._first_choices([card for card in rest if card not in again])
            picks = [*picks[:kept], again, *after]
        return picks

    def _best(self, cards: list[Card]) -> list[Pick]:
        """A best pairing, in which the first picker has their earliest possible choice."""
        picker, graph = cards[0], rustworkx.PyGraph[Card, int]()
        liking = {card: n for n, card in enumerate(reversed(self._choices(picker, cards[1:])), 1)}
        graph.add_nodes_from(cards)
        graph.add_edges_from(
            [
                (i, j, merit * _TIER + (liking[other] if one is picker else 0))
                for (i, one), (j, other) in combinations(enumerate(cards), 2)
                if (merit := self._merit(one, other))
            ]
        )
        matched = {
            min(pair): max(pair) for pair in rustworkx.max_weight_matching(graph, weight_fn=int)
        }
        picked = set(matched.values())
        return [
            (card, cards[matched[i]] if i in matched else None)
            for i, card in enumerate(cards)
            if i not in picked
        ]

    def _choices(self, picker: Card, others: list[Card]) -> list[Card]:
        """The nearest score first; then the other row from its head, and then their own row."""
        return sorted(
            others,
            key=lambda card: (
                card is _BYE,
                -card.score,
                self._are_neighbours(picker, card),
                picker.shares_row_with(card),
            ),
        )

    def _are_neighbours(self, one: Card, other: Card) -> bool:
        return self._regions_apart and one.region == other.region != ""

    def _may_meet(self, picker: Card, other: Card) -> bool:
        if other is _BYE:
            return not picker.had_bye
        return not (other.start in picker.met or {picker.start, other.start} in self._forbidden)

    def _worth(self, picks: list[Pick]) -> int:
        return sum(self._merit(picker, opponent) for picker, opponent in picks if opponent)

    def _merit(self, picker: Card, other: Card) -> int:
        """What a pair adds to its group's pairing. 0 if they may not meet."""
        if (picker, other) not in self._merits:
            merit = int(self._may_meet(picker, other))
            for tier in self._tiers(picker, other) if merit else ():
                merit = merit * _TIER + tier
            self._merits[picker, other] = merit
        return self._merits[picker, other]

    def _tiers(self, picker: Card, other: Card) -> tuple[int, ...]:
        """After a full pairing: the lowest are left, scores are near, regions, colours, floats."""
        if other is _BYE:
            return (0,) * 7
        high, low = self._levels[picker.score], self._levels[other.score]
        red, _ = self.colours(picker, other)
        colours = colour_cost(red, other if red is picker else picker)
        spared = sum(self._downs[card.start] >= MOST_FLOATS for card in (picker, other))
        floats = spared - (high > low and self._ups[other.start] >= MOST_FLOATS)
        costs = (high - low) ** 2, self._are_neighbours(picker, other), *colours
        return high + low, *(-cost for cost in costs), floats


def _floaters(picks: list[Pick]) -> list[Card]:
    return [picker for picker, opponent in picks if opponent is None]


def _floats(table: Crosstable) -> tuple[Counter[int], Counter[int]]:
    """How often each player has met a lower scorer, and how often a higher one."""
    scores = {player.start: pairing_scores(table, player) for player in table.players}
    downs, ups = Counter[int](), Counter[int]()
    for player in table.players:
        for round, cell in enumerate(player.cells):
            if cell.opponent and scores[player.start][round] > scores[cell.opponent][round]:
                downs[player.start] += 1
                ups[cell.opponent] += 1
    return downs, ups
