"""How facts change who has come."""

from core.journal import Line
from core.sides import Side
from core.tournament import facts as f
from core.tournament.fold.registry import folds
from core.tournament.state import Event, Game, Roll


@folds
def _roll_called(event: Event, line: Line[f.RollCalled]) -> None:
    event.roll = Roll({each.number for each in event.entrants.values() if each.profile.account})


@folds
def _roll_answered(event: Event, line: Line[f.RollAnswered]) -> None:
    if event.roll:
        event.roll.unanswered.discard(line.fact.entry)


@folds
def _roll_closed(event: Event, line: Line[f.RollClosed | f.Started]) -> None:
    if event.roll:
        event.roll.is_open = False


@folds
def _marked_away(event: Event, line: Line[f.MarkedAway]) -> None:
    event.away |= dict.fromkeys(line.fact.entries, line)
    event.noted_absences.update((line.fact.cause, entry) for entry in line.fact.entries)


@folds
def _came_back(event: Event, line: Line[f.CameBack | f.Rejoined | f.Scratched]) -> None:
    event.away.pop(line.fact.entry, None)


@folds
def _roll_lapsed(event: Event, line: Line[f.Scheduled | f.Amended]) -> None:
    """Answers say nothing of a start that is put off, so the roll is called again."""
    if event.roll and not event.round:
        charter = line.fact.charter if isinstance(line.fact, f.Amended) else event.charter
        period = charter.regulations.check_in
        start = line.fact.times[0] if isinstance(line.fact, f.Scheduled) else event.schedule[0]
        if not period or start - period > line.at:
            event.roll, event.away, event.draft = None, {}, None


@folds
def _spare_game_offered(event: Event, line: Line[f.SpareGameOffered]) -> None:
    event.spare_offers.update(line.fact.entries)


@folds
def _spare_game_wanted(event: Event, line: Line[f.SpareGameWanted]) -> None:
    event.spare_wishes.append(line.fact.entry)


@folds
def _spare_games_lapsed(event: Event, line: Line[f.Published]) -> None:
    event.spare_offers, event.spare_wishes = set(), []


def seat_spare_game(event: Event, game: Game) -> None:
    """It is its players' game of that round, unless it is off: then their forfeits are again."""
    for side, number in zip(Side, game.line.fact.replaces, strict=True):
        forfeit = event.games[number]
        forfeit.spare = game
        event.player(game, side).games[game.round] = forfeit if game.is_off else game
