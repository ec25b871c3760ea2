"""A language's `phrases.toml`: example phrases for each meaning, and the words that set a mood.

docs/plain-words.md explains the file and the notation of its examples.
"""

import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Iterator
from enum import IntEnum
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from bot.text.i18n import Language
from bot.text.locales import folder_of
from bot.text.numerals import NUMERAL
from core.text import pinyin

if TYPE_CHECKING:
    from opencc import OpenCC

PERSON = "ǂ"  # stands for each character of a player's name or a mention
WORD = re.compile(r"[㐀-鿿]|[^\W\d㐀-鿿]+")

_TOKEN = re.compile(r"<[\w-]+>|\{\w+\}|[()\[\]|*^$,]|[^\s()\[\]|*^$,<{]+")
_SIGNS = {"*": r"[^,.;!?]{0,24}?", ",": "[,.;!?:]?", "^": r"(?<![^,.;!?])", "$": r"(?![^,.;!?])"}
_PUNCTUATION = str.maketrans("。、’‘～–—", ".,''~--")
# Vietnamese puts the tone on either vowel of these.
_TONES = re.compile("o[àáảãạèéẻẽẹ]|u[ỳýỷỹỵ]")


class Reach(IntEnum):
    """How much an example needs around it."""

    ABOUT = 0  # a topic, which counts only in a question
    WITHIN = 1  # anywhere in the line
    ALONE = 2  # a whole clause, but for filler


class Example(NamedTuple):
    meaning: str
    reach: Reach
    pattern: re.Pattern[str]


class _Examples(msgspec.Struct, forbid_unknown_fields=True):
    alone: str = ""
    within: str = ""
    about: str = ""


class _File(msgspec.Struct, forbid_unknown_fields=True):
    words: dict[str, str]
    means: dict[str, _Examples]
    numbers: dict[str, int] = {}
    spaced: bool = True
    traditional: str = ""


@cache
def _simplifier() -> "OpenCC":
    from opencc import OpenCC  # slow to load

    return OpenCC("t2s")


@lru_cache(maxsize=10_000)
def _plain_character(character: str) -> str:
    plain = unicodedata.normalize("NFKC", character).lower()[0].translate(_PUNCTUATION)
    return _simplifier().convert(plain)[0] if "㐀" <= plain <= "鿿" else plain


def _tone_first(pair: re.Match[str]) -> str:
    first, second, tone = list(unicodedata.normalize("NFD", pair[0]))
    return unicodedata.normalize("NFC", first + tone + second)


def plain(text: str) -> str:
    """Lower case, half width and Simplified, with every character left in its place."""
    return _TONES.sub(_tone_first, "".join(map(_plain_character, text)))


def sound(word: str) -> tuple[str, ...]:
    """Its pinyin without tones, which is all that dictation gets right."""
    return tuple(map(pinyin, word))


def is_traditional(text: str) -> bool:
    return any("㐀" <= each <= "鿿" and _plain_character(each) != each for each in text)


def unaccented(text: str) -> str:
    return "".join(unicodedata.normalize("NFD", each)[0] for each in text).replace("đ", "d")


def _letter(character: str) -> str:
    """Accents and apostrophes may be left out, but another accent makes another word."""
    bare = unaccented(character)
    if bare != character:
        return f"[{character}{bare}]"
    return {"'": "'?", "~": r"\w*"}.get(character) or re.escape(character)


def split(examples: str) -> list[str]:
    return [each.strip() for each in re.split("[;\n]", examples) if each.strip()]


class Phrasebook:
    def __init__(self, language: Language, source: str) -> None:
        self.language = language
        self._file = msgspec.convert(tomllib.loads(source), _File)
        self.numbers = {
            spelt: value
            for word, value in self._file.numbers.items()
            for spelt in (plain(word), unaccented(word))
        }
        self.spaced = self._file.spaced
        self.traditional = Language(self._file.traditional or language)
        self._classes: dict[str, re.Pattern[str]] = {}

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """Every word that it uses, with and without accents. A Chinese character is a word."""
        lists = [*self._file.words.values(), *self._file.numbers]
        lists += [" ".join(msgspec.structs.astuple(each)) for each in self._file.means.values()]
        text = re.sub(r"<[\w-]+>|\{\w+\}|'", "", plain(" ".join(lists)))
        return frozenset(WORD.findall(f"{text} {unaccented(text)}"))

    @cached_property
    def by_sound(self) -> dict[tuple[str, ...], str]:
        """Its Chinese words of two characters, by their pinyin; of two alike, the commoner."""
        means = [each for name, each in self._file.means.items() if name != "nothing"]
        lists = [self._file.words.get("judge", ""), *(f"{m.alone} {m.within}" for m in means)]
        words = re.findall("[一-鿿]+", " ".join(lists))
        pairs = Counter(word for word in words if len(word) == 2)
        return {sound(word): word for word, _count in reversed(pairs.most_common())}

    @cached_property
    def examples(self) -> list[Example]:
        return [each for meaning in self._file.means for each in self._examples_of(meaning)]

    def _examples_of(self, meaning: str) -> Iterator[Example]:
        for reach in Reach:
            examples = split(getattr(self._file.means[meaning], reach.name.lower()))
            if reach is Reach.ALONE and (simple := [each for each in examples if "{" not in each]):
                # People repeat these: ok ok sure, 来了来了. But 不 and 错 do not make 不错.
                one = self._translated("|".join(simple))
                repeated = rf"(?:{one} ?){{1,3}}" if self.spaced else rf"({one})(?: ?\1){{0,3}}"
                yield Example(meaning, reach, re.compile(repeated))
                examples = [each for each in examples if "{" in each]
            for each in examples:
                yield Example(meaning, reach, re.compile(self._translated(each)))

    def words(self, name: str) -> re.Pattern[str]:
        """A pattern for any of a list in `[words]`."""
        if name not in self._classes:
            self._classes[name] = re.compile(self._class(name))
        return self._classes[name]

    def each_of(self, name: str) -> list[re.Pattern[str]]:
        """A pattern for each of a list whose entries have slots."""
        for each in (entries := split(self._file.words.get(name, ""))):
            if each not in self._classes:
                self._classes[each] = re.compile(self._translated(each))
        return [self._classes[each] for each in entries]

    def _class(self, name: str) -> str:
        entries = split(self._file.words.get(name, ""))
        unslotted = "|".join(entries).replace("{", "<").replace("}", ">")
        return self._translated(unslotted) if entries else "(?!)"

    def _translated(self, example: str) -> str:
        return self._alternatives(iter(_TOKEN.findall(plain(example))))

    def _alternatives(self, tokens: Iterator[str]) -> str:
        """Up to the closing bracket. The longest is tried first."""
        branches: list[list[str]] = [[]]
        for token in tokens:
            if token in ")]":
                break
            if token == "|":
                branches.append([])
            elif token in "([":
                branches[-1].append(self._alternatives(tokens) + "?" * (token == "["))
            else:
                branches[-1].append(self._piece(token))
        joined = sorted((" ?".join(each) for each in branches), key=len, reverse=True)
        return f"(?:{'|'.join(joined)})"

    def _piece(self, token: str) -> str:
        if token in _SIGNS:
            return _SIGNS[token]
        if token[0] == "<":
            return self._named(token[1:-1])
        if token[0] == "{":
            return f"(?P<{token[1:-1]}>{self._named(token[1:-1])})"
        edge = r"\b" if self.spaced else ""
        letters = "".join(map(_letter, token))
        return edge * token[0].isalnum() + letters + edge * (token[-1].isalnum())

    def _named(self, name: str) -> str:
        """A list of `[words]`, a person, a number, or any text to the end of the clause."""
        if name in ("who", "whom"):
            people = "|".join(map(self._class, ("opponent", "me", "red", "black", "white")))
            return f"(?:{PERSON}+|{people})"
        if name == "person":
            return f"{PERSON}+"
        if name in ("n", "m"):
            spelt = self._translated("|".join(self._file.numbers)) if self.numbers else "(?!)"
            return rf"(?:(?<!\d)\d{{1,4}}(?!\d)|{NUMERAL}|{spelt})"
        return self._class(name) if name in self._file.words else r"[^,;!?]+"


@cache
def phrasebooks() -> list[Phrasebook]:
    files = ((each, folder_of(each) / "phrases.toml") for each in Language)
    return [Phrasebook(each, path.read_text("utf-8")) for each, path in files if path.is_file()]
