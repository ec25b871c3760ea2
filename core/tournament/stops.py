"""The event's time, which stands still in a pause, a postponement or an outage.

Each of those becomes a `Stop`, and every deadline is a period counted around the stops. Time that
two of them share is given back once. A postponement is a gift of time, so it begins where an
earlier one ends.
"""

from datetime import UTC, datetime, timedelta

from core.tournament import facts as f
from core.tournament.state import NEVER, Event, Game, Stop
from core.tournament.terms import Interruption

NONE = timedelta(0)
DAY = timedelta(days=1)
SOON = timedelta(hours=1)  # after an outage: the least that people get to notice the bot is back


def stop_for(event: Event, gap: f.Interrupted, line: int = 0) -> Stop | None:
    """The time that `gap` adds to the event's stops. None if they cover all of it already."""
    since = max(gap.since, stopped_until(event))
    is_gift = gap.kind is Interruption.POSTPONEMENT
    until = since + (gap.until - gap.since) if is_gift else gap.until
    return Stop(line, gap.kind, since, until) if since <= until else None


def stopped_until(event: Event) -> datetime:
    """The end of the latest stop. Only a postponement's can be in the future."""
    return next((stop.until for stop in reversed(event.stops) if not stop.lifted), NEVER)


def is_postponed(event: Event, now: datetime) -> bool:
    return now < stopped_until(event)


def counts_from(event: Event, now: datetime) -> datetime:
    """Where a period that is granted now begins. An open pause is added to it on resuming."""
    return max(event.pause.at if event.pause else now, stopped_until(event))


def has_passed(event: Event, deadline: datetime, now: datetime) -> bool:
    """No deadline passes during a pause, though it is not moved until the pause ends."""
    return deadline < (event.pause.at if event.pause else now)


def lost_to(stop: Stop, start: datetime, due: datetime) -> timedelta:
    """How much later a period from `start` to `due` ends because of that stop.

    People may not have noticed an outage. So one that is far from the deadline moves nothing, and
    one that covers the deadline leaves them at least `SOON`.
    """
    if start > stop.until or due < stop.since or (stop.lifted and start >= stop.lifted):
        return NONE
    lost = stop.until - max(stop.since, start)
    if stop.kind is not Interruption.OUTAGE:
        return lost
    if due <= stop.until:
        return max(lost, stop.until + min(SOON, due - start) - due)
    return NONE if due > stop.until + max(SOON, lost) else lost


def after(event: Event, start: datetime, period: timedelta) -> datetime:
    """When `period` of the event's time has run since `start`."""
    due = start + period
    for stop in event.stops:
        due += lost_to(stop, start, due)
    return due


def running_time(event: Event, since: datetime, until: datetime) -> timedelta:
    """The time between two moments, less the pauses and postponements."""
    stood = (
        max(NONE, min(stop.until, until) - max(stop.since, since))
        for stop in event.stops
        if stop.kind is not Interruption.OUTAGE and not (stop.lifted and since >= stop.lifted)
    )
    return max(NONE, until - since - sum(stood, NONE))


def put_off(event: Event, date: datetime, by: timedelta) -> datetime:
    """Whole days keep a date's hour across daylight saving."""
    zone = UTC if by % DAY else event.zone
    return (date.astimezone(zone) + by).astimezone(UTC)


def kept(event: Event, date: datetime, line: int, start: datetime) -> datetime:
    """A date that was announced on that line, moved only by the stops that came after it."""
    for stop in event.stops:
        if stop.line > line:
            date = put_off(event, date, lost_to(stop, start, date))
    return date


def extended_by(game: Game, line: int) -> timedelta:
    """The time that referees have given this game since that line."""
    return sum((each.fact.by for each in game.extensions if each.seq > line), NONE)
