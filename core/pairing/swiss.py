"""Swiss pairing for a field of any size.

A small field is one exact matching. In a large one, most of each score group can be paired at no
cost, those due Red against those due Black, so only the groups' ends go to the matching.
"""

import random
from collections import deque
from collections.abc import Iterator
from itertools import groupby, islice

from core.crosstable import Crosstable
from core.pairing.history import ABSOLUTE, Candidate, candidates, seat
from core.pairing.matching import Match, Scales, best_matching
from core.pairing.options import DeadEndError, FirstRound, Pairing, PairingOptions, Relaxation
from core.sides import BLACK, RED

EXACT_UP_TO = 80  # players
WIDEST_FOR_A_PREFERENCE = 8  # beyond these ends, only a pairing that fails is tried again
LOOKAHEAD = 200

Pair = tuple[Candidate, Candidate]


def pair_swiss(table: Crosstable, options: PairingOptions) -> Pairing:
    field = candidates(table)
    if not field:
        return Pairing(())
    if not table.rounds_paired:
        field = _first_order(field, options.first_round, table.lots)
    for rank, each in enumerate(field):
        each.rank = rank
    apart = table.rounds_paired < options.regions_apart
    scales = Scales(field, table.forbidden, regions_apart=apart)

    allowed: set[Relaxation | None] = {None}
    steps = list(Relaxation)
    granted = steps.index(options.allow) + 1 if options.allow else 0
    allowed.update(steps[:granted])
    if found := _solve(field, scales, allowed):
        return _boards(*found)
    for step in steps[granted:-1]:
        allowed.add(step)
        if _solve(field, scales, allowed):
            raise DeadEndError(step)
    raise DeadEndError(steps[-1])


def _first_order(field: list[Candidate], how: FirstRound, lots: int) -> list[Candidate]:
    """An order in which the top half against the bottom half gives the pairs wanted."""
    if how is FirstRound.LOT:
        return random.Random(lots).sample(field, len(field))
    if how is FirstRound.NEIGHBOURS:
        even = len(field) - len(field) % 2
        return field[:even:2] + field[1:even:2] + field[even:]
    return field


def _solve(
    field: list[Candidate], scales: Scales, allowed: set[Relaxation | None]
) -> tuple[list[Pair], list[Match]] | None:
    ends = 2 if len(field) > EXACT_UP_TO else len(field)
    # Whoever best suits the bye must reach the matching, even from the middle of a group.
    sitter = min(reversed(field), key=scales.bye) if len(field) % 2 else None
    others = [each for each in field if each is not sitter]
    while True:
        whole = ends >= len(field)
        settled = [] if whole else list(_middles(others, scales, ends))
        taken = {each.start for pair in settled for each in pair}
        rest = [each for each in field if each.start not in taken]
        matches = best_matching(rest, scales, len(field) if whole else 24 * ends, allowed)
        if matches is not None:
            bends = any(match.cost.bends_a_rule for match in matches)
            if whole or not bends or ends >= WIDEST_FOR_A_PREFERENCE:
                return settled, matches
        elif whole:
            return None
        ends *= 4


def _middles(field: list[Candidate], scales: Scales, ends: int) -> Iterator[Pair]:
    """The pairs that need no weighing: all of each large group but `ends` at each end of a row."""
    for _, members in groupby(field, lambda each: each.score):
        group = list(members)
        if len(group) <= 6 * ends:
            continue
        if not any(each.due for each in group):
            half = len(group) // 2
            yield from _zip(group[: half - ends], group[half : 2 * half - ends], scales)
            continue
        long, short = _rows(group, ends)
        half = min(len(long), len(short)) // 2
        yield from _zip(long, short[half:] + short[:half], scales)


def _rows(group: list[Candidate], ends: int) -> tuple[list[Candidate], list[Candidate]]:
    """Two rows to set against each other. The mildest of any surplus change rows."""
    rows = {side: [each for each in group if each.due is side] for side in (RED, BLACK)}
    for each in (each for each in group if each.due is None):
        min(rows.values(), key=len).append(each)
    short, long = sorted((row[ends:-ends] for row in rows.values()), key=len)
    # A few of the surplus are left over, since a floater may yet give them their colour.
    surplus = max(0, len(long) - len(short) - ends) // 2
    mildest = sorted(long, key=lambda each: (each.strength, -each.rank))[:surplus]
    moved = {each.start for each in mildest if each.strength < ABSOLUTE}
    short += [each for each in long if each.start in moved]
    return [each for each in long if each.start not in moved], sorted(short, key=lambda e: e.rank)


def _zip(row: list[Candidate], other: list[Candidate], scales: Scales) -> Iterator[Pair]:
    """Each of one row with the first of the other that they may meet."""
    waiting, left = deque(other), row
    for mind_regions in (True, False):
        row, left = left, []
        for player in row:
            fits = (
                each
                for each in islice(waiting, LOOKAHEAD)
                if not scales.clash(player, each, mind_regions=mind_regions)
            )
            if opponent := next(fits, None):
                waiting.remove(opponent)
                yield (player, opponent) if player.rank < opponent.rank else (opponent, player)
            else:
                left.append(player)
        if len(left) <= EXACT_UP_TO:  # few enough for the matching to do better
            return


def _boards(settled: list[Pair], matches: list[Match]) -> Pairing:
    pairs = settled + [(match.higher, match.lower) for match in matches if match.lower]
    pairs.sort(key=lambda pair: (-pair[0].score, -pair[1].score, pair[0].rank))
    bye = next((match.higher.start for match in matches if match.lower is None), None)
    return Pairing(tuple(seat(*pair, board) for board, pair in enumerate(pairs, 1)), bye)
