"""The languages: one for each folder of `assets/locales`, described by its `locale.toml`.

docs/languages.md explains each key of that record.
"""

import re
import tomllib
from enum import StrEnum
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import TYPE_CHECKING, Literal

import msgspec

_ROOT = files("assets") / "locales"
_SOURCE = "en"  # the language that the code is written in
_NEVER_INHERITED = ("tag", "name", "called", "constant", "times")

Rewrites = tuple[tuple[str, str], ...]
PartOfDay = Literal["small_hours", "morning", "midday", "afternoon", "dusk", "night"]
Unit = Literal["week", "day", "hour", "quarter", "minute", "second"]


class XiangqiStyle(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """How a language writes, says and draws xiangqi."""

    notation: Literal["wxf", "chinese", "chinese-traditional", "vietnamese"]
    record_format: str
    coordinates: bool  # points are a0 to i9, not counted from each side's own corner
    spoken_move: str
    red_pieces: tuple[str, str, str, str, str, str, str]
    black_pieces: tuple[str, str, str, str, str, str, str]
    red_numerals: tuple[str, ...]
    traditional_pieces: bool
    river: str


class TimeWords(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A language's words for typed times. A rewrite is a pattern and its replacement."""

    now: tuple[str, ...] = ()
    alternatives: tuple[str, ...] = ()  # between times, as "or"
    range_joins: tuple[str, ...] = ()  # between the ends of a range, as "to"
    range_marks: tuple[str, ...] = ()  # beside a range, as "from"
    rewrites: Rewrites = ()
    clock_rewrites: Rewrites = ()
    duration_rewrites: Rewrites = ()
    days_ahead: dict[int, list[str]] = {}
    parts_of_day: dict[PartOfDay, list[str]] = {}
    units: dict[Unit, list[str]] = {}
    zones: dict[str, list[str]] = {}


class Locale(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What the code needs to know of a language, besides its catalogue."""

    tag: str
    name: str
    discord: tuple[str, ...]
    gives_way_to: tuple[str, ...]
    plural_forms: str
    comma: str
    semicolon: str
    sentence_gap: str
    font_face: int
    xiangqi: XiangqiStyle
    times: TimeWords = TimeWords()
    called: tuple[str, ...] = ()
    letters: str = "(?!)"  # a pattern that only text in this language has
    constant: str = ""  # its name as a member of `Language`


def folder_of(tag: str) -> Traversable:
    return _ROOT / tag.replace("-", "_")


def _read_all() -> list[Locale]:
    """English first, then by folder name."""
    records = {
        folder.name: tomllib.loads((folder / "locale.toml").read_text("utf-8-sig"))
        for folder in _ROOT.iterdir()
        if folder.is_dir()
    }
    base = {key: value for key, value in records[_SOURCE].items() if key not in _NEVER_INHERITED}
    found = []
    for name in sorted(records, key=lambda name: (name != _SOURCE, name)):
        record = base | records[name]
        record["xiangqi"] = base["xiangqi"] | record["xiangqi"]
        try:
            found.append(msgspec.convert(record, Locale, str_keys=True))
        except msgspec.ValidationError as error:
            raise ValueError(f"assets/locales/{name}/locale.toml: {error}") from None
        if folder_of(found[-1].tag).name != name:
            raise ValueError(f"assets/locales/{name}/locale.toml: the tag is not the folder's name")
    return found


LOCALES = {locale.tag: locale for locale in _read_all()}

if TYPE_CHECKING:

    class Language(StrEnum):
        """A language's tag. The code may name only the one that it is written in."""

        ENGLISH = "en"

else:
    Language = StrEnum(
        "Language", {each.constant or tag: tag for tag, each in LOCALES.items()}, module=__name__
    )


def language_written(text: str) -> Language | None:
    """The first language whose own letters the text has."""
    return next((each for each in Language if re.search(LOCALES[each].letters, text.lower())), None)


@cache
def discord_language(code: str) -> Language | None:
    """The language that a Discord app set to this locale is taken to want."""
    return next((each for each in Language if code in LOCALES[each].discord), None)
