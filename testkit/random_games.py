"""Games of random legal moves."""

import random

from core.xiangqi.board import EMPTY, Board
from core.xiangqi.record import Record


def random_game(rng: random.Random, plies: int, *, captures: bool = True) -> Record:
    board, moves = Board(), []
    while len(moves) < plies:
        legal = [move for move in board.legal_moves() if captures or board.cells[move[1]] == EMPTY]
        if legal:
            moves.append(rng.choice(legal))
            board.push(moves[-1])
        else:
            board.pop()
            board.pop()
            del moves[-2:]
    return Record(tuple(moves))
