"""A Scheveningen's grid: one team down the side, the other along the top."""

from collections.abc import Sequence

from bot.pictures import Picture, alt_text
from bot.pictures.palette import CINNABAR, INK
from bot.pictures.sheet import MARGIN, WIDTH, Sheet

_NAMES_WIDTH = 270


def draw_grid(
    title: str, subtitle: str, columns: Sequence[str], rows: Sequence[Sequence[str]]
) -> Picture:
    """A row is a name and a cell a column. The last column and the last row are totals."""
    sheet = Sheet(title, subtitle, "")
    step = (WIDTH - 2 * MARGIN - _NAMES_WIDTH) // len(columns)
    centres = [MARGIN + _NAMES_WIDTH + step * n + step // 2 for n in range(len(columns))]
    for x, column in zip(centres, columns, strict=True):
        sheet.heading(column, x, step - 6)
    for row in rows:
        sheet.next_row()
        sheet.text(row[0], MARGIN + 8, _NAMES_WIDTH - 16, 34, INK, "l")
        for x, cell in zip(centres, row[1:], strict=True):
            total = row is rows[-1] or x == centres[-1]
            sheet.text(cell, x, step - 8, 32, CINNABAR if total else INK, bold=total)
    return Picture("grid.png", sheet.png(), alt_text([f"{title} · {subtitle}"]))
