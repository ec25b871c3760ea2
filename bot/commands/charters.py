"""All that an organiser sets, and the requests that create an event or change a setting."""

import re
import secrets
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any
from zoneinfo import ZoneInfo

from msgspec import structs

from bot.chat.rules import summary
from bot.commands.call import Call
from bot.commands.context import event_of
from bot.commands.guilds import CHANNEL, guild_of, require_permissions, text_channel_here
from bot.commands.options import (
    LANGUAGE,
    ZONE,
    as_typed,
    one_of,
    words,
)
from bot.commands.regulations import REGULATIONS, field_of, shown
from bot.commands.spec import Option, Typed
from bot.commands.times import TimeError, read_date, read_time, split_date
from bot.commands.times.errors import TimeProblem
from bot.commands.typed import fold
from bot.engine.journals import EventJournal
from bot.engine.presets import PRESETS, read_preset
from bot.gateway.markup import escape, several_lines
from bot.text.i18n import N_, Language, _
from bot.text.mistakes import MistakeError
from core.journal import Line
from core.tournament.regulations import Charter
from core.tournament.requests import organising as request
from core.tournament.schedule import plan
from core.tournament.state import Event
from core.tournament.tables import tiebreaks

TITLE_LENGTH = 60
_START_WORDS = 8
_NO_WORDS = ("-", "none", "无", "無", "không")
_WORDS_LISTED = 60  # characters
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


def _own_words(name: str, description: str, limit: int) -> Option:
    def read(call: Call, text: str) -> str:
        return "" if fold(text) in _NO_WORDS else words(limit, several_lines)(call, text)

    return Option(name, description, read, Typed.VERBATIM)


OWN_WORDS = (
    _own_words("description", N_("What the event is, in your words"), 500),
    _own_words("venue", N_("Where to play"), 200),
    _own_words("prizes", N_("The prizes"), 300),
    _own_words("clauses", N_("Your own additions to the regulations"), 1_500),
)
CHARTER = (replace(TITLE, read=words(TITLE_LENGTH)), CHANNEL, ZONE, LANGUAGE, *OWN_WORDS)
SETTINGS = (*CHARTER, START, PRESET, *REGULATIONS)


def _setting_named(text: str) -> Option | None:
    key = fold(text).rstrip(":=").replace("_", "-")
    return next((each for each in SETTINGS if key in map(fold, each.spellings)), None)


def _setting(call: Call, text: str) -> Option:
    if found := _setting_named(text):
        return found
    raise MistakeError(
        _("There is no setting “{name}”. `event set` lists them.", name=escape(text[:60]))
    )


def _settings(call: Call) -> Iterable[tuple[str, str]]:
    return ((f"{each.name}: {_(each.description)}", each.name) for each in SETTINGS)


SETTING = Option("setting", N_("Which setting"), _setting, Typed.WORD, suggest=_settings)


def _is_for_own_words(given: Mapping[str, str]) -> bool:
    return _setting_named(given.get("setting", "")) in OWN_WORDS


VALUE = Option(
    "value", N_("Its new value"), as_typed, Typed.VERBATIM, is_kept_whole=_is_for_own_words
)


def creation(
    call: Call,
    name: str,
    start: str,
    preset: str,
    *,
    channel: int | None = None,
    zone: str | None = None,
) -> request.Create:
    """By default in the server's channel and time zone."""
    setup = call.setup
    channel = channel or (None if setup.channel else text_channel_here(call))
    require_permissions(guild_of(call), channel or setup.channel or 0, call.setup)
    charter = Charter(
        name=str(words(TITLE_LENGTH)(call, name.strip('"“”「」 '))),
        zone=zone or setup.zone,
        language=setup.language,
        channel=channel,
        regulations=read_preset(preset),
    )
    return request.Create(*starting(call, charter, start), secrets.randbits(48))


async def create(call: Call, wanted: request.Create) -> list[Line[Any]]:
    """The new event becomes the call's."""
    journal = call.services.store.new(EventJournal, guild_of(call).id)
    lines = await call.services.ledger.submit(journal, wanted, await call.actor())
    call.journal = journal
    return lines


def amendment(call: Call, setting: Option, value: str) -> request.Amend:
    event = event_of(call)
    if setting in OWN_WORDS:  # which may be "to be announced", or open with a smile
        value = re.sub(r"^(?:[:=]\s|：)", "", value)
    else:
        value = value.lstrip(":=： ").removeprefix("to ")
    new, charter, first_round = setting.read(call, value), event.charter, None
    if setting is START:
        charter, first_round = starting(call, charter, new)
    elif setting is PRESET:
        charter = structs.replace(charter, regulations=read_preset(new))
    elif setting in CHARTER:
        if setting is CHANNEL:
            require_permissions(guild_of(call), new, call.setup)
        charter = structs.replace(
            charter, **{setting.name: new if setting is CHANNEL else str(new)}
        )
    else:
        changed = structs.replace(event.regulations, **{field_of(setting): new})
        charter = structs.replace(charter, regulations=changed)
    if setting.name in ("zone", "publish-at") and not event.round:
        day = event.schedule[0].astimezone(event.zone).date()
        first_round = starting(call, charter, day.isoformat())[1]
    return request.Amend(event.charter, charter, first_round)


def split_start(text: str, now: datetime, zone: ZoneInfo) -> tuple[str, str]:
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


def starting(call: Call, charter: Charter, text: str) -> tuple[Charter, datetime]:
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


def value_of(event: Event, setting: Option) -> object:
    """None if it has no value to show."""
    values = structs.asdict(event.regulations) | structs.asdict(event.charter)
    values |= {
        "tiebreaks": tiebreaks(event),
        "channel": None,
        "language": Language(event.charter.language),
    }
    value = values.get(field_of(setting))
    if setting in OWN_WORDS:
        text = " ".join(str(value).split())
        return text[:_WORDS_LISTED] + "…" * (len(text) > _WORDS_LISTED) or None
    return value


def listing(event: Event, settings: Iterable[Option]) -> str:
    return "\n".join(
        f"`{each.local_name}` {_(each.description)}".removesuffix(f" {each.local_name}")
        + ("" if (value := value_of(event, each)) in (None, ()) else f": **{shown(value)}**")
        for each in settings
    )


def preview(event: Event, charter: Charter, first_round: datetime) -> str:
    """How an event that has not started would be announced under another charter."""
    return summary(replace(event, charter=charter, schedule=plan(charter, first_round)))
