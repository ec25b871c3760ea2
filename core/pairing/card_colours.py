"""A player's card in the Chinese rule book's Swiss: its row, its order, and who gets Red."""

from dataclasses import dataclass
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from core.crosstable import Crosstable
from core.pairing.history import Candidate, candidates
from core.sides import BLACK, RED, Side

LIMIT = 2  # more games with one colour than the other, or in a row (check 3)


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """`surplus` is Reds less Blacks. `run` counts the latest colour, negative for Black."""

    start: int
    score: int
    surplus: int
    run: int
    met: frozenset[int | None]
    had_bye: bool
    region: str

    @property
    def due(self) -> Side | None:
        """The card's row. Someone who has not played fits opposite either."""
        leaning = self.surplus or self.run
        return None if not leaning else BLACK if leaning > 0 else RED

    def shares_row_with(self, other: "Card") -> bool:
        return self.due is not None and self.due is other.due


class ColourRule(Enum):
    """What gave a pair its colours (section 4)."""

    FEWER_REDS = auto()  # (1)
    LAST_COLOURS = auto()  # (2) to (7)
    NUMBERS = auto()  # (8)
    HIGHER_SCORER = auto()  # (9)


class ColourCost(NamedTuple):
    """How many of a pair each thing happens to, the worst first (check 3, principle 10)."""

    past_the_limit: int
    further_from_balance: int
    same_colour_again: int


def dealt(table: Crosstable) -> list[Card]:
    """Those to be paired, in the order in which they pick (section 2)."""
    direction = -1 if table.rounds_paired % 2 else 1  # high numbers lead in even rounds
    return sorted(
        map(_card, candidates(table)),
        key=lambda card: (-card.score, -abs(card.surplus), -abs(card.run), direction * card.start),
    )


def _card(each: Candidate) -> Card:
    signs = [1 if colour is RED else -1 for colour in each.colours]
    run = sum(takewhile(lambda sign: sign == signs[-1], reversed(signs)))
    return Card(
        each.start, each.score, sum(signs), run, frozenset(each.met), each.byes > 0, each.region
    )


def who_has_red(higher: Card, lower: Card, *, is_late: bool) -> tuple[Card, ColourRule]:
    """`higher` has at least the other's score. `is_late` is in the last three rounds."""
    if is_late and higher.score != lower.score and higher.surplus:
        return (higher if higher.due is RED else lower), ColourRule.HIGHER_SCORER
    if higher.surplus != lower.surplus:
        return (higher if higher.surplus < lower.surplus else lower), ColourRule.FEWER_REDS
    if higher.run != lower.run:
        return (higher if higher.run < lower.run else lower), ColourRule.LAST_COLOURS
    low_number_first = (higher.start + lower.start) % 2 == 1
    return (
        higher if low_number_first == (higher.start < lower.start) else lower
    ), ColourRule.NUMBERS


def colour_cost(red: Card, black: Card) -> ColourCost:
    towards = (red.surplus, red.run), (-black.surplus, -black.run)  # the colour that each gets
    return ColourCost(
        sum(max(surplus, run) >= LIMIT for surplus, run in towards),
        sum(surplus > 0 for surplus, _ in towards),
        sum(surplus == 0 < run for surplus, run in towards),
    )
