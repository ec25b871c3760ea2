"""What a format pairs: players or teams. A draft's pairs and a round's bye hold their numbers."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from datetime import datetime

from core.crosstable import Crosstable, System
from core.journal import Fact
from core.standings import default_tiebreaks
from core.tournament import facts as f
from core.tournament.state import Entrant, Event


def seeding(event: Event) -> list[Entrant]:
    """The players in start order: by rating and then by entry, with late entrants last."""
    if event.round:
        return sorted(event.competitors(), key=lambda entrant: entrant.start or 0)
    return sorted(event.competitors(), key=lambda e: (-(e.profile.rating or 0), e.number))


def can_play(entrant: Entrant, round: int) -> bool:
    return not (entrant.departure or entrant.waiting or round in entrant.skips)


def pairable(event: Event) -> set[int]:
    """The entries for the next round. Those who are away are left out, if two others remain."""
    able = {each.number for each in event.entrants.values() if can_play(each, event.round + 1)}
    present = able - event.away.keys()
    return present if len(present) > 1 else able


class Contenders(ABC):
    """All that differs between pairing players and pairing teams."""

    @abstractmethod
    def availability(self, event: Event) -> dict[int, bool]:
        """Each contender, in start order, and whether they can play the next round."""

    @abstractmethod
    def of_entry(self, event: Event, entry: int) -> int | None:
        """The contender that a player's games count for."""

    @abstractmethod
    def byes(self, event: Event) -> dict[int, int]:
        """The event's own record, by round, of who had the bye."""

    @abstractmethod
    def have_met(self, event: Event, one: int, other: int) -> bool: ...

    @abstractmethod
    def table(self, players: Crosstable) -> Crosstable:
        """The players' crosstable as one with a row for each contender."""

    @abstractmethod
    def seat(
        self, event: Event, round: int, pairs: Sequence[tuple[int, int]], time: datetime | None
    ) -> Iterator[Fact]:
        """The facts that turn a round's pairs into games. `time` is their start, if it is fixed."""

    @abstractmethod
    def usual_tiebreaks(self, system: System) -> tuple[str, ...]:
        """The order that ranks them unless the organiser sets another."""


class Players(Contenders):
    """Everyone plays for themselves, and a pair plays one game."""

    def availability(self, event: Event) -> dict[int, bool]:
        ready = pairable(event)
        return {each.number: each.number in ready for each in seeding(event)}

    def of_entry(self, event: Event, entry: int) -> int:
        return entry

    def byes(self, event: Event) -> dict[int, int]:
        return event.byes

    def have_met(self, event: Event, one: int, other: int) -> bool:
        return any(game.side_of(other) for game in event.entrants[one].games.values())

    def table(self, players: Crosstable) -> Crosstable:
        return players

    def seat(
        self, event: Event, round: int, pairs: Sequence[tuple[int, int]], time: datetime | None
    ) -> Iterator[Fact]:
        for board, (red, black) in enumerate(pairs, 1):
            yield f.Paired(len(event.games) + board, round, board, red, black, time)

    def usual_tiebreaks(self, system: System) -> tuple[str, ...]:
        return default_tiebreaks(system)
