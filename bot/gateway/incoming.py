"""What Discord does to messages on their way in: it repeats some, and withholds others' text."""

from collections.abc import Sequence

import discord

REMEMBERED = 10_000


class Repeats:
    """Discord may send one event several times."""

    def __init__(self) -> None:
        self._seen: dict[int, None] = {}  # the oldest first

    def is_new(self, id: int) -> bool:
        if id in self._seen:
            return False
        self._seen[id] = None
        if len(self._seen) > REMEMBERED:
            del self._seen[next(iter(self._seen))]
        return True


def contents(message: discord.Message) -> tuple[str, Sequence[discord.Attachment]]:
    """Its text and files. A forward has none of its own, and gives those of what it forwards."""
    source = message.message_snapshots[0] if message.message_snapshots else message
    return source.content, source.attachments


def is_forward(message: discord.Message) -> bool:
    reference = message.reference
    return reference is not None and reference.type is discord.MessageReferenceType.forward


def is_withheld_reply(message: discord.Message, me: discord.ClientUser) -> bool:
    """Without the content intent, a reply can be read only if it pings an ordinary message."""
    answered = message.reference.resolved if message.reference else None
    is_to_me = isinstance(answered, discord.Message) and answered.author.id == me.id
    return is_to_me and not (is_forward(message) or message.content or message.attachments)
