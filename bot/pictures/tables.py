"""Pairings and standings as pictures, a page at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.pictures import Picture, alt_text
from bot.pictures.lettering import drawable
from bot.pictures.palette import CINNABAR, INK, IVORY
from bot.pictures.sheet import MARGIN, MEDALS, MUTED, WIDTH, Sheet
from bot.text.i18n import _
from bot.text.moves import side_name
from core.sides import BLACK, RED

PAGE_ROWS = 16

_DECIDER = 128  # the width of the column that names the deciding tie-break
_MOST_TIEBREAKS = 4  # more columns cannot be read on a phone


@dataclass(frozen=True, slots=True)
class PairingRow:
    board: int | None
    red: str
    red_points: str
    black: str
    black_points: str
    result: str  # empty while there is none


@dataclass(frozen=True, slots=True)
class StandingRow:
    rank: int
    name: str
    region: str
    points: str
    tiebreaks: tuple[str, ...]
    ahead_on: str = ""  # the name of the tie-break that puts it above the next row


def draw_pairings(
    title: str,
    subtitle: str,
    rows: Sequence[PairingRow],
    *,
    bye: str | None = None,
    beside: str | None = None,
    matches: bool = False,
    page: int = 1,
    pages: int = 1,
) -> Picture:
    """`beside` heads the column next to each name, where that is not their points."""
    sheet = Sheet(title, subtitle, _page_text(page, pages))
    number, middle = MARGIN + 26, WIDTH // 2 + 34
    room = WIDTH - MARGIN - middle - 132
    sheet.heading(_("Match") if matches else _("Board"), number, 90)
    sheet.heading(side_name(RED), middle - 132, room, "r", CINNABAR)
    sheet.heading(side_name(BLACK), middle + 132, room, "l", INK)
    for offset in (-92, 92):
        sheet.heading("" if matches else beside or _("Pts"), middle + offset, 66)
    sheet.heading(_("Result"), middle, 104)
    for row in rows:
        sheet.next_row()
        sheet.text(str(row.board or ""), number, 76, 30, MUTED)
        sheet.text(row.red, middle - 132, room, 36, CINNABAR, "r")
        sheet.text(row.red_points, middle - 92, 62, 27, MUTED)
        if row.result:
            sheet.badge(middle, 108, INK)
        sheet.text(row.result or "–", middle, 92, 28, IVORY if row.result else MUTED, bold=True)
        sheet.text(row.black_points, middle + 92, 62, 27, MUTED)
        sheet.text(row.black, middle + 132, room, 36, INK, "l")
    if bye:
        sheet.next_row()
        sheet.text(_("Bye: {name}", name=drawable(bye)), WIDTH // 2, WIDTH - 2 * MARGIN, 32, MUTED)
    alt = alt_text([_caption(title, subtitle, page, pages)])
    return Picture(f"pairings-{page}.png", sheet.png(), alt)


def draw_standings(
    title: str,
    subtitle: str,
    tiebreak_names: Sequence[str],
    rows: Sequence[StandingRow],
    *,
    teams: bool = False,
    scores: str | None = None,
    unsaid: Sequence[StandingRow] = (),
    page: int = 1,
    pages: int = 1,
) -> Picture:
    """The first four tie-breaks are shown, or three beside the names of those that decided.

    `scores` heads the main column, where that is not points. The alt text has only the `unsaid`
    rows, which the message leaves out, so that a screen reader hears each row once.
    """
    sheet = Sheet(title, subtitle, _page_text(page, pages))
    decided = any(row.ahead_on for row in rows)
    names = tiebreak_names[: _MOST_TIEBREAKS - decided]
    step = 104 if decided else 112 if len(names) == _MOST_TIEBREAKS else 130
    right = WIDTH - MARGIN - _DECIDER * decided
    columns = [right + 12 - step * back + step // 2 for back in range(len(names), 0, -1)]
    rank, name, points = MARGIN + 26, MARGIN + 84, right - step * len(names) - 36
    decider = right + 18 + _DECIDER // 2
    room = points - 56 - name
    sheet.heading(_("Rank"), rank, 90)
    sheet.heading(_("Team") if teams else _("Player"), name, room, "l")
    sheet.heading(scores or _("Pts"), points, 96, colour=CINNABAR)
    for x, tiebreak in zip(columns, names, strict=True):
        sheet.heading(tiebreak, x, step - 6)
    if decided:
        sheet.heading(_("Ahead on"), decider, _DECIDER)
    for row in rows:
        sheet.next_row()
        if medal := MEDALS.get(row.rank):
            sheet.badge(rank, 52, medal, height=52)
        sheet.text(str(row.rank), rank, 76, 30, INK if medal else MUTED, bold=bool(medal))
        used = sheet.text(row.name, name, room, 36, INK, "l") + 16
        if room - used > 60:
            sheet.text(row.region, name + used, room - used, 25, MUTED, "l")
        sheet.text(row.points, points, 96, 36, CINNABAR, bold=True)
        for x, tiebreak, value in zip(columns, names, row.tiebreaks, strict=False):
            decides = tiebreak == row.ahead_on
            sheet.text(value, x, step - 12, 29, INK if decides else MUTED, bold=decides)
        sheet.label(row.ahead_on, decider, _DECIDER, colour=INK)
    words = [
        _("Rank {rank}: {name}, on {points}.", rank=row.rank, name=row.name, points=row.points)
        for row in unsaid
    ]
    alt = alt_text([_caption(title, subtitle, page, pages), *words])
    return Picture(f"standings-{page}.png", sheet.png(), alt)


def _page_text(page: int, pages: int) -> str:
    return _("Page {page} of {pages}", page=page, pages=pages) if pages > 1 else ""


def _caption(title: str, subtitle: str, page: int, pages: int) -> str:
    parts = filter(None, (title, subtitle, _page_text(page, pages)))
    return _("A table: {caption}.", caption=" · ".join(parts))
