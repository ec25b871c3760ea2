"""Check-in: the roll call before round 1, and leaving out those who are away."""

from collections.abc import Iterator
from datetime import datetime

from core.journal import Fact
from core.tournament import facts as f
from core.tournament.formats import format_of, format_under
from core.tournament.formats.contenders import can_play
from core.tournament.regulations import Regulations
from core.tournament.state import Entrant, Event
from core.tournament.terms import Ground

_NEVER_CAME = (Ground.NO_SHOW, Ground.UNRESPONSIVE, Ground.INACTIVE)


def has_check_in(regulations: Regulations) -> bool:
    """A team's captain names who plays, so only events for individuals have it."""
    return bool(regulations.check_in) and not format_under(regulations).has_teams


def roll_time(event: Event) -> datetime | None:
    """When the roll is next to be called or closed."""
    if event.round or not has_check_in(event.regulations):
        return None
    if event.roll is None:
        return event.schedule[0] - event.regulations.check_in
    return event.schedule[0] if event.roll.is_open else None


def roll_step(event: Event) -> list[Fact]:
    """What happens at `roll_time`."""
    if event.roll is None:
        return [f.RollCalled()]
    if not (absent := roll_absentees(event)):
        return [f.RollClosed()]
    if format_of(event).is_closed(event):
        return [*map(f.Scratched, absent), f.RollClosed(len(absent))]
    return [f.RollClosed(), f.MarkedAway(absent)]


def roll_absentees(event: Event) -> tuple[int, ...]:
    """Who would be left out if the roll closed now. Nobody, if fewer than two have answered."""
    if not (event.roll and event.roll.is_open):
        return ()
    silent, entrants = event.roll.unanswered, event.entrants.values()
    answered = [e for e in entrants if e.profile.account and e.number not in silent]
    if sum(can_play(each, 1) for each in answered) < 2:
        return ()
    return tuple(e.number for e in entrants if e.number in silent and not _is_excused(e))


def _is_excused(entrant: Entrant) -> bool:
    """Someone who asked to sit out round 1 is not expected yet."""
    return 1 in entrant.skips


def arrival(event: Event, entrant: Entrant) -> list[Fact]:
    """What it means that a player says they are here. Nothing, unless that is awaited."""
    if event.roll and event.roll.is_open and entrant.number in event.roll.unanswered:
        return [f.RollAnswered(entrant.number)]
    is_awaited = entrant.number in event.away and not (entrant.departure or entrant.waiting)
    return [f.CameBack(entrant.number)] if is_awaited and _can_sit_out(event) else []


def absences(event: Event) -> Iterator[list[Fact]]:
    """A no-show is away until their next sign of life, or until the forfeit is taken back."""
    if not (has_check_in(event.regulations) and event.forfeiters):
        return
    for entry, line in event.away.items():
        if (cause := line.fact.cause) and (
            event.back_since[cause, entry] or not event.stands(cause)
        ):
            yield [f.CameBack(entry)]
    for entrant in map(event.entrants.__getitem__, sorted(event.forfeiters - event.away.keys())):
        ruling = entrant.latest_game.decision if entrant.latest_game else None
        if ruling is None or ruling.fact.ground not in _NEVER_CAME or entrant.departure:
            continue
        key = (ruling.seq, entrant.number)
        is_silent = key in event.back_since and event.back_since[key] is None
        is_new = key not in event.noted_absences and ruling.seq > entrant.rejoined
        if is_silent and is_new and _can_sit_out(event):
            yield [f.MarkedAway((entrant.number,), ruling.seq)]


def _can_sit_out(event: Event) -> bool:
    """Whether a round is to come whose pairs depend on who is there."""
    format = format_of(event)
    return not (format.is_closed(event) or format.is_played_out(event))
