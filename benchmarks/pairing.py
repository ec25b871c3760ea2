"""Round 9 beside py4swiss on the same histories, then the largest event that TRF can hold."""

import resource
import subprocess
import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import TypeVar

from py4swiss.engines import DutchEngine
from py4swiss.trf import TrfParser

from core.crosstable import Crosstable
from core.exchange.trf_writer import write_trf
from core.pairing import pair_round
from core.pairing.history import candidates
from core.standings import standings
from tests.core.events import history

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


def largest(path: Path) -> None:
    table = history(9999, 8, seed=1, tidy=True)
    path.write_text(write_trf(table), "utf-8")
    for command, work in (("pair", pair_round), ("standings", standings)):
        _, seconds = timed(partial(work, table))
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        call = [sys.executable, "-m", "bot", command, str(path), "--json"]
        subprocess.run(call, capture_output=True, check=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        whole = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
        print(
            f"9999 players, {command}: {seconds:.2f} s; the whole command {whole:.2f} s,"
            f" at most {after.ru_maxrss / 1024:.0f} MB"
        )


def main() -> None:
    with TemporaryDirectory() as folder:
        path = Path(folder, "event.trf")
        largest(path)
        for players in (16, 64, 257, 1000):
            beside_py4swiss(players, path)


if __name__ == "__main__":
    main()
