"""Facts about rounds, from the start to the finish."""

from core.journal import Words
from core.pairing import Relaxation
from core.tournament.facts.base import EventFact
from core.tournament.terms import Obstacle


class Started(EventFact, frozen=True):
    """The event begins. Its entries and teams are listed from the top seed down."""

    seeding: tuple[int, ...]
    teams: tuple[int, ...] = ()


class Drafted(EventFact, frozen=True):
    """Entries; in a team event, teams. So is the bye of `Published`."""

    pairs: tuple[tuple[int, int], ...]
    bye: int | None


class Stalled(EventFact, frozen=True):
    """The next round is due but cannot be paired. `relaxation` would allow it."""

    obstacle: Obstacle
    relaxation: Relaxation | None = None


class Held(EventFact, frozen=True):
    """The next round waits, because this one still has open games."""

    round: int


class RoundClosed(EventFact, frozen=True):
    round: int


class Published(EventFact, frozen=True):
    """A round begins. Each of its games has a `Paired` of its own."""

    changes_the_field = True
    round: int
    bye: int | None


class AllDecided(EventFact, frozen=True):
    pass


class Finished(EventFact, frozen=True):
    """The standings are final, and these entries earn the titles."""

    grandmasters: tuple[int, ...]
    masters: tuple[int, ...]


class Awarded(EventFact, frozen=True):
    """The sportsmanship award."""

    entry: int
    reason: Words
