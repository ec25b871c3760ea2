"""Facts as JSON, with what is personal taken out into numbered slots."""

from functools import cache
from typing import Any

import msgspec

from core.journal import Account, Fact, Line, Words


def encode(line: Line[Fact]) -> tuple[str, list[tuple[int, int | None, int | str]]]:
    """A line's JSON, and its private values as (slot, owner, value)."""
    # An entry's details belong to the entrant, whoever typed them; all else to its author.
    profile = getattr(line.fact, "profile", None)
    author = profile.account if profile else line.actor
    private: list[tuple[int, int | None, int | str]] = []

    def set_aside(value: object) -> int:
        slot = len(private) + 1
        if isinstance(value, Account):
            private.append((slot, int(value), int(value)))
        elif isinstance(value, Words):
            private.append((slot, author and int(author), str(value)))
        else:
            raise NotImplementedError(type(value))
        return slot

    body = msgspec.json.encode(line.fact, enc_hook=set_aside).decode()
    if line.actor:
        private.append((0, int(line.actor), int(line.actor)))
    return body, private


def decode(base: type[Fact], kind: str, body: str, private: dict[int, Any]) -> Fact:
    def restore(expected: type, slot: int) -> object:
        return expected(private[slot]) if slot in private else expected()

    return msgspec.json.decode(body, type=kinds(base)[kind], dec_hook=restore)


@cache
def kinds(base: type[Fact]) -> dict[str, type[Fact]]:
    """Every fact of one sort of journal, by its stored name."""
    found: dict[str, type[Fact]] = {}
    for subclass in base.__subclasses__():
        found |= {subclass.__name__: subclass, **kinds(subclass)}
    return found
