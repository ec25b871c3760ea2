"""Sentences for facts about a board on a playing site."""

from bot.chat.games import player
from bot.chat.live import clock_text
from bot.chat.statements.registry import says
from bot.text.i18n import N_, _, sentences
from core.journal import Line
from core.tournament import facts as f
from core.tournament.state import Event

_LOSSES = {
    f.BoardLoss.NOT_MADE: N_("I could not make a board on {site}."),
    f.BoardLoss.ABORTED: N_("The game on {site} was aborted."),
    f.BoardLoss.UNREAD: N_("I got no result from the board on {site}, and have stopped looking."),
}


@says
def _site_asked(event: Event, line: Line[f.SiteAsked]) -> str:
    asks = _(
        "{who} asks to play now, on a board that I make on {site}.",
        who=player(event, event.games[line.fact.game], line.fact.side),
        site=line.fact.site.label,
    )
    return sentences(asks, clock_text(line.fact.clock))


@says
def _site_agreed(event: Event, line: Line[f.SiteAgreed]) -> str:
    return _("I am making your board. Your link will come in a moment.")


@says
def _site_board_made(event: Event, line: Line[f.SiteBoardMade]) -> str:
    return _("The board on {site} is ready.", site=line.fact.site.label)


@says
def _site_board_lost(event: Event, line: Line[f.SiteBoardLost]) -> str:
    return _(_LOSSES[line.fact.why], site=line.fact.site.label)
