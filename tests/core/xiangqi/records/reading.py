"""Short ways to read a record in a test, and games to write."""

import random

import pytest

from core.xiangqi.board import START_FEN, Board
from core.xiangqi.record import Record
from core.xiangqi.records import RecordError, read_game
from core.xiangqi.squares import iccs

OPENING = "h2e2 h9g7 h0g2 i9h9"
SOLDIERS = "3k5/2P3P2/2P3P2/2P6/9/9/2p3p2/2p3p2/6p2/4K4 w - - 0 1"
SOLDIERS_IN_FILE = "3k5/P8/P8/P8/P8/8p/8p/8p/8p/4K4 b - - 0 1"


def moves_of(record):
    return " ".join(map(iccs, record.moves))


def read(data):
    return moves_of(read_game(data))


def refusal(data):
    with pytest.raises(RecordError) as caught:
        read_game(data)
    return caught.value


def random_game(seed, plies=80, fen=START_FEN):
    choose, board, moves = random.Random(seed).choice, Board(fen), []
    while len(moves) < plies and (legal := list(board.legal_moves())):
        moves.append(choose(legal))
        board.push(moves[-1])
    return Record(tuple(moves), fen)
