"""Forming teams. Nobody joins or leads one without their own word or an organiser's."""

from dataclasses import dataclass
from datetime import datetime

from core.journal import Account, Actor, Fact, Line, RefusedError, is_line_of
from core.tournament import facts as f
from core.tournament.formats import format_of
from core.tournament.matches import teams_led
from core.tournament.outcomes import settle
from core.tournament.refusals import Refusal
from core.tournament.requests.base import (
    Request,
    entrant_named,
    entrant_speaking,
    own_entry,
    require_sure,
)
from core.tournament.requests.signup import name_key
from core.tournament.requests.teams import require_teams, require_unstarted, team_led
from core.tournament.rosters import (
    held_game,
    offer_for,
    offers_awaiting,
    open_offers,
    with_members,
    without_member,
)
from core.tournament.state import Entrant, Event, Offer, Team
from core.tournament.terms import Ground, Score

MAX_TEAMS = 999  # what TRF can number


@dataclass(frozen=True)
class FormTeam(Request):
    """Naming a team that exists changes its region, or passes it to another captain.

    With `plays`, a captain who has entered is put on the roster.
    """

    name: str
    captain: Account | None = None
    region: str = ""
    plays: bool = True

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        require_teams(event)
        teams, own = event.teams.values(), actor.account or Account(0)
        if known := next((t for t in teams if name_key(t.name) == name_key(self.name)), None):
            return self._change(event, actor, known)
        require_unstarted(event)
        if not actor.organiser:
            if event.signup_opened is None:
                raise RefusedError(Refusal.SIGNUP_CLOSED)
            if self.captain not in (None, own) or teams_led(event, own):
                raise RefusedError(Refusal.ONE_TEAM_EACH)
        if len(teams) >= MAX_TEAMS:
            raise RefusedError(Refusal.FULL, limit=MAX_TEAMS)
        team = Team(len(teams) + 1, self.name, self.captain or own, self.region)
        facts = _appoint(event, team, team.captain, team.region)
        return facts if self.plays else facts[:1]

    def _change(self, event: Event, actor: Actor, team: Team) -> list[Fact]:
        if not (actor.organiser or team.captain == actor.account):
            raise RefusedError(Refusal.NAME_TAKEN, name=self.name)
        region = self.region or team.region
        kept = f.TeamFormed(team.number, team.name, team.captain, region)
        if self.captain is None:
            return [kept]
        offers = [o for o in team.offers.values() if is_line_of(o, f.CaptaincyOffered)]
        withdrawn: list[Fact] = [f.OfferClosed(team.number, offer.seq) for offer in offers]
        if self.captain == team.captain:
            return [*withdrawn, kept]
        if actor.organiser:
            return _appoint(event, team, self.captain, region)
        if teams_led(event, self.captain):
            raise RefusedError(Refusal.ONE_TEAM_EACH)
        if any(offer.fact.captain == self.captain for offer in offers):
            raise RefusedError(Refusal.ALREADY_ASKED)
        moved = [kept] if region != team.region else []
        return [*withdrawn, *moved, f.CaptaincyOffered(team.number, self.captain)]


def _appoint(event: Event, team: Team, captain: Account, region: str) -> list[Fact]:
    facts: list[Fact] = [f.TeamFormed(team.number, team.name, captain, region)]
    entrant = event.by_account.get(captain)
    if entrant and not (event.round or entrant.waiting or event.team_of(entrant.number)):
        facts.append(with_members(team, entrant.number))
    return facts


@dataclass(frozen=True)
class Enrol(Request):
    """An organiser puts players in a team. A captain invites those who have not asked to join."""

    team: int | None
    entries: tuple[int, ...]

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        team = team_led(event, actor, self.team)
        joining, inviting = [], []
        for entrant in (entrant_named(event, each) for each in dict.fromkeys(self.entries)):
            entry = entrant.number
            if entry in team.members:
                continue
            _require_place(event, team, entrant)
            own = entrant.profile.account == actor.account
            if actor.organiser or own or offer_for(team, f.Applied, entry):
                joining.append(entry)
            elif not offer_for(team, f.Invited, entry):
                inviting.append(entry)
        if not (joining or inviting):
            asked = set(self.entries) - set(team.members)
            if asked:
                raise RefusedError(Refusal.ALREADY_ASKED)
            joining = list(self.entries)
        invitations = [f.Invited(team.number, entry) for entry in inviting]
        return [*([with_members(team, *joining)] if joining else []), *invitations]


def _require_place(event: Event, team: Team, entrant: Entrant) -> None:
    """An invitation from before the start can be taken up after it, even on a fixed roster."""
    regulations = event.regulations
    invitation = offer_for(team, f.Invited, entrant.number)
    fixed = regulations.fixed_roster and not invitation and entrant.number not in team.roster
    if fixed or format_of(event).teams.has_fixed_lineups or not team.start:
        require_unstarted(event)
    if entrant.waiting or event.team_of(entrant.number) not in (None, team):
        raise RefusedError(Refusal.HAS_A_TEAM, name=entrant.profile.name)


@dataclass(frozen=True)
class JoinTeam(Request):
    """A player takes up a team's invitation, or else asks its captain for a place."""

    team: int | None

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        require_teams(event)
        entrant = own_entry(event, actor)
        inviting = [t for t in event.teams.values() if offer_for(t, f.Invited, entrant.number)]
        if self.team is None and len(inviting) != 1:
            raise RefusedError(Refusal.NAME_THE_TEAM)
        team = event.teams[self.team] if self.team else inviting[0]
        if entrant.number in team.members:
            raise RefusedError(Refusal.ALREADY_SO)
        _require_place(event, team, entrant)
        if team in inviting or team.captain == entrant.profile.account:
            return [with_members(team, entrant.number)]
        if offer_for(team, f.Applied, entrant.number):
            raise RefusedError(Refusal.ALREADY_ASKED)
        return [f.Applied(team.number, entrant.number)]


@dataclass(frozen=True)
class AnswerOffer(Request):
    """To the offer on that `line`, or else the only one that waits for the actor."""

    yes: bool
    line: int | None = None
    team: int | None = None

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        offer = self._offer(event, actor)
        team = event.teams[offer.fact.team]
        if not self.yes:
            return _decline(event, actor, team, offer)
        if isinstance(offer.fact, f.CaptaincyOffered):
            if teams_led(event, offer.fact.captain):
                raise RefusedError(Refusal.ONE_TEAM_EACH)
            return _appoint(event, team, offer.fact.captain, team.region)
        _require_place(event, team, event.entrants[offer.fact.entry])
        return [with_members(team, offer.fact.entry)]

    def _offer(self, event: Event, actor: Actor) -> Line[Offer]:
        require_teams(event)
        entrant = entrant_speaking(event, actor)
        account = entrant.profile.account if entrant else actor.account
        offers = [
            offer
            for offer in offers_awaiting(event, account, entrant.number if entrant else None)
            if self.line in (None, offer.seq) and self.team in (None, offer.fact.team)
            # A referee who relays a player's word cannot make them captain.
            if actor.acting_for is None or not isinstance(offer.fact, f.CaptaincyOffered)
        ]
        if len(offers) != 1:
            raise RefusedError(Refusal.SEVERAL_OFFERS if offers else Refusal.NO_OFFER)
        return offers[0]


def _decline(event: Event, actor: Actor, team: Team, offer: Line[Offer]) -> list[Fact]:
    """A board that was held for them is lost to the team, as an empty one would have been."""
    facts: list[Fact] = [f.OfferClosed(team.number, offer.seq)]
    entry = offer.fact.entry if isinstance(offer.fact, f.Invited) else 0
    if (game := held_game(event, team, entry)) is None:
        return facts
    if not game.score and (side := game.side_of(entry)):
        require_sure(actor, Refusal.SURE_TO_GIVE_UP_BOARD, board=game.board, team=team.name)
        facts += settle(event, game, Score.forfeit_by(side), Ground.WITHDRAWAL)
    return [*facts, without_member(event, team, entry, forfeiting=True)]


@dataclass(frozen=True)
class Release(Request):
    """Take a player off a roster, or take back an offer that has had no answer.

    Before the start, the player or the captain may do it; after it, only an organiser.
    """

    entry: int

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        require_teams(event)
        own = entrant_named(event, self.entry).profile.account == actor.account
        offers = [o for o in open_offers(event) if getattr(o.fact, "entry", None) == self.entry]
        closed: list[Fact] = [
            f.OfferClosed(offer.fact.team, offer.seq)
            for offer in offers
            if own or actor.organiser or event.teams[offer.fact.team].captain == actor.account
        ]
        if (team := event.team_of(self.entry)) is None:
            if not closed:
                raise RefusedError(Refusal.CAPTAINS_ONLY if offers else Refusal.ALREADY_SO)
            return closed
        if own and held_game(event, team, self.entry):
            return AnswerOffer(yes=False, team=team.number).facts(event, actor, now)
        if not own:
            team_led(event, actor, team.number)
        if event.round and not actor.organiser:
            raise RefusedError(Refusal.ROSTER_STARTED)
        if format_of(event).teams.has_fixed_lineups and event.entrants[self.entry].games:
            require_unstarted(event)
        roster = without_member(event, team, self.entry)
        if not closed and (roster.roster, set(roster.non_members)) == (
            team.roster,
            set(team.non_members),
        ):
            raise RefusedError(Refusal.ALREADY_SO)
        return [*closed, roster]
