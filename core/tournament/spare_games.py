"""A game between two players whose opponents did not come, in place of their forfeit wins."""

from collections.abc import Collection, Iterator
from datetime import datetime

from core.journal import Fact
from core.sides import RED, Side
from core.tournament import facts as f
from core.tournament.attendance import has_check_in
from core.tournament.formats import format_of
from core.tournament.outcomes import settle
from core.tournament.schedule import last_start
from core.tournament.state import Entrant, Event, Game
from core.tournament.terms import Ground, Score


def idle_players(event: Event, now: datetime) -> list[Entrant]:
    """Those who won this round by a forfeit that nobody disputes, while there is time to play."""
    if not has_check_in(event.regulations) or event.titles or event.pause:
        return []
    games = (event.entrants[entry].games.get(event.round) for entry in sorted(event.forfeiters))
    winners = (
        event.player(game, side)
        for game in games
        if game and not (game.spare or game.cases or game.reports)
        if _start(event, now) <= last_start(event, game)
        for side in Side
        if _won_by_forfeit(game, side)
    )
    return list({each.number: each for each in winners if not each.departure}.values())


def _won_by_forfeit(game: Game, side: Side | None) -> bool:
    return side is not None and game.score is Score.forfeit_by(side.other)


def _start(event: Event, now: datetime) -> datetime:
    return now + event.regulations.start_after


def partners(event: Event, entrant: Entrant, idle: list[Entrant]) -> Iterator[Entrant]:
    """Those of the `idle` whom the Swiss could have paired with this player."""
    format = format_of(event)
    pools = (each for each in format.swiss_pools(event) if entrant.start in each)
    pool: Collection[int] = next(pools, ())
    for other in idle:
        met = format.contenders.have_met(event, entrant.number, other.number)
        barred = met or frozenset((entrant.number, other.number)) in event.apart
        if other is not entrant and other.start in pool and not barred:
            yield other


def spare_game(event: Event, one: Entrant, other: Entrant, now: datetime) -> f.Paired:
    red, black = sorted((one, other), key=_claim_to_move_first)
    board = len(event.round_games(event.round)) + 1
    time = _start(event, now) if event.regulations.back_to_back else None
    forfeits = tuple(each.games[event.round].number for each in (red, black))
    return f.Paired(
        len(event.games) + 1, event.round, board, red.number, black.number, time, replaces=forfeits
    )


def _claim_to_move_first(entrant: Entrant) -> tuple[int, list[bool], int]:
    """The least wins: the fewest first moves, then the latest second move, then the top seed."""
    played = (game for game in entrant.games.values() if game.score and not game.score.is_forfeit)
    firsts = [game.side_of(entrant.number) is RED for game in played]
    return 2 * sum(firsts) - len(firsts), firsts[::-1], entrant.start or 0


def spare_game_steps(event: Event) -> Iterator[list[Fact]]:
    """One is called off while a forfeit that it replaces is taken back."""
    for game in event.spare_games:
        forfeits = map(event.games.__getitem__, game.line.fact.replaces)
        winners = zip(forfeits, map(game.player, Side), strict=True)
        is_due = all(_won_by_forfeit(each, each.side_of(entry)) for each, entry in winners)
        if not (is_due or game.is_off):
            yield settle(event, game, Score.BOTH_FORFEIT, Ground.CALLED_OFF)
        elif is_due and game.decision and game.is_off and _had_a_result(game):
            yield [f.Undone(game.decision.seq)]
    if _next_round_is_at_hand(event):
        return
    idle = idle_players(event, event.lines[-1].at)
    untold = (each for each in idle if each.number not in event.spare_offers)
    if entries := tuple(each.number for each in untold if any(partners(event, each, idle))):
        yield [f.SpareGameOffered(entries)]


def _had_a_result(game: Game) -> bool:
    """Before the bot itself called it off."""
    *earlier, last = game.decisions
    before = earlier[-1].fact if earlier else None
    return not last.actor and isinstance(before, f.Decided) and not before.score.is_forfeit


def _next_round_is_at_hand(event: Event) -> bool:
    is_over = event.regulations.back_to_back and not event.open_games
    return is_over and not format_of(event).is_played_out(event)
