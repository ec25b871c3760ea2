"""Rulings on the rule books' diagrams: accuracy, and time beside pyffish."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from time import process_time
from typing import Any

import pyffish

from core.xiangqi.judging import judge
from core.xiangqi.record import Record
from core.xiangqi.rulings import Rules
from core.xiangqi.squares import FILES, SQUARE_NAMES
from testkit.ruling_cases import book_labels, master_games, read_cases, three_times

DATA = Path(__file__).parents[2] / "shared" / "data"
MEDIAN_MS, LONGEST_MS, SHARE_OF_PYFFISH = 10, 2000, 0.5


def milliseconds(work: Callable[[], object]) -> float:
    """CPU time, the best of three."""
    times = []
    for _ in range(3):
        start = process_time()
        work()
        times.append(1000 * (process_time() - start))
    return min(times)


def peer(record: Record) -> Callable[[], tuple[bool, int]]:
    names = [f"{name[0]}{square // FILES + 1}" for square, name in enumerate(SQUARE_NAMES)]
    moves = [names[origin] + names[target] for origin, target in record.moves]
    return partial(pyffish.is_optional_game_end, "xiangqi", record.start_fen, moves)


def report(cases: list[dict[str, Any]], rules: Rules) -> list[float]:
    right = certain = wrong_but_certain = 0
    labels: list[bool] = []
    times = []
    for case in cases:
        record = three_times(case)
        ruling = judge(record, rules).repetition
        assert ruling
        right += ruling.verdict == case["verdict"]
        certain += ruling.certain
        wrong_but_certain += ruling.certain and ruling.verdict != case["verdict"]
        if "labels" in case:
            pairs = zip(book_labels(case), ruling.labels, strict=True)
            labels += [book is ours for book, ours in pairs if book]
        times.append(milliseconds(partial(judge, record, rules)))
    print(
        f"{rules}: {right} of {len(cases)} verdicts, {certain} certain, "
        f"{wrong_but_certain} wrong while certain; "
        + (f"{sum(labels)} of {len(labels)} labels; " if labels else "")
        + f"median {median(times):.2f} ms, longest {max(times):.1f} ms"
    )
    return times


def main() -> None:
    if not DATA.is_dir():
        sys.exit("../shared/data is not here")
    chinese = [
        time
        for name in ("cxa-2011", "cxa", "annotated")
        for time in report(read_cases(DATA / "rulings" / f"{name}.jsonl"), Rules.CXA_2011)
    ]
    cases = read_cases(DATA / "rulings" / "wxf.jsonl")
    ours = median(report(cases, Rules.WXF))
    theirs = median(milliseconds(peer(three_times(case))) for case in cases)
    print(f"pyffish: median {theirs:.2f} ms; ours takes {ours / theirs:.2f} of that")

    records = master_games(DATA)
    judging = [milliseconds(partial(judge, record)) for record in records]
    replay = [milliseconds(record.board) for record in records]
    print(
        f"{len(records)} master games: {sum(judging):.0f} ms in all; median "
        f"{1000 * median(judging):.0f} µs, of which replaying takes {1000 * median(replay):.0f} µs"
    )
    if median(chinese) > MEDIAN_MS or max(chinese) > LONGEST_MS or ours > SHARE_OF_PYFFISH * theirs:
        sys.exit("A target was missed")


if __name__ == "__main__":
    main()
