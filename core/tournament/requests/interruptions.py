"""Time that people did not have: the bot was away, or the organiser stopped the event."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from msgspec.structs import replace

from core.journal import Actor, Fact, RefusedError, Words
from core.sides import Side
from core.tournament import facts as f
from core.tournament.attendance import roll_time
from core.tournament.clocks import allowance, spent
from core.tournament.refusals import Refusal
from core.tournament.requests.base import Request, Role, require_unpaused
from core.tournament.schedule import game_ends, moved, signup_ends
from core.tournament.state import Event, Game, Stop
from core.tournament.stops import NONE, lost_to, put_off, stop_for
from core.tournament.terms import Interruption, Timer, Topic

BLINK = timedelta(minutes=1)  # an outage this short moves a round's date only by covering it
TIME_TO_RESEND = timedelta(minutes=1)  # left on a clock after an outage, which may have lost a move


@dataclass(frozen=True)
class NoteOutage(Request):
    role = Role.BOT
    since: datetime

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        if event.is_over or event.pause:
            return []
        since = max(self.since, event.lines[0].at)
        games = event.open_games.values()
        ended = tuple(g.number for g in games if since <= game_ends(event, g) <= now)
        gap = f.Interrupted(Interruption.OUTAGE, since, now, ended=ended)
        facts: list[Fact] = [gap]
        for game in games:
            facts += _count_again(event, game, gap)
        if event.round and not games:
            return facts
        due, roll = event.schedule[event.round], roll_time(event)
        is_roll_missed = roll is not None and (event.roll is not None or roll <= now)
        if event.signup_opened and not is_roll_missed:
            due = signup_ends(event)
        is_awaited = event.round or event.signup_opened or is_roll_missed
        if is_awaited and since <= due and (due <= now or now - since >= BLINK):
            facts += _move_next_date(event, gap, due)
        return facts


def _count_again(event: Event, game: Game, gap: f.Interrupted) -> list[Fact]:
    """After a long outage the players may have come and gone unseen, so a referee decides."""
    if (play := game.play) and play.running:
        most = max(NONE, allowance(event, game, play) - TIME_TO_RESEND)
        return [f.ClockStopped(game.number, min(spent(game, play, gap.since), most), outage=True)]
    sitting, countdown = game.sitting, game.sitting.countdown
    patience = event.regulations.no_show
    if countdown:
        sides = tuple(side for side in Side if side in countdown.awaiting)
        doubt = countdown.doubt or bool(countdown.spoke) or gap.until - gap.since > patience
        return [replace(countdown.line.fact, sides=sides, doubt=doubt, again=True)]
    missed = sitting.time and not sitting.called and gap.until - sitting.time > patience
    if missed and (absent := tuple(side for side in Side if side not in sitting.present)):
        return [f.Warned(game.number, Timer.NO_SHOW, absent, doubt=True)]
    return []


def _move_next_date(event: Event, gap: f.Interrupted, due: datetime) -> list[Fact]:
    began = event.schedule[event.round - 1] if event.round else event.lines[0].at
    if (stop := stop_for(event, gap)) is None:
        return []
    if gap.kind is not Interruption.OUTAGE and gap.since <= due < stop.since:
        later = stop.until - stop.since  # an organiser had set this date inside a postponement
    else:
        later = lost_to(stop, began, due)
    if not later:
        return []
    date = put_off(event, event.schedule[event.round], later)
    return [f.Scheduled(moved(event.charter, event.schedule, event.round, date), announce=True)]


def give_way(event: Event, game: Game, stop: Stop) -> list[Fact]:
    """What a stop does to a game's countdown and to its start, if it overtakes them.

    A start that the event set moves. One that the players agreed lapses, since moving it would
    hold them to a time that they never chose.
    """
    sitting = game.sitting
    time = sitting.time
    overtaken = time and time <= stop.until and not (sitting.called or sitting.under_way)
    if not (overtaken or sitting.countdown):
        return []
    if time is None or time != game.set_time or sitting.under_way:
        return [f.TimeLapsed(game.number, interrupted=True)]
    length = stop.until - stop.since
    later = max(time + length, stop.until + event.regulations.start_after)
    unforeseen = stop.kind is Interruption.PAUSE and length > event.regulations.no_show
    return [f.TimeMoved(game.number, later, sudden=unforeseen)]


def _lapse_offers(game: Game, until: datetime) -> list[Fact]:
    """An offer from before a stop must not commit its author to playing during it."""
    proposal = game.questions.get(Topic.TIME)
    overtaken = [Topic.TIME] if proposal and proposal.line.fact.time <= until else []
    topics = (topic for topic in (*overtaken, Topic.PLAY) if topic in game.questions)
    return [f.Lapsed(game.number, topic) for topic in topics]


def _stand_still(event: Event, gap: f.Interrupted) -> list[Fact]:
    stop = stop_for(event, gap) or Stop(0, gap.kind, gap.since, gap.until)
    facts: list[Fact] = [gap]
    for game in event.open_games.values():
        facts += [*give_way(event, game, stop), *_lapse_offers(game, stop.until)]
    due = event.schedule[event.round]
    if due < gap.since and gap.kind is Interruption.POSTPONEMENT and not event.held:
        times = moved(event.charter, event.schedule, event.round, stop.until)
        return [*facts, f.Scheduled(times, announce=True)]
    return facts + _move_next_date(event, gap, due)


@dataclass(frozen=True)
class Pause(Request):
    role = Role.ORGANISER
    reason: Words | None

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        require_unpaused(event)
        return [f.Paused(self.reason)]


@dataclass(frozen=True)
class Resume(Request):
    role = Role.ORGANISER

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        if event.pause is None:
            raise RefusedError(Refusal.NOT_PAUSED)
        return _stand_still(event, f.Interrupted(Interruption.PAUSE, event.pause.at, now))


@dataclass(frozen=True)
class Postpone(Request):
    role = Role.ORGANISER
    by: timedelta
    reason: Words | None

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        require_unpaused(event)
        gap = f.Interrupted(Interruption.POSTPONEMENT, now, now + self.by, self.reason)
        return _stand_still(event, gap)
