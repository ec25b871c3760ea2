"""Ranking a crosstable."""

from core.standings.ranking import Standing, default_tiebreaks, separating_key
from core.standings.sheet import Unplayed
from core.standings.stages import standings
from core.standings.tiebreaks import TIEBREAKS, UnknownTiebreakError, tiebreak_named

__all__ = [
    "TIEBREAKS",
    "Standing",
    "UnknownTiebreakError",
    "Unplayed",
    "default_tiebreaks",
    "separating_key",
    "standings",
    "tiebreak_named",
]
