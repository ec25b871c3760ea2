"""Creating an event and setting it up."""

import re
import secrets
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from msgspec import structs

from bot.chat.rules import summary
from bot.chat.tables import dates_text
from bot.client import Caipan
from bot.commands.call import Call
from bot.commands.context import event_of
from bot.commands.guilds import CHANNEL, guild_of, require_permissions, text_channel_here
from bot.commands.options import (
    EVENT,
    LANGUAGE,
    ROUND,
    ZONE,
    as_typed,
    member,
    one_of,
    switch,
    words,
)
from bot.commands.outcome import acknowledge, submit, write
from bot.commands.regulations import REGULATIONS, field_of, shown
from bot.commands.spec import Option, Typed, command
from bot.commands.times import TimeError, read_date, read_time, split_date
from bot.commands.times.errors import TimeProblem
from bot.commands.typed import fold
from bot.engine.journals import EventJournal
from bot.engine.presets import PRESETS, read_preset
from bot.gateway.markup import escape
from bot.text.i18n import N_, Language, _, sentences
from bot.text.mistakes import MistakeError
from cogs.base import Subject
from core.journal import Account
from core.tournament.access import Access, require_access
from core.tournament.regulations import Charter
from core.tournament.requests import organising as request
from core.tournament.tables import tiebreaks

TITLE_LENGTH = 60
_START_WORDS = 8
_HOUR = re.compile(r"\d ?[ap]m\b|\d[:：]\d\d|\d[点點]", re.IGNORECASE)

TITLE = Option("name", N_("The event's name"), as_typed, Typed.TEXT, True, sense="event")
START = Option(
    "start",
    N_("The day, or day and hour, on which round 1 is published"),
    as_typed,
    spaces=True,
)
PRESET = Option(
    "preset",
    N_("Ready-made regulations"),
    lambda call, text: one_of({name: name for name in PRESETS})(call, "-".join(text.split())),
    choices={name: name for name in PRESETS},
    spaces=True,
)
CHARTER = (replace(TITLE, read=words(TITLE_LENGTH)), CHANNEL, ZONE, LANGUAGE)
SETTINGS = (*CHARTER, START, PRESET, *REGULATIONS)


def _setting(call: Call, text: str) -> Option:
    key = fold(text).rstrip(":=").replace("_", "-")
    for each in SETTINGS:
        if key in map(fold, each.spellings):
            return each
    raise MistakeError(
        _("There is no setting “{name}”. `event set` lists them.", name=escape(text[:60]))
    )


def _settings(call: Call) -> Iterable[tuple[str, str]]:
    return ((f"{each.name}: {_(each.description)}", each.name) for each in SETTINGS)


SETTING = Option("setting", N_("Which setting"), _setting, Typed.WORD, suggest=_settings)
VALUE = Option("value", N_("Its new value"), as_typed, Typed.VERBATIM)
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
        guild, setup, actor = guild_of(call), call.setup, await call.actor()
        request.Create.check_role(actor)
        if start is None:
            name, start = _split_start(name, call.sent, ZoneInfo(setup.zone))
        channel = channel or (None if setup.channel else text_channel_here(call))
        require_permissions(guild, channel or setup.channel or 0)
        charter = Charter(
            name=str(words(TITLE_LENGTH)(call, name.strip('"“”「」 '))),
            zone=setup.zone,
            language=setup.language,
            channel=channel,
            regulations=read_preset(preset or "community"),
        )
        charter, first_round = _starting(call, charter, start)
        journal = self.bot.store.new(EventJournal, guild.id)
        creation = request.Create(charter, first_round, secrets.randbits(48), bool(draft))
        lines = await self.bot.ledger.submit(journal, creation, actor)
        call.journal = journal
        advice = _("`event set` changes any of it, and `event start` starts it early.")
        opening = _("`event open` opens the signup.") if draft else ""
        await acknowledge(call, lines[:1], dates_text(journal.state), sentences(advice, opening))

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
            name, _sign, value = re.split(r"([\s:=：]+|$)", value, maxsplit=1)
            setting = _setting(call, name)
        if setting is None or not value:
            await call.reply(_listing(call, [setting] if setting else SETTINGS))
            return
        value = value.lstrip(":=： ").removeprefix("to ")
        new, charter, first_round = setting.read(call, value), event.charter, None
        if setting is START:
            charter, first_round = _starting(call, charter, new)
        elif setting is PRESET:
            charter = structs.replace(charter, regulations=read_preset(new))
        elif setting in CHARTER:
            if setting is CHANNEL:
                require_permissions(guild_of(call), new)
            charter = structs.replace(
                charter, **{setting.name: new if setting is CHANNEL else str(new)}
            )
        else:
            changed = structs.replace(event.regulations, **{field_of(setting): new})
            charter = structs.replace(charter, regulations=changed)
        if setting.name in ("zone", "publish-at") and not event.round:
            day = event.schedule[0].astimezone(event.zone).date()
            first_round = _starting(call, charter, day.isoformat())[1]
        await write(call, request.Amend(event.charter, charter, first_round))
        await call.reply(f"{_listing(call, [setting])}\n{summary(event)}".strip())

    @command(
        "event date",
        N_("Set when a round is published"),
        replace(ROUND, typed=Typed.WORD, required=True),
        DATE,
        EVENT,
    )
    async def date(self, call: Call, round: int, when: str) -> None:
        await submit(call, request.SetDate(round, _starting(call, event_of(call).charter, when)[1]))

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


def _split_start(text: str, now: datetime, zone: ZoneInfo) -> tuple[str, str]:
    """An event's name, and the day or the day and hour that follow it."""
    if _HOUR.search(text):
        # A year belongs to the name, though it could be read as an hour.
        for gap in list(re.finditer(r"\s(?=\S)(?!\d{4}\s)", text))[-_START_WORDS:]:
            try:
                read_time(text[gap.end() :], now, zone)
            except TimeError as error:
                if error.problem not in (TimeProblem.NOT_A_TIME, TimeProblem.TOO_LONG):
                    raise
            else:
                return text[: gap.start()], text[gap.end() :]
    elif (found := split_date(text, now, zone))[1]:
        return found[0], found[1].isoformat()
    raise MistakeError(_("When does it start? Try `event create Spring Cup start: Friday 8pm`."))


def _starting(call: Call, charter: Charter, text: str) -> tuple[Charter, datetime]:
    """A day alone means the publishing hour. A day with an hour makes that the publishing hour."""
    zone = ZoneInfo(charter.zone)
    try:
        day = read_date(text, call.sent, zone)
    except TimeError:
        time = read_time(text, call.sent, zone)
        hour = time.astimezone(zone).time().replace(second=0, microsecond=0)
        regulations = structs.replace(charter.regulations, publish_at=hour)
        return structs.replace(charter, regulations=regulations), time
    return charter, datetime.combine(day, charter.regulations.publish_at, zone).astimezone(UTC)


def _listing(call: Call, settings: Iterable[Option]) -> str:
    event = event_of(call)
    values = structs.asdict(event.regulations) | structs.asdict(event.charter)
    values |= {
        "tiebreaks": tiebreaks(event),
        "channel": None,
        "language": Language(event.charter.language),
    }
    return "\n".join(
        f"`{each.local_name}` {_(each.description)}"
        + ("" if (value := values.get(field_of(each))) is None else f": **{shown(value)}**")
        for each in settings
    )


async def setup(bot: Caipan) -> None:
    await bot.add_cog(Organising(bot))
