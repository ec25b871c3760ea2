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
    time: datetime

    def play(self, event: Event, game: Game, side: Side, now: datetime) -> list[Fact]:
        require_open(game)
        require_unpaused(event)
        require_offboard(game)
        if self.time < now - JUST_NOW:
            raise RefusedError(Refusal.IN_THE_PAST, time=self.time)
        if self.time > last_start(event, game):
            raise RefusedError(Refusal.OUTSIDE_ROUND, time=self.time, last=last_start(event, game))
        if self.time == game.sitting.time:
            raise RefusedError(Refusal.ALREADY_SO)
        standing = game.questions.get(Topic.TIME)
        if standing is None or standing.line.fact.time != self.time:
            return [f.Proposed(game.number, side, self.time)]
        if side not in standing.awaiting:
            raise RefusedError(Refusal.ALREADY_ASKED)
        return [
            f.Answered(game.number, Topic.TIME, standing.line.seq, side, yes=True),
            time_agreed(standing.line, now),
        ]


def time_agreed(proposal: Line[f.Proposed], now: datetime) -> f.TimeAgreed:
    time = proposal.fact.time
    sudden = now - proposal.at > JUST_NOW and time - now < FAIR_NOTICE
    return f.TimeAgreed(proposal.fact.game, time, sudden)


@dataclass(frozen=True)
class Adjourn(Move):
    reason: Words | None

    def play(self, event: Event, game: Game, side: Side, now: datetime) -> list[Fact]:
        _require_unasked(game, Topic.ADJOURNMENT)
        if game.reports:
            raise RefusedError(Refusal.REPORT_PENDING)
        return [f.AdjournmentAsked(game.number, side, self.reason)]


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
