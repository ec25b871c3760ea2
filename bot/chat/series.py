"""A series of events: its season's table, and when it is repeated."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from bot.chat.pages import paged
from bot.gateway.markup import escape, when
from bot.gateway.posts import Post, Target
from bot.pictures.tables import StandingRow, draw_standings
from bot.text.i18n import _, ngettext, sentences
from bot.text.standings import points_text
from core.season import SeasonRow
from core.server import Server


def season_post(
    series: str, table: Sequence[SeasonRow], events: int, best: int, page: int | None, command: str
) -> Post:
    """`command` asks for this season's table, for the page buttons."""
    shown = paged(table, page)
    heading = ngettext("The season after {n} event", "The season after {n} events", events)
    lines = [
        _(
            "Rank {rank}: {name}, on {points}. Events played: {events}. Won: {wins}.",
            rank=row.rank,
            name=escape(row.name),
            points=points_text(row.points),
            events=row.events,
            wins=row.wins,
        )
        for row in shown.rows
    ]
    rows = [
        StandingRow(r.rank, r.name, r.region, points_text(r.points), (str(r.wins), str(r.events)))
        for r in shown.rows
    ]
    columns = [_("events won"), _("events played")]
    draw = partial(
        draw_standings, series, heading, columns, rows, page=shown.number, pages=shown.count
    )
    footer = shown.footer(_("`season NAME page: {page}`", page=shown.next))
    text = "\n".join([f"**{escape(series)}** · {heading}", _counting_text(best), *lines, footer])
    return Post(text, shown.buttons(command, Target()), [draw])


def _counting_text(best: int) -> str:
    if not best:
        return _("Points from every event count.")
    return ngettext(
        "Each player's best event counts.", "Each player's best {n} events count.", best
    )


def series_text(server: Server, event: int) -> str:
    if (name := server.series.get(event)) is None:
        return ""
    counted = _("It counts in the series {series}, whose table is `season`.", series=escape(name))
    return sentences(counted, _counting_text(server.best[name]))


def repeat_text(server: Server, event: int, now: datetime) -> str:
    repeat = server.repeat_of(event)
    assert repeat
    start = repeat.next_start(now)
    return sentences(
        _(
            "The next starts {start}, and the one after it {later}. I open each signup by myself, "
            "with the settings of the one before. `event repeat stop` ends that.",
            start=when(start),
            later=when(repeat.rule.next_start(start, start)),
        ),
        series_text(server, repeat.events[-1]),
    )
