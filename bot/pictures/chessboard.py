"""A chess position as a PNG. The pieces are Colin Burnett's, which come with python-chess."""

from functools import cache
from io import BytesIO

import chess
import chess.svg
from PIL import Image, ImageDraw
from resvg_py import svg_to_bytes

from bot.pictures.fonts import font
from bot.pictures.palette import FLAME, FRAME, GOLD, indexed
from bot.pictures.pieces import Sign, sign_sprite
from bot.pictures.sketch import Sketch
from bot.text.i18n import Language
from core.sides import RED, Side

_CELL, _MARGIN = 96, 44
_SIZE = 8 * _CELL + 2 * _MARGIN
_SHADES = ((184, 147, 97), (242, 216, 171))  # both are in the palette


def paint_chess(board: chess.Board, bottom: Side) -> Image.Image:
    """With the last move and any check, as a palette image."""
    signs = {}
    if board.move_stack:
        signs = {board.peek().from_square: Sign.LEFT, board.peek().to_square: Sign.ARRIVED}
    if board.is_check() and (king := board.king(board.turn)) is not None:
        signs[king] = Sign.CHECK
    image = _frame(bottom).copy()
    for square in chess.SQUARES:
        rank, file = divmod(square if bottom is RED else 63 - square, 8)
        piece = board.piece_at(square)
        tile = _tile((rank + file) % 2, piece.symbol() if piece else "", signs.get(square))
        image.paste(tile, (_MARGIN + file * _CELL, _MARGIN + (7 - rank) * _CELL))
    return image


@cache
def _tile(shade: int, piece: str, sign: Sign | None) -> Image.Image:
    tile = Image.new("RGB", (_CELL, _CELL), _SHADES[shade])
    layers = [_burst() if sign is Sign.CHECK else sign_sprite(sign, _CELL)] if sign else []
    for layer in [*layers, _figure(piece)] if piece else layers:
        tile.paste(layer, mask=layer)
    return indexed(tile)


@cache
def _figure(piece: str) -> Image.Image:
    svg = chess.svg.piece(chess.Piece.from_symbol(piece), _CELL)
    drawn = svg_to_bytes(svg_string=str(svg), skip_system_fonts=True)
    return Image.open(BytesIO(drawn)).convert("RGBA")


def _burst() -> Image.Image:
    """The xiangqi board's sign for check, with its middle filled in."""
    middle = Sketch(_CELL)
    middle.disc(41, FLAME)
    return Image.alpha_composite(middle.finished(), sign_sprite(Sign.CHECK, _CELL))


@cache
def _frame(bottom: Side) -> Image.Image:
    image = Image.new("RGB", (_SIZE, _SIZE), FRAME)
    draw, face = ImageDraw.Draw(image), font(28, Language.ENGLISH)
    draw.rectangle((_MARGIN - 3, _MARGIN - 3, _SIZE - _MARGIN + 2, _SIZE - _MARGIN + 2), GOLD)
    order = 1 if bottom is RED else -1
    names = zip(chess.FILE_NAMES[::order], chess.RANK_NAMES[::-order], strict=True)
    for place, (file, rank) in enumerate(names):
        along = _MARGIN + (place + 0.5) * _CELL
        for edge in (_MARGIN / 2 - 1, _SIZE - _MARGIN / 2 + 1):
            draw.text((along, edge + 9), file, GOLD, face, "ms", stroke_width=0.3)
            draw.text((edge, along + 10), rank, GOLD, face, "ms", stroke_width=0.3)
    return indexed(image)
