"""What players ask of each other before and around a game."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from core.games import GameKind
from core.journal import Actor, Fact, Line, RefusedError, Words
from core.sides import Side
from core.tournament import facts as f
from core.tournament.refusals import Refusal
from core.tournament.requests.base import (
    Move,
    Request,
    game_meant,
    is_involved,
    require_offboard,
    require_open,
    require_unpaused,
)
from core.tournament.schedule import last_start
from core.tournament.state import Event, Game
from core.tournament.terms import Topic

JUST_NOW = timedelta(minutes=10)  # "now" is still a time to agree on, this long after it was said
FAIR_NOTICE = timedelta(hours=2)


@dataclass(frozen=True)
class Propose(Move):
    """One time that the opponent has offered is agreed. Anything else is put to them."""

    time: datetime
    later: tuple[datetime, ...] = ()
    is_range: bool = False

    def play(self, event: Event, game: Game, side: Side, now: datetime) -> list[Fact]:
        require_open(game)
        require_offboard(game)
        require_unreported(game)
        proposal = f.Proposed(game.number, side, self.time, self.later, self.is_range)
        for time in proposal.times:
            _require_playable(event, game, time, now)
        if proposal.times == (game.sitting.time,):
            raise RefusedError(Refusal.ALREADY_SO)
        standing = game.questions.get(Topic.TIME)
        if standing and standing.line.fact == proposal:
            raise RefusedError(Refusal.ALREADY_ASKED)
        if standing and side in standing.awaiting and not self.later:
            answered = f.Answered(game.number, Topic.TIME, standing.line.seq, side, yes=True)
            if standing.line.fact.offers(self.time):
                return [answered, time_agreed(standing.line, now, self.time)]
        return [proposal]


def require_unreported(game: Game) -> None:
    """A report that waits ends the arranging."""
    if game.reports:
        raise RefusedError(Refusal.REPORT_PENDING)


def _require_playable(event: Event, game: Game, time: datetime, now: datetime) -> None:
    require_unpaused(event)
    if time < now - JUST_NOW:
        raise RefusedError(Refusal.IN_THE_PAST, time=time)
    if time > last_start(event, game):
        raise RefusedError(Refusal.OUTSIDE_ROUND, time=time, last=last_start(event, game))


def time_agreed(
    proposal: Line[f.Proposed | f.AdjournmentAsked], now: datetime, picked: datetime | None = None
) -> f.TimeAgreed:
    time = picked or proposal.fact.time
    assert time
    sudden = now - proposal.at > JUST_NOW and time - now < FAIR_NOTICE
    return f.TimeAgreed(proposal.fact.game, time, sudden)


@dataclass(frozen=True)
class Adjourn(Move):
    """With a `time`, and no game under way to stop, it is simply a proposal of that time."""

    reason: Words | None
    time: datetime | None = None

    def play(self, event: Event, game: Game, side: Side, now: datetime) -> list[Fact]:
        require_open(game)
        require_unreported(game)
        standing = game.questions.get(Topic.ADJOURNMENT)
        if standing and self.time in (None, standing.line.fact.time):
            if side not in standing.awaiting or self.time is None:
                raise RefusedError(Refusal.ALREADY_ASKED)
            answered = f.Answered(game.number, Topic.ADJOURNMENT, standing.line.seq, side, yes=True)
            return [answered, *adjournment_agreed(game, standing.line, now)]
        if self.time:
            if not (standing or game.play or game.sitting.under_way):
                return Propose(self.game, self.time).play(event, game, side, now)
            _require_playable(event, game, self.time, now)
        return [f.AdjournmentAsked(game.number, side, self.reason, self.time)]


def adjournment_agreed(game: Game, ask: Line[f.AdjournmentAsked], now: datetime) -> list[Fact]:
    """The game stops. A time agreed for the new game stays, or else the one asked for is agreed."""
    sitting, side, time = game.sitting, ask.fact.side, ask.fact.time
    agreed_since = sitting.agreed_at and sitting.agreed_at > ask.at
    if sitting.time and not sitting.under_way and (agreed_since or (sitting.replay and not time)):
        return [f.Adjourned(game.number, side, sitting.time)]
    agreed = [time_agreed(ask, now)] if time and time >= now - JUST_NOW else []
    return [f.Adjourned(game.number, side, time), *agreed]


@dataclass(frozen=True)
class DemandIronPawns(Move):
    def play(self, event: Event, game: Game, side: Side, now: datetime) -> list[Fact]:
        _require_unasked(game, Topic.IRON_PAWNS)
        if event.regulations.game is not GameKind.XIANGQI:
            raise RefusedError(Refusal.XIANGQI_ONLY)
        if game.iron_pawns:
            raise RefusedError(Refusal.ALREADY_SO)
        if game.play or game.sitting.has_begun(now):
            raise RefusedError(Refusal.UNDER_WAY)
        return [f.IronPawnsDemanded(game.number, side)]


@dataclass(frozen=True)
class OfferWitness(Request):
    game: int

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        game = game_meant(event, actor, self.game)
        if is_involved(event, actor, game) or actor.acting_for or not actor.account:
            raise RefusedError(Refusal.OWN_GAME)
        _require_unasked(game, Topic.WITNESS)
        if game.witness is not None:
            raise RefusedError(Refusal.HAS_WITNESS)
        if actor.referee:
            return [f.WitnessSeated(game.number, actor.account)]
        return [f.WitnessOffered(game.number, actor.account)]


def _require_unasked(game: Game, topic: Topic) -> None:
    require_open(game)
    if topic in game.questions:
        raise RefusedError(Refusal.ALREADY_ASKED)
