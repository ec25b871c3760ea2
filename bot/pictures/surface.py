"""The empty board, and each of its points with what stands there, drawn once and kept."""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product

from PIL import Image, ImageDraw

from bot.pictures.fonts import font
from bot.pictures.palette import FRAME, GOLD, IVORY, LINE, WOOD, indexed
from bot.pictures.pieces import Marks, Sign, piece_sprite, sign_sprite
from bot.pictures.sketch import Sketch
from bot.text.i18n import Language
from bot.text.locales import LOCALES
from core.sides import RED, Side
from core.xiangqi.board import EMPTY, Board
from core.xiangqi.squares import FILES, RANKS, SQUARE_NAMES, SQUARES, Move, Square

_STATIONS = [square for square, piece in enumerate(Board().cells) if piece in "CPcp"]
_PALACE_CENTRES = (13, 76)


@dataclass(frozen=True, slots=True)
class Layout:
    """Everything that a board's picture depends on, but for the position."""

    cell: int  # pixels from one line to the next
    bottom: Side
    marks: Marks
    language: Language

    @property
    def margin(self) -> tuple[int, int]:
        return self.cell * 4 // 10, self.cell * 6 // 10

    @property
    def size(self) -> tuple[int, int]:
        x, y = self.margin
        return FILES * self.cell + 2 * x, RANKS * self.cell + 2 * y

    def box(self, square: Square) -> tuple[int, int, int, int]:
        row, column = divmod(square if self.bottom is RED else SQUARES[-1] - square, FILES)
        x, y = self.margin
        left, top = x + column * self.cell, y + (RANKS - 1 - row) * self.cell
        return left, top, left + self.cell, top + self.cell

    def centre(self, square: Square) -> tuple[int, int]:
        left, top, right, bottom = self.box(square)
        return (left + right) // 2, (top + bottom) // 2


def checked_general(board: Board) -> Square | None:
    """The general under attack: the mover's, or one that was left to be taken."""
    if not {"K", "k"} <= set(board.cells):
        return None
    sides = (board.turn.other, board.turn)
    return next((board.generals[side] for side in sides if board.in_check(side)), None)


def paint(look: Layout, board: Board, last_move: Move | None) -> Image.Image:
    """A position, as a palette image."""
    signs = dict(zip(last_move or (), (Sign.LEFT, Sign.ARRIVED), strict=False))
    if (general := checked_general(board)) is not None:
        signs[general] = Sign.CHECK
    image = empty_board(look).copy()
    for square, piece in enumerate(board.cells):
        if piece != EMPTY or square in signs:
            image.paste(_point(look, square, piece, signs.get(square)), look.box(square))
    return image


@lru_cache(maxsize=3000)  # about 25 MB
def _point(look: Layout, square: Square, piece: str, sign: Sign | None) -> Image.Image:
    tile = _surface(look).crop(look.box(square))
    if piece != EMPTY:
        sprite = piece_sprite(piece, look.marks, look.language, look.cell)
        tile.paste(sprite, mask=sprite)
    if sign:
        sprite = sign_sprite(sign, look.cell)
        tile.paste(sprite, mask=sprite)
    return indexed(tile)


@cache
def empty_board(look: Layout) -> Image.Image:
    """Shared between threads: copy it before drawing on it or saving it."""
    return indexed(_surface(look))


@lru_cache(maxsize=8)
def _surface(look: Layout) -> Image.Image:
    image = Image.new("RGB", look.size, FRAME)
    draw = ImageDraw.Draw(image)
    (x, y), (width, height), rim = look.margin, look.size, look.cell // 14
    draw.rectangle((x - rim, y - rim, width - x + rim - 1, height - y + rim - 1), WOOD)
    _rule(draw, look)
    palace = Sketch(look.cell, (2 * look.cell, 2 * look.cell))
    for slope in (-100, 100):
        palace.line([(-100, -slope), (100, slope)], 200 / look.cell, LINE)
    diagonals = palace.finished()
    for x, y in map(look.centre, _PALACE_CENTRES):
        image.paste(diagonals, (x - look.cell, y - look.cell), diagonals)
    _name_river(draw, look)
    _number_files(draw, look)
    return image


def _rule(draw: ImageDraw.ImageDraw, look: Layout) -> None:
    def line(x: int, y: int, to_x: int, to_y: int) -> None:
        box = min(x, to_x) - 1, min(y, to_y) - 1, max(x, to_x), max(y, to_y)
        draw.rectangle(box, LINE)

    ranks = [(first, first + 8) for first in SQUARES[::FILES]]
    files = [(first, first + 36) for first in (*SQUARES[:9], *SQUARES[45:54])]
    for start, end in (*ranks, *files, (36, 45), (44, 53)):
        line(*look.centre(start), *look.centre(end))
    gap, arm = look.cell // 14, look.cell // 5
    (left, top), (right, bottom) = min(map(look.centre, SQUARES)), max(map(look.centre, SQUARES))
    edge = gap + 3
    draw.rectangle((left - edge - 1, top - edge - 1, right + edge, bottom + edge), None, LINE, 4)
    for (x, y), across, down in product(map(look.centre, _STATIONS), (-1, 1), (-1, 1)):
        if left < x + across < right:
            corner = x + across * gap, y + down * gap
            line(*corner, x + across * arm, corner[1])
            line(*corner, corner[0], y + down * arm)


def _name_river(draw: ImageDraw.ImageDraw, look: Layout) -> None:
    name = LOCALES[look.language].xiangqi.river
    face = font(look.cell * 52 // 100, look.language)
    width, height = look.size
    for character, cells in zip(name, (-2.5, -1.5, 1.5, 2.5), strict=True):
        at = width / 2 + cells * look.cell, height / 2 + face.size * 0.38
        draw.text(at, character, (164, 124, 80), face, "ms")


def _number_files(draw: ImageDraw.ImageDraw, look: Layout) -> None:
    """Each side counts from its own right. Where text names points as a0 to i9, add those.

    They are large and light, since a phone shows the board at a third of its size.
    """
    style = LOCALES[look.language].xiangqi
    numerals, points = (font(look.cell * size // 100, look.language) for size in (36, 40))
    (margin_x, margin_y), (width, height) = look.margin, look.size
    near, far = height - margin_y * 0.44, margin_y * 0.44
    red_y, black_y = (
        y + numerals.size * 0.37 for y in (near, far)[:: 1 if look.bottom is RED else -1]
    )
    for file in range(FILES):
        x = look.centre(file)[0]
        red_number = style.red_numerals[FILES - 1 - file]
        for y, number in ((red_y, red_number), (black_y, str(file + 1))):
            draw.text((x, y), number, GOLD, numerals, "ms", stroke_width=0.3)
        if style.coordinates:
            at = x + look.cell * 0.17, max(red_y, black_y)
            draw.text(at, SQUARE_NAMES[file][0], IVORY, points, "ls", stroke_width=0.4)
    if style.coordinates:
        for rank, edge in product(range(RANKS), (margin_x * 0.42, width - margin_x * 0.42)):
            at = edge, look.centre(rank * FILES)[1] + points.size * 0.37
            draw.text(at, str(rank), IVORY, points, "ms", stroke_width=0.4)
