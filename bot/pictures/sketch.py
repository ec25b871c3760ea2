"""Smooth shapes. Pillow draws hard edges, so these are drawn large and then reduced."""

from collections.abc import Iterable
from typing import TypeAlias

from PIL import Image, ImageDraw

from bot.pictures.fonts import font
from bot.pictures.palette import Colour
from bot.text.i18n import Language

Point: TypeAlias = tuple[float, float]
Paint: TypeAlias = Colour | tuple[int, int, int, int]

_FINENESS = 4


class Sketch:
    """A clear sheet, measured from its middle in hundredths of a board's cell."""

    def __init__(self, cell: int, size: tuple[int, int] | None = None) -> None:
        width, height = size or (cell, cell)
        self._image = Image.new("RGBA", (width * _FINENESS, height * _FINENESS))
        self._draw = ImageDraw.Draw(self._image)
        self._unit = cell * _FINENESS / 100

    def disc(self, radius: float, paint: Paint, centre: Point = (0, 0)) -> None:
        self._draw.circle(self._at(centre), radius * self._unit, paint)

    def polygon(self, points: Iterable[Point], paint: Paint) -> None:
        self._draw.polygon([self._at(point) for point in points], paint)

    def line(self, points: list[Point], width: float, paint: Paint) -> None:
        """With round ends and corners."""
        self._draw.line([self._at(point) for point in points], paint, round(width * self._unit))
        for point in points:
            self.disc(width / 2, paint, point)

    def character(self, text: str, size: float, paint: Paint, language: Language) -> None:
        """In the middle, and thickened, for the font has no bold."""
        face = font(round(size * self._unit), language)
        middle = self._at((0, size * 0.37))
        self._draw.text(middle, text, paint, face, "ms", stroke_width=size * self._unit / 55)

    def finished(self) -> Image.Image:
        return self._image.reduce(_FINENESS)

    def _at(self, point: Point) -> Point:
        x, y = point
        width, height = self._image.size
        return (width - 1) / 2 + x * self._unit, (height - 1) / 2 + y * self._unit
