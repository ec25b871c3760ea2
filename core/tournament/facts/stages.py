"""Facts about an event's sections and brackets."""

from core.tournament.facts.base import EventFact


class Seeded(EventFact, frozen=True):
    """A section's bracket is drawn, with these entries from the top seed down."""

    section: str
    seeds: tuple[int, ...]


class ByeGiven(EventFact, frozen=True):
    """The bye of one section or group, which scores as a win."""

    round: int
    entry: int
