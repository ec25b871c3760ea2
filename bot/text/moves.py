"""Sides, pieces, results and moves, in the reader's language."""

from bot.text.i18n import N_, Language, _, current_language, current_voice, sentences
from core.sides import RED, Result, Side
from core.xiangqi.board import EMPTY, Board, side_of
from core.xiangqi.notation import write_chinese, write_wxf
from core.xiangqi.notation.chinese import chinese_name
from core.xiangqi.squares import SQUARE_NAMES, Move

_ENGLISH_NAMES = {
    "K": "general",
    "A": "advisor",
    "B": "elephant",
    "N": "horse",
    "R": "chariot",
    "C": "cannon",
    "P": "soldier",
}
_RESULTS = {
    Result.RED_WINS: N_("Red wins"),
    Result.BLACK_WINS: N_("Black wins"),
    Result.DRAW: N_("Draw"),
    None: N_("No result"),
}


def side_name(side: Side) -> str:
    return _(current_voice().colours[side is not RED])


def piece_name(piece: str) -> str:
    """The name of a FEN letter, without its side. Chinese names differ by side: 帅 and 将."""
    if current_language() is Language.ENGLISH:
        return _ENGLISH_NAMES[piece.upper()]
    return chinese_name(piece, traditional=current_language() is Language.TRADITIONAL)


def result_text(result: Result | None) -> str:
    return _(_RESULTS[result])


def move_text(board: Board, move: Move) -> str:
    """A move about to be played, in the language's own notation; for English, WXF."""
    if current_language() is Language.ENGLISH:
        return write_wxf(board, move)
    return write_chinese(board, move, traditional=current_language() is Language.TRADITIONAL)


def spoken_move(board: Board, move: Move) -> str:
    """A move about to be played, as sentences for a screen reader."""
    piece, taken = (board.cells[square] for square in move)
    side = side_name(side_of(piece))
    if current_language() is Language.ENGLISH:
        origin, target = (SQUARE_NAMES[square] for square in move)
        played = f"{side} {piece_name(piece)} from {origin} to {target}."
    else:  # Chinese notation is already how a move is said aloud.
        played = f"{side}{move_text(board, move)}。"
    if taken == EMPTY:
        return sentences(played, _threat(board, move))
    capture = _("It takes the {piece}.", piece=piece_name(taken))
    return sentences(played, capture, "" if taken in "Kk" else _threat(board, move))


def _threat(board: Board, move: Move) -> str:
    board.push(move)
    mate, check = board.is_checkmate(), board.in_check()
    board.pop()
    return _("Checkmate.") if mate else _("Check.") if check else ""
