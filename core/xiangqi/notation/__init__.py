"""Single moves, read from and written in the notations that players use."""

import unicodedata

from core.xiangqi.board import Board
from core.xiangqi.notation.chinese import write_chinese
from core.xiangqi.notation.dialects import DIALECTS, meaning_of
from core.xiangqi.notation.errors import (
    AmbiguousMoveError,
    ExposedGeneralError,
    IllegalMoveError,
    MoveError,
    UnreadableMoveError,
)
from core.xiangqi.notation.resolver import legal_moves, refusal
from core.xiangqi.notation.wxf import write_wxf
from core.xiangqi.squares import Move

__all__ = [
    "AmbiguousMoveError",
    "ExposedGeneralError",
    "IllegalMoveError",
    "MoveError",
    "UnreadableMoveError",
    "bare_move",
    "read_move",
    "write_chinese",
    "write_wxf",
]

_LONGEST_MOVE = 40


def bare_move(text: str) -> str:
    """Without quotation marks, or the signs that praise a move or end a sentence."""
    plain = unicodedata.normalize("NFKC", text.strip()[:_LONGEST_MOVE])
    return plain.strip("`'\"“”「」").rstrip("!?+#.。 ")


def read_move(board: Board, text: str) -> Move:
    """The legal move that a player typed, in any notation. Raises a `MoveError`.

    The text alone picks the notation, so a slip is never played as another notation's move:
    ranks run from 0 to 9 unless a 10 is named, and letters are WXF's unless they cannot be.
    """
    text, bare = text.strip()[:_LONGEST_MOVE], bare_move(text)
    meanings = filter(None, (meaning_of(bare, board.turn, dialect) for dialect in DIALECTS))
    meaning = max(meanings, key=lambda each: bool(each.moves), default=None)
    if meaning and len(moves := legal_moves(board, meaning)) == 1:
        return moves[0]
    raise refusal(board, text, meaning)
