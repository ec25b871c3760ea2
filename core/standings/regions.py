"""Regions, ranked by their players' places in an individual event."""

from collections import Counter, defaultdict
from typing import NamedTuple

from core.crosstable import Crosstable
from core.regions import region_key
from core.standings.ranking import Standing


class Region(NamedTuple):
    rank: int
    name: str
    total: float
    counted: int


def region_ranking(
    table: Crosstable, ranked: list[Standing], best: int, *, mean_places: bool = False
) -> list[Region]:
    """The lowest sum of the `best` places, then the best single place. Short teams come last."""
    regions = {player.start: player.region for player in table.players}
    sharing = Counter(standing.rank for standing in ranked)
    places: dict[str, list[float]] = defaultdict(list)
    names: dict[str, str] = {}
    for standing in ranked:
        if region := regions[standing.start]:
            shared = (sharing[standing.rank] - 1) / 2 if mean_places else 0
            places[names.setdefault(region_key(region), region)].append(standing.rank + shared)
    keys = {name: (-len(each[:best]), sum(each[:best]), each[0]) for name, each in places.items()}
    order = sorted(keys.values())
    return sorted(Region(order.index(key) + 1, name, key[1], -key[0]) for name, key in keys.items())
