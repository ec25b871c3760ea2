"""Translation. Sentences are written in English in the code and looked up in `catalogues`."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import NamedTuple, TypeVar

from bot.text.catalogues import catalogue
from bot.text.locales import LOCALES, Locale
from bot.text.locales import Language as Language

T = TypeVar("T")


class Voice(NamedTuple):
    """`colours` name the game's two sides, and fill `{First}` and `{Second}` in any sentence.

    `by_ear` is text mode: the words are for a screen reader, so the fewer the better.
    """

    language: Language = Language.ENGLISH
    colours: tuple[str, str] = ("Red", "Black")
    by_ear: bool = False


_current = ContextVar("voice", default=Voice())  # noqa: B039  (a tuple cannot be changed)


def current_voice() -> Voice:
    return _current.get()


def current_language() -> Language:
    return _current.get().language


def by_ear() -> bool:
    return _current.get().by_ear


def current_locale() -> Locale:
    return LOCALES[current_language()]


@contextmanager
def speaking(
    language: Language, colours: tuple[str, str] | None = None, by_ear: bool | None = None
) -> Iterator[None]:
    """Make `_` answer in a language, in this task and the threads that it starts."""
    outer = _current.get()
    by_ear = outer.by_ear if by_ear is None else by_ear
    token = _current.set(Voice(language, colours or outer.colours, by_ear))
    try:
        yield
    finally:
        _current.reset(token)


def in_voice(voice: Voice, words: Callable[[], T]) -> T:
    """Carries the voice into a worker process."""
    with speaking(*voice):
        return words()


def _(sentence: str, /, **values: object) -> str:
    """Translate a sentence and fill its `{placeholders}`."""
    return _filled(catalogue(current_language()).gettext(sentence), values)


def ngettext(singular: str, plural: str, n: int, /, **values: object) -> str:
    """Like `_`, for a sentence that counts `{n}` things."""
    return _filled(catalogue(current_language()).ngettext(singular, plural, n), {"n": n, **values})


def _filled(translation: str, values: dict[str, object]) -> str:
    first, second = _colour_names(_current.get())
    return translation.format(First=first, Second=second, **values)


@cache
def _colour_names(voice: Voice) -> tuple[str, ...]:
    return tuple(map(catalogue(voice.language).gettext, voice.colours))


def N_(sentence: str) -> str:
    """Mark a sentence for the catalogues; `_` translates it later, where it is used."""
    return sentence


def listed(items: Iterable[str]) -> str:
    """A list with the language's own comma."""
    return current_locale().comma.join(items)


def sentences(*parts: str) -> str:
    """Sentences run together as the language does it. Empty ones are left out."""
    return current_locale().sentence_gap.join(filter(None, parts))
