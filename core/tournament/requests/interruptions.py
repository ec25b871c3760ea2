"""Time that people did not have: the bot was away, or the organiser stopped the event."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from core.journal import Actor, Fact, RefusedError, Words
from core.sides import Side
from core.tournament import facts as f
from core.tournament.clocks import NONE, allowance, spent
from core.tournament.refusals import Refusal
from core.tournament.requests.base import Request, Role, require_unpaused
from core.tournament.schedule import DAY, game_ends, moved, signup_ends, stretched
from core.tournament.state import Event, Game
from core.tournament.terms import Interruption, Timer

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
        due = signup_ends(event) if event.signup_opened else event.schedule[event.round]
        if since <= due and (due <= now or now - since >= BLINK):
            facts += _move_next_date(event, gap, due) if event.round or event.signup_opened else []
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
        return [f.Warned(game.number, countdown.timer, sides, doubt, again=True)]
    missed = sitting.time and not sitting.called and gap.until - sitting.time > patience
    if missed and (absent := tuple(side for side in Side if side not in sitting.present)):
        return [f.Warned(game.number, Timer.NO_SHOW, absent, doubt=True)]
    return []


def _move_next_date(event: Event, gap: f.Interrupted, due: datetime) -> list[Fact]:
    began = event.schedule[event.round - 1] if event.round else event.lines[0].at
    later = stretched(began, due, gap) - due
    if not later:
        return []
    zone = UTC if later % DAY else event.zone  # whole days keep the hour across daylight saving
    date = (event.schedule[event.round].astimezone(zone) + later).astimezone(UTC)
    return [f.Scheduled(moved(event.charter, event.schedule, event.round, date), announce=True)]


def _stand_still(event: Event, gap: f.Interrupted) -> list[Fact]:
    """Agreed times in the gap lapse: moving them would hold players to a time they never chose."""
    facts: list[Fact] = [gap]
    for game in event.open_games.values():
        sitting = game.sitting
        overtaken = sitting.time and not sitting.called and sitting.time <= gap.until
        if sitting.countdown or (overtaken and not sitting.under_way):
            facts.append(f.TimeLapsed(game.number, interrupted=True))
    due = event.schedule[event.round]
    if due < gap.since and gap.kind is Interruption.POSTPONEMENT:
        times = moved(event.charter, event.schedule, event.round, gap.until)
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
