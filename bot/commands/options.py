"""The options that commands share, and the reading of their text."""

import re
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any, TypeVar

import discord

from bot.commands import scopes
from bot.commands.call import Call
from bot.commands.candidates import Scope
from bot.commands.context import Preference, account_in, entrant_typed, is_entered
from bot.commands.spec import Option, Typed
from bot.commands.times import TimeError, read_duration, read_zone
from bot.commands.typed import fold
from bot.gateway.markup import escape, one_line
from bot.pictures.lettering import is_drawable
from bot.text.i18n import N_, Language, _, listed
from bot.text.locales import LOCALES
from bot.text.mistakes import MistakeError
from bot.text.names import Naming, choice_words, local_word, translations
from bot.text.numerals import whole_number
from core.journal import Account, Words
from core.sides import BLACK, RED, Result

T = TypeVar("T")
Reader = Callable[[Call, str], T]

NAME_LENGTH = 40
REASON_LENGTH = 1_000
LONGEST_PERIOD = timedelta(days=365)
# What stands round a number: 第二轮, 50回合, 20%.
_COUNTED = re.compile(
    r"^(?:[#第]|百分之) ?"
    r"| ?(?:[个個]?(?:回合|人)|[号號]?[台臺桌]|[轮輪页頁号號名位次分年步场場个個%])$"
)


def as_typed(call: Call, text: str) -> str:
    return text


def words(limit: int, tidy: Callable[[str], str] = one_line) -> Reader[Words]:
    def read(call: Call, text: str) -> Words:
        if not 0 < len(kept := tidy(text)) <= limit:
            raise MistakeError(
                _(
                    "That text has {length} characters. It needs from 1 to {limit}.",
                    length=len(kept),
                    limit=limit,
                )
            )
        return Words(kept)

    return read


def shown_name(user: discord.User | discord.Member) -> Words:
    """What the server calls them, unless nobody could see that."""
    return legible(one_line(user.display_name)[:NAME_LENGTH] or user.name, user)


def legible(name: str, user: discord.User | discord.Member) -> Words:
    """With the account's name after it, if pictures have no font for it and must show that."""
    account = "" if is_drawable(name) else f" ({user.name})"
    return Words(name.removesuffix(account)[: NAME_LENGTH - len(account)] + account)


def number(low: int, high: int) -> Reader[int]:
    def read(call: Call, text: str) -> int:
        value = whole_number(_COUNTED.sub("", fold(text)))
        if value is None or not low <= value <= high:
            raise MistakeError(
                _(
                    "“{text}” is not a whole number from {low} to {high}.",
                    text=escape(text[:60]),
                    low=low,
                    high=high,
                )
            )
        return value

    return read


def one_of(spellings: Mapping[T, str | Sequence[str]]) -> Reader[T]:
    """`spellings` gives each value's English words. An error offers the first, translated."""

    def read(call: Call, text: str) -> T:
        values = {fold(w): value for value, words in spellings.items() for w in choice_words(words)}
        if (key := re.sub("[–—−]", "-", fold(text))) not in values:
            raise MistakeError(
                _(
                    "“{text}” is not one of these: {choices}.",
                    text=escape(text[:60]),
                    choices=listed(f"`{local_word(names)}`" for names in spellings.values()),
                )
            )
        return values[key]

    return read


def by_colour(read: Reader[T]) -> Reader[T]:
    """Lets a reader of red and black read the event's own colours: in gomoku, Black is first."""

    def recoloured(call: Call, text: str) -> T:
        folded = fold(text)
        readings = [
            plain + folded.removeprefix(fold(word))
            for side, colour in call.kit.colour_words.items()
            for word in _colour_words(colour)
            if folded.startswith(fold(word))
            for plain in _colour_words("red" if side is RED else "black")
        ]
        for reading in readings:
            with suppress(MistakeError):
                return read(call, reading)
        if not readings:
            return read(call, text)
        # The error quotes it in the script that it was typed in.
        return read(
            call, next((r for r in readings if r.isascii() == folded.isascii()), readings[0])
        )

    return recoloured


def _colour_words(colour: str) -> tuple[str, ...]:
    return colour, *translations(Naming.COLOUR, colour)


yes_or_no = one_of({True: "yes on true y", False: "no off false n"})
read_language = one_of(
    {each: (each, *LOCALES[each].called, LOCALES[each].name) for each in Language}
)


def zone_name(call: Call, text: str) -> str:
    try:
        return read_zone(text).key
    except TimeError as error:
        now = _("The zone in use is `{zone}`.", zone=call.zone.key)
        raise MistakeError(f"{error}\n{now}") from None


def period(call: Call, text: str) -> timedelta:
    if not timedelta(0) < (length := read_duration(text)) <= LONGEST_PERIOD:
        raise MistakeError(_("A period has to be more than nothing and at most a year."))
    return length


def member(call: Call, text: str) -> Account:
    if account := account_in(text):
        return account
    raise MistakeError(_("“{text}” is not a mention of a member.", text=escape(text[:60])))


def _entrants(call: Call) -> Iterable[tuple[str, str]]:
    entrants = call.journal.state.entrants.values() if call.journal else ()
    return ((each.profile.name, f"#{each.number}") for each in entrants if each.profile.name)


def _events(call: Call) -> Iterable[tuple[str, str]]:
    journals = call.services.store.events(call.guild.id) if call.guild else []
    return ((each.title, str(each.number)) for each in reversed(journals))


@dataclass(frozen=True)
class EventOption(Option):
    """A command that has this option is about an event, found before its other options are read.

    The handler is not given it: the event is `call.journal`.
    """

    prefer: Preference | None = None
    looks_back: bool = False  # to the last finished event, if no current one is preferred
    scope: Scope | None = None  # it acts on a game of the speaker's, which is `call.target.game`
    instead: Callable[[Call], Awaitable[bool]] | None = None  # may deal with the bare command first
    delegable: bool = False  # a referee may give the command for a player, with `ref for`


def switch(name: str, description: str, sense: str = "") -> Option:
    return Option(name, description, yes_or_no, slash=bool, sense=sense)


def my_game(scope: Scope, **changes: Any) -> EventOption:  # noqa: ANN401
    """The `event` option of a command that acts on the one game of the speaker's that it fits."""
    return replace(MY_EVENT, scope=scope, **changes)


def optional(option: Option, **changes: Any) -> Option:  # noqa: ANN401
    return replace(option, required=False, **changes)


EVENT = EventOption(
    "event",
    N_("Which event, if there are several"),
    as_typed,
    suggest=_events,
)
BEGUN_EVENT = replace(EVENT, prefer=lambda call, event: bool(event.round), looks_back=True)
MY_EVENT = replace(EVENT, prefer=is_entered, delegable=True)
MY_BOARD = replace(MY_EVENT, scope=scopes.OPEN)
PLAYER = Option(
    "player",
    N_("The player"),
    entrant_typed,
    Typed.WORD,
    required=True,
    suggest=_entrants,
)
REASON = Option("reason", N_("The reason"), words(REASON_LENGTH), Typed.PROSE, required=True)
ROUND = Option("round", N_("Which round"), number(1, 9_999), slash=int)
BOARD = Option(
    "board",
    N_("The board number; not needed in its thread"),
    number(1, 9_999),
    Typed.WORD,
    slash=int,
)
PAGE = Option("page", N_("Which page"), number(1, 9_999), slash=int)
LANGUAGE = Option(
    "language",
    N_("The language"),
    read_language,
    choices={tag: locale.name for tag, locale in LOCALES.items()},
)
ZONE = Option(
    "zone",
    N_("A time zone: a big city that keeps it, or its offset from UTC"),
    zone_name,
    spaces=True,
)
NAME = Option("name", N_("The name to play under"), words(NAME_LENGTH), Typed.TEXT)
PROFILE = (
    Option("region", N_("Region or club"), words(NAME_LENGTH), spaces=True),
    Option("rating", N_("Rating"), number(1, 9_999), slash=int),
    Option("site", N_("Name on the playing site"), words(NAME_LENGTH), spaces=True),
    Option(
        "born",
        N_("Birth year, only if the event breaks ties by age"),
        lambda call, text: Words(number(1900, 2200)(call, text)),
        slash=int,
    ),
)
SIDE = Option(
    "side",
    N_("Which side"),
    by_colour(one_of({RED: "first red r", BLACK: "second black b"})),
    Typed.WORD,
    choices={"first": N_("The first player"), "second": N_("The second player")},
)
RESULTS = {
    Result.RED_WINS: "1-0 1:0 2-0 red-wins",
    Result.BLACK_WINS: "0-1 0:1 0-2 black-wins",
    Result.DRAW: "draw drawn drew 1/2-1/2 ½-½ 0.5-0.5 1-1 1/2",
}
PERIOD = Option("period", N_("How long, such as 12h or 2d"), period, Typed.WORD, True)
MEMBER = Option("member", N_("The member"), member, Typed.WORD, slash=discord.User)
SECOND_PLAYER = replace(PLAYER, name="other", description=N_("The other player"))
