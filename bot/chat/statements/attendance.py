"""Sentences for facts about who has come."""

from bot.chat.games import name
from bot.chat.statements.registry import says
from bot.text.i18n import _, listed
from core.journal import Line
from core.tournament import facts as f
from core.tournament.state import Event


@says
def _roll_called(event: Event, line: Line[f.RollCalled]) -> str:
    return _("The roll call is open.")


@says
def _roll_closed(event: Event, line: Line[f.RollClosed]) -> str:
    if not line.fact.scratched:
        return _("The roll call is closed.")
    return _(
        "The roll call is closed. The draw is fixed from round 1, so those who did not answer "
        "are no longer entered: {n}.",
        n=line.fact.scratched,
    )


@says
def _marked_away(event: Event, line: Line[f.MarkedAway]) -> str:
    who = listed([name(event, entry) for entry in line.fact.entries])
    return _("Away, and not paired until they are back: {who}.", who=who)


@says
def _roll_answered(event: Event, line: Line[f.RollAnswered]) -> str:
    return _("{who} has answered the roll call.", who=name(event, line.fact.entry))


@says
def _came_back(event: Event, line: Line[f.CameBack]) -> str:
    return _("{who} will be paired from the next round.", who=name(event, line.fact.entry))


@says
def _spare_game_offered(event: Event, line: Line[f.SpareGameOffered]) -> str:
    who = listed([name(event, entry) for entry in line.fact.entries])
    return _("A spare game is offered to {who}.", who=who)


@says
def _spare_game_wanted(event: Event, line: Line[f.SpareGameWanted]) -> str:
    return _("{who} would like a spare game.", who=name(event, line.fact.entry))
