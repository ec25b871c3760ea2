"""Places in an event that has sections, groups or a bracket."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from core.crosstable import Crosstable, Pool
from core.standings import ranking
from core.standings.ranking import Standing
from core.standings.sheet import Unplayed


def standings(
    table: Crosstable, tiebreaks: Sequence[str] | None = None, unplayed: Unplayed = Unplayed.CXA
) -> list[Standing]:
    """In rank order. Each section is ranked by itself, and so is each group until the cut.

    A place in a bracket comes before points. Points and tie-breaks are then the first stage's.
    """
    if not table.pools:
        return ranking.standings(table, tiebreaks, unplayed)
    ranked, tiebreaks = [], tiebreaks or ranking.default_tiebreaks(table.system)
    for _, pools in groupby(table.pools, lambda pool: pool.section):
        section = [
            each for pool in pools for each in pool_standings(table, pool, tiebreaks, unplayed)
        ]
        has_bracket = any(table.players[each.start - 1].place for each in section)
        ranked += _by_bracket(table, section) if has_bracket else section
    return ranked


def pool_standings(
    table: Crosstable, pool: Pool, tiebreaks: Sequence[str] | None, unplayed: Unplayed
) -> list[Standing]:
    """The first stage alone. Where there is none, all are level, with their games' points."""
    if not pool.rounds:
        points = (table.points(table.players[n - 1].cells) for n in pool.starts)
        return [
            Standing(start, own, rank=1, section=pool.section)
            for start, own in zip(pool.starts, points, strict=True)
        ]
    return [
        replace(each, start=pool.starts[each.start - 1], section=pool.section, group=pool.group)
        for each in ranking.standings(table.part(pool), tiebreaks, unplayed)
    ]


def _by_bracket(table: Crosstable, section: list[Standing]) -> list[Standing]:
    def order(each: Standing) -> tuple[int, int]:
        return table.players[each.start - 1].place or len(section) + 1, each.rank

    ranked: list[Standing] = []
    for _, level in groupby(sorted(section, key=order), order):
        place = len(ranked) + 1
        ranked += [replace(each, rank=place, group=0, path={}) for each in level]
    return ranked
