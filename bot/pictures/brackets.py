"""One sheet of a bracket as a picture."""

from math import ceil

from bot.pictures import Picture, alt_text
from bot.pictures.palette import CINNABAR, GOLD, INK, IVORY, LINE
from bot.pictures.sheet import MARGIN, MUTED, WIDTH, Sheet
from bot.text.brackets import round_name, rounds_text, seat_name, seat_score
from core.bracket_sheets import Spot, is_void
from core.brackets import Bracket, Part
from core.crosstable import Crosstable

_SEAT, _PITCH, _GAP = 46, 128, 30
_PAPER, _EDGE, _WHITE = (255, 252, 244), (206, 184, 148), (255, 255, 255)


class _BracketSheet(Sheet):
    def __init__(
        self, table: Crosstable, bracket: Bracket, spots: list[Spot], subtitle: str
    ) -> None:
        super().__init__(table.name, subtitle, "")
        self._table, self._bracket = table, bracket
        columns = max(spot.column for spot in spots) + 1
        self._step = min(480, (WIDTH - MARGIN + _GAP) // columns)
        self._width = self._step - _GAP
        self._left = (WIDTH - columns * self._step + _GAP) // 2
        self._size = 24 if columns > 3 else 29
        main = (spot for spot in reversed(spots) if spot.tie.slot.part is not Part.THIRD_PLACE)
        for first in {spot.column: spot for spot in main}.values():
            middle = self._left + first.column * self._step + self._width // 2
            self.heading(self._round_of(first), middle, self._width)
        self.next_strip(ceil((max(spot.line for spot in spots) + 1) * _PITCH) + 24, _PAPER)

    def _round_of(self, spot: Spot) -> str:
        return round_name(spot.tie.slot, self._bracket.depth, self._bracket.terms)

    def _middle(self, line: float) -> int:
        return round((line + 0.5) * _PITCH) + 18

    def add(self, spot: Spot) -> None:
        tie = spot.tie
        left, middle = self._left + spot.column * self._step, self._middle(spot.line)
        right = left + self._width
        is_extra = tie.slot.part is Part.THIRD_PLACE
        for line in spot.feeders:
            y, turn = self._middle(line), left - _GAP // 2
            self._draw.line([(left - _GAP, y), (turn, y), (turn, middle), (left, middle)], LINE, 2)
        box = left, middle - _SEAT, right, middle + _SEAT
        self._draw.rounded_rectangle(box, 8, _PAPER if tie.is_bye else _WHITE)
        for seat in () if is_void(tie) else (0, 1):
            self._seat(spot, seat, left, middle + (seat - 1) * _SEAT)
        self._draw.line([(left, middle), (right, middle)], _EDGE)
        is_on = tie.winner is None and all(tie.players)
        self._draw.rounded_rectangle(box, 8, None, CINNABAR if is_on else _EDGE, 2)
        if not tie.is_bye:
            self._y = middle - _SEAT - 14
            label = f"{tie.number} · {self._round_of(spot)}" if is_extra else str(tie.number)
            self.text(label, left + 4, self._width, 20, MUTED, "l")

    def _seat(self, spot: Spot, seat: int, left: int, top: int) -> None:
        tie, right = spot.tie, left + self._width
        player = tie.players[seat]
        won = bool(player) and player == tie.winner and not tie.is_bye
        if won:
            fill = GOLD if tie is self._bracket.ties[-1] else IVORY
            self._draw.rectangle((left + 2, top + 2, right - 2, top + _SEAT - 2), fill)
        self._y = top + _SEAT // 2
        colour = INK if player and tie.winner in (None, player) else MUTED
        score = seat_score(self._table, tie, seat)
        used = self.text(score, right - 8, 110, self._size, CINNABAR if won else MUTED, "r")
        indent = 38 if player else 10
        if player:
            self.text(str(self._bracket.seeds.index(player) + 1), left + 19, 32, 19, MUTED)
        name, room = (
            seat_name(self._table, self._bracket, tie, seat),
            self._width - indent - used - 14,
        )
        self.text(name, left + indent, room, self._size - 4 * (not player), colour, "l", bold=won)


def draw_bracket(
    table: Crosstable,
    bracket: Bracket,
    spots: list[Spot],
    subtitle: str,
    number: int = 1,
    *,
    said: bool = False,
) -> Picture:
    """`spots` are one of `sheets_of(bracket)`, and `number` tells its file from the others'.

    The alt text has the matches, unless they are `said` beside the picture.
    """
    sheet = _BracketSheet(table, bracket, spots, subtitle)
    for spot in spots:
        sheet.add(spot)
    rounds = rounds_text(table, bracket, [spot.tie for spot in spots])
    words = [line for name, texts in rounds.items() for line in (f"{name}:", *texts)]
    alt = alt_text([f"{table.name} · {subtitle}.", *([] if said else words)])
    return Picture(f"bracket-{number}.png", sheet.png(), alt)
