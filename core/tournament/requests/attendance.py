"""Answering the roll call, and coming back after an absence."""

from datetime import datetime

from core.journal import Actor, Fact, RefusedError
from core.tournament.attendance import arrival, roll_time
from core.tournament.refusals import AttendanceRefusal, Refusal
from core.tournament.requests.base import Request, entrant_speaking, own_entry
from core.tournament.state import Event


class Arrive(Request):
    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        if facts := arrival(event, own_entry(event, actor)):
            return facts
        if event.roll is None and (opens := roll_time(event)):
            raise RefusedError(AttendanceRefusal.ROLL_NOT_CALLED, time=opens)
        raise RefusedError(Refusal.ALREADY_HERE)


def is_arrival(event: Event, actor: Actor, sent: datetime) -> bool:
    """Whether a `here` is for the event. One sent before a forfeit is still for that game."""
    if not event.round:
        return bool(event.roll or roll_time(event))
    entrant = entrant_speaking(event, actor)
    if entrant is None or not arrival(event, entrant):
        return False
    return sent >= event.away[entrant.number].at
