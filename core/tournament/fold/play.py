"""How facts change a game that is played in its thread."""

from datetime import datetime, timedelta

from core.journal import Fact, Line
from core.sides import Side
from core.tournament import facts as f
from core.tournament.fold.registry import folds
from core.tournament.state import (
    NEVER,
    Event,
    Play,
    Sitting,
)
from core.tournament.terms import Topic

_NONE = timedelta(0)
STILL_AT_HAND = timedelta(minutes=5)  # a player who is kept waiting longer may have gone


@folds
def _began(event: Event, line: Line[f.PlayBegan]) -> None:
    game, moves, control = event.games[line.fact.game], line.fact.moves, line.fact.control
    bank = {side: control.base + event.player(game, side).extra_time.base for side in Side}
    game.play = Play(moves, control, len(moves.plies), bank)
    game.sitting = Sitting(called=True, present=dict.fromkeys(Side, line.at))
    for topic in (Topic.TIME, Topic.CLAIM, Topic.ADJOURNMENT):
        game.questions.pop(topic, None)
    _start_clock(game.play, line)


@folds
def _adjourned(event: Event, line: Line[f.Adjourned]) -> None:
    game = event.games[line.fact.game]
    game.play = game.moves = None
    for topic in (Topic.DRAW, Topic.TAKEBACK):
        game.questions.pop(topic, None)


@folds
def _moved(event: Event, line: Line[f.Moved]) -> None:
    fact, game = line.fact, event.games[line.fact.game]
    if play := game.play:
        _end_turn(play, fact.spent)
        play.bank[fact.side] += play.control.increment
        game.moves = play.moves = play.moves.then(fact.move)
        play.stamp = fact.stamp
        game.questions.pop(Topic.TAKEBACK, None)
        for topic in (Topic.DRAW, Topic.ADJOURNMENT):  # playing on declines them
            if (offer := game.questions.get(topic)) and fact.side in offer.awaiting:
                del game.questions[topic]
        _start_clock(play, line)


@folds
def _misplayed(event: Event, line: Line[f.Misplayed]) -> None:
    if play := event.games[line.fact.game].play:
        play.stamp = line.fact.stamp


@folds
def _taken_back(event: Event, line: Line[f.TakenBack]) -> None:
    game = event.games[line.fact.game]
    if play := game.play:
        _end_turn(play, line.fact.spent)
        game.moves = play.moves = play.moves.upto(len(play.moves.plies) - line.fact.plies)
        game.sitting.order = None
        if play.running:
            _start_clock(play, line)


@folds
def _draw_offered(event: Event, line: Line[f.DrawOffered]) -> None:
    if play := event.games[line.fact.game].play:
        play.offers.append(line.fact.side)


@folds
def _delivered(event: Event, line: Line[f.Delivered]) -> None:
    fact, play = line.fact, event.games[line.fact.game].play
    if play is None or play.running is None or fact.line < play.running:
        return
    if fact.line == play.running:
        play.posted, play.unannounced = fact.posted or line.at, fact.quiet
    elif isinstance(event.line(fact.line).fact, f.Nudged | f.TimeLow):
        play.unannounced = False


@folds
def _nudged(event: Event, line: Line[f.Nudged]) -> None:
    if play := event.games[line.fact.game].play:
        play.nudged = True


@folds
def _time_low(event: Event, line: Line[f.TimeLow]) -> None:
    if play := event.games[line.fact.game].play:
        play.warned = True


@folds
def _clock_stopped(event: Event, line: Line[f.ClockStopped]) -> None:
    if play := event.games[line.fact.game].play:
        play.turn_spent += line.fact.spent
        play.running = None
        play.stopped = event.interruptions[-1].since if line.fact.outage else line.at


@folds
def _clock_started(event: Event, line: Line[f.ClockStarted]) -> None:
    if play := event.games[line.fact.game].play:
        if line.at - play.stopped > STILL_AT_HAND:
            play.resumed = line.at
        _start_clock(play, line)


@folds
def _clock_held(event: Event, line: Line[f.ClockHeld]) -> None:
    if play := event.games[line.fact.game].play:
        play.held = line.fact.held
        if not play.held:
            play.postponed = NEVER


@folds
def _time_given(event: Event, line: Line[f.TimeGiven]) -> None:
    fact = line.fact
    entrant = event.entrants[fact.entry]
    more = fact.extra.base - entrant.extra_time.base
    entrant.extra_time = fact.extra
    for game in entrant.games.values():
        if game.play and not game.score and (side := game.side_of(fact.entry)):
            game.play.bank[side] = max(_NONE, game.play.bank[side] + more)


def postpone_clock(play: Play, now: datetime, by: timedelta) -> None:
    play.postponed = max(play.postponed, now) + by


def _end_turn(play: Play, spent: timedelta) -> None:
    total = play.turn_spent + spent
    play.used[play.turn] += total
    if play.control.base and total > play.bank[play.turn]:
        play.overtime.append(play.turn)
    play.bank[play.turn] = max(_NONE, play.bank[play.turn] - total)
    play.turn_spent = _NONE


def _start_clock(play: Play, line: Line[Fact]) -> None:
    play.running, play.posted, play.warned = line.seq, None, False
    play.nudged = play.unannounced = False
