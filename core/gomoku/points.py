"""Points, their names, and lines of five."""

from collections.abc import Container
from string import ascii_lowercase
from typing import NamedTuple

FIVE = 5
_DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))


class Point(NamedTuple):
    """Counted from 0, so a1 is (0, 0)."""

    column: int
    row: int

    def __str__(self) -> str:
        return f"{column_name(self.column)}{self.row + 1}"

    @staticmethod
    def named(name: str) -> "Point":
        letters = name.rstrip("0123456789")
        column = 0
        for letter in letters.lower():
            column = column * 26 + ascii_lowercase.index(letter) + 1
        return Point(column - 1, int(name[len(letters) :]) - 1)


def column_name(column: int) -> str:
    """As in a spreadsheet: a to z, and then aa."""
    lap, letter = divmod(column, 26)
    return (column_name(lap - 1) if lap else "") + ascii_lowercase[letter]


def five_through(point: Point, stones: Container[Point]) -> tuple[Point, ...]:
    """The whole of a line of five or more through a stone, or nothing."""
    for across, up in _DIRECTIONS:
        line = [point]
        for sign in (-1, 1):
            line.reverse()
            while (
                on := Point(line[-1].column + sign * across, line[-1].row + sign * up)
            ) in stones:
                line.append(on)
        if len(line) >= FIVE:
            return tuple(line)
    return ()
