"""Formats: who plays, how they are paired and seated, when it is over, and how it is ranked.

The rest of the bot asks `format_of(event)`, and never tests which format an event has. A `Format`
is a system of play, such as a Swiss. Its `Contenders` are what it pairs: players or teams.
docs/pairing.md says how to add one.
"""

from core.crosstable import System
from core.tournament.formats.base import Format
from core.tournament.formats.casual import Casual
from core.tournament.formats.knockout import Knockout, TwoPlayerMatch
from core.tournament.formats.round_robin import RoundRobin
from core.tournament.formats.scheveningen import Scheveningen
from core.tournament.formats.staged import Staged
from core.tournament.formats.swiss import Swiss
from core.tournament.regulations import Regulations
from core.tournament.state import Event

__all__ = ["Format", "format_of", "format_under"]

_SYSTEMS: dict[System, type[Format]] = {
    System.SWISS: Swiss,
    System.ROUND_ROBIN: RoundRobin,
    System.DOUBLE_ROUND_ROBIN: RoundRobin,
    System.SCHEVENINGEN: Scheveningen,
    System.KNOCKOUT: Knockout,
    System.DOUBLE_KNOCKOUT: Knockout,
    System.MATCH: TwoPlayerMatch,
}

_CASUAL = Casual(has_teams=False)
_FORMATS = {
    (system, has_teams): kind(has_teams=has_teams)
    for system, kind in _SYSTEMS.items()
    for has_teams in (False, True)
}
_STAGED = {
    system: Staged(_FORMATS[system, False])
    for system, kind in _SYSTEMS.items()
    if not issubclass(kind, Staged)
}


def format_of(event: Event) -> Format:
    """The format of an event as it stands, or of a casual game."""
    charter = event.charter
    return _CASUAL if charter.casual else format_under(charter.regulations)


def format_under(regulations: Regulations) -> Format:
    """The format that an event would have under these regulations."""
    if regulations.has_stages and regulations.system in _STAGED:
        return _STAGED[regulations.system]
    return _FORMATS[regulations.system, regulations.boards > 0]
