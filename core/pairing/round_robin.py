"""Berger tables."""

from core.crosstable import Crosstable, System
from core.pairing.options import Pairing
from core.sides import BLACK


def round_robin_rounds(players: int, system: System) -> int:
    cycle = players - 1 + players % 2
    return cycle * (system.meetings or 1)


def berger_round(table: Crosstable) -> Pairing | None:
    """None in a first cycle that has not followed the tables, so that they cannot be continued."""
    starts = [player.start for player in table.players]
    for round in range(table.rounds_paired):
        opponents = {player.start: player.cells[round].opponent for player in table.players}
        pairs = _round(starts, round, table.system).pairs
        if any(opponents[red] not in (black, None) for red, black in pairs):
            return _return_round(table)
    return _round(starts, table.rounds_paired, table.system)


def _return_round(table: Crosstable) -> Pairing | None:
    """The first cycle again as it was played, with the colours reversed."""
    index = table.rounds_paired - round_robin_rounds(len(table.players), System.ROUND_ROBIN)
    if index < 0:
        return None
    cells = [(player.start, player.cells[index]) for player in table.players]
    pairs = tuple(
        (start, cell.opponent)
        for start, cell in cells
        if cell.opponent and (cell.side is BLACK if cell.side else start < cell.opponent)
    )
    return Pairing(pairs, next((start for start, cell in cells if not cell.opponent), None))


def _round(starts: list[int], index: int, system: System) -> Pairing:
    seats = [*starts, 0] if len(starts) % 2 else starts
    cycle = len(seats) - 1
    second_cycle, turn = divmod(index, cycle)
    # With the first cycle's last two rounds swapped, nobody gets one colour three times running.
    if system.meetings > 1 and not second_cycle and cycle > 2 and turn >= cycle - 2:
        turn = 2 * cycle - 3 - turn
    pivot = turn * len(seats) // 2 % cycle
    pairs = [(seats[-1], seats[pivot]) if turn % 2 else (seats[pivot], seats[-1])]
    pairs += [
        (seats[(pivot + step) % cycle], seats[(pivot - step) % cycle])
        for step in range(1, len(seats) // 2)
    ]
    if second_cycle % 2:
        pairs = [(black, red) for red, black in pairs]
    bye = next((sum(pair) for pair in pairs if 0 in pair), None)
    return Pairing(tuple(pair for pair in pairs if 0 not in pair), bye)
