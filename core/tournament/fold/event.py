"""How facts change an event's settings and schedule."""

from core.journal import Line
from core.tournament import facts as f
from core.tournament.fold.play import postpone_clock
from core.tournament.fold.registry import folds
from core.tournament.state import Event, Phase
from core.tournament.stops import stop_for
from core.tournament.terms import Interruption


@folds
def _created(event: Event, line: Line[f.Created]) -> None:
    event.charter, event.lots = line.fact.charter, line.fact.lots


@folds
def _amended(event: Event, line: Line[f.Amended]) -> None:
    event.charter = line.fact.charter


@folds
def _duty_named(event: Event, line: Line[f.DutyNamed]) -> None:
    event.duty = line.fact.referees


@folds
def _scheduled(event: Event, line: Line[f.Scheduled]) -> None:
    event.schedule, event.stall, event.review_asked = line.fact.times, None, False
    event.held = event.held and line.fact.times[event.round] <= line.at


@folds
def _signup_opened(event: Event, line: Line[f.SignupOpened]) -> None:
    event.signup_opened = line.at


@folds
def _signup_closed(event: Event, line: Line[f.SignupClosed]) -> None:
    event.signup_opened = None


@folds
def _paused(event: Event, line: Line[f.Paused]) -> None:
    event.pause = line


@folds
def _interrupted(event: Event, line: Line[f.Interrupted]) -> None:
    event.interruptions.append(line.fact)
    if stop := stop_for(event, line.fact, line.seq):
        event.stops.append(stop)
    if stop and stop.kind is Interruption.POSTPONEMENT:
        for play in filter(None, (game.play for game in event.games.values())):
            postpone_clock(play, line.at, stop.until - stop.since)
            play.postponed = max(play.postponed, stop.until)
    for number in line.fact.ended:
        event.games[number].doubt = True
    if line.fact.kind is Interruption.PAUSE:
        event.pause = None


@folds
def _cancelled(event: Event, line: Line[f.Cancelled]) -> None:
    event.phase = Phase.CANCELLED


@folds
def _closed(event: Event, line: Line[f.Closed]) -> None:
    event.phase = Phase.FINISHED
