"""What `accept`, `confirm` and `decline` share."""

from bot.commands import scopes
from bot.commands.call import Call
from bot.commands.candidates import candidates, game_at_hand, is_in_own_thread
from bot.commands.context import thread_game
from bot.commands.offers import answer_any_offer
from bot.commands.options import my_game, one_of
from bot.commands.outcome import ask_before_losing, submit
from bot.commands.spec import MistakeError, Option, Typed
from bot.i18n import N_, _
from core.journal import Words
from core.sides import Result
from core.tournament.requests.answers import TESTIMONY, Answer
from core.tournament.terms import Topic

TOPIC = Option(
    "what",
    N_("Which question, if several are open"),
    one_of({topic: topic.value for topic in Topic} | {Topic.IRON_PAWNS: "iron-pawns ironpawns"}),
    Typed.WORD,
    chinese="事项 事項",
    choices={topic.value: topic.value for topic in Topic},
)


async def answer(
    call: Call,
    topic: Topic | None,
    *,
    yes: bool,
    usually: tuple[Topic, ...] = (),
    reason: Words | None = None,
) -> None:
    request = Answer(thread_game(call), yes, topic, usually, call.target.line or None, reason)
    if yes and usually != TESTIMONY and _may_concede_unawares(call, topic):
        await ask_before_losing(
            call, request, _("Your opponent reports that you lost. Confirm it?")
        )
    await submit(call, request)


def _may_concede_unawares(call: Call, topic: Topic | None) -> bool:
    """Away from the thread, a bare `accept` may be meant for some other offer."""
    each = game_at_hand(call)
    if topic or call.target.line or is_in_own_thread(call) or not (each and each.side):
        return False
    asked = each.questions
    lost = Result.win_for(each.side.other)
    return list(asked) == [Topic.RESULT] and asked[Topic.RESULT].line.fact.result is lost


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
    pending = call.bot.dispatcher.questions.open_for(call)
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
    questions = call.bot.dispatcher.questions
    pending = questions.open_for(call)
    if pending is None or pending.choices or call.target.line or call.acting_for is not None:
        return False
    await questions.answer(call, yes=yes)
    return True


# The `event` options of the three commands, each of which can also answer the bot's own question.
ACCEPTED_GAME = my_game(scopes.TO_ACCEPT, instead=_accepts_my_question)
CONFIRMED_GAME = my_game(scopes.TO_CONFIRM, instead=_confirms_my_question)
DECLINED_GAME = my_game(scopes.TO_DECLINE, instead=_declines_my_question)
