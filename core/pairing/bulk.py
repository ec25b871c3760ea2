"""The pairs of a large field that need no weighing, which leaves the matching only a few."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations_with_replacement, groupby, islice

from core.pairing.history import ABSOLUTE, Candidate
from core.pairing.matching import Scales
from core.sides import BLACK, RED

ENDS = 3  # so many at each end of a row are left to the matching
SPARE = 2  # and so many pairs of each quota
SMALL_GROUP = 6 * ENDS
LOOKAHEAD = 200

Pair = tuple[Candidate, Candidate]


def score_groups(field: list[Candidate]) -> list[list[Candidate]]:
    return [list(members) for _, members in groupby(field, lambda each: each.score)]


def is_lopsided(groups: list[list[Candidate]], scales: Scales) -> bool:
    """Whether so many cannot meet each other that the groups' ends may not take them up."""
    return any(map(_is_bound_to_a_colour, groups)) or bool(_large_regions(groups, scales))


def _is_bound_to_a_colour(group: list[Candidate]) -> bool:
    bound = Counter(each.due for each in group if each.strength == ABSOLUTE)
    limit = len(group) / 3 if len(group) > SMALL_GROUP else len(group) / 2 + ENDS
    return max(bound.values(), default=0) > limit


def _large_regions(groups: list[list[Candidate]], scales: Scales) -> set[str]:
    """In the field or a group. The rest are planned as one, so none may be large among them."""
    regions: set[str] = set()
    while scales.regions_apart:
        sizes = [Counter(e.region for e in group if e.region not in regions) for group in groups]
        large = {
            region
            for counts in (*sizes, sum(sizes, Counter[str]()))
            for region, size in counts.most_common(2)
            if region and size > 0.4 * counts.total() + 2 * ENDS
        }
        if not large:
            break
        regions |= large
    return regions


def middles(groups: list[list[Candidate]], scales: Scales) -> Iterator[Pair]:
    """In each large group, those due Red against those due Black, top half against bottom half."""
    for group in groups:
        if len(group) <= SMALL_GROUP:
            continue
        if not any(each.due for each in group):
            half = len(group) // 2
            yield from _zip(group[: half - ENDS], group[half : 2 * half - ENDS], scales)
        else:
            long, short = _rows(group)
            yield from _zip(long, _halves_swapped(short), scales)


def _rows(group: list[Candidate]) -> tuple[list[Candidate], list[Candidate]]:
    """Two rows to set against each other. The mildest of any surplus change rows."""
    rows = {side: [each for each in group if each.due is side] for side in (RED, BLACK)}
    for each in (each for each in group if each.due is None):
        min(rows.values(), key=len).append(each)
    short, long = sorted((row[ENDS:-ENDS] for row in rows.values()), key=len)
    # A few of the surplus are left over, since a floater may yet give them their colour.
    surplus = max(0, len(long) - len(short) - ENDS) // 2
    mildest = sorted(long, key=lambda each: (each.strength, -each.rank))[:surplus]
    moved = {each.start for each in mildest if each.strength < ABSOLUTE}
    short += [each for each in long if each.start in moved]
    return [each for each in long if each.start not in moved], sorted(short, key=lambda e: e.rank)


def by_quota(groups: list[list[Candidate]], scales: Scales) -> Iterator[Pair]:
    """Where many have to float: how many of each kind meet each other kind, then who they are."""
    regions = _large_regions(groups, scales)
    kinds = defaultdict(list)
    for group in groups:
        for each in group:
            region = each.region if each.region in regions else ""
            kinds[each.score, each.due, each.strength, region].append(each)
    rows = list(kinds.values())
    # Start number 0 has met nobody and is in no forbidden pair.
    typical = [replace(row[0], start=0, region=kind[-1]) for kind, row in kinds.items()]
    for (i, j), count in _quotas(typical, list(map(len, rows)), scales):
        if typical[i].score > typical[j].score:
            upper = _take(rows[i], sorted(rows[i], key=lambda e: (e.floated < 0, -e.rank))[:count])
            lower = _take(rows[j], sorted(rows[j], key=lambda e: e.floated > 0)[:count])
        elif i == j:
            upper, lower = _take(rows[i], rows[i][:count]), _take(rows[i], rows[i][:count])
        else:
            upper = _take(rows[i], rows[i][:count])
            lower = _halves_swapped(_take(rows[j], rows[j][:count]))
        yield from _zip(upper, lower, scales, as_planned=scales.bends(typical[i], typical[j]))


def _quotas(
    kinds: list[Candidate], sizes: list[int], scales: Scales
) -> list[tuple[tuple[int, int], int]]:
    """A linear programme, floats first. It knows nothing of who has met whom."""
    meetings = list(combinations_with_replacement(range(len(kinds)), 2))
    costs = [scales.pair(kinds[i], kinds[j]) for i, j in meetings]
    bend = 4 * max(cost.squared_gap for cost in costs) + 4
    weights = [
        30 * (bend * (20 * cost.colour_breach + cost.same_region) + cost.squared_gap)
        + cost.unmet_colour
        + cost.unmet_strength / 20
        for cost in costs
    ]
    counts = _cheapest_counts(meetings, weights, sizes)
    quotas = [
        (each, round(n) - SPARE)
        for each, n in zip(meetings, counts, strict=True)
        if round(n) > SPARE
    ]
    return sorted(quotas, key=lambda each: kinds[each[0][0]].score == kinds[each[0][1]].score)


def _cheapest_counts(
    meetings: list[tuple[int, int]], weights: list[float], sizes: list[int]
) -> list[float]:
    """How often to hold each meeting, so that all of every kind are seated at the least weight."""
    import highspy  # slow to import

    solver = highspy.Highs()  # type: ignore[no-untyped-call]
    solver.silent()
    for size in sizes:
        solver.addRow(size, size, 0, [], [])
    for (i, j), weight in zip(meetings, weights, strict=True):
        kinds, seats = ([i], [2.0]) if i == j else ([i, j], [1.0, 1.0])
        solver.addCol(weight, 0, highspy.kHighsInf, len(kinds), kinds, seats)
    solver.run()
    return solver.getSolution().col_value


def _take(row: list[Candidate], chosen: list[Candidate]) -> list[Candidate]:
    gone = set(chosen)
    row[:] = [each for each in row if each not in gone]
    return chosen


def _halves_swapped(row: list[Candidate]) -> list[Candidate]:
    return row[len(row) // 2 :] + row[: len(row) // 2]


def _zip(
    row: list[Candidate], other: list[Candidate], scales: Scales, *, as_planned: bool = False
) -> Iterator[Pair]:
    """Each of one row with the first of the other that they may meet."""
    clash = scales.barred if as_planned else scales.clash
    waiting = deque(other)
    for player in row:
        fits = (each for each in islice(waiting, LOOKAHEAD) if not clash(player, each))
        if opponent := next(fits, None):
            waiting.remove(opponent)
            yield (player, opponent) if player.rank < opponent.rank else (opponent, player)
        else:  # lest those who fit nobody block the view
            waiting.rotate(-LOOKAHEAD)
