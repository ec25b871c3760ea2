"""How facts take an event from round to round."""

from core.journal import Line
from core.sides import Side
from core.tournament import facts as f
from core.tournament.fold.registry import folds
from core.tournament.fold.results import index
from core.tournament.formats import format_of
from core.tournament.state import Event, Game, Phase, Sitting


@folds
def _started(event: Event, line: Line[f.Started]) -> None:
    event.phase, event.starters = Phase.RUNNING, len(line.fact.seeding)
    for start, entry in enumerate(line.fact.seeding, 1):
        event.entrants[entry].start = start


@folds
def _drafted(event: Event, line: Line[f.Drafted]) -> None:
    event.draft, event.stall = line.fact, None
    event.review_asked |= line.actor is None


@folds
def _stalled(event: Event, line: Line[f.Stalled]) -> None:
    event.stall = line.fact


@folds
def _held(event: Event, line: Line[f.Held]) -> None:
    event.held = True


@folds
def _published(event: Event, line: Line[f.Published]) -> None:
    event.round, event.held, event.signup_opened = line.fact.round, False, None
    for stop in event.stops:
        if stop.until > line.at and not stop.lifted:
            stop.lifted = line.at
    if line.fact.bye:
        format_of(event).contenders.byes(event)[line.fact.round] = line.fact.bye


@folds
def _paired(event: Event, line: Line[f.Paired]) -> None:
    game = Game(line, Sitting(line.fact.fixed_time, line.at), line.fact.fixed_time)
    event.games[game.number] = event.open_games[game.number] = game
    for side in Side:
        event.player(game, side).games[game.round] = game
        event.away.pop(game.player(side), None)  # too few were present to leave them out
    if match := event.match_of(game):
        match.games.append(game)
    if game.is_spare:
        event.spare_games.append(game)
        index(event, game)


@folds
def _all_decided(event: Event, line: Line[f.AllDecided]) -> None:
    event.all_decided = True


@folds
def _finished(event: Event, line: Line[f.Finished]) -> None:
    event.phase, event.signup_opened, event.pause = Phase.FINISHED, None, None
    event.titles.append(line.fact)


@folds
def _awarded(event: Event, line: Line[f.Awarded]) -> None:
    event.awards.append(line.fact)
