import random
import re

import pyffish
import pytest

from core.xiangqi.board import START_FEN, Board, InvalidFenError
from core.xiangqi.squares import from_iccs, iccs


def perft(board, depth):
    if depth == 1:
        return sum(1 for _ in board.legal_moves())
    total = 0
    for move in board.legal_moves():
        board.push(move)
        total += perft(board, depth - 1)
        board.pop()
    return total


@pytest.mark.parametrize(("depth", "nodes"), [(1, 44), (2, 1_920), (3, 79_666), (4, 3_290_240)])
def test_perft_from_the_start(depth, nodes):
    assert perft(Board(), depth) == nodes


@pytest.mark.parametrize("seed", range(8))
def test_legal_moves_equal_pyffish_in_a_random_game(seed):
    rng = random.Random(seed)
    board = Board()
    for _ in range(150):
        theirs = pyffish.legal_moves("xiangqi", board.fen(), [])
        ours = list(board.legal_moves())
        assert sorted(map(iccs, ours)) == sorted(
            re.sub(r"\d+", lambda rank: str(int(rank[0]) - 1), move) for move in theirs
        )
        if not ours:
            break
        board.push(rng.choice(ours))


def test_generals_may_not_face_each_other():
    board = Board("4k4/9/9/9/9/9/9/9/9/3K5 w")
    assert [iccs(move) for move in board.legal_moves()] == ["d0d1"]


def test_checkmate_and_stalemate_are_told_apart():
    mated = Board("R3k4/R8/9/9/9/9/9/9/9/3K5 b")
    stalled = Board("3k5/R8/9/9/9/9/9/9/9/4K4 b")
    assert (mated.is_checkmate(), mated.is_stalemate()) == (True, False)
    assert (stalled.is_checkmate(), stalled.is_stalemate()) == (False, True)


def test_pop_restores_a_capture():
    board = Board()
    assert board.push(from_iccs("h2h9")) == "n"
    board.pop()
    assert board.fen() == START_FEN


@pytest.mark.parametrize(
    "fen", ["", "9/9 w", "9/9/9/9/9/9/9/9/9/4K4 w", START_FEN.replace("r", "x")]
)
def test_a_broken_fen_is_refused(fen):
    with pytest.raises(InvalidFenError):
        Board(fen)
