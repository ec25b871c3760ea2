"""The rule book's Swiss: its speed, and how often a player's colours pass the book's limits."""

import random
import time
from itertools import groupby

from core.pairing import Engine, FirstRound, PairingOptions, pair_round
from core.sides import RED
from testkit.events import RESULTS, entrants, played

OPTIONS = PairingOptions(FirstRound.NEIGHBOURS, engine=Engine.CXA)
FIELDS = {8: 5, 20: 7, 50: 9, 200: 9, 1_000: 9}  # players, and their rounds
PLAYERS = 1_000  # for each size, over as many events as that takes


def measure(size: int, rounds: int) -> str:
    slowest, runs, uneven = 0.0, 0, 0
    for seed in range(PLAYERS // size):
        rng, table = random.Random(seed), entrants(size, planned_rounds=rounds)
        for _ in range(rounds):
            began = time.process_time()
            pairing = pair_round(table, OPTIONS)
            slowest = max(slowest, time.process_time() - began)
            table = played(table, pairing, rng, RESULTS)
        for player in table.players:
            colours = [cell.side for cell in player.cells]
            runs += any(len(list(run)) > 2 for _, run in groupby(colours))
            uneven += abs(2 * colours.count(RED) - rounds) > 1
    return f"| {size:,} | {rounds} | {slowest:.2f} s | {runs} | {uneven} |"


if __name__ == "__main__":
    pair_round(entrants(2), OPTIONS)  # imports the matching library
    print("| Players | Rounds | Slowest round, CPU | Three in a row, per 1,000 | Ends uneven |")
    print("|---|---|---|---|---|")
    for field in FIELDS.items():
        print(measure(*field))
