"""Translation. Sentences are written in English in the code and looked up in gettext catalogues.

A language's catalogue is every `.po` file in its folder under `assets/locales`, one a subject.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from enum import StrEnum
from functools import cache
from importlib.resources import files
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Language(StrEnum):
    ENGLISH = "en"
    SIMPLIFIED = "zh-Hans"
    TRADITIONAL = "zh-Hant"


class Voice(NamedTuple):
    """`colours` name the game's two sides, and fill `{First}` and `{Second}` in any sentence."""

    language: Language = Language.ENGLISH
    colours: tuple[str, str] = ("Red", "Black")


_current = ContextVar("voice", default=Voice())  # noqa: B039  (a tuple cannot be changed)


def current_voice() -> Voice:
    return _current.get()


def current_language() -> Language:
    return _current.get().language


@contextmanager
def speaking(language: Language, colours: tuple[str, str] | None = None) -> Iterator[None]:
    """Make `_` answer in a language, in this task and the threads that it starts."""
    token = _current.set(Voice(language, colours or _current.get().colours))
    try:
        yield
    finally:
        _current.reset(token)


def in_voice(voice: Voice, words: Callable[[], T]) -> T:
    """Carries the voice into a worker process."""
    with speaking(*voice):
        return words()


@cache
def catalogue(language: Language) -> dict[str, str]:
    """English sentence to translation. Chinese has one form, which stands under the singular."""
    if language is Language.ENGLISH:
        return {}
    from babel.messages.pofile import read_po  # slow to import, and English never needs it

    translations = {}
    for path in (files("assets") / "locales" / language.replace("-", "_")).iterdir():
        with path.open("rb") as source:
            for message in read_po(source):
                if message.id and message.string:
                    translations[_first(message.id)] = _first(message.string)
    return translations


def _first(forms: str | Iterable[str]) -> str:
    return forms if isinstance(forms, str) else next(iter(forms))


def _(sentence: str, /, **values: object) -> str:
    """Translate a sentence and fill its `{placeholders}`."""
    return _filled(sentence, sentence, values)


def _filled(key: str, english: str, values: dict[str, object]) -> str:
    language, colours = _current.get()
    translations = catalogue(language)
    first, second = (translations.get(colour, colour) for colour in colours)
    return translations.get(key, english).format(First=first, Second=second, **values)


def ngettext(singular: str, plural: str, n: int, /, **values: object) -> str:
    """Like `_`, for a sentence that counts `{n}` things."""
    return _filled(singular, singular if n == 1 else plural, {"n": n, **values})


def N_(sentence: str) -> str:
    """Mark a sentence for the catalogues; `_` translates it later, where it is used."""
    return sentence


def listed(items: Iterable[str]) -> str:
    """A list with the language's own comma."""
    return (", " if current_language() is Language.ENGLISH else "、").join(items)


def sentences(*parts: str) -> str:
    """Sentences run together as the language does it. Empty ones are left out."""
    return (" " if current_language() is Language.ENGLISH else "").join(filter(None, parts))
