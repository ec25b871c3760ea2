"""Facts about cases, penalties and corrections."""

from core.journal import Account, Words
from core.tournament.facts.base import EventFact
from core.tournament.terms import Doubt, Matter, Offence


class Referred(EventFact, frozen=True):
    """A case, known from then on by this line's number."""

    matter: Matter
    game: int | None
    entry: int | None = None  # who brought it
    statement: Words | None = None
    against: int | None = None
    private: bool = False
    match: int | None = None
    team: int | None = None  # that disputes the match's card
    kept_from: tuple[Account, ...] = ()  # those whom a private call was found to concern
    told: tuple[Account, ...] = ()  # the officials who hear of a private call
    doubts: tuple[Doubt, ...] = ()  # why silence did not decide the game


class CaseClosed(EventFact, frozen=True):
    """`upheld` is None where the case ended without a ruling on it."""

    case: int
    upheld: bool | None = None
    reason: Words | None = None


class Digested(EventFact, frozen=True):
    """The referees were sent a summary of these waiting cases."""

    cases: tuple[int, ...]


class Escalated(EventFact, frozen=True):
    """These cases waited too long, and the organisers were told."""

    cases: tuple[int, ...]


class Penalised(EventFact, frozen=True):
    """A foul, a warning or another offence is counted against a player."""

    changes_the_standings = True
    entry: int
    game: int | None
    offence: Offence
    reason: Words | None = None
    stretch: int | None = None


class Undelivered(EventFact, frozen=True):
    """Discord would not take that line's notice, or would not give out its titles."""

    line: int
    roles: bool = False


class Undone(EventFact, frozen=True):
    """`overruled` is a referee's choice; otherwise the line's own grounds have gone."""

    changes_the_field = True
    changes_the_standings = True
    line: int
    reason: Words | None = None
    overruled: bool = False
