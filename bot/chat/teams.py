"""Teams in chat: rosters, matches, cards and the Scheveningen grid."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from bot.chat.games import name, pairing_text, plain_name, score_mark
from bot.engine.journals import EventJournal
from bot.gateway.markup import escape, mention
from bot.gateway.posts import Button, Post, Target
from bot.pictures.grid import draw_grid
from bot.pictures.tables import PairingRow, draw_pairings
from bot.text.i18n import _, listed, ngettext, sentences
from bot.text.standings import points_text
from core.journal import Line
from core.sides import BLACK, RED
from core.tournament import facts as f
from core.tournament.formats import format_of
from core.tournament.matches import board_order, card_is_ready, results_of
from core.tournament.rosters import invited
from core.tournament.state import Event, Game, Match, Team

OFFERS_LISTED = 10


def plain_team(event: Event, team: int) -> str:
    return event.teams[team].name


def team_name(event: Event, team: int) -> str:
    return escape(plain_team(event, team))


def names(event: Event, entries: Iterable[int]) -> str:
    return listed(name(event, entry) for entry in entries)


def roster_text(event: Event, team: Team) -> str:
    roster = _(
        "**{team}**, captain {captain}. Board order: {players}.",
        team=team_name(event, team.number),
        captain=mention(team.captain) if team.captain else _("someone"),
        players=names(event, (e for e in board_order(event, team) if e in team.members)) or "–",
    )
    waiting = names(event, invited(team))
    return sentences(
        roster,
        _("Invited, and yet to answer: {who}.", who=waiting) if waiting else "",
        shortage_text(event, team),
    )


def shortage_text(event: Event, team: Team) -> str:
    short = event.regulations.boards - len(team.members)
    if short <= 0 or event.is_over:
        return ""
    return ngettext("The team is {n} player short.", "The team is {n} players short.", short)


def offer_text(event: Event, offer: f.Invited | f.Applied | f.CaptaincyOffered) -> str:
    team = team_name(event, offer.team)
    if isinstance(offer, f.CaptaincyOffered):
        return _("{who} is asked to be captain of {team}.", who=mention(offer.captain), team=team)
    if isinstance(offer, f.Invited):
        return _("{who} is invited to play for {team}.", who=name(event, offer.entry), team=team)
    return _("{who} asks to play for {team}.", who=name(event, offer.entry), team=team)


def offers_post(journal: EventJournal, offers: list[Line[Any]]) -> Post:
    """Each with the number that answers it, and the first few with buttons."""
    shown = offers[:OFFERS_LISTED]
    lines = [f"`{offer.seq}` {offer_text(journal.state, offer.fact)}" for offer in shown]
    buttons = [
        Button(f"{label} {offer.seq}", command, Target(journal.id, line=offer.seq))
        for offer in shown
        for label, command in ((_("Accept"), "team accept"), (_("Decline"), "team decline"))
    ]
    advice = _("Answer with `team accept NUMBER` or `team decline NUMBER`.")
    return Post("\n".join([*lines, advice]) if shown else "", buttons)


def _points(event: Event, games: Iterable[Game], entries: Iterable[int]) -> float:
    own = set(entries)
    sides = (
        (game.score, side) for game in games for side in (RED, BLACK) if game.player(side) in own
    )
    scale = event.regulations.scale
    return sum(scale.points(score.outcome(side), side) for score, side in sides if score)


def match_score(event: Event, match: Match) -> str:
    rosters = [event.teams[team].roster for team in match.teams]
    totals = (
        _points(event, match.games, roster)
        + len(set(match.walkovers) & set(roster)) * event.regulations.win_points
        for roster in rosters
    )
    return "–".join(points_text(total) for total in totals)


def match_text(event: Event, match: Match) -> str:
    first, second = (team_name(event, team) for team in match.teams)
    heading = _(
        "Match {table}: {first} against {second}.", table=match.table, first=first, second=second
    )
    if results_of(match) is None:
        return heading
    return sentences(heading, _("Result: {score}.", score=match_score(event, match)))


def board_lines(event: Event, match: Match) -> list[str]:
    empty = [_("{who} wins against an empty board.", who=name(event, e)) for e in match.walkovers]
    return [*(pairing_text(event, game) for game in match.games), *empty]


def card_post(event: Event, match: Match) -> Post:
    """In the picture, A and B mark whose player is whose."""
    first, second = (plain_team(event, team) for team in match.teams)

    def player(entry: int) -> tuple[str, str]:
        return plain_name(event, entry), "A" if entry in event.teams[match.teams[0]].roster else "B"

    rows = [
        PairingRow(
            game.board, *player(game.player(RED)), *player(game.player(BLACK)), score_mark(game)
        )
        for game in match.games
    ]
    rows += [PairingRow(None, *player(entry), "–", "", "+ : −") for entry in match.walkovers]
    title = f"{first} (A)  {match_score(event, match)}  {second} (B)"
    subtitle = _("{event}, round {round}: match card", event=event.charter.name, round=match.round)
    signers = [team_name(event, team) if team else _("a referee") for team in (*match.teams, None)]
    waiting = [
        who
        for who, key in zip(signers, (*match.teams, None), strict=True)
        if key not in match.signed
    ]
    if not card_is_ready(match):
        state = _("The card can be signed once every board has its result.")
    elif waiting:
        state = _("Still to sign: {who}.", who=listed(waiting))
    else:
        state = _("Signed by both captains and a referee.")
    heading = sentences(_("Round {round}:", round=match.round), match_text(event, match))
    text = "\n".join([f"**{heading}**", *board_lines(event, match), state])
    return Post(text, pictures=[partial(draw_pairings, title, subtitle, rows, beside=_("Team"))])


def grid_post(event: Event) -> Post:
    first, second = (event.teams[team] for team in event.matches[1].teams)
    down, across = (format_of(event).teams.lineup(event, team, 1) for team in (first, second))
    games = list(event.games.values())

    def scored(entries: list[int], among: Iterable[Game]) -> str:
        return points_text(_points(event, among, entries))

    def cell(entry: int, opponent: int) -> str:
        met = [game for game in event.entrants[entry].games.values() if game.side_of(opponent)]
        return scored([entry], met) if met and met[0].score else "·"

    columns = [plain_name(event, entry) for entry in across]
    rows = [[plain_name(event, e), *(cell(e, o) for o in across), scored([e], games)] for e in down]
    totals = [scored([entry], games) for entry in across]
    lines = [
        _(
            "{who}: {points} in all. Against each: {results}.",
            who=who,
            points=total,
            results=listed(
                f"{other} {value}"
                for other, value in zip(columns, cells, strict=True)
                if value != "·"
            )
            or "–",
        )
        for who, *cells, total in rows
    ]
    theirs = listed(f"{who} {total}" for who, total in zip(columns, totals, strict=True))
    lines.append(
        _("Totals for {team}: {totals}.", team=plain_team(event, second.number), totals=theirs)
    )
    rows.append([plain_team(event, second.number), *totals, ""])
    score = f"{scored(down, games)}–{scored(across, games)}"
    subtitle = f"{plain_team(event, first.number)}  {score}  {plain_team(event, second.number)}"
    draw = partial(draw_grid, event.charter.name, subtitle, [*columns, _("Pts")], rows)
    return Post("\n".join(map(escape, lines)), pictures=[draw])
