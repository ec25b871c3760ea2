"""Creating an event, changing it, and ending it."""

from dataclasses import dataclass
from datetime import datetime

from msgspec.structs import replace

from core.crosstable import System
from core.journal import Account, Actor, Fact, RefusedError, Words
from core.pairing import Engine, FirstRound
from core.tournament import facts as f
from core.tournament.formats import format_of, format_under
from core.tournament.refusals import Refusal, StageRefusal
from core.tournament.regulations import Charter
from core.tournament.requests.base import Request, Role, entrant_named, require_sure
from core.tournament.schedule import moved, plan, replanned
from core.tournament.state import Event
from core.tournament.tables import finish
from core.tournament.terms import Matter


@dataclass(frozen=True)
class Create(Request):
    role = Role.ORGANISER
    charter: Charter
    first_round: datetime
    lots: int
    draft: bool = False

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        _require_workable(self.charter)
        if self.first_round <= now:
            raise RefusedError(Refusal.IN_THE_PAST, time=self.first_round)
        created = f.Created(self.charter, self.lots)
        scheduled = f.Scheduled(plan(self.charter, self.first_round))
        return [created, scheduled] if self.draft else [created, scheduled, f.SignupOpened()]


@dataclass(frozen=True)
class Amend(Request):
    """`was` is the charter that the change was made to, so that two changes cannot lose one."""

    role = Role.ORGANISER
    was: Charter
    charter: Charter
    first_round: datetime | None = None

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        old, new = event.regulations, self.charter.regulations
        if self.was != event.charter:
            raise RefusedError(Refusal.FIELD_CHANGED)
        if event.round and replace(new, review=old.review, text_mode=old.text_mode) != old:
            raise RefusedError(Refusal.FROZEN)
        if event.round and self.charter.clauses != event.charter.clauses:
            raise RefusedError(Refusal.FROZEN)
        if self.charter == event.charter:
            raise RefusedError(Refusal.ALREADY_SO)
        _require_workable(self.charter)
        if new.system is System.MATCH and len(event.entrants) > 2:
            raise RefusedError(StageRefusal.TWO_PLAYERS)
        if new.cap != old.cap and new.cap < len(event.competitors()):
            raise RefusedError(Refusal.CAP_TOO_LOW, players=len(event.competitors()))
        times = event.schedule
        if not event.round:
            first = self.first_round or times[0]
            if first != times[0] and first <= now:
                raise RefusedError(Refusal.IN_THE_PAST, time=first)
            times = replanned(self.charter, event, first)
        rescheduled = [f.Scheduled(times)] if times != event.schedule else []
        return [f.Amended(self.charter), *rescheduled]


def _require_workable(charter: Charter) -> None:
    if charter.regulations.last_start * 2 > charter.regulations.round_length:
        raise RefusedError(Refusal.LAST_START_TOO_LONG)
    regulations = charter.regulations
    if regulations.boards and not format_under(regulations).allows_teams:
        raise RefusedError(StageRefusal.NOT_FOR_TEAMS)
    if regulations.system.is_bracket and (regulations.cut or regulations.playoff):
        raise RefusedError(StageRefusal.ALREADY_A_BRACKET)
    if charter.regulations.second_draw_points >= charter.regulations.win_points:
        raise RefusedError(Refusal.DRAW_WORTH_A_WIN)
    own_way = (
        charter.regulations.regions_apart or charter.regulations.first_round != FirstRound.HALVES
    )
    if charter.regulations.engine is Engine.FIDE and own_way:
        raise RefusedError(Refusal.NOT_DUTCH)


@dataclass(frozen=True)
class SetDate(Request):
    """When a round is published. The one after the last round is when that round ends."""

    role = Role.ORGANISER
    round: int
    time: datetime

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        index = self.round - 1
        if not event.round <= index < len(event.schedule):
            raise RefusedError(Refusal.NO_SUCH_ROUND, round=self.round)
        if self.time <= now:
            raise RefusedError(Refusal.IN_THE_PAST, time=self.time)
        if index:
            earliest = event.schedule[index - 1] + 2 * event.regulations.last_start
            if index == event.round and event.open_games:
                earliest = event.schedule[index]  # players have planned on it
            if self.time <= earliest:
                raise RefusedError(Refusal.TOO_EARLY, time=earliest)
            times = moved(event.charter, event.schedule, index, self.time)
        else:
            times = replanned(event.charter, event, self.time)
        return [f.Scheduled(times, announce=bool(event.round or event.signup_opened))]


@dataclass(frozen=True)
class NameDuty(Request):
    role = Role.ORGANISER
    referees: tuple[Account, ...]

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        return [f.DutyNamed(self.referees)]


@dataclass(frozen=True)
class OpenSignup(Request):
    role = Role.ORGANISER

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        if event.round and format_of(event).is_closed(event):
            raise RefusedError(format_of(event).why_fixed)
        if not format_of(event).has_next_round(event):
            raise RefusedError(Refusal.NO_MORE_ROUNDS)
        return [f.SignupOpened()]


@dataclass(frozen=True)
class KeepApart(Request):
    role = Role.ORGANISER
    entries: tuple[int, int]
    apart: bool = True

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        if format_of(event).has_teams:
            raise RefusedError(Refusal.INDIVIDUALS_ONLY)
        pair = frozenset(entrant_named(event, entry).number for entry in self.entries)
        if len(pair) == 1:
            raise RefusedError(Refusal.SAME_PLAYER)
        if (pair in event.apart) == self.apart:
            raise RefusedError(Refusal.ALREADY_SO)
        return [f.KeptApart(self.entries, self.apart)]


@dataclass(frozen=True)
class Award(Request):
    role = Role.ORGANISER
    after_the_finish = True
    entry: int
    reason: Words

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        if entrant_named(event, self.entry).start is None:
            raise RefusedError(Refusal.NOT_STARTED)
        if any(award.entry == self.entry for award in event.awards):
            raise RefusedError(Refusal.ALREADY_SO)
        return [f.Awarded(self.entry, self.reason)]


@dataclass(frozen=True)
class Finish(Request):
    role = Role.ORGANISER

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        if not event.round:
            raise RefusedError(Refusal.NOT_STARTED)
        if is_unsettled(event):
            raise RefusedError(Refusal.STILL_OPEN)
        if format_of(event).has_next_round(event):
            left = max(1, event.regulations.rounds - event.round)
            require_sure(actor, Refusal.SURE_TO_FINISH, rounds=left)
        return finish(event)


def is_unsettled(event: Event) -> bool:
    """Whether a result could still change: final standings wait for that."""
    disputed = any(case.line.fact.matter is not Matter.CALL for case in event.cases.values())
    return bool(event.open_games or event.late_reports or disputed)


@dataclass(frozen=True)
class Announce(Request):
    role = Role.ORGANISER
    after_the_finish = True
    text: Words

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        return [f.Announced(self.text)]


@dataclass(frozen=True)
class Cancel(Request):
    role = Role.ORGANISER
    reason: Words | None

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        require_sure(actor, Refusal.SURE_TO_CANCEL, name=event.charter.name)
        return [f.Cancelled(self.reason)]
