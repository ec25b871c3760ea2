"""Pairings, standings and dates: a sentence a row, with a picture of the same page."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from bot.chat.brackets import game_heading
from bot.chat.games import (
    pairing_text,
    plain_name,
    player,
    score_mark,
    thread_link,
)
from bot.chat.pages import Page, paged
from bot.chat.rankings import ranking
from bot.chat.teams import board_lines, grid_post, match_score, match_text, plain_team
from bot.engine.journals import EventJournal
from bot.engine.workers import Workers
from bot.gateway.markup import escape, when
from bot.gateway.posts import Post, Target
from bot.pictures.tables import PAGE_ROWS, PairingRow, StandingRow, draw_pairings, draw_standings
from bot.text.brackets import pool_name
from bot.text.deciders import deciding_keys, place_text, telling_keys
from bot.text.i18n import _, by_ear, sentences
from bot.text.mistakes import MistakeError
from bot.text.standings import points_text, standing_text, tiebreak_name, tiebreak_text
from core.crosstable import Crosstable
from core.sides import BLACK, RED, Side
from core.standings import Standing
from core.tournament.formats import format_of
from core.tournament.matches import results_of
from core.tournament.state import Entrant, Event, Game, Match, Phase
from core.tournament.tables import points_after

BRIEF_ROWS = 5
TIEBREAKS_SHOWN = 3
DATES_LISTED = 12
POOLS_LISTED = 8


def points_of(event: Event, entrant: Entrant, rounds: int) -> str:
    """After so many rounds."""
    return points_text(points_after(event, entrant, rounds))


def pairings_post(journal: EventJournal, round: int, page: int | None) -> Post:
    event = journal.state
    has_teams = format_of(event).has_teams
    if has_teams:
        boards = event.regulations.boards
        shown: Page[Any] = paged(event.round_matches(round), page, min(PAGE_ROWS, 40 // boards))
        bye = event.team_byes.get(round) and plain_team(event, event.team_byes[round])
        lines, rows = _match_rows(event, shown.rows)
    else:
        shown = paged(event.round_games(round), page)
        bye = event.byes.get(round) and plain_name(event, event.byes[round])
        lines, rows = _game_rows(journal, shown.rows)
    sitter = bye if bye and shown.number == shown.count else None
    lines += [_("{who} has the bye.", who=escape(sitter))] if sitter else []
    draw = partial(
        draw_pairings,
        event.charter.name,
        _("Pairings for round {round}", round=round),
        rows,
        bye=sitter,
        matches=has_teams,
        page=shown.number,
        pages=shown.count,
    )
    command = f"pairings {round}"
    footer = shown.footer(_("`pairings {round} page: {page}`", round=round, page=shown.next))
    text = "\n".join([*lines, footer]).strip()
    return Post(text, shown.buttons(command, Target(journal.id)), [draw])


def _game_rows(journal: EventJournal, games: Sequence[Game]) -> tuple[list[str], list[PairingRow]]:
    event = journal.state

    def seat(game: Game, side: Side) -> tuple[str, str]:
        entrant = event.player(game, side)
        return plain_name(event, entrant.number), points_of(event, entrant, game.round - 1)

    def line(game: Game) -> str:
        if not by_ear():
            return f"{pairing_text(event, game)} {thread_link(journal, game)}".strip()
        if game.score:
            return pairing_text(event, game)
        red, black = (player(event, game, side) for side in Side)
        return _("Board {board}, {red} against {black}.", board=game.board, red=red, black=black)

    lines = [_("The first named has {First}.")] if by_ear() and games else []
    for heading, run in groupby(games, partial(game_heading, event)):
        lines += [f"**{heading}**"] if heading else []
        lines += map(line, run)
    return lines, [
        PairingRow(g.board, *seat(g, RED), *seat(g, BLACK), score_mark(g)) for g in games
    ]


def _match_rows(event: Event, matches: Sequence[Match]) -> tuple[list[str], list[PairingRow]]:
    lines, rows = [], []
    for match in matches:
        lines += [f"**{match_text(event, match)}**", *board_lines(event, match)]
        first, second = (plain_team(event, team) for team in match.teams)
        score = "" if results_of(match) is None else match_score(event, match)
        rows.append(PairingRow(match.table, first, "", second, "", score))
    return lines, rows


async def standings_post(
    workers: Workers,
    journal: EventJournal,
    round: int,
    page: int | None,
    *,
    brief: bool = False,
    players: bool = False,
) -> Post:
    """`brief` reads out the leaders only, and leaves their tie-breaks' values to the picture.

    A team event ranks its teams, unless `players`.
    """
    event = journal.state
    teams = format_of(event).has_teams and not players
    if event.phase is Phase.FINISHED and round == event.round:
        heading = _("Final standings")
    elif any(game.round <= round for game in event.open_games.values()):
        heading = _("Standings in round {round}, with games still open", round=round)
    else:
        heading = _("Standings after round {round}", round=round)
    table, ranked = await ranking(workers, event, round, teams=teams)
    pools = [list(run) for _pool, run in groupby(ranked, lambda each: (each.section, each.group))]
    pages = [pool[at : at + PAGE_ROWS] for pool in pools for at in range(0, len(pool), PAGE_ROWS)]
    chosen = paged(pages, page, 1)
    shown = Page(chosen.rows[0], chosen.number, chosen.count)
    deciders = {start: key for pool in pools for start, key in deciding_keys(pool).items()}
    heading = " · ".join(filter(None, [heading, _pool_of(shown.rows[0])]))
    keys = telling_keys(shown.rows, deciders, TIEBREAKS_SHOWN)
    rows = [_standing_row(table, each, keys, deciders.get(each.start)) for each in shown.rows]
    names = [tiebreak_name(key) for key in keys]
    lines = [
        escape(
            standing_text(row.name, standing, 0, teams=teams)
            if brief and by_ear()
            else place_text(
                row.name, standing, () if brief else keys, deciders.get(standing.start), teams=teams
            )
        )
        for row, standing in zip(rows[: BRIEF_ROWS if brief else None], shown.rows, strict=False)
    ]
    command = f"standings {round} players: yes" if players else f"standings {round}"
    another = (
        _("`standings {round} players: yes page: {page}`", round=round, page=shown.next)
        if players
        else _("`standings {round} page: {page}`", round=round, page=shown.next)
    )
    footer = (
        _("`standings` reads out the rest.") if len(lines) < len(rows) else shown.footer(another)
    )
    draw = partial(
        draw_standings,
        event.charter.name,
        heading,
        names,
        rows,
        teams=teams,
        scores=_("Match pts") if teams else "",
        unsaid=rows[len(lines) :],
        page=shown.number,
        pages=shown.count,
    )
    others = [
        _leaders(table, pool, deciders) for pool in pools[1:POOLS_LISTED] if shown.number == 1
    ]
    grid = grid_post(event) if teams and format_of(event).is_one_match else Post("")
    text = "\n".join(filter(None, [f"**{escape(heading)}**", *lines, *others, footer, grid.text]))
    return Post(text, shown.buttons(command, Target(journal.id)), [draw, *grid.pictures])


def _pool_of(standing: Standing) -> str:
    return pool_name(standing.section, standing.group)


def _leaders(table: Crosstable, pool: Sequence[Standing], deciders: Mapping[int, str]) -> str:
    lines = (
        place_text(table.players[each.start - 1].name, each, (), deciders.get(each.start))
        for each in pool[:3]
    )
    return "\n".join([f"**{escape(_pool_of(pool[0]))}**", *map(escape, lines)])


def _standing_row(
    table: Crosstable, standing: Standing, keys: Sequence[str], decider: str | None
) -> StandingRow:
    player = table.players[standing.start - 1]
    values = tuple(tiebreak_text(key, standing.tiebreaks[key]) for key in keys)
    return StandingRow(
        standing.rank,
        player.name,
        player.region,
        points_text(standing.points),
        values,
        tiebreak_name(decider) if decider else "",
    )


def dates_text(event: Event) -> str:
    """The dates still to come."""
    *starts, end = event.schedule
    upcoming = list(enumerate(starts, 1))[event.round :][:DATES_LISTED]
    lines = [_("Round {round} is published {time}.", round=n, time=when(t)) for n, t in upcoming]
    if event.regulations.back_to_back:
        return sentences(*lines[:1], _("Each round follows as soon as the last has ended."))
    if format_of(event).has_bracket(event.regulations):
        more = _("More rounds follow at the same pace, for as long as the bracket needs.")
        return "\n".join([*(lines if event.regulations.has_stages else lines[:1]), more])
    return "\n".join([*lines, _("The last round ends {time}.", time=when(end))])


def published_round(event: Event, round: int | None) -> int:
    """The round asked for, by default the current one."""
    if not 0 < (round or event.round) <= event.round:
        raise MistakeError(sentences(_("That round has not been published."), dates_text(event)))
    return round or event.round
