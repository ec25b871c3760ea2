"""Each fact as a sentence: the line of the log, and the opening of its notice."""

from bot.chat.games import reason_text
from bot.chat.statements import (  # noqa: F401 (importing a subject registers its sentences)
    attendance,
    desk,
    entrants,
    event,
    games,
    play,
    results,
    sites,
    stages,
    teams,
)
from bot.chat.statements.entrants import departure_text
from bot.chat.statements.games import iron_pawns_text
from bot.chat.statements.registry import without_reason
from bot.text.i18n import sentences
from core.journal import Fact, Line
from core.tournament.state import Event

__all__ = ["departure_text", "iron_pawns_text", "statement", "without_reason"]


def statement(state: Event, line: Line[Fact]) -> str:
    """Empty for the bookkeeping that nobody needs to read."""
    text = without_reason(state, line)
    return text and sentences(text, reason_text(getattr(line.fact, "reason", None)))
