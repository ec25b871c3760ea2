"""What a TRF's results score: as its lines declare, or else as its points column shows."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from core.crosstable import Cell, Outcome, Scale
from core.exchange.trf_lines import Records, TrfError, TrfNote, TrfProblem, Unapplied

_SCORE = re.compile(r"(?<![A-Z])([A-Z]++)[\s=]++(\d+(?:\.\d+)?)")
# The names that TRF26, bbpPairings and JaVaFo give to what a result scores.
_WINS = ("W", "BBW", "WW", "BW", "FW", "FPB")
_DRAWS = ("D", "BBD", "WD", "HPB")
_SECOND_DRAW = "BD"
_LOSSES = ("L", "BBL", "WL", "BL", "A", "BBZ", "ZPB", "BBF", "FL")
_BYES = ("P", "BBU", "PAB")
_MATCH_POINTS = {"TW": 2, "TD": 1, "TL": 0}
_MOST_LAG = 2  # rounds by which a points column may be out of date


class Scoring(NamedTuple):
    scale: Scale
    bye: Outcome  # the pairing's bye, worth a win or a draw

    def total(self, cells: Iterable[Cell]) -> float:
        points = self.scale.points
        return sum(
            points(self.bye if c.outcome is Outcome.BYE else c.outcome, c.side) for c in cells
        )


# Those that a points column can show, the likelier first.
_SCORINGS = [
    *(Scoring(Scale(win), bye) for win in (1, 2) for bye in (Outcome.BYE, Outcome.DRAWN_BYE)),
    Scoring(Scale(3), Outcome.BYE),
]


class Stated(NamedTuple):
    """A player's entry in the points column, and all the rounds on their line."""

    line: int
    points: float
    cells: tuple[Cell, ...]


def read_scoring(
    records: Records, column: list[Stated], rounds: int
) -> tuple[Scoring, list[TrfNote]]:
    """Results outrank the points column. Refuses one that is mostly on some other scale."""
    declared = _declared(records)
    scorings = _SCORINGS if declared is None else declared
    column = column if any(each.points for each in column) else []
    best, fewest = scorings[0], len(column) + 1
    for counted in range(rounds, max(rounds - _MOST_LAG - 1, -1), -1):
        for scoring in scorings:
            if (count := len(_misfits(column, scoring, counted))) < fewest:
                best, fewest = scoring, count
            if not fewest:
                break
        if not fewest:
            break
    if not (misfits := _misfits(column, best, rounds)):
        return best, []
    line, shown = misfits[0].line, f"{misfits[0].points:g}"
    if declared is None and 2 * fewest > len(column):
        raise TrfError(TrfProblem.ODD_POINTS, line, shown)
    return best, [TrfNote(Unapplied.POINTS, line, str(len(misfits)))]


def _misfits(column: list[Stated], scoring: Scoring, rounds: int) -> list[Stated]:
    """Some programs count a bye that is entered for a later round."""
    return [
        each
        for each in column
        if each.points != scoring.total(each.cells[:rounds])
        and each.points != scoring.total(each.cells[: rounds + 1])
        and each.points != scoring.total(each.cells)
    ]


def _declared(records: Records) -> list[Scoring] | None:
    """The scorings that the file's lines allow, if it has any such lines."""
    for at, line in records["299"]:
        raise TrfError(TrfProblem.ODD_SCORING, at, line)
    for at, name, value in _scores(records, "362"):
        if value != _MATCH_POINTS.get(name, value):
            raise TrfError(TrfProblem.ODD_SCORING, at, f"{name} {value:g}")
    if not (scores := _scores(records, "162", "XXS", "BBW", "BBD", "BBL", "BBZ", "BBF", "BBU")):
        return None
    win = next((value for _, name, value in scores if name in _WINS), 1)
    whole = int(min(win, 3))
    draw = Scale(whole).draw
    second = next((value for _, name, value in scores if name == _SECOND_DRAW), draw)
    usual = {
        _WINS: {win} & {1, 2, 3},
        _DRAWS: {draw},
        (_SECOND_DRAW,): {draw, *range(1, whole)},
        _LOSSES: {0.0},
        _BYES: {win, draw},
    }
    for at, name, value in scores:
        if any(name in names and value not in values for names, values in usual.items()):
            raise TrfError(TrfProblem.ODD_SCORING, at, f"{name} {value:g}")
    byes = {Outcome.BYE if v == win else Outcome.DRAWN_BYE for _, n, v in scores if n in _BYES}
    scale = Scale(whole, 0 if second == draw else int(second))
    return [
        Scoring(scale, bye) for bye in (Outcome.BYE, Outcome.DRAWN_BYE) if bye in byes or not byes
    ]


def _scores(records: Records, *codes: str) -> list[tuple[int, str, float]]:
    return [
        (at, name, float(value))
        for code in codes
        for at, line in records[code]
        for name, value in _SCORE.findall(line.upper())
    ]
