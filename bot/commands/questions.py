"""The bot's own questions: one short one that `yes` answers, or a choice that a number answers.

A member has one open question at a time. It is kept in memory, so a restart only means that they
have to say their command again.
"""

import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from msgspec import structs

from bot.chat.refusals import explain
from bot.chat.statements import statement
from bot.chat.statements.games import winner_text
from bot.commands.call import Call
from bot.commands.candidates import all_games, command_name, game_at_hand, is_in_own_thread, is_open
from bot.commands.spec import AskFirstError, Choice, ChoiceError
from bot.commands.typed import fold
from bot.gateway.markup import escape
from bot.gateway.posts import Button, Post, Target
from bot.text.i18n import _, by_ear, sentences
from bot.text.mistakes import MistakeError
from core.journal import Fact, QuestionedError, UnsureError
from core.tournament.facts import Answered
from core.tournament.refusals import Refusal

QUESTION_LASTS = timedelta(minutes=10)
MOST_CHOICES = 20  # a message holds 25 buttons
_GRAVE = (Refusal.SURE_TO_LEAVE, Refusal.SURE_TO_LOSE)
_NUMERALS = "一二三四五六七八九"
_NUMBER = re.compile(rf"[#第]?([0-9]{{1,2}}|[{_NUMERALS}])[个個盘盤局号號]?[.。!]?")

Work = Callable[[Call], Awaitable[None]]


@dataclass(frozen=True)
class Pending:
    """`work` waits for an answer from whoever made `call`, whose stamp ties the buttons to it."""

    call: Call
    asked: datetime
    post: Post
    work: Work
    known: set[tuple[int, int]]  # what opponents had already asked, which a yes is not for
    choices: Sequence[Choice] = ()
    is_grave: bool = False

    def is_latest(self, call: Call) -> bool:
        """Whether no opponent has asked the member anything since."""
        return _asked_of(call if self.call.acting_for is None else self.call) <= self.known


class Questions:
    def __init__(self) -> None:
        self._pending: dict[int, Pending] = {}

    async def attempt(self, call: Call, work: Work) -> None:
        """Do the work or, if it stops at a question, ask that and do it again on the answer."""
        try:
            await work(call)
        except ChoiceError as error:
            await self.offer(call, str(error), error.choices, work)
        except AskFirstError as error:
            await self.ask(call, _about_game(call, str(error), always=True), work, grave=True)
        except UnsureError as error:
            await self.ask(call, _explained(call, error), work, grave=error.reason in _GRAVE)
        except QuestionedError as error:
            if call.read_as:
                text = _("Do you mean {command}?", command=call.read_as)
                text = sentences(_what_is_answered(call, error.facts), text)
                await self.ask(call, _about_game(call, text), work, grave=True)
                return
            text = _(
                "That was a question, so I changed nothing. Go ahead with {command}?",
                command=command_name(call),
            )
            await self.ask(call, _about_game(call, text), work)

    async def ask(self, call: Call, text: str, work: Work, *, grave: bool = False) -> None:
        """On a yes, `work` gets a call that is `sure`, and bound to the same event and game.

        A `grave` question is put again if an opponent asks something before the yes is typed.
        One about agreeing with an opponent lapses then, as it would agree to something else.
        """
        target = Target(line=call.stamp)
        buttons = [Button(_("Yes"), "yes", target, primary=True), Button(_("No"), "no", target)]
        post = Post(sentences(text, _closing(text)), buttons)
        await self._put(call, Pending(call, call.sent, post, work, _asked_of(call), is_grave=grave))

    async def offer(self, call: Call, text: str, choices: Sequence[Choice], work: Work) -> None:
        """On a number, `work` gets a call that is bound to that choice's event and game."""
        choices = choices[-MOST_CHOICES:]
        lines = [f"{number}. {escape(each.label)}" for number, each in enumerate(choices, 1)]
        target = Target(line=call.stamp)
        buttons = [
            Button(str(number) if by_ear() else f"{number}. {each.label}", str(number), target)
            for number, each in enumerate(choices, 1)
        ]
        post = Post("\n".join([text, *lines, _("Answer with its number.")]), buttons)
        await self._put(call, Pending(call, call.sent, post, work, _asked_of(call), choices))

    async def _put(self, call: Call, pending: Pending, post: Post | None = None) -> None:
        self._pending = {
            account: each
            for account, each in self._pending.items()
            if call.sent - each.asked <= QUESTION_LASTS
        } | {call.account: pending}
        await call.reply(post or pending.post, private=True)

    def drop(self, call: Call) -> None:
        """The member has gone on to something else, which a later `yes` may be about."""
        self._pending.pop(call.account, None)

    def open_for(self, call: Call) -> Pending | None:
        """The question that this call could be answering."""
        pending = self._pending.get(call.account)
        if pending is None or call.sent - pending.asked > QUESTION_LASTS:
            return None
        asked = pending.call
        if call.target.line:
            return pending if call.target.line == asked.stamp else None
        if _place(call) == _place(asked):
            return pending
        # A choice finishes its command where it was given, so a private one stays private.
        games = {(each.journal, each.target.game) for each in (call, asked) if each.target.game}
        return None if pending.choices or len(games) > 1 else pending

    async def answer(self, call: Call, *, yes: bool) -> None:
        """Carry out the step that the member was last asked about, as it stood then, or drop it."""
        pending = self.open_for(call)
        if pending is None and call.target.line:
            raise _lapsed()
        if pending is None:
            await call.reply(
                _("I asked you nothing. To answer your opponent, say `accept` or `decline`.")
            )
        elif not yes:
            self.drop(call)
            await call.reply(_("Nothing was changed."))
        elif _agrees(pending.call) and not (pending.choices or pending.is_latest(call)):
            self.drop(call)
            raise _lapsed()
        elif pending.choices or call.questioned or _is_overtaken(pending, call):
            known = _asked_of(call)
            await self._put(call, replace(pending, asked=call.sent, known=known), _again(pending))
        else:
            call.sure = True
            await self._resume(call, pending, pending.call.target)

    def is_pick(self, call: Call, line: str) -> bool:
        """Whether the line is a number that answers a choice, or the button of a lapsed one."""
        pending = self.open_for(call)
        return bool(number_in(line)) and bool(call.target.line or (pending and pending.choices))

    async def pick(self, call: Call, line: str) -> None:
        if (pending := self.open_for(call)) is None:
            raise _lapsed()
        if number_in(line) > len(pending.choices):
            await call.reply(pending.post, private=True)
            return
        choice = pending.choices[number_in(line) - 1]
        if choice.zone:
            saved = structs.replace(call.preferences, zone=choice.zone)
            await call.services.members.save(call.account, saved)
        await self._choose(call, pending, choice)

    async def zone_given(self, call: Call) -> None:
        """The member has set their time zone, so a step that waited for it goes ahead."""
        pending = self.open_for(call)
        if pending and pending.choices and pending.choices[0].zone:
            await self._choose(call, pending, pending.choices[0])

    async def _choose(self, call: Call, pending: Pending, choice: Choice) -> None:
        call.chosen, call.questioned = True, pending.call.questioned
        call.read_as = pending.call.read_as
        await self._resume(call, pending, Target(choice.journal.id, choice.game), choice)

    async def _resume(
        self, call: Call, pending: Pending, target: Target, choice: Choice | None = None
    ) -> None:
        self.drop(call)
        asked = pending.call
        call.journal, call.target = choice.journal if choice else asked.journal, target
        call.acting_for, call.attachments = asked.acting_for, asked.attachments
        call.typed, call.written_in = asked.typed, call.written_in or asked.written_in
        with call.speaking():
            await self.attempt(call, pending.work)


def _what_is_answered(call: Call, facts: Sequence[Fact]) -> str:
    """So that nobody agrees to one thing while thinking of another."""
    if not (facts and isinstance(facts[0], Answered) and call.journal):
        return ""
    event = call.journal.state
    asked = event.line(facts[0].ask)
    return sentences(statement(event, asked), winner_text(event, asked.fact))


def _closing(text: str) -> str:
    """By ear the yes is on its button alone, so the text only has to be a question."""
    if not by_ear():
        return _("Answer `yes` to go ahead.")
    return "" if "?" in fold(text) else _("Is that correct?")


def _again(pending: Pending) -> Post:
    """By ear, someone whose answer was not a clear yes is now told the word."""
    if pending.choices or not by_ear():
        return pending.post
    return Post(sentences(pending.post.text, _("Answer `yes` to go ahead.")))


def _lapsed() -> MistakeError:
    return MistakeError(_("That question has lapsed. Please say your command again."))


def _place(call: Call) -> int | None:
    return call.channel.id if call.channel else None


def number_in(line: str) -> int:
    """0 if it is none."""
    found = _NUMBER.fullmatch(fold(line).strip())
    return (_NUMERALS.find(found[1]) + 1 or int(found[1])) if found else 0


def _about_game(call: Call, text: str, *, always: bool = False) -> str:
    """Under the name of its game, unless it is read in that game's thread; else of its event."""
    if game := game_at_hand(call):
        return _headed([game.label] if always or not is_in_own_thread(call) else [], text)
    return _headed([call.journal.title] if call.journal else [], text)


def _explained(call: Call, error: UnsureError) -> str:
    text = explain(error)
    if error.reason is Refusal.SURE_TO_LEAVE:
        mine = (each for each in all_games(call) if each.journal is call.journal)
        if lost := [each.label for each in mine if is_open(each)]:
            return _headed(lost, text)
    is_plain = error.reason is Refusal.SURE_OF_MOVE or not isinstance(error.reason, Refusal)
    return text if is_plain else _about_game(call, text)


def _headed(names: list[str], text: str) -> str:
    return "\n".join([*(f"**{escape(name)}**" for name in names), text])


def _asked_of(call: Call) -> set[tuple[int, int]]:
    """The journal and line of each question that waits for the member in any of their games."""
    games = all_games(call)
    return {(each.journal.id, ask.line.seq) for each in games for ask in each.questions.values()}


def _is_overtaken(pending: Pending, call: Call) -> bool:
    """Whether a typed yes may be meant for something that an opponent has asked since."""
    is_typed = not call.target.line and pending.call.acting_for is None
    return is_typed and pending.is_grave and not pending.is_latest(call)


def _agrees(call: Call) -> bool:
    return call.command is not None and call.command.name in ("accept", "confirm")
