"""Reading a typed command: which one it is, and which part of the text is which option."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import NamedTuple

from bot.commands.spec import Command, MistakeError, Option, Typed
from bot.i18n import _
from bot.markup import escape

_QUOTED = r"""  "([^"]*)" | “([^”]*)” | 「([^」]*)」  """
_WORD = re.compile(rf"\s*(?:{_QUOTED} | (<[@#][!&]?\d+>) | (\S+))", re.VERBOSE)
_WHOLLY_QUOTED = re.compile(_QUOTED, re.VERBOSE)
_FILLER = " \t\r\n\u3000.,!:。，！：、"
_LONGEST_NAME = 40


def fold(text: str) -> str:
    """Without regard to case or to full-width forms."""
    return unicodedata.normalize("NFKC", text).casefold()


class Spoken(NamedTuple):
    command: Command
    spelling: str
    rest: str


class Vocabulary:
    def __init__(self) -> None:
        self.commands: dict[str, Command] = {}
        self._spellings: dict[str, Command] = {}

    def add(self, command: Command) -> None:
        self.commands[command.name] = command
        for spelling in command.spellings:
            key = spelling.replace(" ", "")
            if self._spellings.setdefault(key, command) is not command:
                raise ValueError(f"two commands are spelt {spelling}")

    def find(self, text: str) -> Spoken | None:
        """The longest command that the text starts with. Chinese needs no space after it."""
        text = text.lstrip(_FILLER + "/／`")
        found, read = None, ""
        for end, character in enumerate(text[:_LONGEST_NAME], 1):
            read += fold(character).strip()
            following = fold(text[end : end + 1])
            mid_word = read[-1:].isascii() and following.isascii() and following.isalnum()
            if read in self._spellings and not character.isspace() and not mid_word:
                found = Spoken(self._spellings[read], read, text[end:].lstrip(" \u3000:：,，"))
        return found


def arguments(command: Command, text: str, fits: Callable[[Option, str], bool]) -> dict[str, str]:
    """Each option that the text gives, still as text."""
    flag = _flag_pattern(command.options)
    names = {name: option for option in command.options for name in _names(option)}
    words = [option for option in command.options if option.typed is Typed.WORD]
    free = command.text_option
    given: dict[str, str] = {}
    while (text := text.strip()).strip(_FILLER + "?？`"):
        if found := flag.match(text):
            option, text = names[fold(found[1])], text[found.end() :]
            given[option.name], text = _value(option, text, flag)
            continue
        word, rest = _word(text)
        words = [option for option in words if option.name not in given]
        if taker := _taker(words, word, fits):
            given[taker.name], text = word, rest
            words = words[words.index(taker) + 1 :]
        elif free and free.name not in given:
            given[free.name], text = _value(free, text, flag)
        elif words:
            return given | {words[0].name: word}  # reading it will say what is wrong
        else:
            raise MistakeError(_("I did not expect “{text}” there.", text=escape(text[:60])))
    return given


def _taker(words: list[Option], word: str, fits: Callable[[Option, str], bool]) -> Option | None:
    return next((option for option in words if option.required or fits(option, word)), None)


def _value(option: Option, text: str, flag: re.Pattern[str]) -> tuple[str, str]:
    if option.typed is Typed.VERBATIM:
        return text.strip(), ""
    if not (option.spaces or option.is_text):
        return _word(text)
    end = found.start() if (found := flag.search(text)) else len(text)
    value = text[:end].strip().rstrip(",，")
    quoted = _WHOLLY_QUOTED.fullmatch(value)
    return (quoted[quoted.lastindex or 0] if quoted else value), text[end:]


def _word(text: str) -> tuple[str, str]:
    found = _WORD.match(text)
    if found is None:
        return "", ""
    return found[found.lastindex or 0].rstrip(",，。"), text[found.end() :]


def _names(option: Option) -> list[str]:
    return [option.name, *option.chinese.split()]


def _flag_pattern(options: Iterable[Option]) -> re.Pattern[str]:
    names = "|".join(re.escape(name) for option in options for name in _names(option))
    return re.compile(rf"(?<![^\s,，])({names or '(?!)'}) ?[:：=]", re.IGNORECASE | re.ASCII)
