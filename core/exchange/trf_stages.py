"""caipan's own TRF records for sections, groups and brackets, since the format has none."""

import re
from collections.abc import Iterator
from dataclasses import replace

from core.crosstable import Crosstable, Pool, System
from core.exchange.trf_lines import Records, TrfError, TrfProblem

_POOL = re.compile(rf"({'|'.join(System)}) (\d{{1,3}}) (\d{{1,3}})((?: \d{{1,4}})+) : ?(.*)")
_PLACE = re.compile(r"\b(\d{1,4})=(\d{1,4})\b")


def stage_lines(table: Crosstable) -> Iterator[str]:
    for pool in table.pools:
        starts = " ".join(map(str, pool.starts))
        yield f"XXG {pool.system} {pool.rounds} {pool.group} {starts} : {pool.section}"
    if places := [f"{each.start}={each.place}" for each in table.players if each.place]:
        yield f"XXK {' '.join(places)}"


def with_stages(table: Crosstable, records: Records) -> Crosstable:
    """Between them the pools have to hold every player once."""
    if not records["XXG"]:
        return table
    pools, left = [], set(range(1, len(table.players) + 1))
    for at, line in records["XXG"]:
        if not (found := _POOL.fullmatch(line[4:])):
            raise TrfError(TrfProblem.BAD_NUMBER, at, line[4:40])
        starts = tuple(map(int, found[4].split()))
        for start in starts:
            if start not in left or table.players[start - 1].start != start:
                raise TrfError(TrfProblem.UNKNOWN_PLAYER, at, str(start))
            left.remove(start)
        pools.append(Pool(found[5], int(found[3]), starts, System(found[1]), int(found[2])))
    if left:
        raise TrfError(TrfProblem.UNKNOWN_PLAYER, records["XXG"][-1][0], str(min(left)))
    given = (pair for _, line in records["XXK"] for pair in _PLACE.findall(line))
    places = {int(start): int(place) for start, place in given}
    players = tuple(replace(each, place=places.get(each.start)) for each in table.players)
    return replace(table, players=players, pools=tuple(pools))
