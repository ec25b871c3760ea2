"""Facts about an event's settings and schedule."""

from datetime import datetime

from core.journal import Account, Words
from core.tournament.facts.base import EventFact
from core.tournament.regulations import Charter
from core.tournament.terms import Interruption


class Created(EventFact, frozen=True):
    charter: Charter
    lots: int  # seeds every draw of lots
    follows: int | None = None  # the journal of the event that a repeat copied it from


class Amended(EventFact, frozen=True):
    """The settings changed. It holds all of them, as they now are."""

    changes_the_field = True
    charter: Charter


class DutyNamed(EventFact, frozen=True):
    """The referees who take turns to be on duty, a round each."""

    is_copied = True
    referees: tuple[Account, ...]


class Scheduled(EventFact, frozen=True):
    """When each round is published, and then when the last one ends."""

    times: tuple[datetime, ...]
    announce: bool = False


class SignupOpened(EventFact, frozen=True):
    pass


class SignupClosed(EventFact, frozen=True):
    pass


class Announced(EventFact, frozen=True):
    """An organiser's message to everyone who is entered."""

    text: Words


class Paused(EventFact, frozen=True):
    """No deadline runs from now until an `Interrupted` ends the pause."""

    reason: Words | None


class Interrupted(EventFact, frozen=True):
    """Time that people did not have, and get back. `ended` are the games whose end fell in it."""

    kind: Interruption
    since: datetime
    until: datetime
    reason: Words | None = None
    ended: tuple[int, ...] = ()


class Cancelled(EventFact, frozen=True):
    reason: Words | None
