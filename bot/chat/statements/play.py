"""Sentences for facts about a game that is played in its thread."""

from bot.chat.games import player
from bot.chat.statements.registry import actor, says
from bot.text.i18n import _, ngettext
from core.journal import Line
from core.sides import BLACK, RED
from core.tournament import facts as f
from core.tournament.state import Event


@says
def _play_asked(event: Event, line: Line[f.PlayAsked]) -> str:
    game = event.games[line.fact.game]
    return _("{who} asks to play the game here, now.", who=player(event, game, line.fact.side))


@says
def _play_began(event: Event, line: Line[f.PlayBegan]) -> str:
    game = event.games[line.fact.game]
    red, black = player(event, game, RED), player(event, game, BLACK)
    return _("The game begins: {red} has {First}, {black} has {Second}.", red=red, black=black)


@says
def _draw_offered(event: Event, line: Line[f.DrawOffered]) -> str:
    game = event.games[line.fact.game]
    return _("{who} offers a draw.", who=player(event, game, line.fact.side))


@says
def _takeback_asked(event: Event, line: Line[f.TakebackAsked]) -> str:
    game = event.games[line.fact.game]
    return _("{who} asks to take back their last move.", who=player(event, game, line.fact.side))


@says
def _taken_back(event: Event, line: Line[f.TakenBack]) -> str:
    return ngettext("{n} move is taken back.", "{n} moves are taken back.", line.fact.plies)


@says
def _clock_stopped(event: Event, line: Line[f.ClockStopped]) -> str:
    if line.fact.outage:
        return _("I was away, and the clock stood still. If you moved meanwhile, say it again.")
    return _("The clock is stopped.")


@says
def _clock_started(event: Event, line: Line[f.ClockStarted]) -> str:
    return _("The clock runs again.")


@says
def _clock_held(event: Event, line: Line[f.ClockHeld]) -> str:
    if line.fact.held:
        return _("Referee {referee} holds the game.", referee=actor(line))
    return _("Referee {referee} lets the game go on.", referee=actor(line))
