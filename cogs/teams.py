"""The captain's commands."""

import re
from dataclasses import replace

from bot.chat.pages import paged
from bot.chat.status import next_text
from bot.chat.teams import card_post, names, roster_text
from bot.client import Caipan
from bot.commands.call import Call
from bot.commands.context import entrant_named, event_of, journal_of
from bot.commands.offers import answer_offer, has_offer, team_named
from bot.commands.options import (
    BOARD,
    EVENT,
    MEMBER,
    NAME,
    PAGE,
    PLAYER,
    PROFILE,
    REASON,
    ROUND,
    as_typed,
)
from bot.commands.outcome import acknowledge, submit, write
from bot.commands.spec import Option, Typed, command
from bot.gateway.posts import Post, Target
from bot.text.i18n import N_, _, by_ear
from bot.text.mistakes import MistakeError
from cogs.base import Subject
from core.journal import Account, Words
from core.tournament.facts import CardMade
from core.tournament.formats import format_of
from core.tournament.requests import membership
from core.tournament.requests import teams as request
from core.tournament.requests.signup import name_key
from core.tournament.state import Entrant, Match

TEAM_EVENT = replace(EVENT, prefer=lambda call, event: format_of(event).has_teams)
OFFERING_EVENT = replace(EVENT, prefer=has_offer)


def _players(call: Call, text: str) -> tuple[int, ...]:
    """Between commas, or between spaces where no name has one."""
    parts = re.findall(r"<@!?\d+>|[^,，、<]+", text)
    known = {name_key(each.profile.name) for each in event_of(call).entrants.values()}
    each = (w for part in parts for w in ([part] if name_key(part) in known else part.split()))
    return tuple(entrant_named(call, word).number for word in dict.fromkeys(each) if word.strip())


TEAM = Option(
    "team",
    N_("Which team; a captain need not say"),
    team_named,
    suggest=lambda call: (
        ((t.name, t.name) for t in event_of(call).teams.values()) if call.journal else ()
    ),
    spaces=True,
)
PLAYERS = Option("players", N_("Names or mentions, between commas"), _players, Typed.TEXT, True)
OFFER = Option(
    "offer",
    N_("Its number or its team, if there are several"),
    as_typed,
    Typed.TEXT,
)
CAPTAIN = replace(
    MEMBER,
    name="captain",
    description=N_("The captain; by default you"),
    typed=Typed.FLAG,
)
MATCH = replace(BOARD, name="match", description=N_("The match's number in its round"))


class Teams(Subject):
    @command(
        "team create",
        N_("Enter a team, or change its captain"),
        replace(NAME, description=N_("The team's name"), required=True),
        CAPTAIN,
        PROFILE[0],
        TEAM_EVENT,
    )
    async def create(
        self, call: Call, name: Words, captain: Account | None, region: Words | None
    ) -> None:
        known = len(event_of(call).teams)
        lines = await write(call, membership.FormTeam(str(name), captain, str(region or "")))
        advice = _("Players `join` the event. Invite them with `team add`, and they accept.")
        is_new = len(event_of(call).teams) > known
        # A new team's roster is its captain over again.
        await acknowledge(call, lines[:1] if is_new and by_ear() else lines, advice * is_new)

    @command(
        "team add",
        N_("Invite entered players to your team"),
        PLAYERS,
        TEAM,
        TEAM_EVENT,
    )
    async def add(self, call: Call, players: tuple[int, ...], team: int | None) -> None:
        await submit(call, membership.Enrol(team, players))

    @command(
        "team join",
        N_("Take up a team's invitation, or ask for a place"),
        replace(TEAM, description=N_("The team's name"), typed=Typed.TEXT),
        replace(TEAM_EVENT, delegable=True),
    )
    async def join(self, call: Call, team: int | None) -> None:
        await submit(call, membership.JoinTeam(team))

    @command(
        "team accept",
        N_("Accept an invitation, a captaincy or a player"),
        OFFER,
        replace(OFFERING_EVENT, delegable=True),
    )
    async def accept(self, call: Call, offer: str | None) -> None:
        await answer_offer(call, offer, yes=True)

    @command(
        "team decline",
        N_("Decline an invitation, a captaincy or a player"),
        OFFER,
        replace(OFFERING_EVENT, delegable=True),
    )
    async def decline(self, call: Call, offer: str | None) -> None:
        await answer_offer(call, offer, yes=False)

    @command(
        "team remove",
        N_("Take a player off a roster"),
        replace(PLAYER, typed=Typed.TEXT),
        TEAM_EVENT,
    )
    async def remove(self, call: Call, player: Entrant) -> None:
        await submit(call, membership.Release(player.number))

    @command(
        "team order",
        N_("Order players of equal rating"),
        PLAYERS,
        TEAM,
        TEAM_EVENT,
    )
    async def order(self, call: Call, players: tuple[int, ...], team: int | None) -> None:
        await submit(call, request.DeclareOrder(team, players))

    @command(
        "team lineup",
        N_("Name who plays the next round"),
        PLAYERS,
        TEAM,
        TEAM_EVENT,
    )
    async def lineup(self, call: Call, players: tuple[int, ...], team: int | None) -> None:
        deadline = _("You can change it until the round is published.")
        await submit(call, request.LineUp(team, players), deadline, next_text(event_of(call)))

    @command(
        "team list",
        N_("The teams and their board orders"),
        PAGE,
        TEAM_EVENT,
    )
    async def list(self, call: Call, page: int | None) -> None:
        event = event_of(call)
        shown = paged([*event.teams.values()], page)
        lines = [roster_text(event, team) for team in shown.rows]
        taken = {entry for team in event.teams.values() for entry in team.members}
        if free := [entry for entry in event.entrants if entry not in taken][:40]:
            lines.append(_("In no team: {who}.", who=names(event, free)))
        lines.append(shown.footer(_("`team list page: {page}`", page=shown.next)))
        text = "\n".join(lines).strip() or _("Nobody has entered yet.")
        await call.reply(Post(text, shown.buttons("team list", Target(journal_of(call).id))))

    @command("team card", N_("Show a match's card"), MATCH, ROUND, TEAM_EVENT)
    async def card(self, call: Call, match: int | None, round: int | None) -> None:
        if (found := _match(call, match, round)) is None:
            raise MistakeError(_("Which match? `pairings` gives their numbers."))
        await call.reply(card_post(event_of(call), found))

    @command("team sign", N_("Sign a match's card"), MATCH, ROUND, TEAM_EVENT)
    async def sign(self, call: Call, match: int | None, round: int | None) -> None:
        await _sign(call, match, round, None)

    @command(
        "team dispute",
        N_("Send a match's card to the referees"),
        REASON,
        replace(MATCH, typed=Typed.FLAG),
        ROUND,
        TEAM_EVENT,
    )
    async def dispute(
        self, call: Call, reason: Words, match: int | None, round: int | None
    ) -> None:
        await _sign(call, match, round, reason)


async def _sign(call: Call, table: int | None, round: int | None, dispute: Words | None) -> None:
    """With no match named, a captain means their latest card."""
    match = _match(call, table, round) if table or round or any(call.target[1:]) else None
    number = match.number if match else None
    await submit(call, request.SignCard(number, call.target.line or None, dispute))


def _match(call: Call, table: int | None, round: int | None) -> Match | None:
    event = event_of(call)
    if call.target.line and isinstance(card := event.line(call.target.line).fact, CardMade):
        return event.matches[card.match]
    if not (table or round) and (game := event.games.get(call.target.game)):
        return event.match_of(game)
    own = event.by_account.get(call.account)
    for match in event.round_matches(round or event.round):
        teams = [event.teams[team] for team in match.teams]
        mine = any(t.captain == call.account or (own and own.number in t.roster) for t in teams)
        if match.table == table or (table is None and mine):
            return match
    if table:
        raise MistakeError(_("Which match? `pairings` gives their numbers."))
    return None


async def setup(bot: Caipan) -> None:
    await bot.add_cog(Teams(bot))
