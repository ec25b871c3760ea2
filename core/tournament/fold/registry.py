"""The decorators by which a subject's module says what its facts change."""

from collections.abc import Callable
from typing import TypeVar

from core.handlers import Handlers
from core.journal import Fact, Line
from core.tournament.state import Event

F = TypeVar("F", bound=Fact)
Change = Callable[[Event, Line[F]], None]

FOLDS: Handlers[None] = Handlers()
UNDOS: Handlers[None] = Handlers()


def folds(change: Change[F]) -> Change[F]:
    """Run this for each line of the type that it takes.

    Several subjects may fold one fact, but none may rely on running before another.
    """
    FOLDS.add(change)
    return change


def undoes(change: Change[F]) -> Change[F]:
    """Run this when a line of the type that it takes is undone."""
    UNDOS.add(change)
    return change
