"""The clock of a game played in its thread.

A turn's time runs from the delivery of the notice that began it, so a slow bot costs nobody a
second. What is charged comes from the chat's own timestamps.
"""

from collections.abc import Callable, Iterator
from datetime import datetime, timedelta

from core.journal import Fact
from core.sides import Side
from core.tournament import facts as f
from core.tournament.formats import format_of
from core.tournament.outcomes import has_case, settle
from core.tournament.silence import Silence, conclude, doubts
from core.tournament.state import NEVER, Event, Game, Play
from core.tournament.stops import NONE
from core.tournament.terms import Ground, Matter, Score

FLAG_GRACE = timedelta(seconds=2)  # for a move that is on its way
SHORTEST_WARNING = timedelta(seconds=20)
NUDGE_AFTER = timedelta(minutes=2)  # of a turn that began quietly, or half its time if that is less

_STOPS_THE_CLOCK = (Matter.CLAIM, Matter.NO_SHOW, Matter.UNREACHABLE)


def per_move(event: Event, game: Game, play: Play, side: Side) -> timedelta:
    return play.control.per_move + event.player(game, side).extra_time.per_move


def allowance(event: Event, game: Game, play: Play) -> timedelta:
    """What the player to move had left when their clock last started."""
    return play.bank[play.turn] + per_move(event, game, play, play.turn) - play.turn_spent


def started(game: Game, play: Play) -> datetime | None:
    """By the bot's clock."""
    return game.delivered.get(play.running or 0)


def spent(game: Game, play: Play, until: datetime) -> timedelta:
    since = started(game, play)
    return max(NONE, until - since) if since else NONE


def charge(play: Play, sent: datetime) -> timedelta:
    return max(NONE, sent - play.posted) if play.posted and play.running else NONE


def flag_falls(event: Event, game: Game, play: Play) -> datetime | None:
    since = started(game, play)
    return since + allowance(event, game, play) if since else None


def clock_deadlines(
    event: Event, game: Game, play: Play
) -> Iterator[tuple[datetime, Callable[[], list[Fact]]]]:
    if not (play.running or _awaits_referee(event, game, play)) and play.postponed > NEVER:
        yield play.postponed, lambda: [f.ClockStarted(game.number)]
    if falls := flag_falls(event, game, play):
        left = allowance(event, game, play)
        warning = max(SHORTEST_WARNING, left / 10)
        if not play.warned and left > warning:
            yield falls - warning, lambda: [f.TimeLow(game.number, play.turn)]
        if play.unannounced and not (play.nudged or play.warned):
            nudge = falls - left + min(NUDGE_AFTER, left / 2)
            yield nudge, lambda: [f.Nudged(game.number, play.turn)]
        yield falls + FLAG_GRACE, lambda: out_of_time(event, game, play)


def out_of_time(event: Event, game: Game, play: Play) -> list[Fact]:
    """A player who may not know that their clock is running keeps their time, for a referee."""
    score = Score.loss_by(play.turn)
    if not format_of(event).has_referees:
        return settle(event, game, score, Ground.TIME)
    call = event.line(play.running or game.line.seq)
    silence = Silence(event, game, call, (play.turn,), score, Ground.TIME)
    return [*([f.ClockStopped(game.number, NONE)] if doubts(silence) else []), *conclude(silence)]


def _awaits_referee(event: Event, game: Game, play: Play) -> bool:
    return play.held or bool(game.cases and has_case(event, game, *_STOPS_THE_CLOCK))


def clock_changes(event: Event, now: datetime) -> list[Fact]:
    """A clock stands still in a pause or a postponement, and while a referee is awaited."""
    facts: list[Fact] = []
    for game in event.open_games.values():
        if play := game.play:
            if not (event.pause or play.postponed > now or _awaits_referee(event, game, play)):
                facts += [] if play.running else [f.ClockStarted(game.number)]
            elif play.running:
                facts.append(f.ClockStopped(game.number, spent(game, play, now)))
    return facts
