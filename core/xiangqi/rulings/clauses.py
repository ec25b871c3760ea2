"""Ordered tables of clauses. The first clause whose condition holds decides."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

from core.xiangqi.rulings.ruling import Uncertainty

Facts = TypeVar("Facts")
Outcome = TypeVar("Outcome")


@dataclass(frozen=True, slots=True)
class Clause(Generic[Facts, Outcome]):
    """`source` is an article of the 2011 book, and any diagrams that settle how it is read.

    A `doubt` says that a referee could fairly decide `otherwise`.
    """

    id: str
    source: str
    holds: Callable[[Facts], object]
    outcome: Outcome
    doubt: Uncertainty | None = None
    otherwise: Outcome | None = None

    @property
    def article(self) -> str:
        return self.source.partition(",")[0]


Table: TypeAlias = tuple[Clause[Facts, Outcome], ...]


def always(_facts: object) -> bool:
    """The condition of a table's last clause."""
    return True


def decide(table: Iterable[Clause[Facts, Outcome]], facts: Facts) -> Clause[Facts, Outcome]:
    return next(clause for clause in table if clause.holds(facts))


def without(table: Table[Facts, Outcome], *ids: str) -> Table[Facts, Outcome]:
    return tuple(clause for clause in table if clause.id not in ids)
