"""Facts about who is entered."""

from msgspec import Struct

from core.journal import Account, Words
from core.tournament.facts.base import EventFact
from core.tournament.terms import Departure


class Profile(Struct, frozen=True):
    """A player's details. One without an `account` is not on Discord."""

    name: Words
    account: Account | None = None
    region: Words | None = None
    site_name: Words | None = None
    rating: int | None = None
    born: Words | None = None


class Entered(EventFact, frozen=True):
    """A new entry, or new details for one."""

    changes_the_field = True
    entry: int
    profile: Profile
    waiting: bool = False
    corrected: bool = False  # by an organiser


class Admitted(EventFact, frozen=True):
    """Given a place from the waiting list."""

    changes_the_field = True
    entry: int


class Scratched(EventFact, frozen=True):
    """Taken off the list before the start."""

    changes_the_field = True
    entry: int


class Departed(EventFact, frozen=True):
    """Withdrawn or expelled. Their results so far stand."""

    changes_the_field = True
    changes_the_standings = True
    entry: int
    how: Departure
    reason: Words | None = None
    causes: tuple[int, ...] = ()


class Rejoined(EventFact, frozen=True):
    """Back in the event after leaving it."""

    changes_the_field = True
    entry: int


class Skipped(EventFact, frozen=True):
    """A player will sit out a round, or with `skips` false will play it after all."""

    changes_the_field = True
    entry: int
    round: int
    skips: bool = True
    half_bye: bool = False  # it scores as a draw


class KeptApart(EventFact, frozen=True):
    """Two players are not to be paired, or with `apart` false may be again."""

    changes_the_field = True
    entries: tuple[int, int]
    apart: bool = True


class Valued(EventFact, frozen=True):
    """A tie-break value that only a referee can know."""

    changes_the_standings = True
    entry: int
    tiebreak: str
    value: float


class ActedFor(EventFact, frozen=True):
    """The lines that follow at this instant are a referee's, on this player's behalf."""

    entry: int
    game: int | None
