"""A TRF's acceleration: points that count for the pairing of some rounds, and for nothing else."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import replace

from core.crosstable import Crosstable
from core.exchange.trf_lines import Records, TrfError, TrfProblem, points, whole_number

_Span = tuple[int, int]  # the first and the last


def with_acceleration(table: Crosstable, records: Records) -> Crosstable:
    """Up to the round that is next to be paired."""
    rounds = table.rounds_paired + 1
    starts = [player.start for player in table.players]
    given: dict[tuple[int, int], int] = {}
    for at, text, (first, last), (low, high) in _entries(records, rounds):
        value = points(text)
        if value is None or (halves := value / table.scale.draw) % 1:
            raise TrfError(TrfProblem.ODD_SCORING, at, text)
        for round in range(max(first, 1), min(last, rounds) + 1):
            for start in starts[bisect_left(starts, low) : bisect_right(starts, high)]:
                if (start, round) in given:
                    raise TrfError(TrfProblem.REPEATED_PLAYER, at, str(start))
                given[start, round] = int(halves)
    ahead = {start for (start, _), halves in given.items() if halves}
    players = (
        replace(p, acceleration=tuple(given.get((p.start, r + 1), 0) for r in range(rounds)))
        if p.start in ahead
        else p
        for p in table.players
    )
    return replace(table, players=tuple(players))


def _entries(records: Records, rounds: int) -> Iterator[tuple[int, str, _Span, _Span]]:
    """The line, the points, the rounds and the start numbers."""
    for at, line in records["XXA"]:
        start = whole_number(line[4:8], at)
        for round in range(1, rounds + 1):
            if text := line[3 + 5 * round : 8 + 5 * round].strip():
                yield at, text, (round, round), (start, start)
    for at, line in records["250"]:
        text = line[9:13].strip() or line[4:8]
        yield at, text, _span(line[14:17], line[18:21], at), _span(line[22:26], line[27:31], at)


def _span(first: str, last: str, line: int) -> _Span:
    low = whole_number(first, line)
    return low, whole_number(last.strip() or "0", line) or low
