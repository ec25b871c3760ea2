"""Reading a typed command: which one it is, and which part of the text is which option."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from bot.commands.spec import Command, Option, Typed
from bot.commands.times import TimeError
from bot.gateway.markup import escape
from bot.text.catalogues import catalogue
from bot.text.i18n import Language, _
from bot.text.mistakes import MistakeError
from bot.text.names import (
    Naming,
    any_of,
    names_in,
    translations,
)
from core.text import LINK

if TYPE_CHECKING:
    from bot.commands.call import Call

_QUOTED = r"""  "([^"]*)" | “([^”]*)” | 「([^」]*)」  """
_WORD = re.compile(rf"\s*(?:{_QUOTED} | (<[@#][!&]?\d+>) | (\S+))", re.VERBOSE)
_WHOLLY_QUOTED = re.compile(_QUOTED, re.VERBOSE)
_FILLER = " \t\r\n\u3000.,!:。，！：、"
_QUESTION_MARKS = "?？﹖⁇⁈⁉‽¿❓❔"
# Chinese prose has no spaces, so a Chinese flag that stands apart needs no colon.
_FLAG_END = r" ?[:：=]|(?<=[一-鿿])[ \u3000]+(?=\S)"
_LONGEST_NAME = 40
_PRONOUNS = ("i", "we")  # as in `report I won`
_PLEASE = ("please", "pls", "plz", "thanks")


def fold(text: str) -> str:
    """Without regard to case or to full-width forms."""
    return unicodedata.normalize("NFKC", text).casefold()


def is_question(line: str, asides: Iterable[str] = ()) -> bool:
    """Whether a line has a question mark, other than in a link or in one of the `asides`."""
    for aside in asides:
        line = line.replace(aside, "")
    return any(mark in LINK.sub("", line) for mark in _QUESTION_MARKS) or any(
        link.endswith("?") for link in LINK.findall(line)
    )


class Spoken(NamedTuple):
    command: Command
    spelling: str
    rest: str
    language: Language | None = None  # the first that has this spelling, unless it is English


class Vocabulary:
    def __init__(self) -> None:
        self.commands: dict[str, Command] = {}
        self._spellings: dict[str, Command] = {}
        self._phrases: dict[str, tuple[Command, str]] = {}
        self._languages: dict[str, Language | None] = {}

    def add(self, command: Command) -> None:
        self.commands[command.name] = command
        for phrase, options in command.phrases.items():
            for language, spelling in _by_language(Naming.PHRASE, phrase):
                self._phrases[fold(spelling)] = command, options
                self._languages.setdefault(fold(spelling), language)
        for language, spelling in _by_language(Naming.COMMAND, command.name, *command.also):
            key = _unspaced(spelling)
            if self._spellings.setdefault(key, command) is not command:
                raise ValueError(f"two commands are spelt {spelling}")
            self._languages.setdefault(key, language)

    def find(self, text: str) -> Spoken | None:
        """The longest command that the text starts with. Chinese needs no space after it."""
        text = text.lstrip(_FILLER + "/／`¿")
        if (phrase := fold(text).rstrip(_FILLER + _QUESTION_MARKS)) in self._phrases:
            command, options = self._phrases[phrase]
            return Spoken(command, phrase, options, self._languages[phrase])
        for end in range(min(len(text), _LONGEST_NAME), 0, -1):
            read = _unspaced(text[:end])
            if read not in self._spellings or text[end - 1].isspace():
                continue
            if not _runs_on(read[-1], fold(text[end : end + 1])[:1]):
                rest = text[end:].lstrip(" \u3000:：,，")
                return Spoken(self._spellings[read], read, rest, self._languages[read])
        return None


def _by_language(naming: Naming, english: str, *also: str) -> list[tuple[Language | None, str]]:
    translated = [(each, name) for each in Language for name in names_in(each, naming, english)]
    return [*((None, name) for name in (english, *also)), *translated]


def _unspaced(text: str) -> str:
    return "".join(fold(text).split())


def _runs_on(last: str, following: str) -> bool:
    """Whether two characters are of one word. Scripts of wide characters do not space words."""
    return (
        bool(following)
        and (following.isalnum() or unicodedata.category(following) == "Mn")
        and all(unicodedata.east_asian_width(each) != "W" for each in (last, following))
    )


@cache
def _please() -> re.Pattern[str]:
    words = "|".join(map(re.escape, (*_PLEASE, *translations(Naming.WORD, "please"))))
    return re.compile(rf"(?:^|[\s,，]+)(?:{words})[\s.!。！]*$", re.IGNORECASE)


def _event_words() -> list[str]:
    return ["event", *map(fold, translations(Naming.OPTION, "event"))]


@cache
def _spaced_name() -> re.Pattern[str]:
    """A translated name of several words, which is read as one word with no need of quotes."""
    names = {
        name
        for language in Language
        for context, english in catalogue(language).named
        if context in (Naming.CHOICE, Naming.OPTION, Naming.TIEBREAK)
        for name in names_in(language, Naming(context), english)
        if " " in name
    }
    return re.compile(rf"\s*({any_of(names)})(?![^\s:=：])", re.IGNORECASE)


def split_name(text: str) -> tuple[str, str]:
    """The name that opens a text, of however many words, and the value that follows it."""
    spaced = _spaced_name().match(text)
    name = spaced[0] if spaced else re.split(r"[\s:=：]", text, maxsplit=1)[0]
    return name.strip(), re.sub(r"^[\s:=：]+", "", text[len(name) :])


def fits(call: "Call", option: Option, word: str) -> bool:
    try:
        option.read(call, word)
    except (MistakeError, TimeError):
        return False
    return True


def arguments(command: Command, text: str, fits: Callable[[Option, str], bool]) -> dict[str, str]:
    """Each option that the text gives, still as text."""
    given, free = _arguments(command, text, fits, whole=False), command.text_option
    is_whole = free and free.is_kept_whole(given)
    return _arguments(command, text, fits, whole=True) if is_whole else given


def _arguments(
    command: Command, text: str, fits: Callable[[Option, str], bool], *, whole: bool
) -> dict[str, str]:
    """A `whole` text keeps its question mark, and only an event's number can follow it."""
    flag = _flag_pattern(command.options)
    names = {name: option for option in command.options for name in _names(option)}
    words = [option for option in command.options if option.typed is Typed.WORD]
    free = command.text_option
    given: dict[str, str] = {}
    text = text.lstrip(_QUESTION_MARKS)
    if not whole and (free is None or free.typed is not Typed.PROSE):
        text = _without_question_mark(text)
    if free is None or free.typed is Typed.TEXT:
        text = text[:-_LONGEST_NAME] + _please().sub("", text[-_LONGEST_NAME:])
    while (text := text.strip()).strip(_FILLER + _QUESTION_MARKS + "`"):
        if found := flag.match(text):
            option, text = names[fold(found[1])], text[found.end() :]
            given[option.name], text = _value(option, text, flag)
            continue
        word, rest = _word(text)
        words = [option for option in words if option.name not in given]
        value, after = _word(rest)
        named = _introduced(fold(word), command, words)
        if taker := next((option for option in named if value and fits(option, value)), None):
            given[taker.name], text = value, after
        elif taker := _taker(words, word, fits):
            given[taker.name], text = word, rest
            words = words[words.index(taker) + 1 :]
        elif free and free.name not in given:
            for last in reversed(_closing_flags(free, text, flag)):
                option, value = names[fold(last[1])], text[last.end() :].strip()
                # An event's name may have spaces. In prose, several words are part of the sentence,
                # and so are words with a further flag among them.
                runs_on = " " in value and (free.typed is Typed.PROSE or re.search("[:：]", value))
                runs_on = runs_on or (whole and not value.isdecimal())
                if option.name in (free.name, *given) or runs_on or not fits(option, value):
                    break
                given[option.name], text = _unquoted(value), text[: last.start()].rstrip(" ,，")
            given[free.name], text = _value(free, text, flag)
        elif words:
            return given | {words[0].name: word}  # reading it will say what is wrong
        else:
            raise MistakeError(_("I did not expect “{text}” there.", text=escape(text[:60])))
    return given


def has_flag(command: Command, text: str) -> bool:
    return _flag_pattern(command.options).search(text) is not None


def _without_question_mark(text: str) -> str:
    """Less the marks that end a one-line question. In a paste they are annotations."""
    bare = text.rstrip(_QUESTION_MARKS + "!！ \u3000\ufe0f")
    return bare if "\n" not in text and is_question(text[len(bare) :]) else text


def _closing_flags(free: Option, text: str, flag: re.Pattern[str]) -> list[re.Match[str]]:
    """The flags that may end a text. In a verbatim one only the event, and not in a paste."""
    if free.typed is Typed.PROSE:
        return [*flag.finditer(text)]
    if free.typed is Typed.VERBATIM and "\n" not in text:
        return [found for found in flag.finditer(text) if fold(found[1]) in _event_words()]
    return []


def _introduced(word: str, command: Command, words: list[Option]) -> list[Option]:
    """The options whose value may follow this word with no colon, as in `board 4`."""
    if word in _PRONOUNS:
        return [option for option in words if option.name == "result"]
    free = command.text_option
    # `round 2 was replayed` is a reason, once a reason is all that is left to give.
    in_prose = free and free.typed is not Typed.TEXT and not any(each.required for each in words)
    flags = [] if in_prose else [each for each in command.options if each.typed is Typed.FLAG]
    return [each for each in (*words, *flags) if each.slash is int and word in _names(each)]


def _taker(words: list[Option], word: str, fits: Callable[[Option, str], bool]) -> Option | None:
    return next((option for option in words if option.required or fits(option, word)), None)


def _value(option: Option, text: str, flag: re.Pattern[str]) -> tuple[str, str]:
    if option.typed in (Typed.PROSE, Typed.VERBATIM):
        return text.strip(), ""
    if not (option.spaces or option.is_text):
        return _word(text)
    end = found.start() if (found := flag.search(text)) else len(text)
    return _unquoted(text[:end].strip().rstrip(",，")), text[end:]


def _unquoted(value: str) -> str:
    quoted = _WHOLLY_QUOTED.fullmatch(value)
    return quoted[quoted.lastindex or 0] if quoted else value


def _word(text: str) -> tuple[str, str]:
    found = _spaced_name().match(text) or _WORD.match(text)
    if found is None:
        return "", ""
    return found[found.lastindex or 0].rstrip(",，。" + _QUESTION_MARKS), text[found.end() :]


def _names(option: Option) -> list[str]:
    return [fold(name) for name in option.spellings]


def _flag_pattern(options: Iterable[Option]) -> re.Pattern[str]:
    # Only ASCII ignores case here, or a dotless ı would match an i and then fold to no name.
    names = any_of(
        cased
        for option in options
        for name in _names(option)
        for cased in (name, name.capitalize(), name.upper())
        if fold(cased) == name
    )
    return re.compile(rf"(?<![^\s,，])({names})(?:{_FLAG_END})", re.IGNORECASE | re.ASCII)
