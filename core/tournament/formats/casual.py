"""A casual game: one board that a challenge has seated, outside any event."""

from core.tournament.formats.base import Format
from core.tournament.regulations import Regulations


class Casual(Format):
    has_rounds = False
    has_referees = False

    def fitted(self, regulations: Regulations, size: int) -> Regulations:
        return regulations
