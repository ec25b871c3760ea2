"""One game's deadlines: reminders, the two countdowns, unanswered questions and the round's end."""

from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from functools import partial
from typing import TypeAlias

from core.journal import Fact, Line
from core.sides import Side
from core.tournament import facts as f
from core.tournament.clocks import clock_deadlines
from core.tournament.formats import format_of
from core.tournament.outcomes import has_case, refer
from core.tournament.requests.presence import GRACE
from core.tournament.schedule import game_ends, last_start
from core.tournament.silence import Silence, conclude
from core.tournament.state import Countdown, Event, Game, Question, Sitting
from core.tournament.stops import SOON, after, extended_by, running_time
from core.tournament.terms import Ground, Interruption, Matter, Reminder, Score, Timer, Topic

Deadlines: TypeAlias = Iterator[tuple[datetime, Callable[[], list[Fact]]]]

CHECK_IN_REMINDER = timedelta(minutes=15)  # before the agreed time
FRESH_IN_MIND = timedelta(hours=2)  # a time agreed this shortly before needs no reminder
REPORT_REMINDER = timedelta(hours=2)  # after the game began

_AWAITS_A_RULING = tuple(matter for matter in Matter if matter is not Matter.CALL)


def game_deadlines(event: Event, game: Game) -> Deadlines:
    if game.play:
        yield from clock_deadlines(event, game, game.play)
        if game.play.held and not game.cases and format_of(event).has_referees:
            yield game_ends(event, game), lambda: refer(event, game, Matter.NO_RESULT)
        return
    if not format_of(event).has_rounds:
        return
    sitting = game.sitting
    if (countdown := sitting.countdown) and (ends := countdown_ends(event, game)):
        yield ends + GRACE, lambda: _count_out(event, game, countdown)
    if (time := sitting.time) and not (sitting.called or sitting.under_way or game.score):
        yield time, lambda: [_call(event, game, time)]
    if awaits_ruling(event, game):
        return
    testimony = [q for t, q in game.questions.items() if t in (Topic.RESULT, Topic.CLAIM)]
    for question in testimony:
        yield answer_ends(event, game, question), partial(_unanswered, event, game, question)
    if not (testimony or countdown or game.score):
        yield from _reminders(event, game)
        yield game_ends(event, game), lambda: _round_over(event, game)


def _call(event: Event, game: Game, time: datetime) -> Fact:
    """In doubt if a player may have thought that the game was not on."""
    agreed = game.sitting.agreed_at or time
    just_resumed = any(
        gap.until - gap.since > event.regulations.no_show and max(agreed, time - SOON) < gap.until
        for gap in event.interruptions
        if gap.kind is Interruption.PAUSE
    )
    return f.Warned(
        game.number, Timer.NO_SHOW, absentees(game), game.sitting.sudden or just_resumed
    )


def awaits_ruling(event: Event, game: Game) -> bool:
    return bool(game.cases) and has_case(event, game, *_AWAITS_A_RULING)


def absentees(game: Game) -> tuple[Side, ...]:
    return tuple(side for side in Side if side not in game.sitting.present)


def period_of(event: Event, warning: f.Warned) -> timedelta:
    in_full = warning.timer is Timer.NO_SHOW or warning.in_full
    return event.regulations.no_show if in_full else event.regulations.disconnect


def countdown_ends(event: Event, game: Game) -> datetime | None:
    """None until the warning has been delivered."""
    countdown = game.sitting.countdown
    if countdown is None or countdown.line.seq not in game.delivered:
        return None
    return game.delivered[countdown.line.seq] + period_of(event, countdown.line.fact)


def answer_ends(event: Event, game: Game, question: Question) -> datetime:
    """From the question's delivery. One that is never delivered ends with a referee."""
    is_claim = isinstance(question.line.fact, f.Claimed)
    period = event.regulations.no_show if is_claim else event.regulations.confirm_within
    period += extended_by(game, question.line.seq)
    return after(event, game.delivered.get(question.line.seq, question.line.at), period)


def is_at_set_time(game: Game) -> bool:
    return game.set_time is not None and game.sitting.time == game.set_time


def _count_out(event: Event, game: Game, countdown: Countdown) -> list[Fact]:
    sides = tuple(side for side in Side if side in countdown.awaiting)
    if len(sides) > 1 and not is_at_set_time(game):
        return [f.TimeLapsed(game.number)]
    lost_by = Score.forfeit_by if countdown.timer is Timer.NO_SHOW else Score.loss_by
    score = Score.BOTH_FORFEIT if len(sides) > 1 else lost_by(sides[0])
    silence = Silence(event, game, countdown.line, sides, score, Ground(countdown.timer.value))
    # If the referees have that matter already, the countdown still has to end.
    return conclude(silence) or [f.TimeLapsed(game.number, interrupted=True)]


def _unanswered(event: Event, game: Game, question: Question) -> list[Fact]:
    ask = question.line.fact
    if isinstance(ask, f.Claimed):
        return [f.Lapsed(game.number, ask.topic), *refer(event, game, Matter.CLAIM)]
    silent, score = tuple(side for side in Side if side in question.awaiting), Score(ask.result)
    return conclude(Silence(event, game, question.line, silent, score, Ground.UNANSWERED))


def has_reminder(sitting: Sitting) -> bool:
    """Whether its time was agreed so far ahead that the players are reminded of it."""
    return bool(sitting.time and sitting.time - (sitting.agreed_at or sitting.time) > FRESH_IN_MIND)


def _reminders(event: Event, game: Game) -> Deadlines:
    sitting = game.sitting

    def remind(about: Reminder, at: datetime, sides: tuple[Side, ...]) -> Deadlines:
        if about not in sitting.reminded and sides:
            yield at, lambda: [f.Reminded(game.number, about, sides)]

    if sitting.under_way:
        began = max(*sitting.present.values(), sitting.time or game.line.at)
        last_call = game_ends(event, game) - event.regulations.last_start / 2
        if began < last_call:
            yield from remind(Reminder.REPORT, min(began + REPORT_REMINDER, last_call), tuple(Side))
    elif sitting.time:
        if has_reminder(sitting) and not sitting.called:
            yield from remind(Reminder.CHECK_IN, sitting.time - CHECK_IN_REMINDER, absentees(game))
    else:
        halfway = game.line.at + (last_start(event, game) - game.line.at) / 2
        proposal = game.questions.get(Topic.TIME)
        asked = proposal.line.at if proposal else sitting.agreed_at
        if asked and halfway - asked > FRESH_IN_MIND:
            owing = tuple(side for side in Side if not proposal or side in proposal.awaiting)
            yield from remind(Reminder.AGREE_TIME, halfway, owing)


def _round_over(event: Event, game: Game) -> list[Fact]:
    silence = _default(event, game)
    return conclude(silence) if silence else [f.Referred(Matter.NO_RESULT, game.number)]


def _default(event: Event, game: Game) -> Silence | None:
    """Whose silence left the game without a result, if the regulations blame anyone's."""
    ends = game_ends(event, game)
    quarter = running_time(event, game.line.at, ends) / 4

    def stood(seq: int) -> bool:
        """Whether the players had that line's notice for a quarter of the round."""
        return seq in game.delivered and after(event, game.delivered[seq], quarter) <= ends

    def forfeit(side: Side, call: Line[f.GameFact], ground: Ground) -> Silence:
        return Silence(event, game, call, (side,), Score.forfeit_by(side), ground)

    if game.adjournment:
        asker = game.adjournment.fact.asked_by
        idle = stood(game.adjournment.seq) and not (asker in game.proposals or game.sitting.time)
        return forfeit(asker, game.adjournment, Ground.NOT_RESUMED) if idle else None
    for proposer, seq in game.proposals.items():
        if stood(seq):
            return forfeit(proposer.other, game.line, Ground.UNRESPONSIVE)
    if stood(game.line.seq):
        return Silence(event, game, game.line, tuple(Side), Score.BOTH_FORFEIT, Ground.INACTIVE)
    return None
