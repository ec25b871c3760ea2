"""A season's table: each player's best few scores over a series of events."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.tournament.requests.signup import name_key
from core.tournament.summary import Placing


@dataclass(frozen=True)
class SeasonRow:
    """`points` adds up the scores that count. `wins` is the events won, a shared first included."""

    rank: int
    name: str
    region: str
    points: float
    wins: int
    events: int


def season_table(events: Sequence[Sequence[Placing]], best: int = 0) -> list[SeasonRow]:
    """Ranked by each player's `best` scores (0 for all), then by events won. Equals share a rank.

    A player who is not on Discord is known by name. An event from which one was expelled counts
    for nothing, and those who are erased are left out.
    """
    careers: dict[int | str, list[Placing]] = {}
    for placings in events:
        for each in placings:
            if each.place and (player := each.account or name_key(each.name)):
                careers.setdefault(player, []).append(each)

    def merit(career: list[Placing]) -> tuple[float, int]:
        scores = sorted((each.points for each in career), reverse=True)
        return sum(scores[: best or None]), sum(each.place == 1 for each in career)

    ranks: dict[tuple[float, int], int] = {}
    rows = []
    for position, career in enumerate(sorted(careers.values(), key=merit, reverse=True), 1):
        rank, latest = ranks.setdefault(merit(career), position), career[-1]
        rows.append(SeasonRow(rank, latest.name, latest.region, *merit(career), len(career)))
    return rows
