"""Clocks in words."""

from datetime import datetime, timedelta

from bot.chat.games import player, wait_text
from bot.text.durations import duration_text
from bot.text.i18n import _, sentences
from core.sides import Side
from core.tournament.clocks import allowance, charge, per_move
from core.tournament.regulations import TimeControl
from core.tournament.state import Event, Game, Play


def clock_text(control: TimeControl) -> str:
    base, increment, each = map(duration_text, (control.base, control.increment, control.per_move))
    return sentences(
        _("Each player has {base}.", base=base) if control.base else "",
        _("Every move adds {increment}.", increment=increment) if control.increment else "",
        _("After that, {each} a move.", each=each) if control.base and control.per_move else "",
        _("Each move has {each}.", each=each) if control.per_move and not control.base else "",
    )


def time_left(event: Event, game: Game, play: Play) -> str:
    left, each = allowance(event, game, play), per_move(event, game, play, play.turn)
    if each and left > each:
        return _("{main} left, then {each} a move.", main=spoken(left - each), each=spoken(each))
    return (
        _("{left} for this move.", left=spoken(left))
        if each
        else _("{left} left.", left=spoken(left))
    )


def time_in_hand(event: Event, game: Game, play: Play) -> timedelta:
    return _in_hand(allowance(event, game, play), per_move(event, game, play, play.turn))


def _in_hand(left: timedelta, each: timedelta) -> timedelta:
    """One figure, never too high: the main time, or the move's own once that is more."""
    return max(left - each, min(left, each))


def turn_text(event: Event, game: Game, own: Side, now: datetime) -> str:
    """Whom the game waits for and, on the bot's board, the time that each player has."""
    play = None if game.score else game.play
    if play is None:
        return wait_text(event, game)
    each = {side: per_move(event, game, play, side) for side in Side}
    left = {side: play.bank[side] + each[side] for side in Side}
    left[play.turn] = allowance(event, game, play) - charge(play, now)
    to_move = _("{who} to move.", who=player(event, game, play.turn))
    return sentences(
        to_move if play.running else wait_text(event, game),
        *(
            _(
                "{who} has {left}.",
                who=player(event, game, side),
                left=spoken(_in_hand(left[side], each[side])),
            )
            for side in (own, own.other)
        ),
    )


def spoken(period: timedelta) -> str:
    """In its two largest units, rounded down."""
    minutes, seconds = divmod(max(0, int(period.total_seconds())), 60)
    hours, minutes = divmod(minutes, 60)
    parts = (
        timedelta(hours=hours),
        timedelta(minutes=minutes),
        timedelta(seconds=0 if hours else seconds),
    )
    return sentences(*map(duration_text, filter(None, parts))) or duration_text(timedelta(0))
