"""What the rounds so far say about each player's next one."""

from dataclasses import dataclass
from functools import cache
from itertools import accumulate

from core.crosstable import Crosstable, Outcome, Player, Scale
from core.regions import region_key
from core.sides import BLACK, RED, Side

ABSOLUTE = 3  # the strength of a colour that is due: 1 alternates, 2 evens the count


@dataclass(slots=True, eq=False)
class Candidate:
    start: int
    score: int
    met: set[int | None]
    colours: list[Side]
    due: Side | None
    strength: int
    byes: int
    unearned: bool  # has had a full point without playing
    region: str
    floated: int = 0  # last round: 1 up, -1 down
    rank: int = 0


def candidates(table: Crosstable) -> list[Candidate]:
    """Those to be paired, the highest score first."""
    scores = {player.start: pairing_scores(table, player) for player in table.players}
    everyone = {p.start: _candidate(p, scores[p.start][-1]) for p in table.players}
    if table.rounds_paired:
        for player in table.players:
            if opponent := player.cells[-1].opponent:
                gap = scores[opponent][-2] - scores[player.start][-2]
                everyone[player.start].floated = (gap > 0) - (gap < 0)
    field = [everyone[player.start] for player in table.players if player.available]
    return sorted(field, key=lambda each: (-each.score, each.start))


def pairing_scores(table: Crosstable, player: Player) -> list[int]:
    """What the player is paired on in each round, the next one included, counted in draws."""
    draws = _in_draws(table.scale)
    scores = list(accumulate([draws[cell.outcome, cell.side] for cell in player.cells], initial=0))
    for round, extra in enumerate(player.acceleration[: len(scores)]):
        scores[round] += extra
    return scores


@cache
def _in_draws(scale: Scale) -> dict[tuple[Outcome, Side | None], int]:
    """An open game counts as a draw, for pairing only."""
    taken_as = {each: each for each in Outcome} | {Outcome.PENDING: Outcome.DRAW}
    return {
        (each, side): round(scale.points(outcome, side) / scale.draw)
        for each, outcome in taken_as.items()
        for side in (*Side, None)
    }


def _candidate(player: Player, score: int) -> Candidate:
    outcomes = [cell.outcome for cell in player.cells]
    colours = [cell.side for cell in player.cells if cell.side and cell.outcome.was_played]
    return Candidate(
        player.start,
        score,
        {cell.opponent for cell in player.cells},
        colours,
        *_due(colours),
        byes=outcomes.count(Outcome.BYE) + outcomes.count(Outcome.DRAWN_BYE),
        unearned=Outcome.FORFEIT_WIN in outcomes or Outcome.FULL_BYE in outcomes,
        region=region_key(player.region),
    )


def _due(colours: list[Side]) -> tuple[Side | None, int]:
    surplus = 2 * colours.count(RED) - len(colours)
    evening = BLACK if surplus > 0 else RED
    if abs(surplus) > 1:
        return evening, ABSOLUTE
    if len(colours) > 1 and colours[-1] is colours[-2]:
        return colours[-1].other, ABSOLUTE
    if surplus:
        return evening, 2
    return (colours[-1].other, 1) if colours else (None, 0)


def seat(
    higher: Candidate, lower: Candidate, board: int, first_colour: Side = RED
) -> tuple[int, int]:
    """Red and Black."""
    if higher.due and higher.due is lower.due and higher.strength == lower.strength:
        past = zip(reversed(higher.colours), reversed(lower.colours), strict=False)
        side = next((theirs for own, theirs in past if own is not theirs), higher.due)
    elif lower.due and lower.strength > higher.strength:
        side = lower.due.other
    else:
        side = higher.due or (first_colour if board % 2 else first_colour.other)
    return (higher.start, lower.start) if side is RED else (lower.start, higher.start)
