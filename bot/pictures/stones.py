"""Boards of stones as pictures: a gomoku game, and the five-in-a-row puzzle."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import product

from PIL import Image, ImageDraw

from bot.pictures.fonts import font
from bot.pictures.palette import BLUE, FLAME, FRAME, GOLD, INK, IVORY, LINE, WOOD, indexed
from bot.pictures.pieces import Sign, sign_sprite
from bot.pictures.sketch import Sketch
from bot.text.i18n import Language
from core.gomoku.board import SIZE, Board
from core.gomoku.points import Point, column_name
from core.sides import BLACK, RED

_WIDTH = 810  # of the grid, unless that would make its cells too small or too large
_STARS = [Point(*at) for at in (*product((3, 11), repeat=2), (7, 7))]


class Stone(Enum):
    BLACK = auto()
    WHITE = auto()
    TAKEN = auto()


@dataclass(frozen=True, slots=True)
class Grid:
    """A game's rows count from the bottom, and the puzzle's from the top, as a paste does."""

    rows: int
    columns: int
    game: bool

    @property
    def cell(self) -> int:
        return min(max(_WIDTH // max(self.rows, self.columns), 36), 150) // 2 * 2

    @property
    def margin(self) -> int:
        return min(self.cell * 9 // 10, 56)

    def box(self, point: Point) -> tuple[int, int, int, int]:
        down = self.rows - 1 - point.row if self.game else point.row
        left, top = self.margin + point.column * self.cell, self.margin + down * self.cell
        return left, top, left + self.cell, top + self.cell

    def centre(self, point: Point) -> tuple[int, int]:
        left, top, right, bottom = self.box(point)
        return (left + right) // 2, (top + bottom) // 2


def paint_gomoku(board: Board) -> Image.Image:
    stones = dict.fromkeys(board.stones(RED), Stone.BLACK)
    stones |= dict.fromkeys(board.stones(BLACK), Stone.WHITE)
    return _paint(Grid(SIZE, SIZE, game=True), stones, board.five, board.played[-1:])


def paint_puzzle(
    rows: int, columns: int, taken: Collection[Point], five: Collection[Point] = ()
) -> Image.Image:
    points = (Point(*at) for at in product(range(columns), range(rows)))
    stones = {point: Stone.TAKEN if point in taken else Stone.WHITE for point in points}
    return _paint(Grid(rows, columns, game=False), stones, five, ())


def _paint(
    grid: Grid, stones: Mapping[Point, Stone], five: Collection[Point], last: Collection[Point]
) -> Image.Image:
    image = _surface(grid).copy()
    for point, stone in stones.items():
        edges = (
            point.column == 0,
            grid.box(point)[1] == grid.margin,
            point.column == grid.columns - 1,
            grid.box(point)[1] == grid.margin + (grid.rows - 1) * grid.cell,
        )
        image.paste(_tile(grid.cell, edges, stone, point in five, point in last), grid.box(point))
    return image


def _crossing(cell: int, edges: tuple[bool, ...]) -> Image.Image:
    """Its lines stop at the middle on the board's left, top, right and bottom edges."""
    tile, middle = Image.new("RGB", (cell, cell), WOOD), cell // 2
    ends = (0, 0, cell, cell), (middle - 1, middle - 1, middle, middle)
    left, top, right, bottom = (ends[edge][side] for side, edge in enumerate(edges))
    tile.paste(LINE, (left, middle - 1, right + 1, middle + 1))
    tile.paste(LINE, (middle - 1, top, middle + 1, bottom + 1))
    return tile


@lru_cache(maxsize=512)
def _tile(cell: int, edges: tuple[bool, ...], stone: Stone, wins: bool, last: bool) -> Image.Image:
    tile, sketch = _crossing(cell, edges), Sketch(cell)
    if stone is Stone.TAKEN:
        sketch.disc(40, BLUE)
        for slope in (-16, 16):
            sketch.line([(-16, -slope), (16, slope)], 10, IVORY)
    else:
        sketch.disc(45, (*LINE, 130), (2, 4))
        sketch.disc(45, INK if stone is Stone.BLACK else LINE)
        if stone is Stone.WHITE:
            sketch.disc(42.5, IVORY)
        else:
            sketch.line([(-29, -10), (-24, -20), (-20, -24), (-10, -29)], 6, (118, 116, 112))
    if wins:
        sketch.polygon([(0, -27), (27, 0), (0, 27), (-27, 0)], FLAME)
    elif last:
        sketch.disc(20, IVORY)
        sketch.disc(16, BLUE)
    for layer in [sketch.finished(), *[sign_sprite(Sign.ARRIVED, cell)] * last]:
        tile.paste(layer, mask=layer)
    return indexed(tile)


@lru_cache(maxsize=4)
def _surface(grid: Grid) -> Image.Image:
    """Shared between threads: copy it before drawing on it."""
    cell, margin = grid.cell, grid.margin
    width, height = (count * cell + 2 * margin for count in (grid.columns, grid.rows))
    image = Image.new("RGB", (width, height), FRAME)
    draw, face = ImageDraw.Draw(image), font(margin * 6 // 10, Language.ENGLISH)
    draw.rectangle((margin - 3, margin - 3, width - margin + 2, height - margin + 2), WOOD)
    (left, right), (top, bottom) = (
        (margin + cell // 2, length - margin - cell // 2) for length in (width, height)
    )
    drop, inset = face.size * 0.35, margin / 2 - 1
    for column in range(grid.columns):
        x = grid.centre(Point(column, 0))[0]
        draw.rectangle((x - 1, top - 1, x, bottom), LINE)
        for edge in (inset, height - inset):
            draw.text((x, edge + drop - 2), column_name(column), GOLD, face, "ms", stroke_width=0.3)
    for row in range(grid.rows):
        y = grid.centre(Point(0, row))[1]
        draw.rectangle((left - 1, y - 1, right, y), LINE)
        for edge in (inset, width - inset):
            draw.text((edge, y + drop), str(row + 1), GOLD, face, "ms", stroke_width=0.3)
    if grid.game:
        star = Sketch(cell)
        star.disc(11, LINE)
        dot = star.finished()
        for point in _STARS:
            image.paste(dot, grid.box(point), dot)
    return indexed(image)
