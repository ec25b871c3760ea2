"""Answering the roll call, coming back after an absence, and asking for a spare game."""

from datetime import datetime

from core.journal import Actor, Fact, RefusedError
from core.tournament import facts as f
from core.tournament.attendance import arrival, roll_time
from core.tournament.refusals import AttendanceRefusal, Refusal
from core.tournament.requests.base import Request, entrant_speaking, own_entry
from core.tournament.spare_games import idle_players, partners, spare_game
from core.tournament.state import Event


class Arrive(Request):
    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        if facts := arrival(event, own_entry(event, actor)):
            return facts
        if event.roll is None and (opens := roll_time(event)):
            raise RefusedError(AttendanceRefusal.ROLL_NOT_CALLED, time=opens)
        raise RefusedError(Refusal.ALREADY_HERE)


class AskForSpareGame(Request):
    """It is paired with the first suitable player who has asked too."""

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        entrant, idle = own_entry(event, actor), idle_players(event, now)
        suitable = {each.number for each in partners(event, entrant, idle)}
        if not suitable or all(each is not entrant for each in idle):
            raise RefusedError(AttendanceRefusal.NO_SPARE_GAME)
        wanted = f.SpareGameWanted(entrant.number)
        if other := next((entry for entry in event.spare_wishes if entry in suitable), None):
            return [wanted, spare_game(event, entrant, event.entrants[other], now)]
        if entrant.number in event.spare_wishes:
            raise RefusedError(Refusal.ALREADY_SO)
        return [wanted]


def is_arrival(event: Event, actor: Actor, sent: datetime) -> bool:
    """Whether a `here` is for the event. One sent before a forfeit is still for that game."""
    if not event.round:
        return bool(event.roll or roll_time(event))
    entrant = entrant_speaking(event, actor)
    if entrant is None or not arrival(event, entrant):
        return False
    return sent >= event.away[entrant.number].at


def is_awaited_by(event: Event, actor: Actor) -> bool:
    """Whether the event is waiting for this player's `here`."""
    entrant = entrant_speaking(event, actor)
    return entrant is not None and bool(arrival(event, entrant))
