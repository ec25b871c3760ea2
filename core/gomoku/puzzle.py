"""Take the fewest stones from a full board so that no five remain in a line.

Rows count from the top, as in a pasted grid.
"""

import re
from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from itertools import product
from typing import NamedTuple

from core.gomoku.points import FIVE, Point, five_through

LARGEST = 50

_SEPARATORS = re.compile(r"[\s,;、|/\[\](){}`'\"\ufe0e\ufe0f]+")
_COORDINATE = re.compile(
    r"(?P<name>[a-z]{1,2}\d{1,3})(?!\d)|(?P<row>\d{1,3})(?: ?, ?|[ \t])(?P<column>\d{1,3})(?!\d)"
    r"|(?P<other>[^\s,;、。.|/\[\](){}`'\"]+)",
    re.IGNORECASE | re.ASCII,
)


class Slip(Enum):
    UNREADABLE = auto()
    OFF_THE_BOARD = auto()
    TAKEN_TWICE = auto()
    GRID_SHAPE = auto()
    GRID_SIGNS = auto()


class AnswerError(Exception):
    def __init__(self, slip: Slip, text: str = "") -> None:
        super().__init__(slip, text)
        self.slip, self.text = slip, text[:40]


class PuzzleAnswer(NamedTuple):
    """`sign` is the one in a pasted grid that was read as a stone taken."""

    taken: frozenset[Point]
    sign: str = ""


@dataclass(frozen=True, slots=True)
class Puzzle:
    rows: int
    columns: int

    @property
    def points(self) -> list[Point]:
        """In reading order."""
        return [
            Point(column, row) for row, column in product(range(self.rows), range(self.columns))
        ]

    @property
    def is_narrow(self) -> bool:
        """Whether lines of five can run only one way, if at all."""
        return min(self.rows, self.columns) < FIVE

    @property
    def minimum(self) -> int:
        short, long = sorted((self.rows, self.columns))
        return short * (long // FIVE) if self.is_narrow else short * long // FIVE

    def solution(self) -> frozenset[Point]:
        """The smallest of the five knight's-move lattices, any of which meets every line of five.

        On a narrow board even that can be too many, and every fifth stone along it is enough.
        """
        if self.is_narrow:
            along = self.rows > self.columns
            return frozenset(point for point in self.points if point[along] % FIVE == FIVE - 1)
        lattices: list[list[Point]] = [[] for _ in range(FIVE)]
        for point in self.points:
            lattices[(point.row + 2 * point.column) % FIVE].append(point)
        smallest = min(lattices, key=len)
        return frozenset(smallest)

    def surviving_five(self, taken: frozenset[Point]) -> tuple[Point, ...]:
        left = dict.fromkeys(point for point in self.points if point not in taken)
        return next((line[:FIVE] for point in left if (line := five_through(point, left))), ())

    def read_answer(self, text: str) -> PuzzleAnswer:
        """A grid, or the stones taken as `c1` or as `row,column`. Raises `AnswerError`."""
        text = re.sub(r"```\w*\n", "", text).lower()
        rows = [row for line in text.splitlines() if (row := _SEPARATORS.sub("", line))]
        signs = Counter("".join(rows))
        if len(signs) <= 2 and signs.total() == self.rows * self.columns >= FIVE:
            return self._read_grid(rows, signs)
        try:
            return PuzzleAnswer(self._read_points(text))
        except AnswerError:
            if len(signs) > 3 or signs.total() < 2 * FIVE:
                raise
        if len(signs) == 3:
            raise AnswerError(Slip.GRID_SIGNS, " ".join(signs))
        raise AnswerError(Slip.GRID_SHAPE)

    def _read_grid(self, rows: list[str], signs: Counter[str]) -> PuzzleAnswer:
        """People choose their own signs, so the rarer one is the stones taken."""
        if len(rows) > 1 and {len(row) for row in rows} != {self.columns}:
            raise AnswerError(Slip.GRID_SHAPE)
        if len(signs) == 1:
            return PuzzleAnswer(frozenset())
        (_, most), (sign, fewest) = signs.most_common()
        if most == fewest:
            raise AnswerError(Slip.GRID_SIGNS, " ".join(signs))
        marked = zip(self.points, "".join(rows), strict=True)
        return PuzzleAnswer(frozenset(point for point, each in marked if each == sign), sign)

    def _read_points(self, text: str) -> frozenset[Point]:
        taken: set[Point] = set()
        for found in _COORDINATE.finditer(text):
            if found["other"]:
                raise AnswerError(Slip.UNREADABLE, found[0])
            if found["name"]:
                point = Point.named(found["name"])
            else:
                point = Point(int(found["column"]) - 1, int(found["row"]) - 1)
            if not (0 <= point.column < self.columns and 0 <= point.row < self.rows):
                raise AnswerError(Slip.OFF_THE_BOARD, found[0])
            if point in taken:
                raise AnswerError(Slip.TAKEN_TWICE, found[0])
            taken.add(point)
        return frozenset(taken)
