"""Seeded events, and small tables written by hand."""

import random
from dataclasses import replace
from itertools import combinations

from core.crosstable import Cell, Crosstable, Outcome, Player
from core.pairing import pair_round
from core.sides import BLACK, RED

ABSENT = Cell(Outcome.ABSENT)
RESULTS = {"10": 38, "01": 32, "==": 24}
RED_WINS_MOST = {"10": 70, "01": 15, "==": 15}
FORFEITS = {"+-": 3, "-+": 2, "--": 1}


def entrants(count, regions=("",), **details):
    players = (
        Player(n, f"Player {n}", (), 2400 - n * 900 // count, regions[n % len(regions)])
        for n in range(1, count + 1)
    )
    return Crosstable("Test", tuple(players), **details)


def played(table, pairing, rng, weights=RESULTS | FORFEITS):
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


def history(count, rounds, seed, *, tidy=False, results=RESULTS, options=None, **details):
    """A tidy event has no forfeits, late entries or withdrawals."""
    rng, table = random.Random(seed), entrants(count, **details)
    weights = results if tidy else results | FORFEITS
    for _ in range(rounds):
        table = played(table, pair_round(table, options), rng, weights)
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


def kept_apart(*groups):
    return frozenset(frozenset(pair) for group in groups for pair in combinations(group, 2))


def with_player(table, start, /, **changes):
    players = (replace(p, **changes) if p.start == start else p for p in table.players)
    return replace(table, players=tuple(players))
