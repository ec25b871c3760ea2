"""What captains do. An organiser can do it for any team."""

from dataclasses import dataclass
from datetime import datetime

from core.crosstable import System
from core.journal import Account, Actor, Fact, RefusedError, Words
from core.tournament import facts as f
from core.tournament.matches import board_order, can_play, card_is_ready, close_card_cases
from core.tournament.refusals import Refusal
from core.tournament.requests.base import Request, Role, entrant_named, is_of_match, require
from core.tournament.requests.signup import name_key
from core.tournament.state import Event, Match, Team
from core.tournament.terms import Matter

MAX_TEAMS = 999  # what TRF can number


def _require_teams(event: Event) -> None:
    if not event.regulations.boards:
        raise RefusedError(Refusal.NO_TEAMS)


def _require_unstarted(event: Event) -> None:
    if event.round:
        raise RefusedError(Refusal.TEAMS_FIXED)


def _led(event: Event, actor: Actor, number: int | None) -> Team:
    """The team named, or else the actor's own."""
    _require_teams(event)
    own = [team for team in event.teams.values() if team.captain == actor.account]
    team = event.teams.get(number) if number else own[0] if len(own) == 1 else None
    if team is None or not (team in own or actor.organiser):
        raise RefusedError(Refusal.WHICH_TEAM if actor.organiser else Refusal.CAPTAINS_ONLY)
    return team


@dataclass(frozen=True)
class FormTeam(Request):
    """Naming a team that exists changes its captain or region."""

    name: str
    captain: Account
    region: str = ""

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        _require_teams(event)
        teams = event.teams.values()
        known = next((team for team in teams if name_key(team.name) == name_key(self.name)), None)
        if known and not (actor.organiser or known.captain == actor.account):
            raise RefusedError(Refusal.NAME_TAKEN, name=self.name)
        if known:
            rivals = (team.captain for team in teams if team is not known)
            if self.captain != known.captain and self.captain in rivals and not actor.organiser:
                raise RefusedError(Refusal.ONE_TEAM_EACH)
            return [
                f.TeamFormed(known.number, known.name, self.captain, self.region or known.region)
            ]
        _require_unstarted(event)
        if not actor.organiser:
            if event.signup_opened is None:
                raise RefusedError(Refusal.SIGNUP_CLOSED)
            if self.captain != actor.account or any(t.captain == actor.account for t in teams):
                raise RefusedError(Refusal.ONE_TEAM_EACH)
        if len(teams) >= MAX_TEAMS:
            raise RefusedError(Refusal.FULL, limit=MAX_TEAMS)
        return [f.TeamFormed(len(teams) + 1, self.name, self.captain, self.region)]


@dataclass(frozen=True)
class Enrol(Request):
    team: int | None
    entries: tuple[int, ...]

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        team, regulations = _led(event, actor, self.team), event.regulations
        if regulations.fixed_roster or regulations.system is System.SCHEVENINGEN or not team.start:
            _require_unstarted(event)
        for entrant in (entrant_named(event, entry) for entry in self.entries):
            if entrant.waiting or event.team_of(entrant.number):
                raise RefusedError(Refusal.HAS_A_TEAM, name=entrant.profile.name)
        return [f.Rostered(team.number, (*team.roster, *dict.fromkeys(self.entries)))]


@dataclass(frozen=True)
class Release(Request):
    """Before the start, a player can also take themselves off a roster."""

    entry: int

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        _require_unstarted(event)
        if (team := event.team_of(self.entry)) is None:
            raise RefusedError(Refusal.ALREADY_SO)
        if event.entrants[self.entry].profile.account != actor.account:
            _led(event, actor, team.number)
        return [f.Rostered(team.number, tuple(each for each in team.roster if each != self.entry))]


@dataclass(frozen=True)
class DeclareOrder(Request):
    team: int | None
    entries: tuple[int, ...]

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        team = _led(event, actor, self.team)
        _require_unstarted(event)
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
        team, round, regulations = _led(event, actor, self.team), event.round + 1, event.regulations
        if regulations.system is System.SCHEVENINGEN:
            _require_unstarted(event)
        if event.round == regulations.rounds:
            raise RefusedError(Refusal.NO_MORE_ROUNDS)
        if not 0 < len(self.entries) == len(set(self.entries)) <= regulations.boards:
            raise RefusedError(Refusal.LINEUP_SIZE, boards=regulations.boards)
        for entrant in (entrant_named(event, entry) for entry in self.entries):
            if entrant.number not in team.roster or not can_play(entrant, round):
                raise RefusedError(Refusal.NOT_ON_ROSTER, name=entrant.profile.name)
        _require_order(event, self.entries, board_order(event, team))
        return [f.LinedUp(team.number, round, self.entries)]


@dataclass(frozen=True)
class Sign(Request):
    """A captain signs or disputes their card; a referee from neither team countersigns.

    `card` is the line that made the card in front of them, so that nobody signs one unseen.
    """

    after_the_finish = True
    match: int | None
    card: int | None = None
    dispute: Words | None = None

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        _require_teams(event)
        own = {team.number for team in event.teams.values() if team.captain == actor.account}
        mine = [each for each in event.matches.values() if own & set(each.teams)]
        ready = [each for each in mine if card_is_ready(each)]
        match = event.matches.get(self.match) if self.match else next(reversed(ready), None)
        if match is None or not card_is_ready(match) or self.card not in (None, match.card_line):
            raise RefusedError(Refusal.NO_CARD)
        if self.dispute:
            if match not in mine:
                raise RefusedError(Refusal.CAPTAINS_ONLY)
            if is_disputed(event, match):
                raise RefusedError(Refusal.ALREADY_CALLED)
            return [f.Referred(Matter.CARD, None, statement=self.dispute, match=match.number)]
        if match in mine:
            return _by_captain(match, own)
        require(Role.REFEREE, actor)
        if is_of_match(event, actor, match):
            raise RefusedError(Refusal.OWN_GAME)
        if None in match.signed:
            raise RefusedError(Refusal.ALREADY_SO)
        return countersign(event, match)


def _by_captain(match: Match, own: set[int]) -> list[Fact]:
    unsigned = [team for team in match.teams if team not in match.signed]
    facts: list[Fact] = [f.CardSigned(match.number, team) for team in unsigned if team in own]
    if not facts:
        raise RefusedError(Refusal.ALREADY_SO)
    if len(facts) == len(unsigned) and None not in match.signed:
        facts.append(f.Referred(Matter.SIGNATURE, None, match=match.number))
    return facts


def is_disputed(event: Event, match: Match) -> bool:
    return bool(close_card_cases(event, match, Matter.CARD))


def countersign(event: Event, match: Match) -> list[Fact]:
    return [f.CardSigned(match.number, None), *close_card_cases(event, match, Matter.SIGNATURE)]
