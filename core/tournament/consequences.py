"""Automatic steps, such as an expulsion for warnings, which are undone with their causes.

A consequence names its causes. It is undone as soon as one of them no longer stands, which is
how undoing a warning lifts an expulsion and reopens the game that the expulsion forfeited.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain

from core.journal import Fact, Line
from core.sides import Side
from core.tournament import facts as f
from core.tournament.attendance import absences
from core.tournament.brackets import needless_games
from core.tournament.formats import format_of
from core.tournament.matches import new_cards
from core.tournament.outcomes import settle, undo
from core.tournament.requests.signup import admit, free_places
from core.tournament.rosters import boards_taken_up
from core.tournament.spare_games import spare_game_steps
from core.tournament.state import Entrant, Event, Game, Phase
from core.tournament.terms import Departure, Ground, Offence, Score

_EXCUSED = (Ground.EXCUSED, Ground.WITHDRAWAL, Ground.CALLED_OFF)


def consequences(event: Event) -> list[Fact]:
    """One step at a time, since each can change what the next would be."""
    if event.is_over:
        return []
    steps = chain(
        _groundless(event),
        _penalty_losses(event),
        needless_games(event),
        spare_game_steps(event),
        _expulsions(event),
        _withdrawals(event),
        _abandoned_games(event),
        absences(event),
        _admissions(event),
        boards_taken_up(event),
        new_cards(event),
    )
    return next(steps, [])


def _groundless(event: Event) -> Iterator[list[Fact]]:
    for seq, causes in event.consequences.items():
        if event.stands(seq) and not all(_holds(event, cause) for cause in causes):
            yield undo(event, f.Undone(seq), event.lines[-1].at)


def _holds(event: Event, cause: int) -> bool:
    """A player who rejoins does not get back the game that leaving cost."""
    fact = event.line(cause).fact
    rejoined = isinstance(fact, f.Departed) and event.entrants[fact.entry].rejoined > cause
    return rejoined or event.stands(cause)


def _penalty_losses(event: Event) -> Iterator[list[Fact]]:
    by_player: dict[tuple[int, int], list[Line[f.Penalised]]] = defaultdict(list)
    for line in event.penalties.values():
        if line.fact.game and line.seq > event.games[line.fact.game].replayed_from:
            by_player[line.fact.game, line.fact.entry].append(line)
    for (number, entry), lines in by_player.items():
        game = event.games[number]
        causes = _losing_penalties(event, lines)
        if causes and causes not in event.overruled and not _ruled_since(game, causes[-1]):
            side = game.side_of(entry) or Side.RED
            yield settle(event, game, Score.loss_by(side), Ground.PENALTIES, causes=causes)


def _losing_penalties(event: Event, lines: list[Line[f.Penalised]]) -> tuple[int, ...]:
    regulations = event.regulations
    counts: dict[object, list[int]] = defaultdict(list)
    for line in lines:
        offence = line.fact.offence
        limits: dict[object, int] = {}
        if offence.is_foul:
            limits[Offence.FOUL] = regulations.fouls_to_lose
        if offence is Offence.ILLEGAL_MOVE:
            limits[offence] = regulations.illegal_moves_to_lose
        if offence is Offence.TAKEBACK:
            limits[offence] = regulations.takebacks_to_lose
        if offence is Offence.FALSE_CLAIM:
            limits[offence, line.fact.stretch] = regulations.false_claims_to_lose
        for counter, limit in limits.items():
            counts[counter].append(line.seq)
            if len(counts[counter]) == limit:
                return tuple(counts[counter])
    return ()


def _ruled_since(game: Game, seq: int) -> bool:
    return bool(game.decisions) and game.decisions[-1].seq > seq


def _expulsions(event: Event) -> Iterator[list[Fact]]:
    warnings: dict[int, list[int]] = defaultdict(list)
    for line in event.penalties.values():
        if line.fact.offence is Offence.WARNING:
            warnings[line.fact.entry].append(line.seq)
    limit = event.regulations.warnings_to_expel
    for entry, lines in warnings.items():
        causes = tuple(lines[-limit:])
        due = len(causes) == limit and causes not in event.overruled
        if due and not event.entrants[entry].is_expelled:
            yield [f.Departed(entry, Departure.EXPELLED, causes=causes)]


def _withdrawals(event: Event) -> Iterator[list[Fact]]:
    limit = event.regulations.forfeits_to_withdraw
    if not (limit and event.phase is Phase.RUNNING and format_of(event).has_next_round(event)):
        return
    for entrant in map(event.entrants.__getitem__, sorted(event.forfeiters)):
        if entrant.departure is None:
            latest = list(entrant.games.values())[-limit:]
            causes = tuple(filter(None, (_unexcused_forfeit(entrant, game) for game in latest)))
            if len(causes) == limit and causes not in event.overruled:
                yield [f.Departed(entrant.number, Departure.FORFEITS, causes=causes)]


def _unexcused_forfeit(entrant: Entrant, game: Game) -> int | None:
    decision = game.decision
    if decision is None or decision.seq < entrant.rejoined or decision.fact.ground in _EXCUSED:
        return None
    score = decision.fact.score
    return (
        decision.seq if score.is_forfeit and game.side_of(entrant.number) in score.losers else None
    )


def _abandoned_games(event: Event) -> Iterator[list[Fact]]:
    """A game that was reported, or is with a referee, keeps its own course."""
    games = (
        game for entry in sorted(event.leavers) for game in event.entrants[entry].games.values()
    )
    for game in (game for game in games if game.number in event.open_games):
        red, black = event.player(game, Side.RED), event.player(game, Side.BLACK)
        if (red.departure or black.departure) and not (game.reports or game.cases):
            causes = tuple(player.departure.seq for player in (red, black) if player.departure)
            lost_by = Score.loss_by if _has_begun(event, game) else Score.forfeit_by
            score = lost_by(Side.RED if red.departure else Side.BLACK)
            if causes not in event.overruled:
                score = Score.BOTH_FORFEIT if len(causes) > 1 else score
                yield settle(event, game, score, Ground.WITHDRAWAL, causes=causes)


def _has_begun(event: Event, game: Game) -> bool:
    return game.play is not None or game.sitting.has_begun(event.lines[-1].at)


def _admissions(event: Event) -> Iterator[list[Fact]]:
    if not event.round:
        waiting = [entrant for entrant in event.entrants.values() if entrant.waiting]
        if admitted := waiting and waiting[: free_places(event)]:
            yield [fact for entrant in admitted for fact in admit(event, entrant)]
