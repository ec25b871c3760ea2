"""A player's rating, event by event."""

from collections.abc import Sequence
from math import ceil, floor

from PIL import Image, ImageDraw

from bot.pictures import Picture
from bot.pictures.lettering import fitted, write
from bot.pictures.palette import CINNABAR, INK, Colour, png
from bot.pictures.sheet import MUTED
from bot.text.i18n import current_language
from core.ratings import Rating

_SIZE = 800, 440
_LEFT, _TOP, _RIGHT, _BOTTOM = 92, 108, 760, 380
_PAPER, _BAND, _GRID = (255, 252, 244), (248, 226, 212), (226, 210, 184)
_FINENESS = 2  # the plot is drawn larger and reduced, for smooth edges
_MOST_DOTS = 40


def draw_ratings(
    title: str, subtitle: str, ratings: Sequence[Rating], ends: tuple[str, str], alt: str
) -> Picture:
    """A line through at least two ratings, in a band of their deviations. `ends` label the axis."""
    lows = [each.value - each.deviation for each in ratings]
    highs = [each.value + each.deviation for each in ratings]
    step = next(s for s in (25, 50, 100, 200, 500, 5000) if max(highs) - min(lows) <= 5 * s)
    low, high = floor(min(lows) / step) * step, ceil(max(highs) / step) * step

    def height(value: float) -> float:
        return _BOTTOM - (value - low) / (high - low) * (_BOTTOM - _TOP)

    def points(values: Sequence[float]) -> list[tuple[float, float]]:
        gap = (_RIGHT - _LEFT) / (len(values) - 1)
        return [
            ((_LEFT + n * gap) * _FINENESS, height(v) * _FINENESS) for n, v in enumerate(values)
        ]

    plot = Image.new("RGB", (_SIZE[0] * _FINENESS, _SIZE[1] * _FINENESS), _PAPER)
    draw, levels = ImageDraw.Draw(plot), range(low, high + 1, step)
    draw.polygon([*points(highs), *reversed(points(lows))], _BAND)
    for level in levels:
        draw.line(points([level, level]), _GRID, _FINENESS)
    line = points([each.value for each in ratings])
    draw.line(line, CINNABAR, (4 if len(line) <= _MOST_DOTS else 2) * _FINENESS)
    for point in line if len(line) <= _MOST_DOTS else line[-1:]:
        draw.circle(point, 7 * _FINENESS, CINNABAR)

    image = plot.reduce(_FINENESS)
    draw = ImageDraw.Draw(image)

    def label(text: str, x: float, y: float, size: int, colour: Colour, align: str) -> None:
        text, face = fitted(text, _RIGHT - 24, size, current_language())
        write(draw, (x, y + round(face.size * 0.37)), text, colour, face, align)

    label(title, 24, 32, 34, INK, "l")
    label(subtitle, 24, 72, 22, MUTED, "l")
    for level in levels:
        label(str(level), _LEFT - 16, height(level), 22, MUTED, "r")
    label(ends[0], _LEFT, _BOTTOM + 30, 22, MUTED, "l")
    label(ends[1], _RIGHT, _BOTTOM + 30, 22, MUTED, "r")
    return Picture("rating.png", png(image), alt)
