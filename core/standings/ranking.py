"""Places: points first, then each tie-break among those still level."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

from core.crosstable import Crosstable, Player, System
from core.standings.orders import BOOK_ORDERS
from core.standings.sheet import ScoreSheet, Unplayed
from core.standings.tiebreaks import TIEBREAKS

POINTS = "points"
_SWISS = ("buchholz", "wins", "fouls", "black-wins", "black-games", "previous-rounds")


@dataclass  # with slots, a large ranking comes back from a worker several times more slowly
class Standing:
    """Those still level share a rank. `path` is the rank after each key in turn."""

    start: int
    points: float
    tiebreaks: dict[str, float] = field(default_factory=dict)
    path: dict[str, int] = field(default_factory=dict)
    rank: int = 0
    section: str = ""
    group: int = 0  # if the rank is within a group


def default_tiebreaks(system: System) -> tuple[str, ...]:
    return _SWISS if system is System.SWISS else BOOK_ORDERS["14.1"]


def standings(
    table: Crosstable, tiebreaks: Sequence[str] | None = None, unplayed: Unplayed = Unplayed.CXA
) -> list[Standing]:
    """In rank order. Listed first, `total-score` replaces points, after any perfect score."""
    sheet = ScoreSheet(table, unplayed)
    keys = list(tiebreaks or default_tiebreaks(table.system))
    found = {p.start: Standing(p.start, sheet.points[p.start]) for p in table.players}
    perfect = table.rounds_paired * table.win_points

    def strength(key: str, player: Player) -> list[float]:
        if key == POINTS:
            points = sheet.points[player.start]
            return [points == perfect if keys[0] == "total-score" else points]
        tiebreak = TIEBREAKS[key]
        value = tiebreak.compute(sheet, player)
        values = value if isinstance(value, list) else [value]
        found[player.start].tiebreaks[key] = 0 if tiebreak.secret else values[0]
        return [-each for each in values] if tiebreak.fewer_is_better else values

    groups = [list(table.players)]
    before_points = int(TIEBREAKS[keys[0]].leads)
    for key in (*keys[:before_points], POINTS, *keys[before_points:]):
        finer: list[list[Player]] = []
        for sheet.tied in groups:
            rated = [(strength(key, player), player) for player in sheet.tied]
            rated.sort(key=lambda each: each[0], reverse=True)
            finer += [[p for _, p in equal] for _, equal in groupby(rated, lambda each: each[0])]
        groups, sheet.places = finer, {}
        for group in groups:
            place = len(sheet.places) + 1
            for player in group:
                standing = found[player.start]
                sheet.places[player.start] = standing.path[key] = standing.rank = place
    return [found[player.start] for group in groups for player in group]


def separating_key(one: Standing, other: Standing) -> str | None:
    return next((key for key, place in one.path.items() if place != other.path[key]), None)
