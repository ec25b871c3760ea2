"""An event's brackets, and a game's place in one, as chat posts."""

from dataclasses import replace
from functools import partial

from bot.chat.games import name, named_crosstable
from bot.chat.live import clock_text
from bot.chat.pages import paged
from bot.engine.journals import EventJournal
from bot.gateway.markup import escape
from bot.gateway.posts import Post, Target
from bot.pictures.brackets import draw_bracket
from bot.text.brackets import pool_name, round_name, rounds_text, tie_text
from bot.text.i18n import _, sentences
from bot.text.mistakes import MistakeError
from bot.text.standings import points_text
from core.bracket_sheets import Spot, sheets_of
from core.brackets import Bracket, Pace
from core.sides import BLACK, RED, Side
from core.tournament.brackets import clock_of, meeting_of
from core.tournament.formats import format_of
from core.tournament.formats.pools import divided, section_of
from core.tournament.state import Entrant, Event, Game

MATCHES_A_PAGE = 18


def bracket_post(
    journal: EventJournal,
    page: int | None,
    *,
    start: int | None = None,
    section: str | None = None,
    said: bool = True,
) -> Post:
    """With no page: that of the player's latest match, or else of the section's next.

    `said` is false where only the pictures will be posted, so that their alt text has the matches.
    """
    event = journal.state
    table = named_crosstable(event)
    if not table.brackets:
        if format_of(event).has_bracket(event.regulations):
            raise MistakeError(_("No bracket has been drawn yet. `rules` says who will be in it."))
        raise MistakeError(_("This event has no bracket. `standings` has the places."))
    pages = [(bracket, sheets) for bracket in table.brackets for sheets in _pages(bracket)]
    shown = paged(pages, page or _likeliest(pages, start, section), 1)
    ((bracket, sheets),) = shown.rows
    is_drawn = bracket.section in event.seeds
    title = _("Bracket") if is_drawn else _("The bracket, if nothing changes")
    heading = " · ".join(filter(None, [bracket.section, title]))
    lines = [f"**{escape(heading)}**"]
    ties = sorted((spot.tie for sheet in sheets for spot in sheet), key=lambda tie: tie.number)
    for round, texts in rounds_text(table, bracket, ties).items():
        lines += [f"**{round}**", *map(escape, texts)]
    if bracket.winner:
        lines.append(_("{who} is the winner.", who=escape(table.players[bracket.winner - 1].name)))
    lines.append(shown.footer(_("`bracket page: {page}`", page=shown.next)))
    buttons = shown.buttons("bracket", Target(journal.id))
    light = replace(table, brackets=(), pools=())
    draws = [
        partial(draw_bracket, light, bracket, each, heading, n, said=said)
        for n, each in enumerate(sheets)
    ]
    return Post("\n".join(filter(None, lines)), buttons, [*draws])


def _pages(bracket: Bracket) -> list[list[list[Spot]]]:
    pages: list[list[list[Spot]]] = []
    for sheet in sheets_of(bracket):
        if not pages or sum(map(len, pages[-1])) + len(sheet) > MATCHES_A_PAGE:
            pages.append([])
        pages[-1].append(sheet)
    return pages


def _likeliest(
    pages: list[tuple[Bracket, list[list[Spot]]]], start: int | None, section: str | None
) -> int:
    wanted = pages[0][0].section if section is None else section
    own, live, last = [], [], 1
    for number, (bracket, sheets) in enumerate(pages, 1):
        ties = [spot.tie for sheet in sheets for spot in sheet]
        own += [(tie.number, number) for tie in ties if start and start in tie.players]
        if bracket.section == wanted:
            last = number
            live += [number for tie in ties if tie.winner is None and all(tie.players)]
    return max(own)[1] if own else min(live, default=last)


def game_heading(event: Event, game: Game) -> str:
    """Its section, and its group or its round of the bracket, as far as it has them."""
    meeting = meeting_of(event, game)
    section = _pool_name(event, event.player(game, RED), with_group=meeting is None)
    round = round_name(meeting.slot, meeting.depth, meeting.terms) if meeting else ""
    return escape(" · ".join(filter(None, [section, round])))


def stakes_text(event: Event, game: Game) -> str:
    """Which game of its match this is, the score before it, and any terms of its own."""
    if not ((meeting := meeting_of(event, game)) and (leg := game.line.fact.leg)):
        return ""
    same = [
        each for each in meeting.earlier if (own := each.line.fact.leg) and own.pace is leg.pace
    ]
    number, terms = len(same) + 1, meeting.terms
    if leg.pace is Pace.DECIDER:
        which = _(
            "This game decides the match: {red} has to win, and a draw wins it for {black}.",
            red=name(event, game.player(RED)),
            black=name(event, game.player(BLACK)),
        )
    elif leg.pace is Pace.FAST:
        which = _(
            "The match is level. This is fast game {n} of {games}.",
            n=number,
            games=terms.fast_games,
        )
    else:
        which = _("This is game {n} of {games}.", n=number, games=terms.games) * (terms.games > 1)

    def points(side: Side) -> str:
        seats = ((each.score, each.side_of(game.player(side))) for each in same)
        halves = sum(score.outcome(seat).half_points for score, seat in seats if score and seat)
        own = points_text(halves * event.regulations.scale.draw)
        return f"{name(event, game.player(side))} {own}"

    details = sentences(
        which,
        _("So far: {one}, {other}.", one=points(RED), other=points(BLACK)) if same else "",
        "" if leg.pace is Pace.NORMAL else clock_text(clock_of(event, game)),
    )
    return " · ".join(filter(None, [f"**{game_heading(event, game)}**", details]))


def _pool_name(event: Event, entrant: Entrant, *, with_group: bool) -> str:
    sections, groups = event.regulations.sections, event.regulations.groups
    pools = divided(event, sections, groups) if with_group and groups > 1 else ()
    group = next((group for _section, group, starts, _began in pools if entrant.start in starts), 0)
    return pool_name(section_of(sections, entrant).name, group)


def standing_lines(event: Event, entrant: Entrant) -> list[str]:
    """For `me`: their section, and where they stand in its bracket."""
    section = section_of(event.regulations.sections, entrant).name
    pool = _pool_name(event, entrant, with_group=not event.seeds)
    lines = [_("Your section is {section}.", section=escape(pool))] if pool else []
    if event.round in entrant.pool_byes:
        lines.append(_("You have the bye in round {round}.", round=event.round))
    if section not in event.seeds:
        return lines
    table = named_crosstable(event)
    for bracket in table.brackets:
        if tie := bracket.latest().get(entrant.start or 0):
            round = round_name(tie.slot, bracket.depth, bracket.terms)
            return [*lines, f"{round} · {escape(tie_text(table, bracket, tie))}"]
    return [*lines, _("You are not in the bracket, so you have no more games.")]
