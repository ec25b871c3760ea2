"""What stands on a point: a piece, and the signs for the last move and for check."""

from cmath import pi, rect
from enum import Enum, StrEnum, auto
from functools import cache
from itertools import product

from PIL import Image

from bot.pictures.figures import draw_figure
from bot.pictures.palette import BLUE, CINNABAR, FLAME, INK, IVORY, LINE
from bot.pictures.sketch import Sketch
from bot.text.i18n import Language
from bot.text.locales import LOCALES
from core.sides import RED
from core.xiangqi.board import side_of
from core.xiangqi.notation.chinese import chinese_name

RADIUS = 44


class Marks(StrEnum):
    """What is on the pieces: characters or figures."""

    CHINESE = "chinese"
    WESTERN = "western"


class Sign(Enum):
    LEFT = auto()
    ARRIVED = auto()
    CHECK = auto()


@cache
def piece_sprite(piece: str, marks: Marks, language: Language, cell: int) -> Image.Image:
    """Red is dark on light and Black light on dark, so the sides differ without their colours."""
    red = side_of(piece) is RED
    face, ink = (IVORY, CINNABAR) if red else (INK, IVORY)
    sketch = Sketch(cell)
    sketch.disc(RADIUS + 1, (*LINE, 60), (1, 4))
    sketch.disc(RADIUS, (*LINE, 130), (0.5, 3))
    sketch.disc(RADIUS, CINNABAR if red else INK)
    sketch.disc(RADIUS - 1.6, face)
    sketch.disc(RADIUS - 4.6, ink)
    sketch.disc(RADIUS - 6, face)
    if marks is Marks.WESTERN:
        draw_figure(sketch, piece.upper(), ink, face)
    else:
        name = chinese_name(piece, traditional=LOCALES[language].xiangqi.traditional_pieces)
        sketch.character(name, 53, ink, language)
    return sketch.finished()


@cache
def sign_sprite(sign: Sign, cell: int) -> Image.Image:
    """It goes over the piece, if there is one."""
    sketch = Sketch(cell)
    if sign is Sign.CHECK:
        lengths = (50, 42, 54, 42, 69, 42, 54, 42) * 4
        burst = (rect(length, step * pi / 16) for step, length in enumerate(lengths))
        sketch.polygon([(tip.real, tip.imag) for tip in burst], FLAME)
        sketch.disc(RADIUS - 6, (0, 0, 0, 0))
        return sketch.finished()
    for x, y in product((-1, 1), repeat=2):
        sketch.line([(46 * x, 26 * y), (46 * x, 46 * y), (26 * x, 46 * y)], 6, BLUE)
    if sign is Sign.LEFT:
        sketch.disc(13, BLUE)
    return sketch.finished()
