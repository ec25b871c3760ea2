"""Publishing a round, with or without the organiser having seen it first."""

from dataclasses import dataclass
from datetime import datetime

from msgspec.structs import replace

from core.journal import Actor, Fact, RefusedError
from core.pairing import Relaxation
from core.tournament import facts as f
from core.tournament.attendance import roll_absentees
from core.tournament.deadlines import pairing_is_due, round_is_open
from core.tournament.formats import format_of, format_under
from core.tournament.formats.contenders import seeding
from core.tournament.refusals import AttendanceRefusal, Refusal
from core.tournament.regulations import Charter
from core.tournament.requests.base import Request, Role, require, require_sure, require_unpaused
from core.tournament.rosters import short_teams
from core.tournament.schedule import moved, replanned, round_end
from core.tournament.state import Event
from core.tournament.tables import Field, field_of, fitted
from core.tournament.terms import Obstacle


@dataclass(frozen=True)
class Draft(Request):
    """`pairs` were made from `field` away from the lock, so they hold only if it is unchanged."""

    field: Field
    pairs: f.Drafted

    @classmethod
    def check_role(cls, actor: Actor) -> None:
        """An organiser may pair, and so may the bot itself."""
        if actor.account or actor.acting_for:
            require(Role.ORGANISER, actor)

    @classmethod
    def check(cls, event: Event, actor: Actor, now: datetime) -> None:
        """All that can be refused before the work of pairing is done."""
        cls.check_role(actor)
        if not (actor.account or pairing_is_due(event, now)):
            raise RefusedError(Refusal.FIELD_CHANGED)
        if event.is_over:
            raise RefusedError(Refusal.EVENT_OVER)
        format = format_of(event)
        if format.is_played_out(event):
            raise RefusedError(Refusal.NO_MORE_ROUNDS)
        format.check_field(event)

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        self.check(event, actor, now)
        if field_of(event, self.field.options.allow) != self.field:
            raise RefusedError(Refusal.FIELD_CHANGED)
        return self._paired(event, now)

    def _paired(self, event: Event, now: datetime) -> list[Fact]:
        return [self.pairs]


class Publish(Draft):
    @classmethod
    def check(cls, event: Event, actor: Actor, now: datetime) -> None:
        super().check(event, actor, now)
        require_unpaused(event)
        if actor.account and (absent := roll_absentees(event)):
            require_sure(actor, AttendanceRefusal.SURE_TO_CUT_ROLL_SHORT, n=len(absent))
        regulations = fitted(event)
        refitted = regulations.system is not event.regulations.system
        if actor.account and not event.round and (short := short_teams(event)):
            question = (
                Refusal.SURE_OF_SHORT_ROUND_ROBIN if refitted else Refusal.SURE_OF_SHORT_TEAMS
            )
            names = [team.name for team in short]
            require_sure(actor, question, teams=names, rounds=regulations.rounds)
        if actor.account and refitted:
            players = len(format_of(event).contenders.availability(event))
            require_sure(
                actor, Refusal.SURE_OF_ROUND_ROBIN, players=players, rounds=regulations.rounds
            )
        if actor.account and round_is_open(event):
            require_sure(actor, Refusal.SURE_TO_PAIR_PAST, round=event.round)

    def _paired(self, event: Event, now: datetime) -> list[Fact]:
        if event.draft not in (None, self.pairs):
            raise RefusedError(Refusal.FIELD_CHANGED)
        charter, round = replace(event.charter, regulations=fitted(event)), event.round + 1
        format = format_under(charter.regulations)
        facts: list[Fact] = [f.Amended(charter)] if charter != event.charter else []
        if event.round:
            facts += [f.RoundClosed(event.round), *_time_promised(event, now)]
        else:
            teams = self.field.order if format.has_teams else ()
            facts.append(f.Started(tuple(each.number for each in seeding(event)), teams))
        if (times := _dates(event, charter, now)) != event.schedule:
            facts.append(f.Scheduled(times))
        facts.append(f.Published(round, self.pairs.bye))
        fixed = now + charter.regulations.start_after if charter.regulations.back_to_back else None
        return [*facts, *format.seat(event, round, self.pairs.pairs, fixed)]


def _time_promised(event: Event, now: datetime) -> list[Fact]:
    """Games still open in a round that is closed early keep the time that they had."""
    ends = event.schedule[event.round]
    games = (game for game in event.open_games.values() if game.round == event.round)
    return [f.Extended(game.number, ends) for game in games if now < ends]


def _dates(event: Event, charter: Charter, now: datetime) -> tuple[datetime, ...]:
    """The schedule once the next round is published now, be that on time, early or late."""
    times, index = event.schedule, event.round
    if index == 0 and now < times[0]:
        return replanned(charter, event, now)
    if index == len(times) - 1:  # a bracket needs a round more than was planned
        return (*times[:index], now, round_end(charter, now))
    return moved(charter, times, index, now)


@dataclass(frozen=True)
class Swap(Request):
    """Two players of the draft change places. Two opponents change colours.

    In a team event, each stands for their team.
    """

    role = Role.ORGANISER
    entries: tuple[int, int]

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        if (draft := event.draft) is None:
            raise RefusedError(Refusal.NO_DRAFT)
        format = format_under(fitted(event))
        first, second = (format.contenders.of_entry(event, entry) or 0 for entry in self.entries)
        if first == second:
            raise RefusedError(Refusal.SAME_PLAYER)
        if not {first, second} <= {draft.bye}.union(*draft.pairs):
            raise RefusedError(Refusal.NOT_IN_DRAFT)
        if not format.may_swap(event, first, second):
            raise RefusedError(format.why_fixed)
        other = {first: second, second: first}
        pairs = tuple((other.get(red, red), other.get(black, black)) for red, black in draft.pairs)
        for red, black in set(pairs) - set(draft.pairs):
            met = format.contenders.have_met(event, red, black)
            if met or frozenset((red, black)) in event.apart:
                require_sure(actor, Refusal.SURE_OF_REMATCH)
        return [f.Drafted(pairs, other.get(draft.bye or 0, draft.bye))]


@dataclass(frozen=True)
class Stall(Request):
    """The round is due and cannot be paired. The organisers are told, and the bot stops trying."""

    role = Role.BOT
    obstacle: Obstacle
    relaxation: Relaxation | None = None

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        return [f.Stalled(self.obstacle, self.relaxation)] if pairing_is_due(event, now) else []
