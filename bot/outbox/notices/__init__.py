"""What the bot must tell people when a fact is written: where, to whom, and in what words."""

from bot.outbox.notices import attendance, desk, event, game, live, results, sites, stages, teams  # noqa: F401  (they register their notices)
from bot.outbox.notices.context import NoticeContext
from bot.outbox.notices.registry import Router, compose, wants_receipt

__all__ = ["NoticeContext", "Router", "compose", "wants_receipt"]
