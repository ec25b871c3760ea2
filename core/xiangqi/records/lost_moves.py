"""Asks the board whether the word in a record's margin was a move with several wrong characters."""

from core.xiangqi.board import Board
from core.xiangqi.notation.chinese import plain_chinese, write_chinese
from core.xiangqi.notation.dialects import fold
from core.xiangqi.notation.vietnamese import write_vietnamese
from core.xiangqi.notation.wxf import write_wxf
from core.xiangqi.squares import FILES, SQUARE_NAMES, Move

_VARIANTS = str.maketrans("仕相帅兵.", "士象将卒=")


def moves_like(board: Board, word: str, model: str) -> list[Move]:
    """The legal moves that have half their characters in place in the word.

    They are spelt in the script, and at the length, of `model`: a move of the same record.
    """
    word, model = _plain(word), _plain(model)
    # A number is a year or a rating, and letters alone are a word.
    if abs(len(word) - len(model)) > 1 or word.isdigit() or (word.isascii() and word.isalpha()):
        return []
    return [
        move
        for move in list(board.legal_moves())
        if any(
            len(each) == len(word) and 2 * sum(map(str.__eq__, each, word)) >= len(word)
            for each in _spellings(board, move, model)
        )
    ]


def ends_a_move(board: Board, word: str, model: str) -> bool:
    """Whether a result may be a move that has lost its piece: `1-1` for `R1-1`."""
    word, model = _plain(word), _plain(model)
    return any(
        each[1:] == word
        for move in list(board.legal_moves())
        for each in _spellings(board, move, model)
    )


def _plain(text: str) -> str:
    return plain_chinese(fold(text)).translate(_VARIANTS).lower()


def _spellings(board: Board, move: Move, model: str) -> list[str]:
    if not model.isascii():
        return [_plain(write_chinese(board, move))]
    wxf = write_wxf(board, move)
    if model[-2:-1] in tuple("+-=/"):
        return [_plain(wxf), _plain(write_vietnamese(board, move))]
    spellings = []
    for first_rank in (0, 1):
        origin, target = (f"{SQUARE_NAMES[at][0]}{at // FILES + first_rank}" for at in move)
        spellings += [origin + target, f"{origin}-{target}"]
        for piece in (wxf[0], board.cells[move[0]]):
            spellings += [piece + start + target for start in ("", "x", origin[0], origin)]
    return [_plain(each) for each in spellings]
