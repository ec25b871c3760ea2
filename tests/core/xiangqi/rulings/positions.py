"""Small positions written as pieces on points, and a record's mirror images."""

from core.xiangqi.board import EMPTY, Board
from core.xiangqi.judging import judge
from core.xiangqi.record import Record
from core.xiangqi.rulings import Rules
from core.xiangqi.rulings.editions import CXA_2011
from core.xiangqi.rulings.labels import Labeller
from core.xiangqi.rulings.stretch import Stretch
from core.xiangqi.squares import FILES, RANKS, SQUARE_NAMES, from_iccs

# A chariot follows a loose cannon, and another follows the general.
CHASE = "Kd0 Ra4 kf9 cb7", "a4b4 b7a7 b4a4 a7b7"
CHECKS = "Kd0 Ra8 kf9 pi0", "a8a9 f9f8 a9a8 f8f9"
SHUFFLE = "Kd0 Ra1 kf9 ri8", "a1a2 i8i7 a2a1 i7i8"


def game(pieces, moves):
    """A record from pieces such as `Kd0 ra9`, with Red to move. Every move must be legal."""
    board = Board()
    board.cells[:] = EMPTY * len(board.cells)
    for piece in pieces.split():
        board.cells[SQUARE_NAMES.index(piece[1:])] = piece[0]
    return continued(Record(start_fen=board.fen()), moves)


def continued(record, moves):
    board, moves = record.board(), tuple(map(from_iccs, moves.split()))
    assert not board.in_check(board.turn.other)
    for move in moves:
        assert board.is_legal(move), move
        board.push(move)
    return Record(record.moves + moves, record.start_fen)


def cycle(pieces, moves, times=3):
    return game(pieces, f"{moves} " * times)


def ruling(pieces, moves, rules=Rules.CXA_2011):
    return judge(cycle(pieces, moves), rules).repetition


def last_move(record, edition=CXA_2011):
    """How the Chinese rules read a record's last move."""
    stretch = Stretch(record)
    return Labeller(stretch, edition, stretch.last(len(record.moves))).read(stretch.end)


def mirrored(record):
    placement, turn, *_ = record.start_fen.split()
    fen = "/".join(row[::-1] for row in placement.split("/"))
    return _moved(record, f"{fen} {turn}", lambda rank, file: (rank, FILES - 1 - file))


def colours_swapped(record):
    placement, turn, *_ = record.start_fen.split()
    fen = "/".join(reversed(placement.swapcase().split("/")))
    turn = "b" if turn == "w" else "w"
    return _moved(record, f"{fen} {turn}", lambda rank, file: (RANKS - 1 - rank, file))


def _moved(record, fen, place):
    def square(old):
        rank, file = place(*divmod(old, FILES))
        return rank * FILES + file

    return Record(tuple((square(a), square(b)) for a, b in record.moves), fen)


def entered_later(record, period, plies):
    """Three cycles that start so many plies into the record's last one."""
    moves = record.moves[-period:]
    start = record.board(len(record.moves) - period + plies)
    return Record((moves[plies:] + moves[:plies]) * 3, start.fen())
