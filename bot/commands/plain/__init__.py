"""Plain words, read as the command that they mean where and when they are said.

`phrasebook` holds each language's example phrases, `sentence` finds them in a line, `values` finds
its times, boards and people, `meanings` knows what fits the speaker's situation, and `reader`
chooses. docs/plain-words.md describes the whole.
"""

from bot.commands.plain.meanings import Reading
from bot.commands.plain.reader import is_doubtful, is_talk, read

__all__ = ["Reading", "is_doubtful", "is_talk", "read"]
