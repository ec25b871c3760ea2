"""The Chinese moves that a dictated text sounds like: 跑二平五, 马8近7, pao er ping wu."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from rapidfuzz.distance import Levenshtein

from core.text import pinyin

# Each character of the notation, and how players say it.
_SOUNDS = {
    "车": "ju che",
    "马": "ma",
    "炮": "pao bao",
    "兵": "bing zu",
    "相": "xiang",
    "仕": "shi",
    "帅": "shuai jiang",
    "前": "qian",
    "中": "zhong",
    "后": "hou",
    "进": "jin",
    "平": "ping",
    "退": "tui",
    "1": "yi yao",
    "2": "er liang",
    "3": "san",
    "4": "si",
    "5": "wu",
    "6": "liu lu",
    "7": "qi",
    "8": "ba",
    "9": "jiu",
}
_SIGNS = {"+": "jin", "=": "ping", "-": "tui", "10": "shi"}  # 10 is a misheard 四 or 士
_SYLLABLE = re.compile(r"10|[1-9+=-]|[a-z]+|[^\W\d]")
_BLURRED = re.compile(r"(?<=[zcs])h|(?<=n)g$")  # which many accents do not tell apart


def sound_alikes(text: str, *, slip: bool = False) -> list[str]:
    """Texts in the notation's own characters, most of which are no move.

    Tones are ignored. With `slip`, a syllable that sounds like nothing may be a letter off,
    unless it is the direction.
    """
    syllables = _SYLLABLE.findall(text.lower())
    if len(syllables) not in (4, 5):
        return []
    same = [_characters(each, 0) for each in syllables]
    return [
        "".join(each) for options in _slipped(syllables, same, slip) for each in product(*options)
    ]


def _slipped(syllables: list[str], same: list[str], slip: bool) -> Iterator[list[str]]:
    if not slip:
        yield same
        return
    for at, syllable in enumerate(syllables):
        if at != len(syllables) - 2 and not same[at]:
            yield [*same[:at], _characters(syllable, 1), *same[at + 1 :]]


@lru_cache(maxsize=1 << 12)
def _characters(syllable: str, distance: int) -> str:
    """Those of the notation whose sound is within `distance` letters of the syllable's."""
    if syllable in _SOUNDS and syllable.isdigit():
        return syllable + "仕" * (syllable == "4")
    reading = _SIGNS.get(syllable, syllable) if syllable.isascii() else pinyin(syllable)
    heard = _BLURRED.sub("", reading)
    return "".join(
        character
        for character, sounds in _SOUNDS.items()
        if any(
            Levenshtein.distance(heard, _BLURRED.sub("", sound)) <= distance
            for sound in sounds.split()
        )
    )
