"""Facts about teams and their matches."""

from core.journal import Account
from core.tournament.facts.base import EventFact


class TeamFormed(EventFact, frozen=True):
    """A new team, or a new captain or region for one."""

    changes_the_field = True
    team: int
    name: str  # a team's, so it outlasts the erasure of whoever typed it
    captain: Account
    region: str


class Rostered(EventFact, frozen=True):
    """A team's players, in board order."""

    changes_the_field = True
    team: int
    roster: tuple[int, ...]
    non_members: tuple[int, ...] = ()  # on the roster only for the games that they were paired in


class Invited(EventFact, frozen=True):
    """A captain's offer of a place."""

    team: int
    entry: int


class Applied(EventFact, frozen=True):
    """A player's offer to play for a team."""

    team: int
    entry: int


class CaptaincyOffered(EventFact, frozen=True):
    team: int
    captain: Account


class OfferClosed(EventFact, frozen=True):
    """One of those three offers is declined or taken back."""

    team: int
    line: int


class LinedUp(EventFact, frozen=True):
    """Which of a team's players play in one round."""

    team: int
    round: int
    entries: tuple[int, ...]


class Matched(EventFact, frozen=True):
    """Two teams meet in a round."""

    match: int
    round: int
    table: int
    first: int
    second: int


class Walkover(EventFact, frozen=True):
    """A player wins a board that the other team left empty."""

    match: int
    entry: int


class CardMade(EventFact, frozen=True):
    """A match's results are all in, and ready to be signed for."""

    match: int
    results: tuple[int, ...]  # the lines that decided its games


class CardSigned(EventFact, frozen=True):
    match: int
    team: int | None  # None for a referee
