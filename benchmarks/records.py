"""Times the reading and judging of master games beside two peers, in CPU time.

    python -m benchmarks.records [master-games.jsonl]

Exits with 1 if a goal is missed.
"""

import json
import os
import re
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import cchess
import pyffish

from core.xiangqi.judging import judge
from core.xiangqi.record import Record
from core.xiangqi.records import Format, read_game, read_games, write_record
from testkit.record_files import WRITERS

MASTER_GAMES = Path(__file__).parents[2] / "shared" / "data" / "master-games.jsonl"
GOALS = {"pyffish": 2, "cchess": 20}


def games_a_second(work: Callable[[Any], object], games: Sequence[object], runs: int = 3) -> float:
    def run() -> float:
        start = time.process_time()
        for game in games:
            work(game)
        return time.process_time() - start

    return len(games) / min(run() for _ in range(runs))


def replay_with_cchess(text: str) -> int:
    """How many plies it read before the end, or before a move that it could not read."""
    board = cchess.ChessBoard(cchess.FULL_INIT_FEN)
    plies = 0
    for move in re.findall(r"[^\s\d.]\S{3}", text):
        if board.move_text(move) is None:
            break
        board.next_turn()
        plies += 1
    return plies


def through_the_command(records: list[Record], runs: int = 3) -> float:
    """Games a second, less the time of a run on one file."""

    def seconds(files: list[Path]) -> float:
        before = os.times()
        command = [sys.executable, "-m", "bot", "judge", "--json", *files]
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        after = os.times()
        return after.children_user + after.children_system - sum(before[2:4])

    with TemporaryDirectory() as folder:
        files = [Path(folder, f"{number}.pgn") for number in range(len(records))]
        for file, record in zip(files, records, strict=True):
            file.write_text(write_record(record, Format.CHINESE), "utf-8")
        whole, start_up = (min(seconds(each) for _ in range(runs)) for each in (files, files[:1]))
    return (len(files) - 1) / (whole - start_up)


def compare_with_peers(texts: list[str], records: list[Record]) -> bool:
    start = pyffish.start_fen("xiangqi")
    coordinates = [
        [f"{'abcdefghi'[a % 9]}{a // 9 + 1}{'abcdefghi'[b % 9]}{b // 9 + 1}" for a, b in each.moves]
        for each in records
    ]
    # cchess needs simplified characters, and is credited only with the moves that it reads.
    simplified = [write_record(each, Format.CHINESE).partition("\n\n")[2] for each in records[:100]]
    share = sum(map(replay_with_cchess, simplified)) / sum(len(r.moves) for r in records[:100])
    ours = games_a_second(lambda text: judge(read_game(text)), texts)
    peers = {
        "pyffish": games_a_second(
            lambda moves: pyffish.get_fen("xiangqi", start, moves), coordinates
        ),
        "cchess": games_a_second(replay_with_cchess, simplified, runs=1) * share,
    }
    print(f"caipan, reading Chinese text and judging: {ours:,.0f} games/s")
    for name, rate in peers.items():
        print(f"{name}: {rate:,.0f} games/s; caipan is {ours / rate:.1f}x (goal {GOALS[name]}x)")
    print(f"cchess read {share:.0%} of the plies")
    command = through_the_command(records)
    print(f"caipan judge --json, a file a game: {command:,.0f} games/s;", end=" ")
    print(f"{command / peers['pyffish']:.1f}x pyffish (goal {GOALS['pyffish']}x)")
    return command >= GOALS["pyffish"] * peers["pyffish"] and all(
        ours >= GOALS[name] * rate for name, rate in peers.items()
    )


def time_formats(records: list[Record]) -> None:
    files = {each.value: [write_record(r, each).encode() for r in records] for each in Format}
    files |= {name: list(map(write, records)) for name, write in WRITERS.items()}
    for name, games in files.items():
        print(f"reading {name} files: {games_a_second(read_game, games):,.0f} games/s")


def time_collections(records: list[Record]) -> None:
    thousand = "\n".join(write_record(each, Format.CHINESE) for each in records).encode()
    for copies in (1, 10):
        data = thousand * copies
        start = time.process_time()
        count = sum(isinstance(game, Record) for game in read_games(data))
        print(f"{count:,} games, {len(data) / 1e6:.1f} MB: {time.process_time() - start:.1f} s")
    games = read_games(data)
    next(games)  # decodes the file, which is held whole
    tracemalloc.start()
    for count, _ in zip(range(1, 1001), games, strict=False):
        if count in (100, 1000):
            peak = tracemalloc.get_traced_memory()[1]
            print(f"peak memory beside the file's text, {count:,} games in: {peak / 1e3:.0f} kB")


def main() -> None:
    path = Path(sys.argv[1]) if sys.argv[1:] else MASTER_GAMES
    if not path.is_file():
        print(f"Skipped: {path} is not here.")
        return
    texts = [json.loads(line)["chinese"] for line in path.read_text("utf-8").splitlines()]
    records = list(map(read_game, texts))
    met = compare_with_peers(texts, records)
    time_formats(records[:200])
    time_collections(records)
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()
