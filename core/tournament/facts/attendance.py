"""Facts about who has come, in an event with check-in."""

from core.tournament.facts.base import EventFact


class RollCalled(EventFact, frozen=True):
    """Everyone who is entered is asked to say that they are here for round 1."""


class RollClosed(EventFact, frozen=True):
    """Round 1 is due. So many were `scratched` for not answering, because its draw is fixed."""

    scratched: int = 0


class MarkedAway(EventFact, frozen=True):
    """Not paired until they are back. `cause` is the line of a no-show, or 0 for the roll call."""

    changes_the_field = True
    entries: tuple[int, ...]
    cause: int = 0


class RollAnswered(EventFact, frozen=True):
    entry: int


class CameBack(EventFact, frozen=True):
    """A player who was away is paired again."""

    changes_the_field = True
    entry: int


class SpareGameOffered(EventFact, frozen=True):
    """These players won by forfeit, and may play one another for the point instead."""

    entries: tuple[int, ...]


class SpareGameWanted(EventFact, frozen=True):
    changes_the_field = True
    entry: int
