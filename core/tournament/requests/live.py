"""Playing a game in its thread. Its rules are the kit's business; turns and time are kept here."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from core.games import Finding, Moves
from core.journal import Actor, Fact, RefusedError, UnsureError, Words
from core.sides import Result, Side
from core.tournament import facts as f
from core.tournament.clocks import allowance, charge, out_of_time, spent
from core.tournament.formats import format_of
from core.tournament.outcomes import grant_claim, settle
from core.tournament.refusals import Refusal
from core.tournament.regulations import Charter, TimeControl
from core.tournament.requests.answers import agree
from core.tournament.requests.base import (
    Move,
    RefereeRequest,
    Request,
    Role,
    entrant_named,
    require_impartial_to,
    require_open,
    require_unpaused,
)
from core.tournament.requests.presence import check_in
from core.tournament.state import Event, Game, Play
from core.tournament.terms import Ground, Offence, Score, Topic

CASUAL_SEASON = timedelta(days=3_650)  # a casual game has no round to end


@dataclass(frozen=True)
class Challenge(Request):
    """A casual game: a journal of its own, with two entries and one board."""

    charter: Charter
    red: f.Profile
    black: f.Profile
    opening: Moves

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        if self.red.account == self.black.account:
            raise RefusedError(Refusal.SAME_PLAYER)
        side = Side.RED if self.red.account == actor.account else Side.BLACK
        return [
            f.Created(self.charter, lots=0),
            f.Scheduled((now, now + CASUAL_SEASON)),
            f.Entered(1, self.red),
            f.Entered(2, self.black),
            f.Started((1, 2)),
            f.Published(1, None),
            f.Paired(1, 1, 1, 1, 2),
            f.PlayAsked(1, side, self.opening),
        ]


def ask_or_agree(event: Event, game: Game, ask: f.Ask, now: datetime) -> list[Fact]:
    """Asking for what the opponent has just asked for is agreeing to it."""
    standing = game.questions.get(ask.topic)
    if standing is None or type(standing.line.fact) is not type(ask):
        return [ask]
    if ask.side not in standing.awaiting:
        raise RefusedError(Refusal.ALREADY_ASKED)
    answered = f.Answered(game.number, ask.topic, standing.line.seq, ask.side, yes=True)
    return [answered, *agree(event, game, standing, now)]


def live(game: Game) -> Play:
    require_open(game)
    if game.play is None:
        raise RefusedError(Refusal.NOT_LIVE)
    return game.play


@dataclass(frozen=True)
class AskToPlay(Move):
    opening: Moves

    def play(self, event: Event, game: Game, side: Side, now: datetime) -> list[Fact]:
        require_open(game)
        require_unpaused(event)
        if game.play:
            raise RefusedError(Refusal.LIVE)
        if game.reports:
            raise RefusedError(Refusal.REPORT_PENDING)
        facts = ask_or_agree(event, game, f.PlayAsked(game.number, side, self.opening), now)
        return facts if isinstance(facts[-1], f.PlayBegan) else check_in(game, side, now) + facts


@dataclass(frozen=True)
class TypedTurn(Move):
    """Something typed on one's turn in the position `before`. Later messages have higher stamps."""

    before: Moves
    stamp: int
    sent: datetime

    def _own_turn(self, event: Event, game: Game, side: Side) -> Play:
        play = game.play if self._beat_the_flag(event, game) else live(game)
        if play is None or self.stamp <= play.stamp or self.before.line != play.moves.line:
            raise RefusedError(Refusal.STALE_MOVE)
        if side is not play.turn:
            raise RefusedError(Refusal.NOT_YOUR_TURN)
        if not play.running:
            raise RefusedError(Refusal.CLOCK_STOPPED)
        return play

    def _beat_the_flag(self, event: Event, game: Game) -> bool:
        play, decision = game.play, game.decision
        flagged = decision is not None and decision.fact.ground is Ground.TIME
        return bool(play and flagged and charge(play, self.sent) <= allowance(event, game, play))


@dataclass(frozen=True)
class PlayMove(TypedTurn):
    """`result`, `finding` and `claimable` are what the kit makes of the position after it."""

    after_the_finish = True
    move: str
    result: Result | None = None
    finding: Finding | None = None
    claimable: bool = False
    sure: bool = False

    def play(self, event: Event, game: Game, side: Side, now: datetime) -> list[Fact]:
        play = self._own_turn(event, game, side)
        time = charge(play, self.sent)
        if time > allowance(event, game, play):
            return out_of_time(event, game, play)
        ends = self.result or (self.finding and self.finding.result)
        if ends is Result.win_for(side.other) and not self.sure:
            raise UnsureError(Refusal.SURE_TO_LOSE)
        facts: list[Fact] = [f.Undone(game.decision.seq)] if game.decision else []
        facts.append(f.Moved(game.number, side, self.move, time, self.stamp, self.claimable))
        if self.result:
            return facts + settle(event, game, Score(self.result), Ground.BOARD)
        return facts + (grant_claim(event, game, side.other, self.finding) if self.finding else [])


@dataclass(frozen=True)
class Misplay(TypedTurn):
    """An illegal move. It is refused either way, and a foul only where the event says so."""

    def play(self, event: Event, game: Game, side: Side, now: datetime) -> list[Fact]:
        self._own_turn(event, game, side)
        if not event.regulations.illegal_is_foul:
            return []
        foul = f.Penalised(game.player(side), game.number, Offence.ILLEGAL_MOVE)
        return [f.Misplayed(game.number, side, self.stamp), foul]


@dataclass(frozen=True)
class OfferDraw(Move):
    sure: bool = False

    def play(self, event: Event, game: Game, side: Side, now: datetime) -> list[Fact]:
        offers = live(game).offers
        facts = ask_or_agree(event, game, f.DrawOffered(game.number, side), now)
        pesters = offers.count(side) + 1 - offers.count(side.other) >= 2
        if pesters and Topic.DRAW not in game.questions and format_of(event).has_referees:
            if not self.sure:
                raise UnsureError(Refusal.SURE_TO_PESTER)
            facts.append(f.Penalised(game.player(side), game.number, Offence.FOUL))
        return facts


@dataclass(frozen=True)
class AskTakeback(Move):
    def play(self, event: Event, game: Game, side: Side, now: datetime) -> list[Fact]:
        play = live(game)
        plies = 2 if play.turn is side else 1
        if len(play.moves.plies) - plies < play.opening:
            raise RefusedError(Refusal.NOTHING_TO_TAKE_BACK)
        if Topic.TAKEBACK in game.questions:
            raise RefusedError(Refusal.ALREADY_ASKED)
        earlier = sum(
            line.fact.offence is Offence.TAKEBACK for line in event.penalties_in(game, side)
        )
        if earlier + 1 >= event.regulations.takebacks_to_lose:
            raise RefusedError(Refusal.NO_MORE_TAKEBACKS)
        return [f.TakebackAsked(game.number, side, plies)]


@dataclass(frozen=True)
class HoldClock(RefereeRequest):
    held: bool
    reason: Words | None

    def rule(self, event: Event, game: Game, now: datetime) -> list[Fact]:
        play = live(game)
        if play.held == self.held and (self.held or play.postponed <= now):
            raise RefusedError(Refusal.ALREADY_SO)
        stopped = [f.ClockStopped(game.number, spent(game, play, now))] * bool(play.running)
        return [*stopped, f.ClockHeld(game.number, self.held, self.reason)]


@dataclass(frozen=True)
class GiveTime(Request):
    """For all of a player's games in their threads, since listening and typing are slow."""

    role = Role.REFEREE
    entry: int
    extra: TimeControl
    reason: Words

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        entrant = entrant_named(event, self.entry)
        game = entrant.games.get(event.round)
        require_impartial_to(event, actor, entrant)
        return [f.TimeGiven(self.entry, game.number if game else None, self.extra, self.reason)]
