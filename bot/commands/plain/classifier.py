"""Which meanings a line is most like, by naive Bayes on a language's `sentences.toml`."""

import re
import tomllib
from collections import Counter
from functools import cache
from itertools import pairwise
from math import log

from bot.commands.plain.phrasebook import PERSON, WORD, Phrasebook, plain, split, unaccented
from bot.text.locales import folder_of

_SMOOTHING = 0.2
_OFTEN = 0.2
_ENDING = re.compile(r"(?<=[a-z]{3})(?:ing|ed|es|s|e)\b")


class Classifier:
    """`negative` are the meanings that are often said with a "not"."""

    def __init__(self, book: Phrasebook, sentences: dict[str, str]) -> None:
        self.meanings = list(sentences)
        self.negative: set[str] = set()
        self._weights: dict[str, tuple[tuple[str, float], ...]] = {}
        sizes = {}
        for meaning, text in sentences.items():
            examples = split(plain(text.replace("NAME", PERSON)))
            if sum(bool(book.words("not").search(e)) for e in examples) > _OFTEN * len(examples):
                self.negative.add(meaning)
            counts = Counter(feature for each in examples for feature in _features(_words(each)))
            # Most features have one of these as their whole entry, and share it.
            weights = {n: ((meaning, log(1 + n / _SMOOTHING)),) for n in set(counts.values())}
            for feature, count in counts.items():
                self._weights[feature] = self._weights.get(feature, ()) + weights[count]
            sizes[meaning] = counts.total()
        self._costs = {m: log(size + _SMOOTHING * len(self._weights)) for m, size in sizes.items()}

    def ranked(self, text: str) -> list[tuple[str, float]]:
        """Each meaning with the logarithm of its likelihood, the likeliest first.

        Empty unless most of the words are known, and at least two.
        """
        words = _words(text)
        if sum(word in self._weights for word in words) <= max(1, len(words) / 2):
            return []
        known = [self._weights[each] for each in sorted(_features(words)) if each in self._weights]
        scores = {meaning: -len(known) * cost for meaning, cost in self._costs.items()}
        for weights in known:
            for meaning, weight in weights:
                scores[meaning] += weight
        return sorted(scores.items(), key=lambda each: -each[1])


@cache
def classifier_for(book: Phrasebook) -> Classifier:
    path = folder_of(book.language) / "sentences.toml"
    return Classifier(book, tomllib.loads(path.read_text("utf-8")) if path.is_file() else {})


def _words(text: str) -> list[str]:
    """With no accents or endings. All names are alike, and all numbers."""
    text = re.sub(r"\d+", " N ", re.sub(f"{PERSON}+", " NAME ", text.replace("'", "")))
    return WORD.findall(_ENDING.sub("", unaccented(text)))


def _features(words: list[str]) -> set[str]:
    return {*words, *map(" ".join, pairwise(["^", *words, "$"]))}
