"""Sentences for facts about sections and brackets."""

from bot.chat.games import name
from bot.chat.statements.registry import says
from bot.text.i18n import _
from core.journal import Line
from core.tournament import facts as f
from core.tournament.state import Event


@says
def _seeded(event: Event, line: Line[f.Seeded]) -> str:
    return _("The bracket is drawn, with {n} players.", n=len(line.fact.seeds))


@says
def _bye_given(event: Event, line: Line[f.ByeGiven]) -> str:
    return _("{who} has the bye.", who=name(event, line.fact.entry))
