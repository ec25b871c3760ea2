"""How each fact changes an event. Nothing is decided here, so replay cannot rewrite history."""

from core.journal import Line
from core.tournament import facts as f
from core.tournament.fold import (  # noqa: F401 (importing a subject registers its folds)
    attendance,
    desk,
    entrants,
    event,
    games,
    play,
    results,
    rounds,
    signs,
    sites,
    stages,
    teams,
)
from core.tournament.fold.registry import FOLDS
from core.tournament.state import Event, Phase


def apply(state: Event, line: Line[f.EventFact]) -> None:
    """Add a line to the event, and bring the event up to date with it."""
    fact = line.fact
    state.lines.append(line)
    if fact.changes_the_field:
        state.draft, state.stall, state.review_asked = None, None, False
    if fact.changes_the_standings and state.phase is Phase.FINISHED:
        state.phase = Phase.RUNNING
    for change in FOLDS.of(type(fact)):
        change(state, line)
    if not isinstance(fact, f.GameFact):
        state.game_alarms.clear()
        return
    state.game_alarms.pop(fact.game, None)
    if not isinstance(fact, f.Paired):
        results.index(state, state.games[fact.game])
