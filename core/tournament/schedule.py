"""When things fall due: the rounds' dates, and the ends of signup, games, holds and appeals."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from core.journal import Line
from core.tournament import facts as f
from core.tournament.regulations import Charter
from core.tournament.state import Event, Game
from core.tournament.stops import DAY, after, kept

NEARLY_FULL = 7 / 8


def round_end(charter: Charter, published: datetime, planned: timedelta | None = None) -> datetime:
    """The first publishing hour that leaves a round nearly its full length.

    That is the usual length, unless the round was `planned` to be shorter.
    """
    length = usual = charter.regulations.round_length
    if planned and timedelta(0) < planned < usual * NEARLY_FULL:
        length = planned
    if usual % DAY or length < DAY * NEARLY_FULL:
        return published + length
    zone = ZoneInfo(charter.zone)
    earliest = published + length * NEARLY_FULL
    day = earliest.astimezone(zone).date()
    hours = (
        datetime.combine(day + later * DAY, charter.regulations.publish_at, zone).astimezone(UTC)
        for later in range(3)
    )
    return next(hour for hour in hours if hour >= earliest)


def plan(charter: Charter, first: datetime) -> tuple[datetime, ...]:
    return moved(charter, (), 0, first)


def replanned(charter: Charter, event: Event, first: datetime) -> tuple[datetime, ...]:
    """The schedule from a new first date. Dates set by hand stay, unless the pace has changed."""
    times, usual = event.schedule, plan(event.charter, event.schedule[0])
    by_hand = times != usual and plan(charter, times[0])[:2] == usual[:2]
    return moved(charter, times if by_hand else (), 0, first)


def moved(
    charter: Charter, times: tuple[datetime, ...], index: int, to: datetime
) -> tuple[datetime, ...]:
    """The schedule with one date set. Later dates stay unless their round would be cut short."""
    result = [*times[:index], to]
    rounds = max(charter.regulations.rounds, len(times) - 1 if index else 0)  # a bracket adds some
    for later in range(index + 1, rounds + 1):
        if later >= len(times) or charter.regulations.back_to_back:
            result.append(round_end(charter, result[-1]))
        elif (
            times[later] - result[-1] >= (planned := times[later] - times[later - 1]) * NEARLY_FULL
        ):
            result.append(times[later])
        else:
            result.append(max(times[later], round_end(charter, result[-1], planned)))
    return tuple(result)


def signup_ends(event: Event) -> datetime:
    """Signup that was opened late, or again, lasts until the next pairings."""
    pairings = event.schedule[event.round]
    closing = pairings - event.regulations.signup_closes
    opened_late = event.signup_opened is not None and event.signup_opened >= closing
    return pairings if event.round or opened_late else closing


def game_ends(event: Event, game: Game) -> datetime:
    extended = (kept(event, line.fact.until, line.seq, game.line.at) for line in game.extensions)
    return max([event.schedule[game.round], *extended])


def last_start(event: Event, game: Game) -> datetime:
    return game_ends(event, game) - event.regulations.last_start


def hold_ends(event: Event) -> datetime:
    return after(event, event.schedule[event.round], event.regulations.hold)


def appeal_closes(event: Event, ruling: Line[f.EventFact], entry: int) -> datetime | None:
    """Against a result that rests on silence, the time runs from the player's next sign of life.

    None until there is one. Final standings do not wait for that, and end it.
    """
    if event.titles or (ruling.seq, entry) not in event.back_since:
        return appeal_ends(event, ruling, entry)
    back = event.back_since[ruling.seq, entry]
    return back and after(event, back, event.regulations.absent_appeal_within)


def appeal_ends(event: Event, ruling: Line[f.EventFact], entry: int) -> datetime:
    """The least time to appeal, which final standings wait for."""
    regulations = event.regulations
    absent = entry in event.absent_from[ruling.seq]
    period = regulations.absent_appeal_within if absent else regulations.appeal_within
    return after(event, ruling.at, period)
