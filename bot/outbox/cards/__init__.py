"""Cards: messages that are edited in place, so that they always show how things stand."""

from bot.outbox.cards.keeper import Cards, Told
from bot.outbox.cards.routing import with_edits

__all__ = ["Cards", "Told", "with_edits"]
