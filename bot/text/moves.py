"""Sides, pieces, results and moves, in the reader's language."""

from collections.abc import Callable
from functools import partial

from bot.text.i18n import (
    N_,
    _,
    by_ear,
    current_locale,
    current_voice,
    sentences,
)
from core.sides import RED, Result, Side
from core.xiangqi.board import EMPTY, Board, side_of
from core.xiangqi.notation import write_chinese, write_wxf
from core.xiangqi.notation.vietnamese import write_vietnamese
from core.xiangqi.squares import SQUARE_NAMES, Move, iccs

_KINDS = "KABNRCP"  # in the order of a locale's piece names
_WRITERS: dict[str, Callable[[Board, Move], str]] = {
    "wxf": write_wxf,
    "chinese": write_chinese,
    "chinese-traditional": partial(write_chinese, traditional=True),
    "vietnamese": write_vietnamese,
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
    style = current_locale().xiangqi
    names = style.red_pieces if piece.isupper() else style.black_pieces
    return names[_KINDS.index(piece.upper())]


def result_text(result: Result | None) -> str:
    return _(_RESULTS[result])


def move_text(board: Board, move: Move) -> str:
    """A move about to be played, in the language's own notation."""
    return _WRITERS[current_locale().xiangqi.notation](board, move)


def move_label(board: Board, move: Move) -> str:
    """A move that is offered: with its coordinates too, where they are used and seen."""
    text = move_text(board, move)
    return (
        text if by_ear() or not current_locale().xiangqi.coordinates else f"{text} ({iccs(move)})"
    )


def spoken_move(board: Board, move: Move) -> str:
    """A move about to be played, as sentences for a screen reader."""
    piece, taken = (board.cells[square] for square in move)
    played = current_locale().xiangqi.spoken_move.format(
        side=side_name(side_of(piece)),
        piece=piece_name(piece),
        origin=SQUARE_NAMES[move[0]],
        target=SQUARE_NAMES[move[1]],
        text=move_text(board, move),
    )
    if taken == EMPTY:
        return sentences(played, _threat(board, move))
    capture = _("It takes the {piece}.", piece=piece_name(taken))
    return sentences(played, capture, "" if taken in "Kk" else _threat(board, move))


def _threat(board: Board, move: Move) -> str:
    board.push(move)
    mate, check = board.is_checkmate(), board.in_check()
    board.pop()
    return _("Checkmate.") if mate else _("Check.") if check else ""
