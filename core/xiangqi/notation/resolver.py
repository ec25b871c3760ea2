"""Matches what a move's text says against the position."""

from difflib import SequenceMatcher

from core.xiangqi.board import Board
from core.xiangqi.notation.chinese import write_chinese
from core.xiangqi.notation.dialects import DIALECTS, fold, meaning_of
from core.xiangqi.notation.errors import (
    AmbiguousMoveError,
    ExposedGeneralError,
    IllegalMoveError,
    MoveError,
    UnreadableMoveError,
)
from core.xiangqi.notation.meaning import Meaning, stands_in_place
from core.xiangqi.notation.wxf import write_wxf
from core.xiangqi.squares import Move, iccs

NEAR_MOVES = 4


def possible_moves(board: Board, meaning: Meaning) -> list[Move]:
    """The moves that fit and that the piece can make, whatever they do to its general."""
    pieces, moves, place, _ = meaning
    cells = board.cells
    found = []
    for move in moves:  # a loop, because every ply of every record comes through here
        if (
            cells[move[0]] in pieces
            and board.can_reach(move)
            and (not place or stands_in_place(board, move[0], meaning))
        ):
            found.append(move)
    return found


def legal_moves(board: Board, meaning: Meaning) -> list[Move]:
    return [move for move in possible_moves(board, meaning) if not board.exposes_general(move)]


def refusal(board: Board, text: str, meaning: Meaning | None) -> MoveError:
    """Why a text does not give exactly one legal move."""
    if meaning is None:
        return UnreadableMoveError(text, _near(board, text, ""))
    if fitting := legal_moves(board, meaning):
        return AmbiguousMoveError(text, tuple(fitting))
    error = ExposedGeneralError if possible_moves(board, meaning) else IllegalMoveError
    return error(text, _near(board, text, meaning.pieces))


def _near(board: Board, text: str, pieces: str) -> tuple[Move, ...]:
    """The legal moves that are spelt most like the text, or that it names in another dialect."""
    matcher = SequenceMatcher(b=fold(text[:12]).lower().replace(".", "="))

    def likeness(move: Move) -> float:
        ratios = []
        for spelling in (
            write_chinese(board, move),
            write_chinese(board, move, traditional=True),
            write_wxf(board, move),
            iccs(move),
        ):
            matcher.set_seq1(fold(spelling).lower())
            ratios.append(matcher.ratio())
        return max(ratios) + (0.3 if board.cells[move[0]] == pieces else 0)

    scores = {move: likeness(move) for move in board.legal_moves()}
    for dialect in DIALECTS:
        if meaning := meaning_of(text, board.turn, dialect):
            scores |= dict.fromkeys(legal_moves(board, meaning), 2.0)
    likeliest = sorted(scores, key=scores.__getitem__, reverse=True)
    if len(likeliest) <= NEAR_MOVES:
        return tuple(likeliest)
    return tuple(move for move in likeliest[:NEAR_MOVES] if scores[move] >= 0.5)
