"""What differs by game. Each game is a module here with a `KIT`; nothing here imports Discord."""

from functools import cache
from importlib import import_module

from bot.games.kit import ClaimReview, Exhibit, Kit, Look, UnusableError, WhyUnusable
from core.games import GameKind

__all__ = ["ClaimReview", "Exhibit", "Kit", "Look", "UnusableError", "WhyUnusable", "kit_for"]


@cache
def kit_for(kind: GameKind) -> Kit:
    """Raises `ModuleNotFoundError` for a game whose extra is not installed."""
    kit: Kit = import_module(f"bot.games.{kind}").KIT
    return kit
