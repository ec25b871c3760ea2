"""Ratings and a player's profile: a sentence a row, with a picture."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import partial
from itertools import starmap

from discord.utils import format_dt

from bot.chat.pages import paged
from bot.gateway.markup import escape
from bot.gateway.posts import Post, Target
from bot.pictures.graph import draw_ratings
from bot.pictures.tables import StandingRow, draw_standings
from bot.text.i18n import _, listed, ngettext, sentences
from bot.text.names import local_word
from core.ratings import Rating, after_idling
from core.tournament.summary import Title
from storage.careers import Appearance, Rated, Rival, Tally

EVENTS_A_PAGE = 8
RIVALS_SHOWN = 5
TITLES_NAMED = 3


def _rating_text(rating: Rating) -> str:
    value = round(rating.value)
    return _("{rating} (provisional)", rating=value) if rating.is_provisional else str(value)


def ratings_post(
    server: str, game: str, ranking: Sequence[Rated], page: int | None, now: datetime
) -> Post:
    shown = paged(list(enumerate(ranking, 1)), page)
    heading = _("Ratings in {game}", game=local_word(game))
    lines, rows = [], []
    for rank, player in shown.rows:
        rating = after_idling(player.rating, now - player.since)
        name, said = escape(player.name), _rating_text(rating)
        lines.append(_("Rank {rank}: {name}, rated {rating}.", rank=rank, name=name, rating=said))
        figure = f"{rating.value:.0f}{'?' * rating.is_provisional}"
        deviation = f"±{rating.deviation:.0f}"
        rows.append(StandingRow(rank, player.name, player.region, figure, (deviation,)))
    draw = partial(
        draw_standings,
        server,
        heading,
        [_("deviation")],
        rows,
        page=shown.number,
        pages=shown.count,
        scores=_("Rating"),
    )
    footer = shown.footer(
        _("`ratings {game} page: {page}`", game=local_word(game), page=shown.next)
    )
    text = "\n".join([f"**{heading}**", *lines, footer])
    return Post(text, shown.buttons(f"ratings {game}", Target()), [draw])


def profile_post(
    game: str,
    history: Sequence[Appearance],
    rivals: Sequence[Rival],
    rank: tuple[int, int] | None,
    *,
    page: int | None,
    command: str,
    now: datetime,
) -> Post:
    """`history` has at least one event. `command` asks for this profile, for the page buttons."""
    name, rated = history[-1].name, [each for each in history if each.rating]
    ratings = [each.rating for each in rated if each.rating]
    lines = [_("**{name}**, in {game}", name=escape(name), game=local_word(game))]
    pictures = []
    if ratings and rank:
        current = after_idling(ratings[-1], now - rated[-1].finished)
        lines.append(
            _(
                "Rated {rating}, give or take {deviation}: rank {rank} of {players}.",
                rating=_rating_text(current),
                deviation=round(current.deviation),
                rank=rank[0],
                players=rank[1],
            )
        )
        total = Tally(*map(sum, zip(*(each.tally for each in rivals), strict=True)))
        lines += [_("Games: {tally}.", tally=_tally_text(total)), course := _course_text(ratings)]
        caption = _("Rating after each event. The band is its deviation.")
        ends = f"{rated[0].finished:%Y-%m-%d}", f"{rated[-1].finished:%Y-%m-%d}"
        alt = sentences(_("A graph of {name}'s rating.", name=name), course)
        title = f"{name} · {current.value:.0f}"
        pictures.append(partial(draw_ratings, title, caption, [Rating(), *ratings], ends, alt))
    else:
        lines.append(_("No rating yet: it comes from played games, when their event finishes."))
    lines += _title_lines(history)
    if named := [each for each in rivals if each.account][:RIVALS_SHOWN]:
        lines += [_("**Most met**"), *map(_rival_text, named)]
    shown = paged([*_with_changes(history)][::-1], page, EVENTS_A_PAGE)
    footer = shown.footer(_("`profile NAME page: {page}`", page=shown.next))
    lines += [_("**Events, the latest first**"), *starmap(_appearance_text, shown.rows), footer]
    return Post("\n".join(lines), shown.buttons(command, Target()), pictures)


def head_to_head_text(name: str, other: str, tally: Tally) -> str:
    names = {"name": escape(name), "other": escape(other)}
    if not any(tally):
        return _("{name} and {other} have no rated game with each other.", **names)
    return _("{name} against {other}: {tally}.", **names, tally=_tally_text(tally))


def _tally_text(tally: Tally) -> str:
    return _("{wins} won, {draws} drawn, {losses} lost", **tally._asdict())


def _rival_text(rival: Rival) -> str:
    return _("Against {name}: {tally}.", name=escape(rival.name), tally=_tally_text(rival.tally))


def _course_text(ratings: Sequence[Rating]) -> str:
    """What the graph shows."""
    values = [round(each.value) for each in ratings]
    return ngettext(
        "From {start} to {end} in {n} event.",
        "From {start} to {end} in {n} events, at best {best} and at worst {worst}.",
        len(values),
        start=round(Rating().value),
        end=values[-1],
        best=max(values),
        worst=min(values),
    )


def _title_lines(history: Sequence[Appearance]) -> list[str]:
    lines = []
    for title in Title:
        if won := [each.event for each in reversed(history) if each.title is title]:
            events = listed([*map(escape, won[:TITLES_NAMED]), *["…"] * (len(won) > TITLES_NAMED)])
            lines.append(
                _("Grandmaster titles: {count} ({events}).", count=len(won), events=events)
                if title is Title.GRANDMASTER
                else _("Master titles: {count} ({events}).", count=len(won), events=events)
            )
    return lines


def _with_changes(history: Sequence[Appearance]) -> Iterator[tuple[Appearance, int]]:
    """Each event, and the rating that the player brought to it."""
    before = Rating()
    for each in history:
        yield each, round(before.value)
        before = each.rating or before


def _appearance_text(event: Appearance, before: int) -> str:
    about = {"event": escape(event.event), "day": format_dt(event.finished, "D")}
    places = {"place": event.place, "players": event.players}
    placed = (
        _("{event}, {day}: place {place} of {players}.", **about, **places)
        if event.place
        else _("{event}, {day}: no place.", **about)
    )
    if event.rating is None:
        return placed
    after = round(event.rating.value)
    change = f"{after - before:+}"
    return sentences(placed, _("Rating {rating} ({change}).", rating=after, change=change))
