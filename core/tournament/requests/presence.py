"""Checking in, dropping out of a game and coming back: the two countdowns."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from core.journal import Actor, Fact, Line, RefusedError
from core.sides import Side
from core.tournament import facts as f
from core.tournament.fold.play import STILL_AT_HAND
from core.tournament.outcomes import has_case, refer, time_to_replay
from core.tournament.refusals import Refusal
from core.tournament.requests.arranging import require_unreported
from core.tournament.requests.base import (
    Move,
    Request,
    game_meant,
    require_offboard,
    require_open,
    require_unpaused,
    side_or_official,
)
from core.tournament.silence import CHECK_IN_OPENS
from core.tournament.state import Event, Game
from core.tournament.stops import is_postponed
from core.tournament.terms import Ground, Matter, Timer, Topic

LONGEST_GAME = timedelta(hours=3)  # a check-in older than this shows nothing
GRACE = timedelta(milliseconds=500)  # the rules say "more than", so the last instant is in time

_TIMERS = {Ground.NO_SHOW: Timer.NO_SHOW, Ground.DISCONNECT: Timer.DISCONNECT}


def countdown_loss(game: Game, side: Side) -> Line[f.Decided] | None:
    """The game's result, if it is this side's loss by a countdown."""
    decision = game.decision
    lost = decision and decision.fact.ground in _TIMERS and side in decision.fact.score.losers
    return decision if lost and not game.is_replaced else None


def check_in(game: Game, side: Side, now: datetime) -> list[Fact]:
    """Nothing, unless that player is expected now."""
    sitting = game.sitting
    if sitting.countdown and side in sitting.countdown.awaiting:
        return [f.CheckedIn(game.number, side, sitting.countdown.timer)]
    is_open = sitting.time is not None and now >= sitting.time - CHECK_IN_OPENS
    return [f.CheckedIn(game.number, side)] if is_open and side not in sitting.present else []


@dataclass(frozen=True)
class CheckIn(Move):
    sent: datetime  # by the chat's clock: a message that the bot was slow to read still counts

    def play(self, event: Event, game: Game, side: Side, now: datetime) -> list[Fact]:
        if loss := countdown_loss(game, side):
            return self._after_the_loss(game, side, loss)
        require_open(game)
        if facts := check_in(game, side, now):
            return facts
        if side in game.sitting.present:
            raise RefusedError(Refusal.ALREADY_HERE)
        require_unreported(game)
        if game.sitting.time is None:
            raise RefusedError(Refusal.NO_TIME_AGREED)
        raise RefusedError(Refusal.CHECK_IN_NOT_OPEN, time=game.sitting.time - CHECK_IN_OPENS)

    def _after_the_loss(self, game: Game, side: Side, loss: Line[f.Decided]) -> list[Fact]:
        timer = _TIMERS[loss.fact.ground]
        if self.sent <= loss.at - GRACE:
            back = f.CheckedIn(game.number, side, timer)
            waited = [f.CheckedIn(game.number, s) for s in Side if s not in loss.fact.score.losers]
            return [f.Undone(loss.seq), *waited, back]
        raise RefusedError(Refusal.FORFEITED if timer is Timer.NO_SHOW else Refusal.DISCONNECTED)


@dataclass(frozen=True)
class ReportDrop(Request):
    """`dropped` says who; a player can only mean their opponent."""

    game: int | None
    dropped: Side | None = None

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        game = game_meant(event, actor, self.game)
        reporter = side_or_official(event, actor, game)
        dropped = self.dropped or (reporter.other if reporter else None)
        if dropped is None or dropped is reporter:
            raise RefusedError(Refusal.WHO_DROPPED)
        require_open(game)
        require_unpaused(event)
        require_offboard(game)
        sitting = game.sitting
        if sitting.countdown:
            raise RefusedError(Refusal.COUNTDOWN_RUNNING)
        if Topic.RESULT in game.questions:
            raise RefusedError(Refusal.REPORT_PENDING)
        if has_case(event, game, Matter.DISCONNECT):
            raise RefusedError(Refusal.WITH_REFEREE)
        if sitting.time and now < sitting.time and not sitting.under_way:
            raise RefusedError(Refusal.NOT_BEGUN, time=sitting.time)
        if sitting.drops.count(dropped) > 1:
            return refer(event, game, Matter.DISCONNECT, reporter)
        return [_drop_warning(event, game, dropped, now)]


def _drop_warning(event: Event, game: Game, dropped: Side, now: datetime) -> f.Warned:
    """Someone who checked in and was kept waiting may never have sat down, so is called in full.

    If it was a late opponent who kept them waiting long, only a referee can give the game away.
    """
    sitting = game.sitting
    if not sitting.has_begun(now):
        return f.Warned(game.number, Timer.DISCONNECT, (dropped,), doubt=True)
    came = sitting.present[dropped]
    start = max(*sitting.present.values(), sitting.time or came)
    seen = game.seen.get(dropped, came)
    stood_up = start - max(seen, sitting.time or seen) > STILL_AT_HAND
    regulations = event.regulations
    patience = STILL_AT_HAND if start == sitting.time else regulations.disconnect
    unseated = start - seen > patience and now - start < regulations.no_show
    stale = now - came >= LONGEST_GAME or is_postponed(event, now)
    doubt = stood_up or stale or dropped in sitting.drops
    return f.Warned(game.number, Timer.DISCONNECT, (dropped,), doubt, in_full=stood_up or unseated)


@dataclass(frozen=True)
class Waive(Request):
    """Call off a countdown against the opponent, or the loss that it ended in."""

    game: int | None

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        game = game_meant(event, actor, self.game)
        side = side_or_official(event, actor, game)
        countdown = game.sitting.countdown
        if countdown and side not in countdown.awaiting:
            if side is None and countdown.timer is Timer.NO_SHOW and not actor.referee:
                raise RefusedError(Refusal.NOT_YOUR_GAME)
            return [f.Waived(game.number, countdown.timer)]
        loss = countdown_loss(game, side.other) if side and game.round == event.round else None
        if loss and side not in loss.fact.score.losers:
            waived = f.Waived(game.number, _TIMERS[loss.fact.ground])
            return [waived, f.Undone(loss.seq), *time_to_replay(event, game, now)]
        raise RefusedError(Refusal.NOTHING_TO_WAIVE)
