"""How facts change who is entered."""

from core.journal import Line
from core.tournament import facts as f
from core.tournament.fold.registry import folds, undoes
from core.tournament.fold.signs import note_absentees
from core.tournament.state import Entrant, Event


@folds
def _entered(event: Event, line: Line[f.Entered]) -> None:
    entry, profile, waiting = line.fact.entry, line.fact.profile, line.fact.waiting
    entrant = event.entrants.setdefault(entry, Entrant(entry, profile, waiting))
    entrant.profile = profile
    event.last_entry = max(event.last_entry, entry)
    if profile.account:
        event.by_account[profile.account] = entrant
    if event.round and entrant.start is None and not waiting:
        entrant.start = len(event.competitors())


@folds
def _admitted(event: Event, line: Line[f.Admitted]) -> None:
    entrant = event.entrants[line.fact.entry]
    entrant.waiting = False
    if event.round:
        entrant.start = len(event.competitors())


@folds
def _scratched(event: Event, line: Line[f.Scratched]) -> None:
    if account := event.entrants.pop(line.fact.entry).profile.account:
        del event.by_account[account]
    event.apart = {pair for pair in event.apart if line.fact.entry not in pair}


@folds
def _departed(event: Event, line: Line[f.Departed]) -> None:
    note_absentees(event, line)
    entrant = event.entrants[line.fact.entry]
    entrant.departures.append(line)
    entrant.half_byes -= {round for round in entrant.half_byes if round > event.round}
    event.leavers.add(line.fact.entry)


@undoes
def _departure_undone(event: Event, line: Line[f.Departed]) -> None:
    event.entrants[line.fact.entry].departures.remove(line)


@folds
def _rejoined(event: Event, line: Line[f.Rejoined]) -> None:
    event.entrants[line.fact.entry].departures.clear()
    event.entrants[line.fact.entry].rejoined = line.seq


@folds
def _skipped(event: Event, line: Line[f.Skipped]) -> None:
    fact, entrant = line.fact, event.entrants[line.fact.entry]
    round = {fact.round}
    entrant.skips = entrant.skips | round if fact.skips else entrant.skips - round
    entrant.half_byes = entrant.half_byes | round if fact.half_bye else entrant.half_byes - round


@folds
def _kept_apart(event: Event, line: Line[f.KeptApart]) -> None:
    (event.apart.add if line.fact.apart else event.apart.discard)(frozenset(line.fact.entries))


@folds
def _valued(event: Event, line: Line[f.Valued]) -> None:
    event.entrants[line.fact.entry].values[line.fact.tiebreak] = line.fact.value
