"""A board PNG against xiangqi-setup with resvg, side by side, and the other pictures' costs."""

import random
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from time import process_time
from unittest.mock import patch

import resvg_py
from xiangqi_setup.__main__ import main as xiangqi_setup

from bot.pictures.animation import draw_game
from bot.pictures.board import draw_board
from core.xiangqi.record import Record
from testkit.random_games import random_game

TARGET = 10
MOST_BYTES = 80_000
WIDTH = 784
POSITIONS = 100


def ours(record: Record) -> bytes:
    return draw_board(record.board(), last_move=record.moves[-1]).data


def peer(record: Record, folder: Path) -> bytes:
    fen, svg = folder / "board.fen", folder / "board.svg"
    fen.write_text(record.board().fen().replace("n", "h").replace("N", "H"))
    call = ["xiangqi-setup", "--width-px", str(WIDTH), str(fen), str(svg)]
    with patch("sys.argv", call), redirect_stdout(StringIO()):
        xiangqi_setup()
    return bytes(resvg_py.svg_to_bytes(svg_path=str(svg), skip_system_fonts=True))


def timed(draw: Callable[..., bytes], *arguments: object) -> tuple[float, int]:
    """Milliseconds of CPU time, and bytes."""
    start = process_time()
    size = len(draw(*arguments))
    return 1000 * (process_time() - start), size


def main() -> None:
    rng = random.Random(1)
    first, *records = (random_game(rng, rng.randint(5, 120)) for _ in range(POSITIONS + 1))
    with TemporaryDirectory() as name:
        folder = Path(name)
        cold = timed(ours, first)[0], timed(peer, first, folder)[0]
        pairs = [(timed(ours, record), timed(peer, record, folder)) for record in records]
    our_ms, peer_ms = (mean(pair[side][0] for pair in pairs) for side in (0, 1))
    largest = max(size for (_, size), _ in pairs)
    print(f"First board of a process: {cold[0]:.0f} ms; peer {cold[1]:.0f} ms")
    print(f"{POSITIONS} new positions: {our_ms:.1f} ms each; peer {peer_ms:.1f} ms")
    print(f"{peer_ms / our_ms:.1f}x (target {TARGET}x); largest {largest / 1000:.0f} KB")
    for plies in (80, 600, 2000):
        record = random_game(rng, plies, captures=False)
        ms, size = timed(lambda game: draw_game(game).data, record)
        print(f"GIF of {plies} plies: {ms / 1000:.2f} s, {size / 1e6:.1f} MB")
    sys.exit(peer_ms / our_ms < TARGET or largest >= MOST_BYTES)


if __name__ == "__main__":
    main()
