"""How grave each ply is under the Chinese rules, and how grave it might be."""

from dataclasses import dataclass, replace
from enum import IntEnum

from core.xiangqi.rulings.ruling import Doubt, Evidence


class Weight(IntEnum):
    """A side weighs as much as its lightest move, and the heavier side must vary (25, 26.9)."""

    IDLE = 0
    LIGHT = 1  # any other chase
    JOINT = 2  # a joint chase of a chariot
    HEAVY = 3  # one piece's chase of a chariot or of an unprotected piece, or a mate threat
    CHECK = 4


@dataclass(frozen=True, slots=True)
class Reading:
    """A ply as this program reads it, and what it would weigh if a doubt fell the other way."""

    evidence: Evidence
    weight: Weight = Weight.IDLE
    otherwise: frozenset[tuple[Doubt, Weight]] = frozenset()
    chases_chariot: bool = False
    chases_loose: bool = False  # an unprotected piece

    def or_else(self, doubt: Doubt, *weights: Weight) -> "Reading":
        others = {(doubt, weight) for weight in weights if weight is not self.weight}
        return replace(self, otherwise=self.otherwise | others)

    @property
    def least(self) -> Weight:
        return min([self.weight, *(weight for _, weight in self.otherwise)])

    @property
    def most(self) -> Weight:
        return max([self.weight, *(weight for _, weight in self.otherwise)])


def gravest(readings: list[Reading]) -> Reading:
    """A move with several effects takes the gravest (26.4)."""
    best = max(
        readings,
        key=lambda each: (each.weight, each.least, each.chases_chariot, bool(each.evidence.ground)),
    )
    floor = max(each.least for each in readings)
    otherwise = {
        (doubt, max(weight, floor))
        for each in readings
        for doubt, weight in each.otherwise
        if each is best or weight > best.weight
    }
    return replace(
        best,
        otherwise=frozenset(each for each in otherwise if each[1] is not best.weight),
        chases_loose=any(each.chases_loose for each in readings),
    )
