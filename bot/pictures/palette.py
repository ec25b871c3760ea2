"""The pictures' colours, and the palettes that boards and tables are drawn in.

A palette image is encoded several times faster than a full-colour one. Edges stay smooth because
the palette holds a ramp between every two colours that touch.
"""

from functools import cache
from io import BytesIO
from typing import TypeAlias

from PIL import Image

Colour: TypeAlias = tuple[int, int, int]
Ramps: TypeAlias = tuple[tuple[Colour, Colour, int], ...]  # two colours, and the steps between them

WOOD = (236, 200, 140)
LINE = (112, 72, 36)
FRAME = (84, 44, 28)
GOLD = (240, 208, 148)
IVORY = (255, 248, 232)
CINNABAR = (188, 28, 28)
INK = (36, 36, 40)
BLUE = (16, 92, 196)
FLAME = (244, 72, 16)

_RAMPS = (
    (WOOD, LINE, 12),
    (WOOD, CINNABAR, 6),
    (WOOD, INK, 6),
    (WOOD, BLUE, 6),
    (WOOD, FLAME, 6),
    (LINE, FRAME, 2),
    (FRAME, GOLD, 8),
    (WOOD, IVORY, 3),
    (IVORY, CINNABAR, 8),
    (IVORY, INK, 8),
    (IVORY, BLUE, 6),
    (IVORY, FLAME, 6),
)


def _colours(ramps: Ramps) -> list[tuple[int, ...]]:
    return list(
        dict.fromkeys(
            tuple(round(a + (b - a) * step / steps) for a, b in zip(start, end, strict=True))
            for start, end, steps in ramps
            for step in range(steps + 1)
        )
    )


UNUSED_INDEX = len(_colours(_RAMPS))


@cache
def _palette(ramps: Ramps) -> Image.Image:
    holder = Image.new("P", (1, 1))
    holder.putpalette([channel for colour in _colours(ramps) for channel in colour])
    # Pillow sets up a palette's lookup table on first use; do that before threads share it.
    Image.new("RGB", (1, 1)).quantize(palette=holder)
    return holder


def indexed(image: Image.Image, ramps: Ramps = _RAMPS) -> Image.Image:
    return image.quantize(palette=_palette(ramps), dither=Image.Dither.NONE)


def png(image: Image.Image) -> bytes:
    out = BytesIO()
    image.save(out, "PNG", compress_level=2)
    return out.getvalue()
