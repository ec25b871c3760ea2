"""What `accept`, `confirm` and `decline` share."""

from bot.commands.call import Call
from bot.commands.context import thread_game
from bot.commands.options import one_of
from bot.commands.outcome import submit
from bot.commands.spec import Option, Typed
from bot.i18n import N_
from core.journal import RefusedError, Words
from core.tournament.refusals import Refusal
from core.tournament.requests.answers import Answer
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
    """With nothing else to answer, it answers the bot's own "are you sure?"."""
    request = Answer(thread_game(call), yes, topic, usually, call.target.line or None, reason)
    try:
        await submit(call, request)
    except RefusedError as error:
        idle = (Refusal.NOTHING_TO_ANSWER, Refusal.NO_GAME, Refusal.NOT_ENTERED)
        if error.reason not in idle or call.target.line or not call.bot.dispatcher.has_doubt(call):
            raise
        await call.bot.dispatcher.resolve_doubt(call, yes=yes)
