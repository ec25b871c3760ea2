"""What `accept`, `confirm` and `decline` share."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from bot.chat.refusals import explain
from bot.chat.times import numbered_times, time_buttons
from bot.commands import scopes
from bot.commands.call import Call
from bot.commands.candidates import Candidate, candidates, game_at_hand, is_in_own_thread
from bot.commands.context import thread_game
from bot.commands.offers import answer_any_offer
from bot.commands.options import my_game, one_of
from bot.commands.outcome import ask_before_losing, submit
from bot.commands.spec import Option, Typed
from bot.gateway.markup import when
from bot.gateway.posts import Post
from bot.text.i18n import N_, _, listed
from bot.text.mistakes import MistakeError
from core.journal import Line, RefusedError, Words
from core.sides import Result
from core.tournament.facts import Answered, Proposed
from core.tournament.refusals import Refusal
from core.tournament.requests.answers import TESTIMONY, Answer
from core.tournament.terms import Topic

TOPIC = Option(
    "what",
    N_("Which question, if several are open"),
    one_of({topic: topic.value for topic in Topic} | {Topic.IRON_PAWNS: "iron-pawns ironpawns"}),
    Typed.WORD,
    choices={topic.value: topic.value for topic in Topic},
)

_TIME_TO_TYPE = timedelta(seconds=30)
_NO_REAL_CHANGE = timedelta(minutes=5)


async def answer(
    call: Call,
    topic: Topic | None,
    *,
    yes: bool,
    usually: tuple[Topic, ...] = (),
    reason: Words | None = None,
    choice: int | None = None,
) -> None:
    topic, ask = Topic.TIME if choice else topic, call.target.line or None
    request = Answer(thread_game(call), yes, topic, usually, ask, reason, choice)
    is_typed_yes = yes and not request.ask
    if is_typed_yes and (
        doubt := _unmeant_result(call, topic, usually)
        or _unmeant_time(call, topic)
        or _unmeant_draw(call, topic)
    ):
        await ask_before_losing(call, request, doubt)
    try:
        await submit(call, request)
    except RefusedError as error:
        each = game_at_hand(call)
        if error.reason is not Refusal.WHICH_TIME or not (each and Topic.TIME in each.questions):
            raise
        line = each.questions[Topic.TIME].line
        text = "\n".join([numbered_times(line.fact), explain(error)])
        buttons = time_buttons(line.fact, each.target._replace(line=line.seq))
        await call.reply(Post(text, buttons), private=True)


def _unmeant_draw(call: Call, topic: Topic | None) -> str:
    """What to ask if a draw offer has taken the place of a request that was never answered."""
    each = game_at_hand(call)
    if not (each and topic is None and set(each.questions) == {Topic.DRAW}):
        return ""
    earlier = {asked for side, asked, _result in each.game.unanswered if side is not each.side}
    if earlier.isdisjoint((Topic.TAKEBACK, Topic.ADJOURNMENT)):
        return ""
    return _("Your opponent now offers a draw. End the game so?")


def _unmeant_time(call: Call, topic: Topic | None) -> str:
    """What to ask if the proposed time was replaced while a yes to it was being typed."""
    each = game_at_hand(call)
    if not (each and Topic.TIME in each.questions and topic in (None, Topic.TIME)):
        return ""
    asked = each.questions[Topic.TIME].line
    shown = _proposals_before(each, asked, call.sent - _TIME_TO_TYPE)
    if all(line.at == asked.at or _are_alike(line.fact.times, asked.fact.times) for line in shown):
        return ""
    times = listed(map(when, asked.fact.times))
    return _("Your opponent has just changed the time, to {time}. Accept that?", time=times)


def _proposals_before(
    each: Candidate, asked: Line[Proposed], since: datetime
) -> Iterator[Line[Proposed]]:
    """Its author's earlier ones that stood unanswered at any moment `since` then."""
    later = asked
    for line in reversed(each.event.lines[each.game.line.seq : asked.seq - 1]):
        if later.at <= since:
            return
        match line.fact:
            case Answered(each.game.number, Topic.TIME):
                return
            case Proposed(each.game.number, side):
                if side is not asked.fact.side:
                    return
                yield (later := line)


def _are_alike(old: Sequence[datetime], new: Sequence[datetime]) -> bool:
    """As when someone says "now" twice."""
    pairs = zip(old, new, strict=False)
    return len(old) == len(new) and all(abs(a - b) <= _NO_REAL_CHANGE for a, b in pairs)


def _unmeant_result(call: Call, topic: Topic | None, usually: tuple[Topic, ...]) -> str:
    """What to ask if a typed yes would cost the sender points, and may be meant for something else.

    `confirm` may be meant for an earlier report of another result. A bare `accept` may be meant
    for anything that the opponent asked before or, away from the thread, for some other offer.
    """
    each = game_at_hand(call)
    if not (each and each.side and topic in (None, Topic.RESULT)):
        return ""
    report = each.questions.get(Topic.RESULT)
    if report is None or (result := report.line.fact.result) is Result.win_for(each.side):
        return ""
    earlier = {
        asked
        for side, asked, reported in each.game.unanswered
        if side is not each.side and reported is not result
    }
    if topic or Topic.RESULT in usually:
        is_in_doubt = Topic.RESULT in earlier
    else:
        is_astray = result is not Result.DRAW and not is_in_own_thread(call)
        is_in_doubt = len(each.questions) == 1 and (bool(earlier) or is_astray)
    if not is_in_doubt:
        return ""
    if result is Result.DRAW:
        return _("Your opponent reports a draw. Confirm it?")
    return _("Your opponent reports that you lost. Confirm it?")


async def _accepts_my_question(call: Call) -> bool:
    return not scopes.TO_ACCEPT.matches(call) and (
        await _answer_my_question(call, yes=True) or await answer_any_offer(call, yes=True)
    )


async def _declines_my_question(call: Call) -> bool:
    return not scopes.TO_DECLINE.matches(call) and (
        await _answer_my_question(call, yes=False) or await answer_any_offer(call, yes=False)
    )


async def _confirms_my_question(call: Call) -> bool:
    """`confirm` is a yes, unless a report or a claim is waiting for the same word."""
    pending = call.services.questions.open_for(call)
    reported = any(topic in TESTIMONY for each in candidates(call) for topic in each.questions)
    if pending and reported and not (pending.choices or call.target.line):
        asked = pending.call.command
        if not (asked and asked.name in ("confirm", "accept")):
            raise MistakeError(
                _(
                    "Two things wait for you. `yes` answers my question, and `confirm result` or "
                    "`confirm claim` answers your opponent."
                )
            )
    return await _answer_my_question(call, yes=True)


async def _answer_my_question(call: Call, *, yes: bool) -> bool:
    """A button is about its own line, and a choice needs a number."""
    questions = call.services.questions
    pending = questions.open_for(call)
    if pending is None or pending.choices or call.target.line or call.acting_for is not None:
        return False
    await questions.answer(call, yes=yes)
    return True


# The `event` options of the three commands, each of which can also answer the bot's own question.
ACCEPTED_GAME = my_game(scopes.TO_ACCEPT, instead=_accepts_my_question)
CONFIRMED_GAME = my_game(scopes.TO_CONFIRM, instead=_confirms_my_question)
DECLINED_GAME = my_game(scopes.TO_DECLINE, instead=_declines_my_question)
