"""How facts change a game's board on a playing site."""

from core.journal import Line
from core.sides import Side
from core.tournament import facts as f
from core.tournament.fold.registry import folds
from core.tournament.state import Event, Sitting
from core.tournament.terms import Topic


@folds
def _site_agreed(event: Event, line: Line[f.SiteAgreed]) -> None:
    game = event.site_games[line.fact.game] = event.games[line.fact.game]
    game.sitting.site_board = line


@folds
def _site_board_made(event: Event, line: Line[f.SiteBoardMade]) -> None:
    """Both have just asked for it, so the game is now, whatever time they had agreed."""
    game, present = event.games[line.fact.game], dict.fromkeys(Side, line.at)
    game.sitting = Sitting(line.at, line.at, called=True, present=present, site_board=line)
    game.questions.pop(Topic.TIME, None)


@folds
def _site_board_lost(event: Event, line: Line[f.SiteBoardLost]) -> None:
    game = event.games[line.fact.game]
    if line.fact.why is f.BoardLoss.NOT_MADE:
        game.sitting.site_board = None
    else:
        game.sitting = Sitting()
