"""Facts about rounds, from the start to the finish."""

from core.journal import Words
from core.pairing import Relaxation
from core.tournament.facts.base import EventFact
from core.tournament.terms import Obstacle


class Started(EventFact, frozen=True):
    seeding: tuple[int, ...]
    teams: tuple[int, ...] = ()


class Drafted(EventFact, frozen=True):
    """Entries; in a team event, teams. So is the bye of `Published`."""

    pairs: tuple[tuple[int, int], ...]
    bye: int | None


class Stalled(EventFact, frozen=True):
    obstacle: Obstacle
    relaxation: Relaxation | None = None


class Held(EventFact, frozen=True):
    round: int


class RoundClosed(EventFact, frozen=True):
    round: int


class Published(EventFact, frozen=True):
    changes_the_field = True
    round: int
    bye: int | None


class AllDecided(EventFact, frozen=True):
    pass


class Finished(EventFact, frozen=True):
    grandmasters: tuple[int, ...]
    masters: tuple[int, ...]


class Awarded(EventFact, frozen=True):
    entry: int
    reason: Words
