"""How grave each ply is under the Chinese rules, and how grave it might be."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum

from core.xiangqi.rulings.ruling import PlyAnalysis, Uncertainty
from core.xiangqi.rulings.runs import Runs


class Weight(IntEnum):
    """What a move is, in the terms of 26.8. Loose means unprotected."""

    IDLE = 0
    LESSER = 1  # any chase that 26.8.1 does not list
    JOINT_LOOSE = 2
    JOINT_CHARIOT = 3
    LOOSE = 4
    CHARIOT = 5
    MATE = 6
    CHECK = 7


@dataclass(frozen=True, slots=True)
class Reading:
    """A ply as this program reads it, and what it would weigh if a doubt fell the other way."""

    evidence: PlyAnalysis
    weight: Weight = Weight.IDLE
    otherwise: frozenset[tuple[Uncertainty, Weight]] = frozenset()

    def or_else(self, doubt: Uncertainty, *weights: Weight) -> "Reading":
        others = {(doubt, weight) for weight in weights if weight is not self.weight}
        return replace(self, otherwise=self.otherwise | others)

    @property
    def weights(self) -> set[Weight]:
        return {self.weight, *(weight for _, weight in self.otherwise)}

    @property
    def least(self) -> Weight:
        return min(self.weights)

    @property
    def most(self) -> Weight:
        return max(self.weights)


def gravest(readings: list[Reading]) -> Reading:
    """A move with several effects takes the gravest (26.4)."""
    best = max(
        readings,
        key=lambda each: (each.weight, each.least, bool(each.evidence.ground)),
    )
    floor = max(each.least for each in readings)
    otherwise = {
        (doubt, max(weight, floor))
        for each in readings
        for doubt, weight in each.otherwise
        if each is best or weight > best.least
    }
    return replace(best, otherwise=frozenset(e for e in otherwise if e[1] is not best.weight))


class Inquiry:
    """A move's effects, looked into only as far as they are asked for."""

    def __init__(self, runs: Runs, effects: Iterator[list[Reading]]) -> None:
        self._runs, self._effects = runs, effects
        self._found: list[Reading] = []
        self._sure_of = Weight.IDLE  # before any search ran out
        self._cut_short = False

    def reading(self, enough: Weight) -> Reading:
        while not self._found or gravest(self._found).least < enough:
            ran_out = self._runs.cut_short
            more = next(self._effects, None)
            self._found += more or ()
            self._cut_short |= self._runs.cut_short > ran_out
            if not self._cut_short:
                self._sure_of = gravest(self._found).least
            if more is None:
                break
        reading = gravest(self._found)
        if self._cut_short:
            return reading.or_else(Uncertainty.SEARCH_LIMIT, self._sure_of, Weight.MATE)
        return reading
