"""Rounds that a player sits out on request, for the points of a draw."""

from core.crosstable import System
from core.tournament.regulations import Regulations
from core.tournament.state import Entrant, Event


def allowance(regulations: Regulations) -> int:
    """How many each player may have. Only a Swiss for individuals has any."""
    is_swiss = regulations.system is System.SWISS and not regulations.boards
    return regulations.half_byes if is_swiss else 0


def is_due(event: Event, entrant: Entrant, round: int) -> bool:
    """Whether asking to skip that round earns one."""
    regulations = event.regulations
    return round < regulations.rounds and len(entrant.half_byes) < allowance(regulations)


def is_scored(event: Event, entrant: Entrant, round: int) -> bool:
    """One that was granted before the start is still held to the settings as they are now."""
    regulations = event.regulations
    kept = sorted(entrant.half_byes)[: allowance(regulations)] if entrant.half_byes else ()
    return round in kept and round < regulations.rounds
