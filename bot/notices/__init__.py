"""What the bot must tell people when a fact is written: where, to whom, and in what words."""

from bot.notices import desk, event, game, live, teams  # noqa: F401  (they register their notices)
from bot.notices.registry import Router, compose, wants_receipt
from bot.notices.scene import Scene

__all__ = ["Router", "Scene", "compose", "wants_receipt"]
