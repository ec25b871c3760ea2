"""Plain words, read as the command that they mean where and when they are said.

`phrasebook` holds each language's example phrases, `sentence` finds them in a line, `values` finds
its times, boards and people, `meanings` turns them into the readings that fit the speaker's
`situation`, and `reader` chooses. Failing that, `guessing` asks the `classifier`. `openings` doubts
lines that only begin like a command. See docs/plain-words.md.
"""

from bot.commands.plain.openings import (
    as_typed,
    is_aside,
    is_doubtful,
    is_glued,
    is_talk,
    keep_own_text,
)
from bot.commands.plain.reader import read
from bot.commands.plain.reading import Reading

__all__ = [
    "Reading",
    "as_typed",
    "is_aside",
    "is_doubtful",
    "is_glued",
    "is_talk",
    "keep_own_text",
    "read",
]
