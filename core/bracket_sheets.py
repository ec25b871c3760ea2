"""A bracket cut into sheets that can be read on a phone."""

from typing import NamedTuple

from core.brackets import NOBODY, Bracket, Part, Tie

COLUMNS = 4
LINES = 8  # matches, one under another


class Spot(NamedTuple):
    """A match on a sheet. `feeders` are the lines of those in the column before that lead to it."""

    tie: Tie
    column: int
    line: float
    feeders: tuple[float, ...]


def sheets_of(bracket: Bracket) -> list[list[Spot]]:
    """The earliest rounds first. A sheet that would show nothing but byes is left out."""
    last = {tie.slot.part: tie for tie in bracket.ties}
    final = bracket.ties[-1]
    if bracket.terms.double:
        ends = [[last[part]] for part in (Part.MAIN, Part.LOSERS) if part in last] + [[final]]
    else:
        ends = [[final]]
    sheets = [sheet for roots in ends for sheet in _cut(bracket, roots)]
    if (third := last.get(Part.THIRD_PLACE)) and not third.is_bye:
        top = max(sheets[-1], key=lambda spot: spot.column)
        sheets[-1].append(Spot(third, top.column, top.line + 1.3, ()))
    return [
        sorted(sheet, key=lambda spot: spot.tie.number)
        for sheet in sheets
        if not all(spot.tie.is_bye for spot in sheet)
    ]


def _cut(bracket: Bracket, roots: list[Tie]) -> list[list[Spot]]:
    """The last few rounds that lead to `roots`, after the sheets of the rounds before them."""
    rounds = [roots]
    while len(rounds) <= COLUMNS and (
        earlier := [feeder for tie in rounds[-1] for feeder in _feeders(bracket, tie)]
    ):
        rounds.append(earlier)
    sheets = _cut(bracket, rounds.pop()) if len(rounds) > COLUMNS else []
    together = max(1, LINES * len(roots) // len(rounds[-1]))
    for start in range(0, len(roots), together):
        sheet: list[Spot] = []
        for root in roots[start : start + together]:
            _place(bracket, root, len(rounds) - 1, sheet)
        sheets.append(sheet)
    return sheets


def _place(bracket: Bracket, tie: Tie, column: int, sheet: list[Spot]) -> float:
    feeders = _feeders(bracket, tie) if column else []
    lines = tuple(_place(bracket, feeder, column - 1, sheet) for feeder in feeders)
    line = sum(lines) / len(lines) if lines else sum(not spot.feeders for spot in sheet)
    sheet.append(Spot(tie, column, line, lines))
    return line


def _feeders(bracket: Bracket, tie: Tie) -> list[Tie]:
    """The matches on its own side of the bracket whose winners it seats."""
    if bracket.terms.double and tie.slot.part is Part.FINAL:
        return []
    sources = (each for each in tie.slot.sources if each.match and not each.loser)
    return [bracket.ties[each.match - 1] for each in sources]


def is_void(tie: Tie) -> bool:
    """Whether nobody will ever have a seat in it."""
    return tie.players == (NOBODY, NOBODY)
