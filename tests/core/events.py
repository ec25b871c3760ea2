"""Seeded events, and small tables written by hand."""

import random
from dataclasses import replace

from core.crosstable import Cell, Crosstable, Outcome, Player
from core.pairing import pair_round
from core.sides import BLACK, RED

ABSENT = Cell(Outcome.ABSENT)
RESULTS = {"10": 38, "01": 32, "==": 24}
FORFEITS = {"+-": 3, "-+": 2, "--": 1}


def entrants(count, **details):
    players = (
        Player(n, f"Player {n}", rating=2400 - n * 900 // count) for n in range(1, count + 1)
    )
    return Crosstable("Test", tuple(players), **details)


def played(table, pairing, rng, *, forfeits=True):
    weights = RESULTS | (FORFEITS if forfeits else {})
    cells = {pairing.bye: Cell(Outcome.BYE)}
    for red, black in pairing.pairs:
        ((own, theirs),) = rng.choices(list(weights), list(weights.values()))
        cells[red], cells[black] = Cell(Outcome(own), black, RED), Cell(Outcome(theirs), red, BLACK)
    players = (replace(p, cells=(*p.cells, cells.get(p.start, ABSENT))) for p in table.players)
    return replace(table, players=tuple(players))


def comings_and_goings(table, rng):
    players = [
        replace(p, available=rng.random() < (0.96 if p.available else 0.3)) for p in table.players
    ]
    if rng.random() < 0.2:
        players.append(Player(len(players) + 1, "Late", (ABSENT,) * table.rounds_paired, 1500))
    return replace(table, players=tuple(players))


def history(count, rounds, seed, *, tidy=False, **details):
    """A tidy event has no forfeits, late entries or withdrawals."""
    rng, table = random.Random(seed), entrants(count, **details)
    for _ in range(rounds):
        table = played(table, pair_round(table), rng, forfeits=not tidy)
        table = table if tidy else comings_and_goings(table, rng)
    return table


def table_of(*rows, **details):
    """A row a player, a word a round: `4r1` is a win with Red against player 4, and `U` a bye."""

    def cell(word):
        if len(word) == 1:
            return Cell(Outcome(word))
        return Cell(Outcome(word[-1]), int(word[:-2]), RED if word[-2] == "r" else BLACK)

    players = (
        Player(n, f"Player {n}", tuple(map(cell, row.split())), 2100 - 100 * n)
        for n, row in enumerate(rows, 1)
    )
    return Crosstable("Test", tuple(players), **details)


def with_player(table, start, **changes):
    players = (replace(p, **changes) if p.start == start else p for p in table.players)
    return replace(table, players=tuple(players))
