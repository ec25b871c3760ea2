"""Entering, leaving and sitting out."""

import unicodedata
from dataclasses import dataclass
from datetime import datetime

from core.crosstable import System
from core.journal import Account, Actor, Fact, RefusedError, Words
from core.tournament import facts as f
from core.tournament import half_byes
from core.tournament.attendance import arrival
from core.tournament.formats import format_of
from core.tournament.refusals import Refusal, StageRefusal
from core.tournament.regulations import MAX_ENTRANTS
from core.tournament.requests.base import (
    Request,
    Role,
    entrant_named,
    entrant_speaking,
    own_entry,
    require_impartial,
    require_sure,
)
from core.tournament.rosters import seat_captain
from core.tournament.state import Entrant, Event
from core.tournament.terms import Departure

BY_AGE = {"older", "younger"}


def name_key(name: str) -> str:
    """Equal for names that people would take for the same."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


@dataclass(frozen=True)
class Join(Request):
    """Enter, change one's details before the start, or come back after leaving."""

    profile: f.Profile
    banned: bool = False

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        entrant = entrant_speaking(event, actor)
        if self.banned or (entrant and entrant.is_expelled):
            raise RefusedError(Refusal.BANNED)
        if entrant and entrant.departure:
            if entrant.departure.fact.how is Departure.REMOVED:
                raise RefusedError(Refusal.SIGNUP_CLOSED)
            return [f.Rejoined(entrant.number)]
        arrived = arrival(event, entrant) if entrant else []
        if entrant and arrived and (event.round or entrant.profile == self.profile):
            return arrived
        if entrant and entrant.profile == self.profile:
            raise RefusedError(Refusal.ALREADY_ENTERED)
        if entrant and event.round:
            raise RefusedError(Refusal.DETAILS_FIXED)
        if entrant is None and event.signup_opened is None:
            raise RefusedError(Refusal.SIGNUP_CLOSED)
        if BY_AGE & set(event.regulations.tiebreaks) and not self.profile.born:
            raise RefusedError(Refusal.BIRTH_YEAR_NEEDED)
        _require_free_names(event, [self.profile], besides=entrant)
        if entrant:
            return [f.Entered(entrant.number, self.profile, entrant.waiting), *arrived]
        _require_room(event, 1)
        entry = event.last_entry + 1
        if not free_places(event):
            return [f.Entered(entry, self.profile, waiting=True)]
        return [f.Entered(entry, self.profile), *seat_captain(event, entry, self.profile.account)]


@dataclass(frozen=True)
class Add(Request):
    """An organiser enters players, past the cap and the close of signup. All of them or none."""

    role = Role.ORGANISER
    profiles: tuple[f.Profile, ...]
    banned: frozenset[Account] = frozenset()

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        if len(self.profiles) == 1 and (known := entrant_like(event, self.profiles[0])):
            if known.waiting:
                _require_room(event, 0)
                return admit(event, known)
            if known.departure and not known.is_expelled:
                return [f.Rejoined(known.number)]
        accounts = set(event.by_account)
        for profile in self.profiles:
            if profile.account in self.banned:
                raise RefusedError(Refusal.PLAYER_BANNED, name=profile.name)
            if profile.account in accounts:
                raise RefusedError(Refusal.PLAYER_ENTERED, name=profile.name)
            accounts.update([profile.account] if profile.account else [])
        _require_free_names(event, list(self.profiles))
        _require_room(event, len(self.profiles))
        first = event.last_entry + 1
        facts: list[Fact] = [f.Entered(*each) for each in enumerate(self.profiles, first)]
        if len(self.profiles) == 1:  # a list names its own teams
            facts += seat_captain(event, first, self.profiles[0].account)
        return facts


@dataclass(frozen=True)
class Correct(Request):
    """An organiser changes an entry's details. Names and ratings are fixed at the start.

    Someone found `by_name` alone may be a namesake who was meant to be added, so that asks first.
    """

    role = Role.ORGANISER
    after_the_finish = True
    entry: int
    profile: f.Profile
    by_name: bool = False

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        entrant = entrant_named(event, self.entry)
        old, new = entrant.profile, self.profile
        if event.round and entrant.start and (old.name, old.rating) != (new.name, new.rating):
            raise RefusedError(Refusal.DETAILS_FIXED)
        _require_free_names(event, [new], besides=entrant)
        if self.by_name:
            require_sure(actor, Refusal.SURE_TO_CORRECT, name=old.name)
        facts: list[Fact] = [f.Entered(self.entry, new, entrant.waiting, corrected=True)]
        if entrant.waiting and not event.is_over:  # adding them is also their admission
            _require_room(event, 0)
            facts += admit(event, entrant)
        return facts


@dataclass(frozen=True)
class Leave(Request):
    reason: Words | None

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        entrant = own_entry(event, actor)
        if entrant.start is None:
            return [f.Scratched(entrant.number)]
        _require_playing(entrant)
        if not self.reason:
            raise RefusedError(Refusal.REASON_NEEDED)
        require_sure(actor, Refusal.SURE_TO_LEAVE)
        return [f.Departed(entrant.number, Departure.LEFT, self.reason)]


@dataclass(frozen=True)
class Remove(Request):
    role = Role.ORGANISER
    entry: int
    reason: Words | None

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        entrant = entrant_named(event, self.entry)
        if entrant.start is None:
            return [f.Scratched(self.entry)]
        _require_playing(entrant)
        if (game := entrant.latest_game) and not game.score:
            require_impartial(event, actor, game)  # it would forfeit that game
        require_sure(actor, Refusal.SURE_TO_REMOVE, name=entrant.profile.name)
        return [f.Departed(self.entry, Departure.REMOVED, self.reason)]


@dataclass(frozen=True)
class Skip(Request):
    round: int | None
    skips: bool = True

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        entrant = own_entry(event, actor)
        _require_playing(entrant)
        if format_of(event).is_closed(event):
            raise RefusedError(format_of(event).why_fixed)
        round = event.round + 1 if self.round is None else self.round
        if not event.round < round <= event.regulations.rounds:
            raise RefusedError(Refusal.NO_SUCH_ROUND, round=round)
        if (round in entrant.skips) == self.skips:
            raise RefusedError(Refusal.ALREADY_SO)
        scores = self.skips and half_byes.is_due(event, entrant, round)
        answer = arrival(event, entrant) if round == event.round + 1 and not self.skips else []
        return [f.Skipped(entrant.number, round, self.skips, scores), *answer]


def admit(event: Event, entrant: Entrant) -> list[Fact]:
    """From the waiting list."""
    seat = seat_captain(event, entrant.number, entrant.profile.account)
    return [f.Admitted(entrant.number), *seat]


def free_places(event: Event) -> int:
    return max(0, event.regulations.cap - sum(not e.departure for e in event.competitors()))


def entrant_like(event: Event, profile: f.Profile) -> Entrant | None:
    if profile.account:
        return event.by_account.get(profile.account)
    key = name_key(profile.name)
    return next((e for e in event.entrants.values() if name_key(e.profile.name) == key), None)


def _require_playing(entrant: Entrant) -> None:
    if entrant.departure or entrant.waiting:
        raise RefusedError(Refusal.NOT_PLAYING)


def _require_room(event: Event, newcomers: int) -> None:
    if event.round and format_of(event).is_closed(event):
        raise RefusedError(format_of(event).why_fixed)
    if event.regulations.system is System.MATCH and len(event.entrants) + newcomers > 2:
        raise RefusedError(StageRefusal.TWO_PLAYERS)
    if len(event.entrants) + newcomers > MAX_ENTRANTS:
        raise RefusedError(Refusal.FULL, limit=MAX_ENTRANTS)


def _require_free_names(
    event: Event, profiles: list[f.Profile], besides: Entrant | None = None
) -> None:
    taken = {name_key(e.profile.name) for e in event.entrants.values() if e is not besides}
    for profile in profiles:
        if (key := name_key(profile.name)) in taken:
            raise RefusedError(Refusal.NAME_TAKEN, name=profile.name)
        taken.add(key)
