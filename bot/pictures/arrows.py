"""Arrows over a board: solid for a move and dotted for a threat, so colour is not the only cue."""

from collections.abc import Sequence

from PIL import Image

from bot.pictures.palette import BLUE, FLAME, IVORY, indexed
from bot.pictures.sketch import Point, Sketch
from bot.pictures.surface import Look
from core.xiangqi.squares import Move

_HEAD = 27
_CLEARANCE = 24  # from a point's middle, which keeps its piece readable


def with_arrows(
    image: Image.Image, look: Look, moves: Sequence[Move], threats: Sequence[Move]
) -> Image.Image:
    image = image.convert("RGB")
    drawn: list[Move] = []
    every = [*dict.fromkeys(threats), *dict.fromkeys(moves)]
    for index, move in enumerate(every):
        # Arrows between the same two points keep to their own right, side by side.
        shared = sum(set(other) == set(move) for other in every) > 1
        aside = (13 + 24 * drawn.count(move)) * shared
        _draw(image, look, move, aside, dotted=index < len(set(threats)))
        drawn.append(move)
    return indexed(image)


def _draw(image: Image.Image, look: Look, move: Move, aside: float, *, dotted: bool) -> None:
    (x, y), (to_x, to_y) = map(look.centre, move)
    size = abs(to_x - x) + look.cell * 3 // 2, abs(to_y - y) + look.cell * 3 // 2
    sketch = Sketch(look.cell, size)
    span = complex(to_x - x, to_y - y) * 100 / look.cell
    tip = abs(span) / 2 - _CLEARANCE

    def at(along: float, across: float = 0) -> Point:
        point = complex(along, across + aside) * span / abs(span)
        return point.real, point.imag

    neck = tip - _HEAD
    head = [at(tip), at(neck, 14), at(neck, -14), at(tip)]
    dots = max(1, round((neck + tip) / 19))
    for colour, outline in ((IVORY, 5), (FLAME if dotted else BLUE, 0)):
        if dotted:
            for dot in range(dots):
                sketch.disc(6.5 + outline / 2, colour, at(-tip + (neck + tip) * dot / dots + 4))
        else:
            sketch.line([at(-tip + 4), at(neck)], 11 + outline, colour)
        sketch.polygon(head, colour)
        sketch.line(head, 2 + outline, colour)
    arrow = sketch.finished()
    image.paste(arrow, ((x + to_x - size[0]) // 2, (y + to_y - size[1]) // 2), arrow)
