"""Saying yes or no: to a time, a result, a claim, a witness, an adjournment or iron pawns."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from core.journal import Actor, Fact, RefusedError, Words
from core.sides import Side
from core.tournament import facts as f
from core.tournament.brackets import clock_of
from core.tournament.clocks import spent
from core.tournament.fold.play import STILL_AT_HAND
from core.tournament.formats import format_of
from core.tournament.outcomes import (
    REFEREES_ALONE,
    accept_report,
    close_cases,
    confirm_claim,
    contest,
    has_case,
    refer,
    settle,
)
from core.tournament.refusals import Refusal
from core.tournament.requests.arranging import (
    JUST_NOW,
    adjournment_agreed,
    require_unreported,
    time_agreed,
)
from core.tournament.requests.base import Request, game_meant, side_or_official
from core.tournament.requests.presence import countdown_loss
from core.tournament.schedule import appeal_closes
from core.tournament.state import Event, Game, Question
from core.tournament.stops import has_passed
from core.tournament.terms import Ground, Matter, Offence, Score, Topic

# What a witness or a referee can answer in the opponent's place.
TESTIMONY = (Topic.RESULT, Topic.CLAIM)
CORRESPONDENCE = timedelta(hours=12)  # with this long to move, nobody waits at the board


@dataclass(frozen=True)
class Answer(Request):
    """A button names its question by `ask`; a typed answer may name its `topic`."""

    after_the_finish = True
    game: int | None
    yes: bool
    topic: Topic | None = None
    usually: tuple[Topic, ...] = ()  # what the word used tends to mean, if several are open
    ask: int | None = None
    reason: Words | None = None
    choice: int | None = None  # which of several times, from 1

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        game = game_meant(event, actor, self.game)
        side = side_or_official(event, actor, game)
        questions = {
            topic: question
            for topic, question in game.questions.items()
            if (side in question.awaiting if side else topic in TESTIMONY)
            and self.topic in (None, topic)
            and self.ask in (None, question.line.seq)
        }
        denies = not (self.yes or self.topic or self.ask)
        if side and denies and (denial := self._deny(event, game, side, now, bool(questions))):
            return denial
        if denies and not questions and (contested := contest(event, game, side, self.reason)):
            return contested
        meant = [topic for topic in questions if topic in self.usually] or list(questions)
        if not meant:
            raise RefusedError(Refusal.NOTHING_TO_ANSWER)
        if len(meant) > 1:
            raise RefusedError(Refusal.SEVERAL_QUESTIONS, topics=tuple(meant))
        question = questions[meant[0]]
        answered = f.Answered(game.number, meant[0], question.line.seq, side, self.yes, self.reason)
        if self.yes and side and meant[0] is Topic.RESULT and len(question.awaiting) > 1:
            return [answered]
        if self.yes:
            return [answered, *agree(event, game, question, now, self.choice)]
        return [answered, *self._disagree(event, game, meant[0], side)]

    def _disagree(self, event: Event, game: Game, topic: Topic, side: Side | None) -> list[Fact]:
        if topic is Topic.IRON_PAWNS:
            raise RefusedError(Refusal.CANNOT_REFUSE)
        matter = {Topic.RESULT: Matter.DISPUTE, Topic.CLAIM: Matter.CLAIM}.get(topic)
        return refer(event, game, matter, side, self.reason) if matter else []

    def _deny(self, event: Event, game: Game, side: Side, now: datetime, asked: bool) -> list[Fact]:
        """Deny a disconnection or, with nothing else `asked`, that the opponent is back."""
        referral = refer(event, game, Matter.DISCONNECT, side, self.reason)
        loss = countdown_loss(game, side)
        if loss and loss.fact.ground is Ground.DISCONNECT and not asked:
            ends = appeal_closes(event, loss, game.player(side))
            if ends and has_passed(event, ends, now):
                raise RefusedError(Refusal.APPEAL_LATE, time=ends)
            return [f.Undone(loss.seq), *referral]
        countdown = game.sitting.countdown
        accused = countdown and game.sitting.drops and side in countdown.awaiting
        return referral if accused or (game.sitting.returned is side.other and not asked) else []


def _may_have_gone(event: Event, game: Game, asked: Question, now: datetime) -> bool:
    """Whether whoever asked to play has to be asked in turn, before a clock runs against them."""
    clock = clock_of(event, game)
    at_stake = clock.base + clock.per_move < CORRESPONDENCE and format_of(event).has_rounds
    return at_stake and now - asked.line.at > STILL_AT_HAND


def agree(
    event: Event, game: Game, question: Question, now: datetime, choice: int | None = None
) -> list[Fact]:
    match question.line.fact:
        case f.Proposed() | f.Reported() if game.play:
            raise RefusedError(Refusal.LIVE)
        case f.Proposed(times=times):
            require_unreported(game)
            if (choice or 1) > len(times) or (choice is None and len(times) > 1):
                raise RefusedError(Refusal.WHICH_TIME)
            time = times[(choice or 1) - 1]
            if time < now - JUST_NOW:
                raise RefusedError(Refusal.PROPOSAL_EXPIRED, time=time)
            return [time_agreed(question.line, now, time)]
        case f.Reported() as report:
            if has_case(event, game, Matter.CONTRADICTION, *REFEREES_ALONE):
                return []
            return accept_report(event, game, report, Ground.CONFIRMED)
        case f.Claimed() as claim:
            return confirm_claim(event, game, claim)
        case f.PlayAsked(side=side, opening=opening):
            if Topic.IRON_PAWNS in game.questions:
                raise RefusedError(Refusal.CANNOT_REFUSE)
            require_unreported(game)
            if _may_have_gone(event, game, question, now):
                return [f.PlayAsked(game.number, side.other, opening)]
            began = f.PlayBegan(game.number, opening, clock_of(event, game))
            return [*close_cases(event, game), began]
        case f.SiteAsked(side=side, site=site, clock=clock):
            require_unreported(game)
            if now - question.line.at > STILL_AT_HAND:  # or one player could have both seats
                return [f.SiteAsked(game.number, side.other, site, clock)]
            return [f.SiteAgreed(game.number, site, clock)]
        case f.DrawOffered():
            return settle(event, game, Score.DRAW, Ground.AGREED)
        case f.TakebackAsked(side=side, plies=plies) if game.play:
            counted = f.Penalised(game.player(side), game.number, Offence.TAKEBACK)
            taken = f.TakenBack(game.number, plies, spent(game, game.play, now))
            return [counted, taken] if format_of(event).has_referees else [taken]
        case f.AdjournmentAsked():
            return adjournment_agreed(game, question.line, now)
        case f.IronPawnsDemanded() if not game.play:
            return [f.IronPawnsBound(game.number)]
        case f.WitnessOffered(account=account) if len(question.awaiting) == 1:
            return [f.WitnessSeated(game.number, account)]
    return []
