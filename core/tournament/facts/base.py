"""The families that every fact of an event belongs to."""

from typing import ClassVar

from core.journal import Fact
from core.sides import Side
from core.tournament.terms import Topic


class EventFact(Fact, frozen=True):
    """A fact in an event's journal. A kind of fact sets whichever of these flags apply to it."""

    changes_the_field: ClassVar[bool] = False  # pairings that were drafted have to be made again
    changes_the_standings: ClassVar[bool] = False  # a finished event has to be finished again
    is_copied: ClassVar[bool] = False  # it is set-up, which a copy of the event gets too
    starts_a_clock: ClassVar[bool] = False  # some deadline runs from the delivery of its notice


class GameFact(EventFact, frozen=True):
    """A fact about one game, which may move no other game's deadlines."""

    game: int


class Act(GameFact, frozen=True):
    """Something that a player of the game did."""

    side: Side


class Ask(Act, frozen=True):
    """An act that waits for the opponent's answer."""

    topic: ClassVar[Topic]

    @property
    def asked(self) -> tuple[Side, ...]:
        return (self.side.other,)
