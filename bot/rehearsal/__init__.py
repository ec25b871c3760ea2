"""The real bot in a simulated server, with simulated time."""

from bot.rehearsal.errors import BotFailedError, StageError
from bot.rehearsal.messages import File, Message, Note, Place, Replies
from bot.rehearsal.stage import Stage

__all__ = ["BotFailedError", "File", "Message", "Note", "Place", "Replies", "Stage", "StageError"]
