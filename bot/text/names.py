"""The words that people type, in every language: the names of commands, options and the like.

A name is a catalogue entry whose context is its `Naming`. Its translation lists spellings between
bars. The first is the one shown, and all are understood, whatever the speaker's language.
"""

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cache

from bot.text.catalogues import catalogue
from bot.text.i18n import Language, current_language


class Naming(StrEnum):
    """What is named: the `msgctxt` of the entry."""

    COMMAND = "command"
    PHRASE = "phrase"  # said alone, it means a command with its options
    OPTION = "option"  # and the settings of `event set`
    CHOICE = "choice"
    COLOUR = "colour"
    TIEBREAK = "tiebreak"
    AUDIENCE = "audience"  # of `help`
    HINT = "hint"  # words for which `help` suggests a command
    EXAMPLE = "example"  # of a command, for when it was not understood
    WORD = "word"


@cache
def names_in(language: Language, naming: Naming, english: str) -> tuple[str, ...]:
    """A language's own spellings; none if its catalogue has no entry."""
    return catalogue(language).spellings(naming, english)


@cache
def translations(naming: Naming, english: str) -> tuple[str, ...]:
    """Every other language's spellings."""
    found = (name for language in Language for name in names_in(language, naming, english))
    return tuple(dict.fromkeys(found))


def local_name(naming: Naming, english: str) -> str | None:
    """The spelling to show the reader, if their language has one."""
    return next(iter(names_in(current_language(), naming, english)), None)


def choice_words(spellings: str | Sequence[str]) -> list[str]:
    """A choice's English words, and every translation of any of them."""
    words = _words(spellings)
    return [*words, *(name for word in words for name in translations(Naming.CHOICE, word))]


def local_word(spellings: str | Sequence[str]) -> str:
    """The word that a choice is offered as, in the reader's language."""
    words = _words(spellings)
    return next(filter(None, (local_name(Naming.CHOICE, word) for word in words)), words[0])


def any_of(words: Iterable[str]) -> str:
    """A pattern for the longest of the words that fits. With no words it matches nothing."""
    ordered = sorted(set(words), key=lambda word: (-len(word), word))
    return "|".join(map(re.escape, ordered)) or "(?!)"


def _words(spellings: str | Sequence[str]) -> Sequence[str]:
    return spellings.split() if isinstance(spellings, str) else spellings
