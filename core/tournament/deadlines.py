"""What falls due, and when. Deadlines are derived from the state and never stored."""

from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from core.journal import Fact
from core.tournament import facts as f
from core.tournament.attendance import roll_step, roll_time
from core.tournament.casual import closing_time
from core.tournament.clocks import clock_changes
from core.tournament.consequences import consequences
from core.tournament.formats import format_of
from core.tournament.requests.organising import is_unsettled
from core.tournament.schedule import appeal_ends, hold_ends, signup_ends
from core.tournament.state import Case, Event, Phase
from core.tournament.stops import SOON, after, stopped_until
from core.tournament.tables import finish
from core.tournament.terms import Matter
from core.tournament.timeouts import game_deadlines

DIGEST_EVERY = timedelta(hours=6)
URGENT_PATIENCE = timedelta(minutes=30)

_ONLY_DIGESTED = (Matter.SIGNATURE, Matter.UNREACHABLE)  # they have no thread to be told in


class Deadline(NamedTuple):
    at: datetime
    facts: Callable[[], list[Fact]]


def due(event: Event, now: datetime) -> list[Fact]:
    """The next facts that follow by themselves. Apply them and ask again, until there are none."""
    if facts := consequences(event):
        return facts
    if event.is_over:  # no alarm rings any more, so a digest cannot wait
        untold = event.phase is Phase.FINISHED and _untold(event)
        return [f.Digested(untold)] if untold else []
    if (facts := clock_changes(event, now)) or event.pause:
        return facts
    # Games do not affect each other, so each one's next step can be taken together.
    ripe = (_of_game(event, number) for number, at in _game_alarms(event) if at <= now)
    facts = [fact for each in ripe if each for fact in each.facts()]
    return facts or next((each.facts() for each in _of_event(event) if each.at <= now), [])


def next_alarm(event: Event, now: datetime) -> datetime | None:
    """When to call `due` and `pairing_is_due` next."""
    if event.is_over or event.pause:
        return None
    times = [at for _, at in _game_alarms(event)] + [each.at for each in _of_event(event)]
    pairing = pairing_time(event)
    return min([*times, *([pairing] if pairing and pairing > now else [])], default=None)


def pairing_time(event: Event) -> datetime | None:
    """When the bot pairs the next round by itself. None while that waits for a person."""
    return None if event.regulations.review and event.draft else _round_time(event)


def _round_time(event: Event) -> datetime | None:
    regulations = event.regulations
    if event.is_over or event.pause or event.stall:
        return None
    format = format_of(event)
    if format.is_played_out(event) or format.awaits_results(event):
        return None
    if round_is_open(event):
        return hold_ends(event)
    if not (event.round and regulations.back_to_back):
        return max(_next_date(event), stopped_until(event)) if event.held else _next_date(event)
    return max(event.lines[-1].at, stopped_until(event))


def pairing_is_due(event: Event, now: datetime) -> bool:
    time = pairing_time(event)
    return time is not None and time <= now


def round_is_open(event: Event) -> bool:
    """Whether a board of this round has no result, or one in dispute."""
    games = [*event.open_games, *event.late_reports]
    games += [
        c.line.fact.game for c in event.cases.values() if c.line.fact.against and c.line.fact.game
    ]
    cards = (c.line.fact.match for c in event.cases.values() if c.line.fact.matter is Matter.CARD)
    rounds = [event.games[n].round for n in games] + [event.matches[n].round for n in cards if n]
    return event.round in rounds


def finish_time(event: Event) -> datetime:
    """When the last chance to appeal has gone."""
    # Rulings come in time order, so none before these can be appealed later than they.
    longest = max(event.regulations.appeal_within, event.regulations.absent_appeal_within)
    ends = event.lines[0].at
    for line in map(event.line, reversed(event.absent_from)):
        if after(event, line.at, longest) < ends:
            break
        if event.stands(line.seq):
            ends = max(ends, *(appeal_ends(event, line, entry) for entry in event.affected(line)))
    return ends + timedelta(seconds=1)


def _next_date(event: Event) -> datetime:
    return event.schedule[event.round]


def _game_alarms(event: Event) -> Iterator[tuple[int, datetime]]:
    """Remembered, or every commit would work out the deadlines of every board."""
    known = event.game_alarms
    for number in (*event.open_games, *event.late_reports):
        if number not in known:
            first = _of_game(event, number)
            known[number] = first.at if first else None
        if at := known[number]:
            yield number, at


def _of_game(event: Event, number: int) -> Deadline | None:
    deadlines = game_deadlines(event, event.games[number])
    first = min(deadlines, key=lambda each: each[0], default=None)
    return Deadline(*first) if first else None


def _of_event(event: Event) -> Iterator[Deadline]:
    format = format_of(event)
    if not format.has_rounds:
        if closing := closing_time(event):
            yield Deadline(closing, lambda: [f.Closed()])
        return
    if event.signup_opened:
        yield Deadline(signup_ends(event), lambda: [f.SignupClosed()])
    if roll := roll_time(event):
        yield Deadline(roll, lambda: roll_step(event))
    if not event.held and round_is_open(event):
        yield Deadline(_next_date(event), lambda: [f.Held(event.round)])
    draft = event.draft if event.regulations.review and not event.review_asked else None
    if draft and (time := _round_time(event)):
        yield Deadline(time, lambda: [draft])  # made in advance, and now awaited
    yield from _of_cases(event)
    if format.is_played_out(event) and not is_unsettled(event):
        if not event.all_decided:
            yield Deadline(event.lines[-1].at, lambda: [f.AllDecided()])
        yield Deadline(finish_time(event), lambda: finish(event))


def _of_cases(event: Event) -> Iterator[Deadline]:
    """Referees hear of quiet cases in a digest; organisers hear of any that nobody takes up."""
    if untold := _untold(event):
        gathered = event.line(untold[0]).at
        if not event.regulations.back_to_back:
            gathered = max(gathered + SOON, event.last_digest + DIGEST_EVERY)
        yield Deadline(gathered, lambda: [f.Digested(untold)])

    def patience_ends(case: Case) -> datetime:
        period = URGENT_PATIENCE if is_urgent(event, case) else event.regulations.hold
        return after(event, case.line.at, period)

    if waiting := [case for case in event.cases.values() if not case.escalated]:
        first = min(map(patience_ends, waiting))
        overdue = tuple(case.line.seq for case in waiting if patience_ends(case) <= first)
        yield Deadline(first, lambda: [f.Escalated(overdue)])


def is_urgent(event: Event, case: Case) -> bool:
    """Whether the referees are called to it at once, where it arose."""
    matter = case.line.fact.matter
    return matter.is_urgent or (event.regulations.back_to_back and matter not in _ONLY_DIGESTED)


def _untold(event: Event) -> tuple[int, ...]:
    cases = event.cases.items()
    return tuple(seq for seq, case in cases if not (case.digested or is_urgent(event, case)))
