"""From a message or an interaction to a command's handler, and from any error to an answer."""

import logging
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord.app_commands import CommandTree

from bot.chat.records import exhibit_post
from bot.chat.refusals import explain
from bot.commands import forms, plain, scopes, slash
from bot.commands.call import Call
from bot.commands.candidates import choose_game
from bot.commands.context import choose_event, locate
from bot.commands.deferral import Deferral
from bot.commands.help import not_understood
from bot.commands.options import EventOption
from bot.commands.questions import Work
from bot.commands.services import Services
from bot.commands.signs_of_life import overhear, sign_of_life
from bot.commands.spec import ChoiceError, Command, Option, Typed
from bot.commands.throttle import Throttle
from bot.commands.times import TimeError
from bot.commands.typed import Spoken, Vocabulary, arguments, fits, is_question
from bot.commands.unreadable import explain_unreadable, is_owed_a_hint
from bot.commands.usage import explain_missing, usage
from bot.games import UnusableError
from bot.gateway.incoming import Repeats, contents, is_forward
from bot.gateway.posts import Post, Target
from bot.text.i18n import _, sentences
from bot.text.mistakes import MistakeError
from core.journal import RefusedError

log = logging.getLogger(__name__)

_EXPECTED = (MistakeError, RefusedError, UnusableError, TimeError, discord.Forbidden)

Fallback = Callable[[Call, str], Awaitable[bool]]


class _MisreadError(MistakeError):
    """The text after a command's name does not give its options, so it may be plain words."""


class _BadValueError(_MisreadError):
    """A word stands where an option's value belongs, and is not one."""


class _MissingError(_MisreadError):
    """A required option was not given."""


class Dispatcher:
    """Knows every command, and runs the one that a message, a button or a form means."""

    def __init__(self, services: Services, tree: CommandTree[Any], throttle: Throttle) -> None:
        self._services = services
        self._tree = tree
        self._throttle = throttle
        self.vocabulary = Vocabulary()
        self.fallbacks: list[Fallback] = [self._try_plain_words]  # tried on text that is no command
        self.move_reader: Fallback | None = None  # tried before them
        self._questions = services.questions
        self._repeats = Repeats()

    def register(self, command: Command) -> None:
        self.vocabulary.add(command)
        slash.install(self._tree, self._services, command, self.on_slash)

    async def on_slash(self, call: Call, command: Command, given: dict[str, str]) -> None:
        if self._repeats.is_new(call.stamp):
            await self._guard(call, partial(self._run, command=command, given=given))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """A button or a form. Slash commands come through the command tree."""
        data: dict[str, Any] = dict(interaction.data or {})
        parsed = Target.parse(data.get("custom_id", ""))
        if parsed is None or not self._repeats.is_new(interaction.id):
            return
        call = Call(self._services, interaction)
        call.target, line = parsed
        line, text = " ".join([line, *data.get("values", ())]), None
        if interaction.type is discord.InteractionType.modal_submit:
            text, call.attachments = forms.submitted(interaction)
        await self._guard(call, partial(self.run_line, line=line, text=text))

    async def on_message(self, message: discord.Message) -> None:
        me = self._services.client.user
        if me is None or message.author.bot or message.is_system():
            return
        if not self._repeats.is_new(message.id):
            return
        self._services.names.remember(message.author)
        # The list of names that Discord offers has the bot's role beside the bot.
        role = message.guild.self_role if message.guild else None
        address = re.compile(rf"<@!?{me.id}>|<@&{role.id if role else 0}>")
        call = Call(self._services, message)
        if message.guild is None and is_forward(message):  # someone's words are never a command
            text, call.attachments = contents(message)
            await self._guard(call, partial(self.run_line, line="judge", text=text or None))
        elif is_owed_a_hint(call, message, me):
            await self._guard(call, explain_unreadable)
            return
        elif message.guild is None or address.search(message.content):
            line = address.sub(" ", message.content, count=1).strip()
            await self._guard(call, partial(self.run_line, line=line))
        elif me in message.mentions and self._is_for_me(call, message):
            await self._guard(call, partial(self.run_line, line=message.content))
        elif me in message.mentions and await self._may_be_for_me(message):
            await self._guard(call, partial(self._run_reply, line=message.content))
        elif role and role in message.role_mentions:
            await self._guard(call, self._explain_role)
        else:
            await overhear(call)
        self._services.client.dispatch("speech", message)

    def _is_for_me(self, call: Call, reply: discord.Message) -> bool:
        """A reply to the bot may be meant for the room, unless it is a command or one word."""
        one_word = isinstance(reply.channel, discord.Thread) and len(reply.content.split()) == 1
        is_command = self.vocabulary.find(reply.content) is not None
        return one_word or is_command or self._questions.is_pick(call, reply.content)

    async def _may_be_for_me(self, reply: discord.Message) -> bool:
        """Whether a longer reply is plain words that the bot knows, or could be a move."""
        call = Call(self._services, reply)
        with suppress(*_EXPECTED), call.speaking():
            await locate(call)
            is_to_move = call.target.game and scopes.TO_MOVE.matches(call)
            return bool(is_to_move or await self._read_reply(call, reply.content))
        return False

    async def _read_reply(self, call: Call, line: str) -> plain.Reading | None:
        """Outside a game's thread it must account for every word, and a step is asked about."""
        reading = await self._read_plainly(call, line)
        if reading is None or not reading.fits or not (call.target.game or reading.is_whole):
            return None
        reading.sure &= bool(call.target.game) or reading.command.name in ("yes", "no")
        return reading

    async def _run_reply(self, call: Call, line: str) -> None:
        """What is neither a move nor understood was for the room, and gets no answer."""
        call.questioned = is_question(line)
        if call.target.game and self.move_reader and await self.move_reader(call, line):
            return
        if reading := await self._read_reply(call, line):
            await self._run_reading(call, reading)

    async def _explain_role(self, call: Call) -> None:
        await call.reply(_("That mentions my role, so I cannot read it. Mention me instead."))

    async def run_line(self, call: Call, line: str, text: str | None = None) -> None:
        """Run a command as it is typed. `text` is what a form added to it."""
        if self._questions.is_pick(call, line):
            await self._questions.pick(call, line)
            return
        spoken = self.vocabulary.find(line)
        if spoken is None:
            call.questioned = is_question(line)
            found = call.journal, call.target
            for fallback in filter(None, (self.move_reader, *self.fallbacks)):
                if await fallback(call, line):
                    return
                call.journal, call.target = found
            await self._run(call, self.vocabulary.commands["help"], {"topic": line} if line else {})
            return
        call.written_in = spoken.language or call.written_in
        is_typed = call.message is not None and text is None and not call.read_as
        if is_typed and await self._is_a_misheard_move(call, spoken, line):
            return
        if is_typed and plain.is_doubtful(call, spoken, line):
            if reading := await self._read_plainly(call, line):
                plain.keep_own_text(reading, spoken, line)
                await self._run_reading(call, reading)
                return
            if plain.is_talk(call, spoken, line):
                if plain.is_aside(call, line):
                    help = self.vocabulary.commands["help"]
                    await self._run(call, help, {"topic": spoken.command.name})
                    return
                with call.speaking():
                    call.questioned, call.read_as = True, plain.as_typed(spoken)
        found = call.journal, call.target
        try:
            await self._run_typed(call, spoken, line, text)
        except _MisreadError as error:
            call.journal, call.target = found
            reading = await self._read_plainly(call, line) if is_typed else None
            if reading is None or _only_hides(error, reading, spoken, line):
                raise
            await self._run_reading(call, reading)

    async def _is_a_misheard_move(self, call: Call, spoken: Spoken, line: str) -> bool:
        """Whether it was taken as one: 是四进五 opens with a command's name, and is no yes."""
        runs_on = spoken.rest and line[1:] == spoken.rest and spoken.command.name != "move"
        return bool(runs_on and self.move_reader and await self.move_reader(call, line))

    async def _try_plain_words(self, call: Call, line: str) -> bool:
        if reading := await self._read_plainly(call, line):
            await self._run_reading(call, reading)
        return reading is not None

    async def _read_plainly(self, call: Call, line: str) -> plain.Reading | None:
        reading = await plain.read(call, line, self.vocabulary)
        is_barred = reading and call.acting_for is not None and not reading.command.is_delegable
        return None if is_barred else reading

    async def _run_reading(self, call: Call, reading: plain.Reading) -> None:
        """What is not sure goes ahead as far as the rules, and is then put back as a question."""
        call.written_in = reading.language or call.written_in
        with call.speaking():
            if reading.advice:
                await call.reply(_(reading.advice))
                return
            call.typed, call.read_as, call.questioned = "", reading.shown(call), not reading.sure
            call.read_in_part = not reading.is_whole
            is_unasked = reading.sure or (reading.is_guess and reading.is_view)
            if is_unasked and reading.command.name not in ("yes", "no"):
                call.preface = _("I read that as {command}.", command=call.read_as)
        await self._run(call, reading.command, reading.given)
        if call.preface and not call.text_mode:  # the notice is its only answer
            await call.reply("")

    async def _run_typed(self, call: Call, spoken: Spoken, line: str, text: str | None) -> None:
        command, call.typed = spoken.command, spoken.rest
        with call.speaking():
            try:
                given = arguments(command, spoken.rest, partial(fits, call))
            except MistakeError as error:
                if plain.is_glued(spoken, line):  # 是八点吗 only happens to begin with a command
                    raise _MisreadError(not_understood(self.vocabulary, line)) from None
                raise _MisreadError(sentences(str(error), usage(command))) from None
        call.questioned |= is_question(line, _asides(command, given))
        if text is not None and (free := command.text_option):
            # After `ref for`, the text belongs to the player's command, which is there already.
            given[free.name] = f"{given[free.name]}\n{text}" if free.name in given else text
        await self._run(call, command, given)

    async def _run(self, call: Call, command: Command, given: dict[str, str]) -> None:
        with call.speaking():
            await self._questions.attempt(
                call, partial(self._perform, command=command, given=given)
            )

    async def _perform(self, call: Call, command: Command, given: dict[str, str]) -> None:
        call.command, call.given = command, given
        for option in command.options:
            if isinstance(option, EventOption):
                with call.speaking():
                    if option.instead and not (given or call.chosen) and await option.instead(call):
                        return
                    await _settle(call, option, given.get(option.name))
        with call.speaking():
            free = command.text_option
            lacks_text = free and free.name not in given and _wants_form(call, command, free, given)
            if free and lacks_text and await forms.show(call, command, free, given):
                return
            values = {
                option.name: _read(call, command, option, given)
                for option in command.options
                if not isinstance(option, EventOption)
            }
            await self._questions.attempt(call, lambda call: command.handler(call, **values))

    async def _guard(self, call: Call, work: Work) -> None:
        """Everything that is said to the bot or pressed comes through here."""
        async with sign_of_life(call):
            await self._answer(call, work)

    async def _answer(self, call: Call, work: Work) -> None:
        """The one error handler."""
        self._services.names.remember(call.user)
        if call.guild:
            self._services.last_server[call.account] = call.guild.id
        deferral = Deferral(call)
        try:
            with call.speaking():
                await locate(call)
            with call.speaking():
                await self._throttled(call, work, deferral)
        except Exception as error:
            if isinstance(error, RefusedError):  # a `yes` now would be meant for this step
                self._questions.drop(call)
            with call.speaking(), suppress(discord.Forbidden, discord.NotFound):
                await call.reply(_explain(error), private=True)
            if not isinstance(error, _EXPECTED):
                raise
        finally:
            deferral.cancel()

    async def _throttled(self, call: Call, work: Work, deferral: Deferral) -> None:
        """The ration ends with the work, so that the answer to an error is never refused."""
        with self._throttle.command(call.account, deferral.hasten) as workers:
            call.workers = workers
            try:
                await work(call)
            finally:
                call.workers = self._services.workers


async def _settle(call: Call, option: EventOption, name: str | None) -> None:
    """Find the event and, where the command acts on one, the game."""
    if call.acting_for is not None and name:  # the player was found in an event already
        raise MistakeError(_("Put `event: NUMBER` right after `ref for`."))
    if option.scope:
        await choose_game(call, option.scope, name)
    else:
        await choose_event(call, name, option.prefer, looks_back=option.looks_back)


def _only_hides(error: _MisreadError, reading: plain.Reading, spoken: Spoken, line: str) -> bool:
    """Whether the reading is the same command, less a bad value or with itself for a reason."""
    if reading.command is not spoken.command or plain.is_glued(spoken, line):
        return False
    if isinstance(error, _MissingError):
        return " ".join(line.split()) in reading.given.values()
    has_one_value = isinstance(error, _BadValueError) and " " not in spoken.rest
    return has_one_value and not (reading.sure or reading.given)


def _asides(command: Command, given: dict[str, str]) -> list[str]:
    """The text whose question marks are its own: a statement to a referee, or a paste."""
    free = command.text_option
    if free is None or not (text := given.get(free.name)):
        return []
    return [text] if free.may_ask or (free.typed is Typed.VERBATIM and "\n" in text) else []


def _explain(error: Exception) -> Post | str:
    match error:
        case MistakeError() | TimeError():
            return str(error)
        case RefusedError():
            return explain(error)
        case UnusableError():
            return exhibit_post(error.exhibit)
        case discord.Forbidden():
            return _("Discord did not let me do that. `setup` names the permissions that I lack.")
    return _("Something went wrong on my side. Check with `me` or `event status`, then try again.")


def _wants_form(call: Call, command: Command, free: Option, given: dict[str, str]) -> bool:
    if not command.files:
        return free.required
    pressed = call.interaction and call.interaction.type is discord.InteractionType.component
    return (
        command.form and not call.attachments and bool((pressed and not call.chosen) or not given)
    )


def _read(call: Call, command: Command, option: Option, given: dict[str, str]) -> object:
    if text := given.get(option.name, "").strip():
        try:
            return option.read(call, text)
        except (MistakeError, TimeError) as error:
            if isinstance(error, ChoiceError):
                raise
            raise _BadValueError(str(error)) from None
    if option.required and not (command.files and call.attachments):
        raise _MissingError(explain_missing(command, option))
    return None
