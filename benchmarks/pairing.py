"""Round 9 beside py4swiss, the largest event that TRF holds, awkward fields, and the commands."""

import os
import random
import subprocess
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import TypeVar

from py4swiss.engines import DutchEngine
from py4swiss.trf import TrfParser

from core.crosstable import Crosstable
from core.exchange.trf_writer import write_trf
from core.pairing import DeadEndError, PairingOptions, pair_round
from core.pairing.history import candidates
from core.standings import standings
from testkit import events
from testkit.events import history

T = TypeVar("T")


def timed(work: Callable[[], T]) -> tuple[T, float]:
    start = process_time()
    return work(), process_time() - start


def faults(table: Crosstable, pairs: Iterable[tuple[int, int]]) -> tuple[float, int]:
    """The sum of squared score gaps, and how many players miss the colour that they are due."""
    field = {each.start: each for each in candidates(table)}
    games = [(field[red], field[black]) for red, black in pairs if black]
    gaps = sum((red.score - black.score) ** 2 for red, black in games) / 4
    return gaps, sum(red.due is black.due is not None for red, black in games)


def beside_py4swiss(players: int, path: Path) -> None:
    table = history(players, 8, seed=players, tidy=True)
    path.write_text(write_trf(table) + "XXR 11\nXXC white1\n", "utf-8")
    ours, our_time = timed(partial(pair_round, table))
    theirs, their_time = timed(partial(DutchEngine.generate_pairings, TrfParser.parse(path)))
    our_gaps, our_unmet = faults(table, ours.pairs)
    their_gaps, their_unmet = faults(table, ((each.white, each.black) for each in theirs))
    print(
        f"{players} players, ours against py4swiss: {our_time:.3f} s, {their_time:.3f} s"
        f" ({their_time / our_time:.0f}x); squared gaps {our_gaps}, {their_gaps};"
        f" unmet colours {our_unmet}, {their_unmet}"
    )


def command(name: str, path: Path) -> str:
    """CPU time and peak memory of the whole process, start-up included."""
    call = [sys.executable, "-m", "bot", name, str(path), "--json"]
    with subprocess.Popen(call, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise subprocess.CalledProcessError(status, call)
    return f"{usage.ru_utime + usage.ru_stime:.2f} s, {usage.ru_maxrss / 1024:.0f} MB"


def by_size(players: int, path: Path) -> None:
    table = history(players, 8, seed=1, tidy=True)
    path.write_text(write_trf(table), "utf-8")
    for name, work in (("pair", pair_round), ("standings", standings)):
        _, seconds = timed(partial(work, table))
        print(f"{players} players, {name}: {seconds:.3f} s; as a command {command(name, path)}")


def awkward(players: int) -> None:
    """The slowest of nine rounds."""
    plain, usual = events.entrants(players), events.RESULTS
    clubs = events.kept_apart(*(range(n, n + 20) for n in range(1, players, 20)))
    shapes = {
        "Red wins 70%": (plain, events.RED_WINS_MOST),
        "all draws": (plain, {"==": 1}),
        "no draws": (plain, {"10": 1, "01": 1}),
        "a third forfeited": (plain, usual | {"+-": 20, "-+": 20, "--": 7}),
        "70% from one region": (events.entrants(players, regions="AAAAAAABCD"), usual),
        "clubs of 20 forbidden to meet": (replace(plain, forbidden=clubs), usual),
    }
    for name, (table, results) in shapes.items():
        rng, slowest = random.Random(1), 0.0
        for _ in range(9):
            pairing, seconds = timed(partial(pair_round, table, PairingOptions(regions_apart=9)))
            slowest = max(slowest, seconds)
            table = events.comings_and_goings(events.played(table, pairing, rng, results), rng)
        print(f"{players} players, {name}: {slowest:.2f} s")


def dead_end(players: int) -> None:
    barred = events.kept_apart(*((players // 2, other) for other in range(1, players + 1)))
    table = replace(history(players, 8, seed=1, tidy=True), forbidden=barred)
    start = process_time()
    with suppress(DeadEndError):
        pair_round(table)
        raise AssertionError("One player may meet nobody, so there is no pairing.")
    print(f"{players} players, a dead end: {process_time() - start:.2f} s")


def main() -> None:
    with TemporaryDirectory() as folder:
        path = Path(folder, "event.trf")
        for players in (32, 1000, 9999):
            by_size(players, path)
        for players in (16, 64, 257, 1000):
            beside_py4swiss(players, path)
    awkward(9999)
    dead_end(9998)


if __name__ == "__main__":
    main()
