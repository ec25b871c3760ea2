"""An event's crosstable and ranking, kept until a line could change them.

A whole field asks for the standings at once, and for 1,000 players each takes tens of milliseconds.
What is returned is shared, so it must not be changed.
"""

from dataclasses import dataclass, field

from bot.chat.games import named_crosstable
from bot.engine.workers import Workers
from bot.text.i18n import current_voice
from core.crosstable import Crosstable
from core.journal import Fact, Line
from core.standings import Standing, standings
from core.standings.teams import team_standings
from core.tournament import facts as f
from core.tournament.state import Event
from core.tournament.tables import player_tiebreaks, tiebreaks

PLAYERS_KEPT = 6_000  # in all the tables together

# Any other kind of fact, a new one included, is taken to change the table.
_NO_CHANGE = (
    f.Proposed,
    f.Answered,
    f.TimeAgreed,
    f.Reminded,
    f.Warned,
    f.CheckedIn,
    f.Reported,
    f.Delivered,
    f.Spoke,
    f.Moved,
    f.Nudged,
    f.TimeLow,
)


@dataclass
class _Kept:
    """`line` is the last that could change it. A journal that is read again has new lines."""

    line: Line[Fact]
    table: Crosstable
    rankings: dict[bool, tuple[Crosstable, list[Standing]]] = field(default_factory=dict)


_kept: dict[tuple[object, ...], _Kept] = {}  # the longest unused first


async def ranking(
    workers: Workers, event: Event, rounds: int | None = None, *, teams: bool = False
) -> tuple[Crosstable, list[Standing]]:
    """After so many rounds; by default all that have been published."""
    kept = _current(event, event.round if rounds is None else rounds)
    if teams not in kept.rankings:
        table, unplayed = kept.table, event.regulations.unplayed
        kept.rankings[teams] = (
            await workers.run(team_standings, table, tiebreaks(event), unplayed)
            if teams
            else (table, await workers.run(standings, table, player_tiebreaks(event), unplayed))
        )
    return kept.rankings[teams]


def _current(event: Event, rounds: int) -> _Kept:
    line = next(each for each in reversed(event.lines) if not isinstance(each.fact, _NO_CHANGE))
    key = id(event), rounds, current_voice().language  # an erased player's name is translated
    kept = _kept.pop(key, None)
    if kept is None or kept.line is not line:
        kept = _Kept(line, named_crosstable(event, rounds))
        while sum(len(each.table.players) + 1 for each in _kept.values()) > PLAYERS_KEPT:
            del _kept[next(iter(_kept))]
    _kept[key] = kept
    return kept
