"""The Swiss: a set number of rounds, each of which pairs those on equal scores."""

from msgspec.structs import replace

from core.crosstable import System
from core.pairing import round_robin_rounds
from core.tournament.formats.base import Format
from core.tournament.regulations import Regulations


class Swiss(Format):
    bye_scores = True

    def fitted(self, regulations: Regulations, size: int) -> Regulations:
        """With rounds enough for everyone to meet, it becomes a round robin."""
        rounds = round_robin_rounds(size, System.ROUND_ROBIN)
        if rounds > regulations.rounds:
            return regulations
        return replace(regulations, system=System.ROUND_ROBIN, rounds=rounds)
