"""Creating an event and setting it up."""

import re
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.chat.refusals import explain
from bot.chat.rules import summary
from bot.chat.series import repeat_text
from bot.chat.tables import dates_text
from bot.client import Caipan
from bot.commands.call import Call
from bot.commands.charters import (
    PRESET,
    SETTING,
    SETTINGS,
    START,
    TITLE,
    VALUE,
    amendment,
    create,
    creation,
    listing,
    split_start,
    starting,
)
from bot.commands.context import event_of, journal_of
from bot.commands.guilds import CHANNEL, guild_of
from bot.commands.options import (
    EVENT,
    ROUND,
    member,
    switch,
)
from bot.commands.outcome import acknowledge, submit, write
from bot.commands.spec import Option, Typed, command
from bot.commands.times import split_recurrence
from bot.commands.typed import split_name
from bot.engine.presets import read_preset
from bot.gateway.markup import when
from bot.gateway.posts import Button, Post, Target
from bot.text.i18n import N_, _, sentences
from cogs.base import Subject
from core.journal import Account, RefusedError
from core.recurrence import Recurrence
from core.series import SetRepeat
from core.tournament.access import Access, require_access
from core.tournament.requests import organising as request
from core.tournament.requests.copying import series_name
from core.tournament.stops import DAY

DATE = replace(
    START,
    name="when",
    description=N_("The day, or day and hour"),
    typed=Typed.TEXT,
    required=True,
)
DUTY = Option(
    "referees",
    N_("Mentions, in the order of the rounds"),
    lambda call, text: tuple(
        member(call, each) for each in re.findall(r"<[^>]*>|[^\s,，、]+", text)
    ),
    Typed.TEXT,
    required=True,
)


class Organising(Subject):
    @command(
        "event create",
        N_("Create an event and open its signup"),
        TITLE,
        START,
        PRESET,
        CHANNEL,
        switch("draft", N_("Keep signup closed until `event open`")),
    )
    async def create(
        self,
        call: Call,
        name: str,
        start: str | None,
        preset: str | None,
        channel: int | None,
        draft: bool | None,
    ) -> None:
        call.journal = None
        guild_of(call)
        request.Create.check_role(await call.actor())
        zone, preset = ZoneInfo(call.setup.zone), preset or "community"
        today = datetime.combine(call.sent.astimezone(zone), read_preset(preset).publish_at, zone)
        rest, rule = split_recurrence(start or name, today, zone)
        if rule:
            name, start = name if start else rest, when(rule.next_start(today - DAY, call.sent))
        elif start is None:
            name, start = split_start(name, call.sent, zone)
        wanted = creation(call, name, start or "", preset, channel=channel)
        lines = await create(call, replace(wanted, draft=bool(draft)))
        advice = _("`event set` changes any of it, and `event start` starts it early.")
        opening = _("`event open` opens the signup.") if draft else ""
        repeats = await self._repeat(call, rule) if rule else ""
        dates = dates_text(event_of(call))
        await acknowledge(call, lines[:1], dates, sentences(advice, opening), repeats)

    async def _repeat(self, call: Call, rule: Recurrence) -> str:
        """Returns what to say of it. The event stands even if its repeat is refused."""
        journal = journal_of(call)
        server = self.bot.store.server(journal.guild)
        repeat = SetRepeat(journal.id, journal.state.schedule[0], rule, series_name(journal.title))
        try:
            await self.bot.ledger.submit(server, repeat, await call.actor())
        except RefusedError as error:
            return explain(error)
        return repeat_text(server.state, journal.id, call.sent)

    @command(
        "event set",
        N_("List or change the event's settings"),
        SETTING,
        VALUE,
        EVENT,
    )
    async def set(self, call: Call, setting: Option | None, value: str | None) -> None:
        event = event_of(call)
        require_access(Access.SETTINGS, await call.actor())
        if setting is None and value:
            name, value = split_name(value)
            setting = SETTING.read(call, name)
        if setting is None or not value:
            line = f"event edit {setting.name}" if setting else "event edit"
            button = Button(_("Change settings"), line, Target(journal_of(call).id))
            await call.reply(Post(listing(event, [setting] if setting else SETTINGS), [button]))
            return
        await write(call, amendment(call, setting, value))
        await call.reply(f"{listing(event, [setting])}\n{summary(event)}".strip())

    @command(
        "event date",
        N_("Set when a round is published"),
        replace(ROUND, typed=Typed.WORD, required=True),
        DATE,
        EVENT,
    )
    async def date(self, call: Call, round: int, when: str) -> None:
        await submit(call, request.SetDate(round, starting(call, event_of(call).charter, when)[1]))

    @command(
        "event duty",
        N_("Name the referees on duty, a round each in turn"),
        DUTY,
        EVENT,
    )
    async def duty(self, call: Call, referees: tuple[Account, ...]) -> None:
        await submit(call, request.NameDuty(referees))

    @command("event open", N_("Open signup, or post its card again"), EVENT)
    async def open(self, call: Call) -> None:
        await submit(call, request.OpenSignup())


async def setup(bot: Caipan) -> None:
    await bot.add_cog(Organising(bot))
