"""What every journal is made of: facts, who caused them, and the refusals that write nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum
from typing import ClassVar, Generic, TypeGuard, TypeVar

from msgspec import Struct


class Words(str):
    """A name or free text. It is stored beside the journal, and reads as "" once erased."""

    __slots__ = ()


class Account(int):
    """A person's chat id. It is stored beside the journal, and reads as 0 once erased."""

    __slots__ = ()


class Fact(Struct, frozen=True, gc=False):
    """Something that was decided.

    A fact's class name and fields are the storage format: add fields with defaults, and rename
    or remove nothing without a migration. What a fact holds of a person is `Words` or `Account`.
    """

    keeps_originals: ClassVar[bool] = False  # the files that came with the request belong to it


F_co = TypeVar("F_co", bound=Fact, covariant=True)


class Line(Struct, Generic[F_co], frozen=True, gc=False):
    """A line of a journal. `actor` is None where the bot acted by itself."""

    seq: int
    at: datetime
    actor: Account | None
    fact: F_co


def is_line_of(line: Line[Fact], kind: type[F_co]) -> TypeGuard[Line[F_co]]:
    """`isinstance` of a line's fact, in a form that tells a type checker about the line too."""
    return isinstance(line.fact, kind)


@dataclass(frozen=True, slots=True)
class Actor:
    """Who is asking. Organisers are referees too."""

    account: Account | None
    referee: bool = False
    organiser: bool = False
    sure: bool = False  # they have answered the question that a destructive step asks first
    acting_for: int | None = None  # the entry on whose behalf a referee acts
    names: tuple[str, ...] = ()  # what the chat calls them
    questioned: bool = False  # their words had a question mark, so nothing is written until sure
    manager: bool = False  # of the server itself, which an organiser need not be


BOT = Actor(None)


class RefusedError(Exception):
    """A request that the rules do not allow. `details` are what its explanation needs."""

    def __init__(self, reason: Enum, **details: object) -> None:
        super().__init__(reason.name)
        self.reason = reason
        self.details = details


class QuestionedError(Exception):
    """A request that the rules allow, but whose author may only have been asking about it."""

    def __init__(self, facts: Sequence["Fact"] = ()) -> None:
        super().__init__()
        self.facts = facts  # what it would write


class UnsureError(RefusedError):
    """A request that goes through once its author has been asked and is sure."""
