"""Chess records and pictures beside python-chess's own, and the cost of the other pictures."""

import io
import random
from collections.abc import Callable
from time import process_time
from timeit import repeat

import chess
import chess.pgn
import chess.svg
import resvg_py

from bot.games import Look, kit_for
from bot.games.puzzle import show_solution
from core.games import GameKind, Terms
from core.gomoku.puzzle import Puzzle

PLIES = 120


def report(task: str, work: Callable[[], object]) -> None:
    best = min(repeat(work, timer=process_time, number=3, repeat=7)) / 3
    print(f"{task:<48}{best * 1000:7.1f} ms")


def main() -> None:
    dice, board = random.Random(1), chess.Board()
    while board.ply() < PLIES:
        board.push(dice.choice(list(board.legal_moves)))
    pgn = str(chess.pgn.Game.from_board(board))
    kit, gomoku = kit_for(GameKind.CHESS), kit_for(GameKind.GOMOKU)
    moves, stones = kit.read(pgn, Terms()), gomoku.read("h8 i9 i7 g9 h9 h10 j8 f8", Terms())

    def peer_picture() -> object:
        svg = chess.svg.board(board, lastmove=board.peek(), size=856)
        return resvg_py.svg_to_bytes(svg_string=str(svg), skip_system_fonts=True)

    report(f"Read {PLIES} plies of PGN and find any ending", lambda: kit.read(pgn, Terms()))
    report("  python-chess, reading only", lambda: chess.pgn.read_game(io.StringIO(pgn)))
    report("Chess picture with alt text", lambda: kit.draw(moves, Look()))
    report("  python-chess's SVG through resvg", peer_picture)
    report("Gomoku picture with alt text", lambda: gomoku.draw(stones, Look()))
    if draw := show_solution(Puzzle(50, 50)).picture:
        report("Puzzle picture, 50 × 50", draw)


if __name__ == "__main__":
    main()
