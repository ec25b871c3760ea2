"""How facts change a game before its result: open questions, its time, who is there."""

from core.games import Effect
from core.journal import Line
from core.sides import Side
from core.tournament import facts as f
from core.tournament.fold.registry import folds
from core.tournament.state import EMPTY, Countdown, Event, Question, Sitting
from core.tournament.terms import Timer, Topic


@folds
def _asked(event: Event, line: Line[f.Ask]) -> None:
    fact, game = line.fact, event.games[line.fact.game]
    game.questions[fact.topic] = Question(line, set(fact.asked))
    result = fact.result if isinstance(fact, f.Reported) else None
    game.unanswered |= {(fact.side, fact.topic, result)}


@folds
def _proposed(event: Event, line: Line[f.Proposed]) -> None:
    event.games[line.fact.game].proposals.setdefault(line.fact.side, line.seq)


@folds
def _witness_offered(event: Event, line: Line[f.WitnessOffered]) -> None:
    event.games[line.fact.game].questions[Topic.WITNESS] = Question(line, set(Side))


@folds
def _answered(event: Event, line: Line[f.Answered]) -> None:
    game, topic, side = event.games[line.fact.game], line.fact.topic, line.fact.side
    game.unanswered = frozenset(ask for ask in game.unanswered if ask[1] is not topic) or EMPTY
    awaiting = game.questions[topic].awaiting
    awaiting.discard(side)
    if not (line.fact.yes and side and awaiting):
        del game.questions[topic]


@folds
def _lapsed(event: Event, line: Line[f.Lapsed]) -> None:
    del event.games[line.fact.game].questions[line.fact.topic]


@folds
def _witness_seated(event: Event, line: Line[f.WitnessSeated]) -> None:
    event.games[line.fact.game].witness = line.fact.account


@folds
def _iron_pawns_bound(event: Event, line: Line[f.IronPawnsBound]) -> None:
    game = event.games[line.fact.game]
    game.iron_pawns = True
    game.questions.pop(Topic.PLAY, None)  # it was asked with another opening


@folds
def _delivered(event: Event, line: Line[f.Delivered]) -> None:
    event.games[line.fact.game].delivered.setdefault(line.fact.line, line.at)


@folds
def _time_agreed(event: Event, line: Line[f.TimeAgreed]) -> None:
    game = event.games[line.fact.game]
    replay = game.sitting.under_way or game.sitting.replay
    game.sitting = Sitting(line.fact.time, line.at, line.fact.sudden, replay=replay)


@folds
def _time_moved(event: Event, line: Line[f.TimeMoved]) -> None:
    game = event.games[line.fact.game]
    game.sitting, game.set_time = Sitting(line.fact.time, line.at, line.fact.sudden), line.fact.time


@folds
def _time_lapsed(event: Event, line: Line[f.TimeLapsed]) -> None:
    event.games[line.fact.game].sitting = Sitting()


@folds
def _waived(event: Event, line: Line[f.Waived]) -> None:
    game = event.games[line.fact.game]
    if line.fact.timer is Timer.NO_SHOW:
        game.sitting = Sitting()
    else:
        game.sitting.countdown = None


@folds
def _adjourned(event: Event, line: Line[f.Adjourned]) -> None:
    game, time = event.games[line.fact.game], line.fact.time
    game.adjournment, game.proposals = line, {line.fact.asked_by: line.seq} if time else {}
    game.sitting.replay = False
    if time is None or time != game.sitting.time or game.sitting.under_way:
        game.sitting = Sitting()
    if proposal := game.questions.get(Topic.TIME):
        game.proposals[proposal.line.fact.side] = proposal.line.seq


@folds
def _warned(event: Event, line: Line[f.Warned]) -> None:
    sitting = event.games[line.fact.game].sitting
    sitting.called = True
    sitting.countdown = Countdown(line, set(line.fact.sides), line.fact.doubt)
    if line.fact.timer is Timer.DISCONNECT and not line.fact.again:
        sitting.drops += line.fact.sides


@folds
def _checked_in(event: Event, line: Line[f.CheckedIn]) -> None:
    sitting, side = event.games[line.fact.game].sitting, line.fact.side
    sitting.present.setdefault(side, line.at)
    sitting.returned = side if line.fact.timer is Timer.DISCONNECT else None
    if countdown := sitting.countdown:
        countdown.awaiting.discard(side)
        sitting.countdown = countdown if countdown.awaiting else None


@folds
def _spoke(event: Event, line: Line[f.Spoke]) -> None:
    if line.fact.awaited and (countdown := event.games[line.fact.game].sitting.countdown):
        countdown.spoke.add(line.fact.side)


@folds
def _reminded(event: Event, line: Line[f.Reminded]) -> None:
    event.games[line.fact.game].sitting.reminded |= {line.fact.about}


@folds
def _claimed(event: Event, line: Line[f.Claimed]) -> None:
    event.games[line.fact.game].sitting.claim = line.fact


@folds
def _order_contested(event: Event, line: Line[f.OrderContested]) -> None:
    game = event.games[line.fact.game]
    game.questions.pop(Topic.CLAIM, None)  # a claim that the order was not obeyed
    game.sitting.order, game.sitting.claim, game.sitting.contested = None, None, True


@folds
def _claim_ruled(event: Event, line: Line[f.ClaimRuled]) -> None:
    sitting, finding = event.games[line.fact.game].sitting, line.fact.finding
    sitting.claim = None
    if finding.effect is Effect.ORDERS_VARIATION:
        sitting.order, sitting.ruled, sitting.contested = finding, line.fact, False
    elif finding.effect is Effect.LIFTS_ORDER:
        sitting.order = None
