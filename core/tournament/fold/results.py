"""How facts change a game's reports, its result and its end."""

from core.journal import Line
from core.tournament import facts as f
from core.tournament.fold.attendance import seat_spare_game
from core.tournament.fold.play import postpone_clock
from core.tournament.fold.registry import folds, undoes
from core.tournament.fold.signs import note_absentees
from core.tournament.outcomes import contradicts
from core.tournament.state import NEVER, Attempt, Event, Game, Sitting
from core.tournament.terms import Topic


@folds
def _reported(event: Event, line: Line[f.Reported]) -> None:
    game, side = event.games[line.fact.game], line.fact.side
    earlier = game.reports[side].fact.evidence.moves if side in game.reports else None
    if earlier and earlier == game.moves and contradicts(earlier, line.fact.result):
        game.moves = None  # its author has withdrawn it
    game.reports[side], game.moves = line, line.fact.evidence.moves or game.moves
    game.questions.pop(Topic.ADJOURNMENT, None)
    game.sitting.countdown, game.sitting.called = None, True


@folds
def _record_added(event: Event, line: Line[f.RecordAdded]) -> None:
    game = event.games[line.fact.game]
    game.moves = line.fact.evidence.moves or game.moves


@folds
def _decided(event: Event, line: Line[f.Decided]) -> None:
    note_absentees(event, line)
    game = event.games[line.fact.game]
    game.decisions.append(line)
    game.questions.clear()
    game.sitting.countdown = game.sitting.returned = None
    if line.fact.score.is_forfeit:
        event.forfeiters.update(game.player(side) for side in line.fact.score.losers)


@folds
def _voided(event: Event, line: Line[f.Voided]) -> None:
    note_absentees(event, line)
    game = event.games[line.fact.game]
    game.decisions.append(line)
    game.voided[line.seq] = Attempt(game.play, game.reports, game.moves)
    game.sitting, game.reports, game.doubt = Sitting(), {}, True
    game.play = game.moves = None
    game.questions.clear()


@undoes
def _decision_undone(event: Event, line: Line[f.Decided | f.Voided]) -> None:
    game = event.games[line.fact.game]
    game.decisions.remove(line)
    game.doubt = True
    game.questions.clear()
    if attempt := game.voided.pop(line.seq, None):
        game.play, game.reports, game.moves = attempt
    elif not game.decision:
        game.reports = {}  # or the opponent could confirm the same result again
    if game.play:
        game.play.running, game.play.stopped = None, NEVER
    else:
        game.sitting = Sitting()
    index(event, game)


@folds
def _extended(event: Event, line: Line[f.Extended]) -> None:
    game = event.games[line.fact.game]
    game.extensions.append(line)
    if game.play and line.fact.by:
        postpone_clock(game.play, line.at, line.fact.by)


@undoes
def _extension_undone(event: Event, line: Line[f.Extended]) -> None:
    game = event.games[line.fact.game]
    game.extensions.remove(line)
    game.doubt = True
    if game.play and game.play.postponed > line.at:
        game.play.postponed -= line.fact.by


def strike_reports(event: Event, game: Game) -> None:
    """Forget what the players reported, once a referee has dismissed it."""
    game.reports, game.doubt = {}, True
    game.sitting.site_board = None  # or its result would be collected again
    game.questions.pop(Topic.RESULT, None)
    if game.score is None or game.score.is_forfeit:
        game.moves = None
    index(event, game)


def index(event: Event, game: Game) -> None:
    """Keep the short lists that deadlines are looked for in."""
    if game.decision:
        event.open_games.pop(game.number, None)
    else:
        event.open_games[game.number] = game
        event.all_decided = False
    if game.is_spare:
        seat_spare_game(event, game)
    late = game.decision and Topic.RESULT in game.questions
    (event.late_reports.add if late else event.late_reports.discard)(game.number)
