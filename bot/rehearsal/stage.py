"""The stage: members act, time passes when told to, and each step returns what the bot said."""

from collections.abc import Awaitable, Callable, Coroutine, Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, Self

import discord
from pydantic import SecretStr
from simcord import BackendError, ChannelHandle, InteractionResult, MemberActor, SetupError
from simcord.results import ResponseMessage

from bot.commands.spec import Command
from bot.commands.times import read_duration
from bot.rehearsal import controls
from bot.rehearsal.audience import Audience
from bot.rehearsal.errors import BotFailedError, StageError
from bot.rehearsal.messages import File, Message, Note, Place, Replies
from bot.rehearsal.simulation import Simulation
from bot.rehearsal.sites import ServedSites
from bot.rehearsal.transcript import write_transcript
from bot.rehearsal.world import Actor, Where, World
from bot.settings import Settings

if TYPE_CHECKING:
    from bot.client import Caipan

LONGEST_MESSAGE = 2000


def _real_bot(settings: Settings) -> "Caipan":
    from bot.client import Caipan  # slow to import, and a script with a bad line never needs it

    return Caipan(settings)


class Stage:
    """`async with Stage(folder) as stage`. The database is temporary; `save` fills the folder.

    A step that nobody could take raises `StageError`; one in which the bot fails, `BotFailedError`.
    """

    def __init__(self, folder: Path, make_bot: Callable[[Settings], "Caipan"] = _real_bot) -> None:
        self.folder = folder
        self._make_bot = make_bot
        self.sites = ServedSites()
        self._forms: dict[int, tuple[InteractionResult, ChannelHandle]] = {}

    async def __aenter__(self) -> Self:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        async with AsyncExitStack() as stack:
            self._settings = Settings(  # type: ignore[call-arg]
                _env_file=None,
                DISCORD_TOKEN=SecretStr(""),
                database=Path(stack.enter_context(TemporaryDirectory())) / "rehearsal.db",
                backup_days=0,
                heartbeat_seconds=0,
                requests_per_second=0,
                workers=0,
            )
            self.bot = self._new_bot()
            self.simulation = Simulation(self.bot)
            self._world = World(self.simulation)
            self._audience = Audience(self.simulation.backend, self._world)
            stack.enter_context(self.simulation.installed())
            stack.push_async_callback(self._stop)
            await self.simulation.start()
            self.simulation.raise_new_errors()
            self._cleanup = stack.pop_all()
        return self

    async def __aexit__(self, failure: type[BaseException] | None, *details: object) -> None:
        await self._cleanup.aclose()
        if failure is None:
            self.simulation.raise_new_errors()

    def _new_bot(self) -> "Caipan":
        bot = self._make_bot(self._settings)
        bot.web = self.sites
        return bot

    async def _stop(self) -> None:
        try:
            with self.simulation.time_context():
                await self.bot.halt()
        finally:
            await self.simulation.shutdown()

    @property
    def now(self) -> datetime:
        return self.simulation.now()

    @property
    def messages(self) -> list[Message]:
        """Everything so far, the members' own messages included, less what was deleted."""
        return [each for each in self.history if not each.deleted]

    @property
    def history(self) -> list[Message]:
        """The same with the deleted messages, each as it last stood."""
        return [each for each in self._audience.seen.values() if isinstance(each, Message)]

    @property
    def _commands(self) -> dict[str, Command]:
        dispatcher = getattr(self.bot, "dispatcher", None)  # a stage can hold any bot
        return dispatcher.vocabulary.commands if dispatcher else {}

    def account(self, member: str) -> int:
        return self._world.user(member).id

    def roles(self, member: str) -> list[str]:
        """A member's roles in the first server."""
        return self._world.roles_of(member)

    def thread(self, member: str) -> Place:
        """The newest thread in which the bot mentioned a member."""
        return self._world.place(self._world.find("thread", member).id)

    def note(self, text: str, about: Place | None = None) -> None:
        """A narrator's note, in the thread that it is `about` or else in the channel."""
        self._audience.note(text, about)

    def save(self, title: str = "Rehearsal") -> Path:
        """Write `transcript.html` and the files that it shows."""
        entries: list[Message | Note] = list(self._audience.seen.values())
        return write_transcript(entries, self.folder, title, self._world.home)

    # Arranging the servers

    async def add_channel(self, name: str, *, beside: Where = None) -> Place:
        place = self._world.add_channel(name, self._world.server(self._world.find(beside)))
        await self._step(self.simulation.settle())
        return place

    async def add_server(self, name: str, channel: str, *, owner: str = "organiser") -> Place:
        """Another server with the same roles. Act in it by naming its channel."""
        place = self._world.add_server(name, channel, owner)
        await self._step(self.simulation.settle())
        return place

    async def deny(self, permission: str, *, where: Where = None) -> Replies:
        """Take a permission, by its discord.py name, from the bot in a channel."""
        self._world.set_permission(permission, self._world.find(where), allowed=False)
        return await self._step(self.simulation.settle())

    async def allow(self, permission: str, *, where: Where = None) -> Replies:
        self._world.set_permission(permission, self._world.find(where), allowed=True)
        return await self._step(self.simulation.settle())

    # What members do

    async def type(
        self, member: str, text: str, *, where: Where = None, files: Sequence[File] = ()
    ) -> Replies:
        """Type to the bot: after a mention, or without one in a DM."""
        mention = "@bot " if self._world.find(where, member).guild else ""
        return await self.say(member, mention + text, where=where, files=files)

    async def say(
        self, member: str, text: str, *, where: Where = None, files: Sequence[File] = ()
    ) -> Replies:
        """Send a message as it stands. A long one becomes `message.txt`, as in the client."""
        channel = self._world.find(where, member)
        actor = self._world.actor(member, channel)
        content = self._world.with_mentions(text, channel).strip()
        if len(content) > LONGEST_MESSAGE:
            command, _, paste = content.partition("\n")
            if len(command) > LONGEST_MESSAGE:
                raise StageError("That is too long for a message. Start the paste on a new line.")
            content, files = command, [*files, File("message.txt", paste.encode())]
        uploads = [(file.name, file.data) for file in files]
        if isinstance(actor, MemberActor):
            return await self._step(actor.send(channel, content, attachments=uploads))
        stored = self.simulation.backend.store_attachments(channel.id, uploads)
        return await self._step(actor.send_dm(content, attachments=stored))

    async def slash(
        self, member: str, line: str, *, where: Where = None, files: Sequence[File] = ()
    ) -> Replies:
        """Run a slash command, written as the client shows it: `/join region: Hubei`.

        One that the member's picker does not list is given through `/more`.
        """
        channel = self._world.find(where, member)
        actor = self._world.actor(member, channel)
        offered = self.simulation.backend.visible_commands(user_id=actor.id, channel_id=channel.id)
        with _possible():
            if unlisted := controls.unlisted(line, offered, self._commands):
                name, options = controls.through_more(unlisted, line, files, self._world, channel)
                line = f"{name} command: {line.removeprefix('/')}"
            else:
                name, options = controls.slash_call(line, files, offered, self._world, channel)
        use = (
            actor.slash(channel, name, **options)
            if isinstance(actor, MemberActor)
            else actor.slash(name, **options)
        )
        return await self._interact(actor, channel, f"used /{line.removeprefix('/')}", use, files)

    async def press(self, member: str, label: str, *, on: Message | None = None) -> Replies:
        """Press the newest such button that is meant for the member, else the newest they see."""
        actor, channel, message, button = self._control(member, label, on, controls.buttons)
        click = actor.click(message, custom_id=button.get("custom_id"), label=button["label"])
        return await self._interact(actor, channel, f"pressed {button['label']}", click)

    async def pick(self, member: str, label: str, *, on: Message | None = None) -> Replies:
        """Pick from a select, which is found as a button is. A button of that name will do."""
        actor, channel, message, option = self._control(member, label, on, controls.offers)
        if "value" not in option:
            return await self.press(member, label, on=on)
        select = actor.select(message, [option["value"]], custom_id=option["custom_id"])
        return await self._interact(actor, channel, f"picked {option['label']}", select)

    async def fill(self, member: str, text: str = "", *, files: Sequence[File] = ()) -> Replies:
        """Submit the member's open form. `Label: value` aims at a field other than the first."""
        shown, channel = self._forms.get(self.account(member), (None, None))
        if shown is None or channel is None or shown.modal is None:
            raise StageError(f"{member} has no form open.")
        actor = self._world.actor(member, channel)
        values = controls.form_values(shown.modal, text, files, self._world, channel)
        submit = actor.submit_modal(shown, values)
        return await self._interact(actor, channel, f"sent the form\n{text}".strip(), submit, files)

    async def menu(self, member: str, name: str, on: Message) -> Replies:
        """Use a message menu, such as "Judge this record"."""
        channel = self._world.find(on.place)
        actor = self._world.actor(member, channel)
        if not isinstance(actor, MemberActor):
            raise StageError("Message menus are not simulated in DMs.")
        use = actor.context_menu(channel, name, self._handle(on.id))
        return await self._interact(actor, channel, f"used {name} on {on.author}'s message", use)

    async def delete(self, message: Message) -> Replies:
        """Delete a message, as a moderator would."""
        self.simulation.backend.delete_message(message.place.id, message.id)
        return await self._step(self.simulation.settle())

    # What happens to the bot

    async def wait(self, until: timedelta | datetime | str) -> Replies:
        """Let time pass: for a duration, which may be written as `15m`, or until a moment."""
        span = until - self.now if isinstance(until, datetime) else _duration(until)
        if span < timedelta(0):
            raise StageError(f"That time has passed. It is {self.now:%Y-%m-%d %H:%M:%S} UTC.")
        return await self._step(self.simulation.advance_time(span.total_seconds()))

    async def restart(self, after: timedelta | str = timedelta(0)) -> Replies:
        """Stop the bot, leave it down for a while, and start a new one on the same database."""
        down = _duration(after)
        await self.simulation.as_bot(self.bot.halt())
        self.simulation.backend.advance_clock(down.total_seconds())
        self.bot = self._new_bot()
        return await self._step(self.simulation.restart_bot(self.bot))

    async def run(self, work: Coroutine[Any, Any, object]) -> Replies:
        """Run code as the bot's own, on the simulated clock: to test a race, for one."""
        return await self._step(self.simulation.as_bot(work))

    async def _step(self, action: Awaitable[object]) -> Replies:
        try:
            with _possible():
                await action
        finally:
            replies = self._audience.collect()
        self.simulation.raise_new_errors()
        return replies

    async def _interact(
        self,
        actor: Actor,
        channel: ChannelHandle,
        what: str,
        action: Awaitable[InteractionResult],
        files: Sequence[File] = (),
    ) -> Replies:
        with _possible():
            result = await action
        self._audience.aside("action", actor.name, channel.id, what, tuple(files))
        self._forms.pop(actor.id, None)
        replies = self._audience.collect(channel.id)
        self.simulation.raise_new_errors()
        if not result.acknowledged:
            raise BotFailedError(f"The bot did not respond when {actor.name} {what}.")
        if form := result.modal:
            self._forms[actor.id] = result, channel
            labels = tuple(controls.fields(form))
            replies.append(
                self._audience.aside("form", actor.name, channel.id, form["title"], fields=labels)
            )
        return replies

    def _handle(self, message: int) -> ResponseMessage:
        return ResponseMessage(self.simulation, self.simulation.backend.posted[message])

    def _control(
        self,
        member: str,
        label: str,
        on: Message | None,
        of_kind: Callable[[list[controls.Payload]], dict[str, controls.Payload]],
    ) -> tuple[Actor, ChannelHandle, ResponseMessage, controls.Payload]:
        posted = self.simulation.backend.posted
        offered: dict[str, controls.Payload] = {}
        if on and on.id not in posted:
            raise StageError("That message has been deleted.")
        for stored in [posted[on.id]] if on else self._audience.with_controls(self.account(member)):
            found = of_kind(stored.components)
            if control := controls.labelled(found, label):
                channel = self._world.channel(stored.channel_id)
                return self._world.actor(member, channel), channel, self._handle(stored.id), control
            offered |= found
        raise StageError(f"{member} sees no {label}. On offer: {', '.join(offered) or 'nothing'}.")


def _duration(value: timedelta | str) -> timedelta:
    return read_duration(value) if isinstance(value, str) else value


@contextmanager
def _possible() -> Iterator[None]:
    try:
        yield
    except (SetupError, BackendError) as error:
        raise StageError(str(error)) from error
