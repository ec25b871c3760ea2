"""The round robin: everyone meets everyone, once or twice, by the Berger tables."""

from msgspec.structs import replace

from core.pairing import round_robin_rounds
from core.tournament.formats.base import Format
from core.tournament.regulations import Regulations


class RoundRobin(Format):
    follows_schedule = True

    def fitted(self, regulations: Regulations, size: int) -> Regulations:
        return replace(regulations, rounds=round_robin_rounds(size, regulations.system))
