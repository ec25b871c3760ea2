"""How facts draw an event's brackets and give its sections their byes."""

from core.journal import Line
from core.tournament import facts as f
from core.tournament.fold.registry import folds
from core.tournament.state import Event


@folds
def _seeded(event: Event, line: Line[f.Seeded]) -> None:
    event.seeds[line.fact.section] = line.fact.seeds


@folds
def _bye_given(event: Event, line: Line[f.ByeGiven]) -> None:
    event.entrants[line.fact.entry].pool_byes |= {line.fact.round}
