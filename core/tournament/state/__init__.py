"""An event as it stands after every fact in its journal. Only `fold` changes it."""

from core.tournament.state.event import Case, Entrant, Event, Match, Offer, Phase, Roll, Stop, Team
from core.tournament.state.game import (
    EMPTY,
    NEVER,
    Attempt,
    Countdown,
    Game,
    Play,
    Question,
    Sitting,
)

__all__ = [
    "EMPTY",
    "NEVER",
    "Attempt",
    "Case",
    "Countdown",
    "Entrant",
    "Event",
    "Game",
    "Match",
    "Offer",
    "Phase",
    "Play",
    "Question",
    "Roll",
    "Sitting",
    "Stop",
    "Team",
]
