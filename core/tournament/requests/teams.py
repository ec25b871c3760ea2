"""What captains do with their team: order, line-up and card. An organiser can act for any."""

from dataclasses import dataclass
from datetime import datetime

from core.journal import Actor, Fact, RefusedError, Words
from core.tournament import facts as f
from core.tournament.formats import format_of
from core.tournament.formats.contenders import can_play
from core.tournament.matches import (
    board_order,
    card_is_ready,
    close_card_cases,
    latest_card,
    teams_led,
)
from core.tournament.refusals import Refusal
from core.tournament.requests.base import Request, Role, entrant_named, is_of_match, require
from core.tournament.state import Event, Match, Team
from core.tournament.terms import Matter


def require_teams(event: Event) -> None:
    if not format_of(event).has_teams:
        raise RefusedError(Refusal.NO_TEAMS)


def require_unstarted(event: Event) -> None:
    if event.round:
        raise RefusedError(Refusal.TEAMS_FIXED)


def team_led(event: Event, actor: Actor, number: int | None) -> Team:
    """The team named, or else the actor's own."""
    require_teams(event)
    own = teams_led(event, actor.account)
    team = event.teams.get(number) if number else own[0] if len(own) == 1 else None
    if team is None or not (team in own or actor.organiser):
        raise RefusedError(Refusal.WHICH_TEAM if actor.organiser else Refusal.CAPTAINS_ONLY)
    return team


@dataclass(frozen=True)
class DeclareOrder(Request):
    team: int | None
    entries: tuple[int, ...]

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        team = team_led(event, actor, self.team)
        require_unstarted(event)
        if sorted(self.entries) != sorted(team.roster):
            raise RefusedError(Refusal.WHOLE_ROSTER)
        proposed = Team(team.number, team.name, team.captain, team.region, self.entries)
        _require_order(event, self.entries, board_order(event, proposed))
        return [f.Rostered(team.number, self.entries)]


def _require_order(event: Event, entries: tuple[int, ...], order: list[int]) -> None:
    for given, right in zip(entries, (each for each in order if each in entries), strict=True):
        if given != right:
            higher, lower = (event.entrants[entry].profile.name for entry in (right, given))
            raise RefusedError(Refusal.OUT_OF_ORDER, higher=higher, lower=lower)


@dataclass(frozen=True)
class LineUp(Request):
    """For the next round, until it is published. A round under way allows no substitution."""

    team: int | None
    entries: tuple[int, ...]

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        team, round, regulations = (
            team_led(event, actor, self.team),
            event.round + 1,
            event.regulations,
        )
        if format_of(event).teams.has_fixed_lineups:
            require_unstarted(event)
        if not format_of(event).has_next_round(event):
            raise RefusedError(Refusal.NO_MORE_ROUNDS)
        if not 0 < len(self.entries) == len(set(self.entries)) <= regulations.boards:
            raise RefusedError(Refusal.LINEUP_SIZE, boards=regulations.boards)
        for entrant in (entrant_named(event, entry) for entry in self.entries):
            if entrant.number not in team.members or not can_play(entrant, round):
                raise RefusedError(Refusal.NOT_ON_ROSTER, name=entrant.profile.name)
        _require_order(event, self.entries, board_order(event, team))
        return [f.LinedUp(team.number, round, self.entries)]


@dataclass(frozen=True)
class SignCard(Request):
    """A captain signs or disputes their card; a referee from neither team countersigns.

    `card` is the line that made the card in front of them, so that nobody signs one unseen.
    Signing withdraws the team's own dispute, and never the other team's.
    """

    after_the_finish = True
    match: int | None
    card: int | None = None
    dispute: Words | None = None

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        require_teams(event)
        own = {team.number for team in teams_led(event, actor.account)}
        mine = [each for each in event.matches.values() if own & set(each.teams)]
        match = event.matches.get(self.match) if self.match else latest_card(event, own)
        if match is None or not card_is_ready(match) or self.card not in (None, match.card_line):
            raise RefusedError(Refusal.NO_CARD)
        if self.dispute:
            if match not in mine:
                raise RefusedError(Refusal.CAPTAINS_ONLY)
            if _own_disputes(event, actor, match, own):
                raise RefusedError(Refusal.ALREADY_CALLED)
            team = next(team for team in match.teams if team in own)
            return [
                f.Referred(Matter.CARD, None, None, self.dispute, match=match.number, team=team)
            ]
        if match in mine:
            withdrawn = map(f.CaseClosed, _own_disputes(event, actor, match, own))
            if facts := [*_by_captain(match, own), *withdrawn]:
                return facts
            raise RefusedError(Refusal.ALREADY_SO)
        require(Role.REFEREE, actor)
        if is_of_match(event, actor, match):
            raise RefusedError(Refusal.OWN_GAME)
        if None in match.signed:
            raise RefusedError(Refusal.ALREADY_SO)
        return countersign(event, match)


def _by_captain(match: Match, own: set[int]) -> list[Fact]:
    unsigned = [team for team in match.teams if team not in match.signed]
    facts: list[Fact] = [f.CardSigned(match.number, team) for team in unsigned if team in own]
    if facts and len(facts) == len(unsigned) and None not in match.signed:
        facts.append(f.Referred(Matter.SIGNATURE, None, match=match.number))
    return facts


def _own_disputes(event: Event, actor: Actor, match: Match, own: set[int]) -> list[int]:
    return [
        seq
        for seq, case in event.cases.items()
        if (case.line.fact.match, case.line.fact.matter) == (match.number, Matter.CARD)
        and (case.line.fact.team in own or case.line.actor == actor.account)
    ]


def is_disputed(event: Event, match: Match) -> bool:
    return bool(close_card_cases(event, match, Matter.CARD))


def countersign(event: Event, match: Match) -> list[Fact]:
    return [f.CardSigned(match.number, None), *close_card_cases(event, match, Matter.SIGNATURE)]
