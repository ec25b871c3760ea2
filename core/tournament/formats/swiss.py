"""The Swiss: a set number of rounds, each of which pairs those on equal scores."""

from collections.abc import Collection

from msgspec.structs import replace

from core.crosstable import System
from core.pairing import round_robin_rounds
from core.tournament.formats.base import Format
from core.tournament.regulations import Regulations
from core.tournament.state import Event


class Swiss(Format):
    bye_scores = True

    def fitted(self, regulations: Regulations, size: int) -> Regulations:
        """With rounds enough for everyone to meet, it becomes a round robin."""
        rounds = round_robin_rounds(size, System.ROUND_ROBIN)
        if rounds > regulations.rounds:
            return regulations
        return replace(regulations, system=System.ROUND_ROBIN, rounds=rounds)

    def fitted_to(self, event: Event, size: int) -> Regulations:
        """While someone is away it stays a Swiss, since a fixed draw would pair them."""
        fitted = self.fitted(event.regulations, size)
        return replace(fitted, system=System.SWISS) if event.away else fitted

    def swiss_pools(self, event: Event) -> list[Collection[int]]:
        return [] if self.has_teams else [range(1, len(event.entrants) + 1)]
