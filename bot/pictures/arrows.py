"""Arrows over a board: solid for a move and dotted for a threat, so colour is not the only cue."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from bot.pictures.palette import BLUE, FLAME, IVORY, indexed
from bot.pictures.sketch import Point, Sketch
from bot.pictures.surface import Layout
from core.xiangqi.board import EMPTY, Board
from core.xiangqi.squares import Move

# In hundredths of a cell.
_HEAD = 27
_LANE = 28
_CLEARANCE = 26  # from a piece's middle, which keeps it readable


@dataclass(frozen=True, slots=True)
class _Arrow:
    move: Move
    dotted: bool


def with_arrows(
    image: Image.Image, look: Layout, board: Board, moves: Sequence[Move], threats: Sequence[Move]
) -> Image.Image:
    image = image.convert("RGB")
    arrows = [_Arrow(move, True) for move in dict.fromkeys(threats)]
    arrows += [_Arrow(move, False) for move in dict.fromkeys(moves)]
    # Arrows between the same two points run side by side.
    lanes = Counter(frozenset(arrow.move) for arrow in arrows)
    used: Counter[frozenset[int]] = Counter()
    for arrow in arrows:
        origin, target = arrow.move
        ends = frozenset(arrow.move)
        aside = (used[ends] - (lanes[ends] - 1) / 2) * (_LANE if origin < target else -_LANE)
        used[ends] += 1
        _draw(image, look, board, arrow, aside)
    return indexed(image)


def _draw(image: Image.Image, look: Layout, board: Board, arrow: _Arrow, aside: float) -> None:
    (x, y), (to_x, to_y) = map(look.centre, arrow.move)
    size = abs(to_x - x) + look.cell * 3 // 2, abs(to_y - y) + look.cell * 3 // 2
    sketch = Sketch(look.cell, size)
    span = complex(to_x - x, to_y - y) * 100 / look.cell

    def at(along: float, across: float = 0) -> Point:
        point = complex(along, across + aside) * span / abs(span)
        return point.real, point.imag

    back, tip = (abs(span) / 2 - _CLEARANCE * (board.cells[end] != EMPTY) for end in arrow.move)
    tail, neck = 5 - back, tip - _HEAD
    head = [at(tip), at(neck, 14), at(neck, -14), at(tip)]
    dots = max(1, round((neck - tail) / 19))
    for colour, outline in ((IVORY, 5), (FLAME if arrow.dotted else BLUE, 0)):
        if arrow.dotted:
            for dot in range(dots):
                sketch.disc(6.5 + outline / 2, colour, at(tail + (neck - tail) * dot / dots))
        else:
            sketch.line([at(tail), at(neck)], 11 + outline, colour)
        sketch.polygon(head, colour)
        sketch.line(head, 2 + outline, colour)
    drawn = sketch.finished()
    image.paste(drawn, ((x + to_x - size[0]) // 2, (y + to_y - size[1]) // 2), drawn)
