"""The page that a table is set on: a banner, a line of headings and striped rows."""

from itertools import accumulate

from PIL import Image, ImageDraw

from bot.pictures.lettering import Face, drawable, fitted, length, write
from bot.pictures.palette import CINNABAR, GOLD, INK, IVORY, Colour, indexed, png
from bot.pictures.pieces import Marks, piece_sprite
from bot.pictures.sketch import Sketch
from bot.text.i18n import current_language

WIDTH = 1000
MARGIN = 32
MUTED = (108, 88, 72)
MEDALS = {1: (236, 188, 72), 2: (204, 208, 212), 3: (224, 164, 116)}

_BANNER, _HEADINGS, _ROW, _FOOT = 168, 72, 68, 14
_LACQUER = (132, 24, 24)
_HEADING_PAPER = (244, 228, 196)
_PAPERS = ((255, 252, 244), (250, 242, 226))
_BRASS = (212, 164, 80)
_RAMPS = (
    *((paper, ink, 10) for paper in (*_PAPERS, _HEADING_PAPER) for ink in (INK, MUTED, CINNABAR)),
    *((medal, other, 6) for medal in MEDALS.values() for other in (INK, _PAPERS[0])),
    *((_LACQUER, other, 10) for other in (IVORY, GOLD, _BRASS, INK)),
)


class Sheet:
    """Text is placed by its left, middle or right (`l`, `m`, `r`), and fitted to its room.

    It is drawn from the top, a strip at a time, as full colour takes four times the memory.
    """

    def __init__(self, title: str, subtitle: str, page: str) -> None:
        self._language = current_language()
        self._finished: list[Image.Image] = []
        self._begin_strip(_BANNER + _HEADINGS, _LACQUER)
        emblem = piece_sprite("K", Marks.CHINESE, self._language, 120)
        self._strip.paste(emblem, (MARGIN - 4, 22), emblem)
        left = MARGIN + 136
        room = WIDTH - MARGIN - left
        self._y = 58
        self.text(title, left, room, 48, IVORY, "l", bold=True)
        self._y = 116
        room -= self.text(page, WIDTH - MARGIN, 240, 26, GOLD, "r")
        self.text(subtitle, left, room - 16, 32, GOLD, "l")
        self._draw.rectangle((0, _BANNER - 5, WIDTH, _BANNER), _BRASS)
        self._draw.rectangle((0, _BANNER, WIDTH, _BANNER + _HEADINGS - 1), _HEADING_PAPER)

    def heading(
        self, text: str, x: int, room: int, align: str = "m", colour: Colour = MUTED
    ) -> None:
        self._y = _BANNER + _HEADINGS // 2
        self.label(text, x, room, align, colour)

    def label(self, text: str, x: int, room: int, align: str = "m", colour: Colour = MUTED) -> None:
        """Small text on the current line, broken in two if that is too short."""
        text, middle = drawable(text[:1].upper() + text[1:]), self._y
        lines = [text]
        if length(text, Face(22, self._language)) > room:
            breaks = [at + 1 for at, character in enumerate(text) if character in " -–"]
            if breaks or not text.isascii():
                at = min(breaks or range(len(text)), key=lambda at: abs(2 * at - len(text)))
                lines = [text[:at], text[at:]]
        for index, line in enumerate(lines):
            self._y = middle + 28 * index - 14 * (len(lines) - 1)
            self.text(line, x, room, 26 if len(lines) == 1 else 22, colour, align)
        self._y = middle

    def next_row(self) -> None:
        self.next_strip(_ROW, _PAPERS[len(self._finished) % 2])

    def next_strip(self, height: int, paper: Colour) -> None:
        """Nothing more can be drawn above it. Its middle is the current line."""
        self._finished.append(indexed(self._strip, _RAMPS))
        self._begin_strip(height, paper)

    def _begin_strip(self, height: int, paper: Colour) -> None:
        self._strip = Image.new("RGB", (WIDTH, height), paper)
        self._draw = ImageDraw.Draw(self._strip)
        self._y = height // 2

    def text(
        self,
        text: str,
        x: float,
        room: float,
        size: int,
        colour: Colour,
        align: str = "m",
        *,
        bold: bool = False,
    ) -> int:
        """Write on the current line. Returns the width used."""
        text, face = fitted(text, room, size, self._language)
        at = x, self._y + round(face.size * 0.37)
        write(self._draw, at, text, colour, face, align, size / 60 * bold)
        return round(length(text, face))

    def badge(self, x: int, width: int, colour: Colour, height: int = 44) -> None:
        """A round-ended patch on the current line."""
        sketch = Sketch(100, (width + 2, height + 2))
        reach = (width - height) / 2
        sketch.line([(-reach, 0), (reach, 0)], height, colour)
        patch = sketch.finished()
        self._strip.paste(patch, (x - patch.width // 2, self._y - patch.height // 2), patch)

    def png(self) -> bytes:
        self.next_strip(_FOOT, _LACQUER)
        tops = list(accumulate((strip.height for strip in self._finished), initial=0))
        page = indexed(self._strip, _RAMPS).resize((WIDTH, tops.pop() + _FOOT))
        for strip, top in zip(self._finished, tops, strict=True):
            page.paste(strip, (0, top))
        return png(page)
