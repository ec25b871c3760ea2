"""What each game is waiting for, and from whom."""

from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple

from core.sides import Side
from core.tournament.clocks import allowance, flag_falls
from core.tournament.schedule import game_ends, last_start
from core.tournament.state import Event, Game
from core.tournament.terms import Topic
from core.tournament.timeouts import absentees, answer_ends, awaits_ruling, countdown_ends

BOTH = tuple(Side)


class Step(Enum):
    """The next thing that has to happen in a game."""

    AGREE_TIME = auto()
    ANSWER_TIME = auto()
    START = auto()
    CHECK_IN = auto()
    PLAY = auto()
    MOVE = auto()
    CONFIRM = auto()
    RULING = auto()


class Wait(NamedTuple):
    """With no `sides`, it is the referees who are awaited."""

    step: Step
    sides: tuple[Side, ...] = ()
    until: datetime | None = None


def wait_of(event: Event, game: Game) -> Wait | None:
    sitting = game.sitting
    if sitting.countdown:
        return Wait(
            Step.CHECK_IN, _in_order(sitting.countdown.awaiting), countdown_ends(event, game)
        )
    if (play := game.play) and not game.score:
        if play.running:
            return Wait(Step.MOVE, (play.turn,), flag_falls(event, game, play))
        if play.held or awaits_ruling(event, game):
            return Wait(Step.RULING)
        if event.pause or play.postponed <= event.lines[-1].at:
            return Wait(Step.MOVE, (play.turn,))
        return Wait(Step.MOVE, (play.turn,), play.postponed + allowance(event, game, play))
    if awaits_ruling(event, game):
        return Wait(Step.RULING)
    if question := game.questions.get(Topic.RESULT) or game.questions.get(Topic.CLAIM):
        return Wait(Step.CONFIRM, _in_order(question.awaiting), answer_ends(event, game, question))
    if game.score:
        return None
    if proposal := game.questions.get(Topic.TIME):
        return Wait(Step.ANSWER_TIME, _in_order(proposal.awaiting), proposal.line.fact.times[-1])
    if sitting.under_way or sitting.called:
        return Wait(Step.PLAY, BOTH, game_ends(event, game))
    if sitting.time:
        return Wait(Step.START, absentees(game), sitting.time)
    return Wait(Step.AGREE_TIME, BOTH, last_start(event, game))


def _in_order(sides: set[Side]) -> tuple[Side, ...]:
    return tuple(side for side in Side if side in sides)
