"""Swiss pairing for a field of any size.

A small field is one exact matching. In a large one, most pairs are settled in bulk, and only the
rest go to the matching.
"""

import random
from heapq import nsmallest
from itertools import islice

from core.crosstable import Crosstable
from core.pairing.bulk import Pair, by_quota, is_lopsided, middles, score_groups
from core.pairing.history import Candidate, candidates, seat
from core.pairing.matching import MatchedPair, Scales, best_matching, total
from core.pairing.options import DeadEndError, FirstRound, Pairing, PairingOptions, Relaxation
from core.sides import BLACK, RED, Side

EXACT_UP_TO = 120  # players
EXACT_IF_HARD_UP_TO = 320  # in a lopsided round, or one that would bend a rule
REACH = 48  # places, among the groups' ends
FEW_CHOICES = 8


def pair_swiss(table: Crosstable, options: PairingOptions) -> Pairing:
    field = candidates(table)
    if not field:
        return Pairing(())
    if not table.rounds_paired:
        field = _first_order(field, options.first_round, table.lots)
        field.sort(key=lambda each: -each.score)  # acceleration
    for rank, each in enumerate(field):
        each.rank = rank
    apart = table.rounds_paired < options.regions_apart
    scales = Scales(field, table.forbidden, regions_apart=apart)

    settled, matches = _solve(field, scales)
    needed, steps = total(matches).needs, [None, *Relaxation]
    if needed and steps.index(needed) > steps.index(options.allow):
        raise DeadEndError(needed)
    return _boards(settled, matches, table.first_colour)


def _first_order(field: list[Candidate], how: FirstRound, lots: int) -> list[Candidate]:
    """An order in which the top half against the bottom half gives the pairs wanted."""
    if how is FirstRound.LOT:
        return random.Random(lots).sample(field, len(field))
    if how is FirstRound.NEIGHBOURS:
        even = len(field) - len(field) % 2
        return field[:even:2] + field[1:even:2] + field[even:]
    return field


def _solve(field: list[Candidate], scales: Scales) -> tuple[list[Pair], list[MatchedPair]]:
    sitter = min(field, key=scales.bye) if len(field) % 2 else None
    groups = score_groups([each for each in field if each is not sitter])
    lopsided = is_lopsided(groups, scales)
    if len(field) <= (EXACT_IF_HARD_UP_TO if lopsided else EXACT_UP_TO):
        return [], best_matching(field, scales, len(field))
    settled = list((by_quota if lopsided else middles)(groups, scales))
    matches = best_matching(_rest(field, settled), scales, len(field) if lopsided else REACH)
    while troubled := _troubled(matches, planned=lopsided):
        if len(field) <= EXACT_IF_HARD_UP_TO:
            return [], best_matching(field, scales, len(field))
        before, settled = total(matches), _reopened(settled, matches, troubled, scales)
        matches = best_matching(_rest(field, settled), scales, len(field))
        if total(matches).promises >= before.promises:
            break
    return settled, matches


def _troubled(matches: list[MatchedPair], *, planned: bool) -> set[Candidate | None]:
    """Those who might do better with more opponents to choose from."""
    if planned:  # the quotas have weighed colours and regions over the whole field
        poor = [match for match in matches if match.cost.needs]
    else:
        unmet = [match for match in matches if match.cost.unmet_colour]
        wants = {(match.higher.score, match.higher.due) for match in unmet}
        poor = [match for match in matches if match.cost.bends_a_rule]
        poor += [m for m in unmet if {(m.higher.score, RED), (m.higher.score, BLACK)} <= wants]
    return {each for match in poor for each in (match.higher, match.lower)}


def _rest(field: list[Candidate], settled: list[Pair]) -> list[Candidate]:
    taken = {each for pair in settled for each in pair}
    return [each for each in field if each not in taken]


def _reopened(
    settled: list[Pair], matches: list[MatchedPair], troubled: set[Candidate | None], scales: Scales
) -> list[Pair]:
    """Without the pairs that offer the nearest opponents to those who are hard to pair."""
    rest = [each for match in matches for each in (match.higher, match.lower) if each]
    kept = dict.fromkeys(settled)
    for player in rest:
        choices = (each for each in rest if not scales.barred(player, each))
        if player in troubled or len(list(islice(choices, FEW_CHOICES))) < FEW_CHOICES:
            offers = (
                (scales.bends(player, each), abs(each.rank - player.rank), each.rank, pair)
                for pair in kept
                for each in pair
                if not scales.barred(player, each)
            )
            for *_, pair in nsmallest(2, offers):
                kept.pop(pair, None)
    return list(kept)


def _boards(settled: list[Pair], matches: list[MatchedPair], first_colour: Side) -> Pairing:
    pairs = settled + [(match.higher, match.lower) for match in matches if match.lower]
    pairs.sort(key=lambda pair: (-pair[0].score, -pair[1].score, pair[0].rank))
    bye = next((match.higher.start for match in matches if match.lower is None), None)
    return Pairing(
        tuple(seat(*pair, board, first_colour) for board, pair in enumerate(pairs, 1)), bye
    )
