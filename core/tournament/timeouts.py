"""One game's deadlines: reminders, the two countdowns, unanswered questions and the round's end."""

from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from functools import partial
from typing import TypeAlias

from core.journal import Fact
from core.sides import Side
from core.tournament import facts as f
from core.tournament.clocks import clock_deadlines
from core.tournament.outcomes import (
    accept_report,
    forfeit,
    has_case,
    has_excuse,
    refer,
)
from core.tournament.requests.presence import CHECK_IN_OPENS, GRACE
from core.tournament.schedule import game_ends, last_start
from core.tournament.state import Countdown, Event, Game, Question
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
        if game.play.held and not (game.cases or event.charter.casual):
            yield game_ends(event, game), lambda: refer(event, game, Matter.NO_RESULT)
        return
    if event.charter.casual:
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


def period_of(event: Event, timer: Timer) -> timedelta:
    return event.regulations.no_show if timer is Timer.NO_SHOW else event.regulations.disconnect


def countdown_ends(event: Event, game: Game) -> datetime | None:
    """None until the warning has been delivered."""
    countdown = game.sitting.countdown
    if countdown is None or countdown.line.seq not in game.delivered:
        return None
    return game.delivered[countdown.line.seq] + period_of(event, countdown.timer)


def answer_ends(event: Event, game: Game, question: Question) -> datetime:
    """From the question's delivery. One that is never delivered ends with a referee."""
    is_claim = isinstance(question.line.fact, f.Claimed)
    period = event.regulations.no_show if is_claim else event.regulations.confirm_within
    period += extended_by(game, question.line.seq)
    return after(event, game.delivered.get(question.line.seq, question.line.at), period)


def _count_out(event: Event, game: Game, countdown: Countdown) -> list[Fact]:
    if len(countdown.awaiting) > 1:
        return [f.TimeLapsed(game.number)]
    (side,) = countdown.awaiting
    matter = Matter(countdown.timer.value)
    if countdown.doubt or countdown.spoke or _was_about(game, side, countdown):
        return [f.Referred(matter, game.number)]
    score = Score.forfeit_by(side) if countdown.timer is Timer.NO_SHOW else Score.loss_by(side)
    return forfeit(event, game, score, Ground(countdown.timer.value), matter)


def _was_about(game: Game, side: Side, countdown: Countdown) -> bool:
    """Whether the awaited player did anything at the board that was not checking in."""
    seen, sitting = game.seen.get(side), game.sitting
    if seen is None or countdown.timer is Timer.DISCONNECT:
        return seen is not None and seen > countdown.line.at
    opened = (sitting.time or countdown.line.at) - CHECK_IN_OPENS
    return seen >= opened and seen > (sitting.agreed_at or opened)


def _unanswered(event: Event, game: Game, question: Question) -> list[Fact]:
    ask = question.line.fact
    lapsed = f.Lapsed(game.number, ask.topic)
    if isinstance(ask, f.Claimed):
        return [lapsed, *refer(event, game, Matter.CLAIM)]
    evidence = ask.evidence
    backed = evidence.exists and not (evidence.moves and evidence.moves.irregular)
    told = question.line.seq in game.delivered and not has_excuse(event, game, ask.side.other)
    if (
        backed
        and told
        and not (game.score or game.cases or game.doubt or _is_yet_to_play(game, question))
    ):
        return [lapsed, *accept_report(event, game, ask, Ground.UNANSWERED)]
    return refer(event, game, Matter.UNCONFIRMED)


def _is_yet_to_play(game: Game, report: Question) -> bool:
    """Since the report, the opponent has asked for something, or a time has been agreed."""
    theirs = (q.line for q in game.questions.values() if q.awaiting.isdisjoint(report.awaiting))
    agreed = game.sitting.agreed_at or report.line.at
    return agreed > report.line.at or any(line.seq > report.line.seq for line in theirs)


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
        planned = sitting.time - (sitting.agreed_at or sitting.time) > FRESH_IN_MIND
        if planned and not sitting.called:
            yield from remind(Reminder.CHECK_IN, sitting.time - CHECK_IN_REMINDER, absentees(game))
    else:
        halfway = game.line.at + (last_start(event, game) - game.line.at) / 2
        proposal = game.questions.get(Topic.TIME)
        asked = proposal.line.at if proposal else sitting.agreed_at
        if asked and halfway - asked > FRESH_IN_MIND:
            owing = tuple(side for side in Side if not proposal or side in proposal.awaiting)
            yield from remind(Reminder.AGREE_TIME, halfway, owing)


def _round_over(event: Event, game: Game) -> list[Fact]:
    if verdict := _default(event, game):
        return forfeit(event, game, *verdict, Matter.NO_RESULT)
    return [f.Referred(Matter.NO_RESULT, game.number)]


def _default(event: Event, game: Game) -> tuple[Score, Ground] | None:
    """The score of a game without a result, where the regulations leave no doubt about it."""
    if game.doubt or game.reports or _was_long_away(event, game):
        return None
    ends = game_ends(event, game)
    quarter = running_time(event, game.line.at, ends) / 4

    def stood(seq: int) -> bool:
        """Whether the players had that line's notice for a quarter of the round."""
        return seq in game.delivered and after(event, game.delivered[seq], quarter) <= ends

    if game.adjournment:
        asker = game.adjournment.fact.asked_by
        idle = stood(game.adjournment.seq) and not (asker in game.proposals or game.sitting.time)
        return (Score.forfeit_by(asker), Ground.NOT_RESUMED) if idle else None
    silent = [side for side in Side if side not in game.seen]
    if len(silent) == len(Side) and stood(game.line.seq):
        return Score.BOTH_FORFEIT, Ground.INACTIVE
    if silent and stood(game.proposals.get(silent[0].other, 0)):
        return Score.forfeit_by(silent[0]), Ground.UNRESPONSIVE
    return None


def _was_long_away(event: Event, game: Game) -> bool:
    """Whatever the players said meanwhile, the bot did not hear."""
    return any(
        gap.until - max(gap.since, game.line.at) > event.regulations.no_show
        for gap in event.interruptions
        if gap.kind is Interruption.OUTAGE
    )
