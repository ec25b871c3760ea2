"""How each fact changes a game that is played in its thread."""

from datetime import datetime, timedelta
from typing import Any

from core.journal import Line
from core.sides import Side
from core.tournament import facts as f
from core.tournament.state import NEVER, Event, Game, Play, Sitting
from core.tournament.terms import Topic

_NONE = timedelta(0)
STILL_AT_HAND = timedelta(minutes=5)  # a player who is kept waiting longer may have gone


def apply_to_play(event: Event, game: Game, line: Line[Any]) -> None:
    match line.fact:
        case f.PlayBegan(moves=moves, control=control):
            bank = {s: control.base + event.player(game, s).extra_time.base for s in Side}
            game.play = Play(moves, control, len(moves.plies), bank)
            game.sitting = Sitting(called=True, present=dict.fromkeys(Side, line.at))
            for topic in (Topic.TIME, Topic.CLAIM, Topic.ADJOURNMENT):
                game.questions.pop(topic, None)
            _start_clock(game.play, line)
        case f.IronPawnsBound():
            game.questions.pop(Topic.PLAY, None)  # it was asked with another opening
        case f.Adjourned() | f.Voided():
            game.play = game.moves = None
            for topic in (Topic.DRAW, Topic.TAKEBACK):
                game.questions.pop(topic, None)
    if game.play:
        _apply_to_board(game, game.play, line)
        _apply_to_clock(event, game.play, line)


def _apply_to_board(game: Game, play: Play, line: Line[Any]) -> None:
    match line.fact:
        case f.Moved(side=side, move=move, spent=spent, stamp=stamp):
            _end_turn(play, spent)
            play.bank[side] += play.control.increment
            game.moves = play.moves = play.moves.then(move)
            play.stamp = stamp
            game.questions.pop(Topic.TAKEBACK, None)
            for topic in (Topic.DRAW, Topic.ADJOURNMENT):  # playing on declines them
                if (offer := game.questions.get(topic)) and side in offer.awaiting:
                    del game.questions[topic]
            _start_clock(play, line)
        case f.Misplayed(stamp=stamp):
            play.stamp = stamp
        case f.TakenBack(plies=plies, spent=spent):
            _end_turn(play, spent)
            game.moves = play.moves = play.moves.upto(len(play.moves.plies) - plies)
            game.sitting.order = None
            if play.running:
                _start_clock(play, line)
        case f.DrawOffered(side=side):
            play.offers.append(side)


def _apply_to_clock(event: Event, play: Play, line: Line[Any]) -> None:
    match line.fact:
        case f.Delivered(line=seq, posted=posted) if seq == play.running:
            play.posted = posted or line.at
        case f.TimeLow():
            play.warned = True
        case f.ClockStopped(spent=spent, outage=outage):
            play.turn_spent += spent
            play.running, play.stopped = None, event.interruptions[-1].since if outage else line.at
        case f.ClockStarted():
            if line.at - play.stopped > STILL_AT_HAND:
                play.resumed = line.at
            _start_clock(play, line)
        case f.ClockHeld(held=held):
            play.held = held
            if not held:
                play.postponed = NEVER
        case f.Extended(by=by) if by:
            postpone_clock(play, line.at, by)


def postpone_clock(play: Play, now: datetime, by: timedelta) -> None:
    play.postponed = max(play.postponed, now) + by


def give_time(event: Event, fact: f.TimeGiven) -> None:
    entrant = event.entrants[fact.entry]
    more = fact.extra.base - entrant.extra_time.base
    entrant.extra_time = fact.extra
    for game in entrant.games.values():
        if game.play and not game.score and (side := game.side_of(fact.entry)):
            game.play.bank[side] = max(_NONE, game.play.bank[side] + more)


def _end_turn(play: Play, spent: timedelta) -> None:
    total = play.turn_spent + spent
    play.used[play.turn] += total
    if play.control.base and total > play.bank[play.turn]:
        play.overtime.append(play.turn)
    play.bank[play.turn] = max(_NONE, play.bank[play.turn] - total)
    play.turn_spent = _NONE


def _start_clock(play: Play, line: Line[Any]) -> None:
    play.running, play.posted, play.warned = line.seq, None, False
