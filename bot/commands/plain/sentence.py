"""A line of plain words: its language, its clauses, its mood, and the examples found in it."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import product
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.commands.plain.phrasebook import PERSON, WORD, Phrasebook, Reach, phrasebooks, plain, sound
from bot.commands.typed import is_question
from bot.text.i18n import Language
from bot.text.numerals import whole_number

Span = tuple[int, int]

WRITTEN_MOVE = re.compile(
    r"(?:[一-鿿][一-鿿\d][进進退平][一-鿿\d]|[A-Za-z]\d[-+=.]\d|[a-iA-I]\d-?[a-iA-I]\d)"
)
_MENTION = re.compile(r"<@!?\d+>")
_STOP = r"[,;!?]|\.(?!\d)|(?<!\d):|(?<=[一-鿿]) (?=[一-鿿]{2})"
_SIGNS = re.compile(r"""[\s"“”「」'()~_*`/-]+""")
_MOST_FILLERS = 4  # at either end of a clause
_LONG_WORD = re.compile(r"\b[A-Za-z]{4,}\b")
_SHORTEST_MISTYPED = 5
_LONGEST_MISHEARD = 12  # characters


class Hit(NamedTuple):
    """An example of `meaning`, and where it and its slots stand in the line."""

    meaning: str
    reach: Reach
    span: Span
    slots: Mapping[str, Span]

    @property
    def length(self) -> int:
        return self.span[1] - self.span[0]


def is_inside(inner: Span, outer: Span) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]


def _words(text: str) -> list[str]:
    return WORD.findall(text.replace(PERSON, " ").replace("'", ""))


def books_for(text: str, usual: Language) -> list[Phrasebook]:
    """Those that know the most of its words, the speaker's usual language first."""
    words = _words(plain(text))
    known = {book: sum(word in book.vocabulary for word in words) for book in phrasebooks()}
    best = [book for book in known if known[book] == max(known.values())]
    return sorted(best, key=lambda book: book.language is not usual)


class Sentence:
    """`text` is as it was typed. `plain` has the same positions, with the `names` masked."""

    def __init__(self, text: str, book: Phrasebook, names: Sequence[str] = ()) -> None:
        self.text, self.book, self.names = text, book, names
        self.plain = _MENTION.sub(_masked, plain(text))
        for name in sorted(map(plain, names), key=len, reverse=True):
            # A player called "draw" or 我 must not change what everyone else says.
            if len(name) > 1 and name in self.plain and not self._is_phrase(name):
                whole = rf"@?(?<![a-z]){re.escape(name)}(?![a-z])"
                self.plain = re.sub(whole, _masked, self.plain)

    def _is_phrase(self, name: str) -> bool:
        moods = ("me", "opponent", "filler", "not", "hedge", "question", "what")
        patterns = [*map(self.book.words, moods), *(each.pattern for each in self.book.examples)]
        return any(pattern.fullmatch(name) for pattern in patterns)

    def typed(self, span: Span) -> str:
        return self.text[slice(*span)].strip()

    def number(self, span: Span) -> int | None:
        word = self.plain[slice(*span)]
        return self.book.numbers.get(word) or whole_number(word)

    def has(self, words: str, text: str | None = None) -> bool:
        """Whether the line, or this part of it, has any of a list of the book's words."""
        return bool(self.book.words(words).search(self.plain if text is None else text))

    @cached_property
    def clauses(self) -> list[Span]:
        stops = [*re.finditer(_STOP, self.plain), *self.book.words("but").finditer(self.plain)]
        breaks = [each.span() for each in stops]
        opening = self.book.words("opens").match(self.plain)
        if opening and self.book.words("subject").match(self.plain, opening.end() + 1):
            breaks.append((opening.end(), opening.end()))  # no it was a draw
        edges = [0, *(edge for span in sorted(breaks) for edge in span)]
        spans = zip(edges[::2], [*edges[1::2], len(self.plain)], strict=True)
        return [span for span in spans if self.plain[slice(*span)].strip()]

    def clauses_of(self, span: Span) -> Span:
        """The span, widened to whole clauses."""
        touched = [
            span,
            *(each for each in self.clauses if each[0] < span[1] and span[0] < each[1]),
        ]
        return min(each[0] for each in touched), max(each[1] for each in touched)

    @cached_property
    def is_request(self) -> bool:
        """It asks for something, as "can we" and 行吗 do."""
        return self.has("request")

    @cached_property
    def is_enquiry(self) -> bool:
        """It asks who, what, when or how."""
        unrequested = self.book.words("request").sub(" ", self._less_idioms)
        return self.has("wonders") or self.has("what", unrequested)

    @cached_property
    def is_question(self) -> bool:
        return is_question(self.text) or self.is_worded_as_question

    @property
    def is_worded_as_question(self) -> bool:
        return self.is_request or self.is_enquiry or self.has("question", self._less_idioms)

    @cached_property
    def _less_idioms(self) -> str:
        """Without what only sounds like a question: 我在呢, 没什么."""
        return self.book.words("not-asking").sub("-", self.plain)

    @cached_property
    def hits(self) -> list[Hit]:
        """Less those that are only part of a longer one: 请假 in 取消请假, no in no problem."""
        requests = [each.span() for each in self.book.words("request").finditer(self.plain)]
        # 能不能改期 holds no 不能改期.
        found = [
            hit
            for hit in self._found()
            if not any(
                start < hit.span[0] < end < hit.span[1]
                and self.has("not", self.plain[hit.span[0] : end])
                for start, end in requests
            )
        ]
        return [
            hit
            for hit in found
            if not any(
                other.reach and other.length > hit.length and is_inside(hit.span, other.span)
                for other in found
                if "zone" not in other.slots  # which takes any words, and may prove no zone
                if hit.reach
            )
        ]

    def spans_of(self, meaning: str) -> list[Span]:
        return [hit.span for hit in self.hits if hit.meaning == meaning and hit.reach]

    def _found(self) -> Iterator[Hit]:
        cores = [core for clause in self.clauses for core in self._cores(clause)]
        for meaning, reach, pattern in self.book.examples:
            if reach is Reach.ALONE:
                matches = (pattern.fullmatch(self.plain, *core) for core in cores)
            else:
                matches = (each for each in pattern.finditer(self.plain))
            for each in filter(None, matches):
                slots = {name: each.span(name) for name, text in each.groupdict().items() if text}
                yield Hit(meaning, reach, self._trimmed(each.span()), slots)

    def _trimmed(self, span: Span) -> Span:
        text = self.plain[slice(*span)]
        return span[1] - len(text.lstrip()), span[0] + len(text.rstrip())

    def _cores(self, clause: Span) -> list[Span]:
        """The clause with none, some or all of the filler taken off its ends."""
        lists = (*map(self.book.words, ("filler", "request", "question")), _SIGNS)
        fillers = {found.span() for each in lists for found in each.finditer(self.plain, *clause)}
        starts, ends = {clause[0]}, {clause[1]}
        for _ in range(2 * _MOST_FILLERS):  # and the spaces between them
            starts |= {end for start, end in fillers if start in starts}
            ends |= {start for start, end in fillers if end in ends}
        spans = {self._trimmed(each) for each in product(starts, ends)}
        return sorted(span for span in spans if span[0] < span[1])

    def qualifies(self, words: str, span: Span, own: Iterable[Span] = ()) -> bool:
        """Whether the span's clause has any of these words, other than within its `own` spans.

        Filler, requests and idioms of agreement do not count: "no problem" denies nothing.
        """
        lists = (self.book.words(each).finditer(self.plain) for each in ("filler", "request"))
        agreeing = [hit.span for hit in self.hits if hit[:2] == ("yes", Reach.WITHIN)]
        excused = [*own, *agreeing, *(found.span() for each in lists for found in each)]
        found = self.book.words(words).finditer(self.plain, *self.clauses_of(span))
        spans = (self._trimmed(each.span()) for each in found)
        return any(not any(is_inside(each, outer) for outer in excused) for each in spans)

    def besides(self, spans: Iterable[Span], within: Span | None = None) -> str:
        """What is said apart from these spans and filler."""
        letters = list(self.plain)
        fillers = (each.span() for each in self.book.words("filler").finditer(self.plain))
        for start, end in (*spans, *fillers):
            letters[start:end] = " " * (end - start)
        return "".join(letters[slice(*within)] if within else letters)

    def respellings(self) -> Iterator[str]:
        """The line with its slips put right: a letter mistyped, or a word dictated as its like."""

        def mended(found: re.Match[str]) -> str:
            word, known = found[0].lower(), self.book.vocabulary
            if word in known or self.plain[found.start()] == PERSON:
                return found[0]
            if len(word) < _SHORTEST_MISTYPED:  # so short that only a swap of letters is telling
                known = frozenset(each for each in known if sorted(each) == sorted(word))
            near = process.extract(word, known, scorer=OSA.distance, score_cutoff=1, limit=None)
            return max((each[0] for each in near), key=lambda w: (len(w), w), default=found[0])

        if (respelt := _LONG_WORD.sub(mended, self.text)) != self.text:
            yield respelt
        if len(self.plain) <= _LONGEST_MISHEARD:
            for found in re.finditer("(?=([一-鿿]{2}))", self.plain):
                if (word := self.book.by_sound.get(sound(found[1]), found[1])) != found[1]:
                    yield self.text[: found.start()] + word + self.text[found.end(1) :]


def _masked(found: re.Match[str]) -> str:
    return PERSON * len(found[0])
