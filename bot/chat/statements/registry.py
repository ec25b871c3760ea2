"""The decorator by which a subject's module words its facts."""

from collections.abc import Callable
from typing import TypeVar

from bot.gateway.markup import mention
from bot.text.i18n import _
from core.handlers import Handlers
from core.journal import Fact, Line
from core.tournament.state import Event

F = TypeVar("F", bound=Fact)
Wording = Callable[[Event, Line[F]], str]

WORDINGS: Handlers[str] = Handlers()


def says(wording: Wording[F]) -> Wording[F]:
    """Word each line of the type that this takes. A kind of fact has one wording at most."""
    WORDINGS.add(wording)
    return wording


def without_reason(event: Event, line: Line[Fact]) -> str:
    """What happened, leaving out why. Empty for a kind of fact that has no wording."""
    wordings = WORDINGS.of(type(line.fact))
    return wordings[0](event, line) if wordings else ""


def actor(line: Line[Fact]) -> str:
    return mention(line.actor) if line.actor else _("someone")
