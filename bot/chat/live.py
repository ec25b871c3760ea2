"""Clocks in words."""

from datetime import timedelta

from bot.text.durations import duration_text
from bot.text.i18n import _, sentences
from core.tournament.clocks import allowance, per_move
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
    """One figure, never too high: the main time, or the move's own once that is more."""
    left, each = allowance(event, game, play), per_move(event, game, play, play.turn)
    return max(left - each, min(left, each))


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
