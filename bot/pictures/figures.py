"""The Western piece marks: a crown, shield, elephant, horse, wheel, cannon and pawn."""

from cmath import pi, rect

from bot.pictures.palette import Colour
from bot.pictures.sketch import Point, Sketch


def draw_figure(sketch: Sketch, kind: str, ink: Colour, face: Colour) -> None:
    """`kind` is an upper-case FEN letter."""
    _FIGURES[kind](sketch, ink, face)


def _points(outline: str) -> list[Point]:
    pairs = (pair.split(",") for pair in outline.split())
    return [(float(x), float(y)) for x, y in pairs]


def _curve(outline: str) -> list[Point]:
    """A closed outline with its corners cut until it is round. A point given twice stays sharp."""
    points = _points(outline)
    for _ in range(3):
        points = [
            (x + (next_x - x) * share, y + (next_y - y) * share)
            for (x, y), (next_x, next_y) in zip(points, points[1:] + points[:1], strict=True)
            for share in (0.25, 0.75)
        ]
    return points


def _general(sketch: Sketch, ink: Colour, face: Colour) -> None:
    sketch.polygon(_points("-19,13 -25,-12 -11,-1 0,-22 11,-1 25,-12 19,13"), ink)
    for tip in _points("-25,-13 0,-23 25,-13"):
        sketch.disc(4.5, ink, tip)
    sketch.line(_points("-17,20 17,20"), 6.5, ink)
    sketch.disc(3.5, face, (0, 4))


def _advisor(sketch: Sketch, ink: Colour, face: Colour) -> None:
    shield = "0,-28 0,-28 10,-21 22,-20 22,-20 23,5 14,21 0,29 0,29 -14,21 -23,5 -22,-20 -22,-20"
    sketch.polygon(_curve(f"{shield} -10,-21"), ink)
    sketch.line(_points("-9,-9 9,10"), 4.5, face)  # the diagonals that it walks
    sketch.line(_points("9,-9 -9,10"), 4.5, face)


def _elephant(sketch: Sketch, ink: Colour, face: Colour) -> None:
    back = "-29,-8 -22,-22 -8,-22 -2,-18 16,-21 28,-12 28,6 25,21 25,21 14,21 14,21 13,9 13,9"
    front = "2,10 2,10 1,21 1,21 -10,21 -10,21 -11,3 -17,0 -22,2 -21,14 -22,19 -29,18 -30,8"
    sketch.polygon(_curve(f"{back} {front}"), ink)
    sketch.line(_points("-5,-16 -1,-12 0,-7 -2,-2 -6,0 -10,-2"), 2.2, face)
    sketch.disc(2.2, face, (-20, -10))


def _horse(sketch: Sketch, ink: Colour, face: Colour) -> None:
    mane = "-8,-30 -8,-30 -1,-22 -1,-22 14,-20 24,-3 21,25 21,25 -15,25 -15,25 -13,14 -3,6"
    head = "-2,-2 -2,-2 -11,2 -18,9 -26,5 -28,-2 -18,-13 -15,-19 -10,-22 -10,-22"
    sketch.polygon(_curve(f"{mane} {head}"), ink)
    sketch.disc(2.4, face, (-10, -12))
    sketch.line(_points("5,-15 11,-10 14,-2 15,8 14,18"), 2, face)


def _chariot(sketch: Sketch, ink: Colour, face: Colour) -> None:
    sketch.disc(29, ink)
    sketch.disc(21.5, face)
    for step in range(8):
        tip = rect(24, step * pi / 4)
        sketch.line([(0, 0), (tip.real, tip.imag)], 4, ink)
    sketch.disc(8.5, ink)
    sketch.disc(3, face)


def _cannon(sketch: Sketch, ink: Colour, face: Colour) -> None:
    sketch.polygon(_points("-21,-7 19,-22 25,-10 -12,11"), ink)
    sketch.disc(10, ink, (-16.5, 2))
    sketch.disc(3.5, ink, (-28, 7))
    sketch.line(_points("19,-23 26,-9"), 5, ink)
    sketch.disc(16, face, (0, 12))
    sketch.disc(13.5, ink, (0, 12))
    sketch.disc(8, face, (0, 12))
    sketch.disc(4, ink, (0, 12))


def _soldier(sketch: Sketch, ink: Colour, _face: Colour) -> None:
    sketch.disc(10, ink, (0, -17))
    sketch.line(_points("-9,-5 9,-5"), 5, ink)
    sketch.polygon(_curve("-5,-5 -5,-5 5,-5 5,-5 6,9 14,19 14,19 -14,19 -14,19 -6,9"), ink)
    sketch.line(_points("-15,21 15,21"), 6.5, ink)


_FIGURES = {
    "K": _general,
    "A": _advisor,
    "B": _elephant,
    "N": _horse,
    "R": _chariot,
    "C": _cannon,
    "P": _soldier,
}
