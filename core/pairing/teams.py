"""Who sits where in a team match."""

from collections.abc import Sequence
from typing import TypeAlias

Seat: TypeAlias = int | None  # None is a board that the team left empty


def boards_of(first: Sequence[int], second: Sequence[int], boards: int) -> list[tuple[Seat, Seat]]:
    """Red and Black on each board. The first team has the first move on the odd ones."""
    ours, theirs = ([*each, *[None] * boards][:boards] for each in (first, second))
    seats = zip(ours, theirs, strict=True)
    return [(b, a) if index % 2 else (a, b) for index, (a, b) in enumerate(seats)]


def scheveningen_boards(
    first: Sequence[int], second: Sequence[int], boards: int, round: int
) -> list[tuple[Seat, Seat]]:
    """The second team moves along a board each round, and colours alternate by round."""
    ours, theirs = ([*each, *[None] * boards][:boards] for each in (first, second))
    seats = [(ours[index], theirs[(index + round - 1) % boards]) for index in range(boards)]
    return seats if round % 2 else [(b, a) for a, b in seats]
