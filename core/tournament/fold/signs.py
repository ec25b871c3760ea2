"""Who showed a sign of life, and who was away when a ruling was made."""

from core.journal import Fact, Line
from core.sides import Side
from core.tournament import facts as f
from core.tournament.fold.registry import folds
from core.tournament.state import EMPTY, Event
from core.tournament.terms import Ground

_IN_BOTH_PLAYERS_PRESENCE = (
    Ground.CONCEDED,
    Ground.RESIGNED,
    Ground.BOARD,
    Ground.AGREED,
)


@folds
def _heard(event: Event, line: Line[f.Act | f.Answered]) -> None:
    fact, game = line.fact, event.games[line.fact.game]
    if not fact.side:
        return
    game.heard[fact.side] = line
    if not (isinstance(fact, f.Spoke) and fact.elsewhere):
        game.seen[fact.side] = line.at
    ruling = (game.decision.seq if game.decision else 0, game.player(fact.side))
    if ruling in event.back_since:
        event.back_since[ruling] = event.back_since[ruling] or line.at


@folds
def _await_return(event: Event, line: Line[f.Decided]) -> None:
    fact, game = line.fact, event.games[line.fact.game]
    if fact.ground.rests_on_silence:
        unanswered = fact.ground is Ground.UNANSWERED
        for side in set(Side) - set(game.reports) if unanswered else fact.score.losers:
            event.back_since[line.seq, game.player(side)] = None


def note_absentees(event: Event, line: Line[Fact]) -> None:
    """Remember who may not have seen a ruling. Call it before the ruling takes effect."""
    event.absent_from[line.seq] = frozenset(_absentees(event, line)) or EMPTY


def _absentees(event: Event, line: Line[Fact]) -> set[int]:
    """Those whom a ruling bears on and who showed no sign of life shortly before it."""
    fact, game = line.fact, event.game_of(line)
    if isinstance(fact, f.Decided) and fact.ground in _IN_BOTH_PLAYERS_PRESENCE:
        return set()
    if game is None:
        return set(event.affected(line))
    recently = line.at - event.regulations.appeal_within
    present = {side for side, at in game.seen.items() if at >= recently}
    if isinstance(fact, f.Decided) and fact.ground in (Ground.NO_SHOW, Ground.DISCONNECT):
        present -= set(fact.score.losers)
    if isinstance(fact, f.Decided) and fact.ground is Ground.CONFIRMED:
        present.update(game.reports)  # a witness may have confirmed it for the other
    return set(event.affected(line)) - {game.player(side) for side in present}
