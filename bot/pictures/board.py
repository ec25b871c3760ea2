"""A position as a PNG."""

from collections.abc import Sequence

from bot.pictures import Picture, alt_text
from bot.pictures.arrows import with_arrows
from bot.pictures.palette import png
from bot.pictures.pieces import Marks
from bot.pictures.surface import Layout, paint
from bot.text.i18n import _, current_language, listed
from bot.text.positions import describe_position, path_name
from core.sides import RED, Side
from core.xiangqi.board import Board
from core.xiangqi.squares import Move

__all__ = ["Marks", "draw_board"]

_CELL = 80


def draw_board(
    board: Board,
    *,
    last_move: Move | None = None,
    bottom: Side = RED,
    marks: Marks = Marks.CHINESE,
    arrows: Sequence[Move] = (),
    threats: Sequence[Move] = (),
) -> Picture:
    """`last_move` has been played. `arrows` are drawn solid and `threats` dotted."""
    look = Layout(_CELL, Side(bottom), Marks(marks), current_language())
    image = paint(look, board, last_move)
    if arrows or threats:
        image = with_arrows(image, look, board, arrows, threats)
    words = describe_position(board)
    if last_move:
        words.append(_("The last move was {path}.", path=path_name(last_move)))
    if arrows:
        words.append(_("Solid arrows show moves: {paths}.", paths=_paths(arrows)))
    if threats:
        words.append(_("Dotted arrows show threats: {paths}.", paths=_paths(threats)))
    return Picture("board.png", png(image), alt_text(words))


def _paths(moves: Sequence[Move]) -> str:
    return listed(map(path_name, dict.fromkeys(moves)))
