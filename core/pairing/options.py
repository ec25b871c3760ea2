"""What can be asked of a pairing, and what comes back."""

from dataclasses import dataclass
from enum import StrEnum


class FirstRound(StrEnum):
    HALVES = "halves"
    NEIGHBOURS = "neighbours"
    LOT = "lot"


class Engine(StrEnum):
    DEFAULT = "default"
    FIDE = "fide"
    CXA = "cxa"  # the Chinese rule book's


class Relaxation(StrEnum):
    """The rules that give way only when an organiser says so, the least first.

    Allowing one allows those before it, and each is then broken as little as it can be.
    """

    NOT_DUTCH = "not-dutch"  # the default engine, in a round that the FIDE engine cannot pair
    SECOND_BYE = "second-bye"
    FORBIDDEN_PAIR = "forbidden-pair"
    REMATCH = "rematch"


@dataclass(frozen=True)
class PairingOptions:
    first_round: FirstRound = FirstRound.HALVES
    regions_apart: int = 0  # in so many rounds, where it can be done
    engine: Engine = Engine.DEFAULT
    allow: Relaxation | None = None


@dataclass(frozen=True)
class Pairing:
    """Start numbers, Red first, in board order."""

    pairs: tuple[tuple[int, int], ...]
    bye: int | None = None


class DeadEndError(Exception):
    """No pairing keeps every rule. `relaxation` is the least that would give one."""

    def __init__(self, relaxation: Relaxation) -> None:
        super().__init__(relaxation)
        self.relaxation = relaxation


class EngineError(Exception):
    """gacrux failed, which is not the same as finding that no pairing is legal."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause
