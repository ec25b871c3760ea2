"""Text as people send it: a file's bytes, the links in it, and how it sounds."""

import html
import os
import re
import unicodedata
from contextlib import suppress
from functools import lru_cache
from math import inf
from statistics import fmean
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

# A link ends at a quote, a brace or a bracket that it did not open, as those are the text's own.
_IN_A_LINK = r"[!#-'*-;=?-z|~]"
LINK = re.compile(rf"https?://(?:{_IN_A_LINK}++|\({_IN_A_LINK}*+\))++")
_LONGEST_LINK = 508

_ENCODINGS = ["utf_16", "gb18030", "cp950", "cp1252"]  # the likelier first
_NOISE = 0.2  # where charset-normalizer gives up by default
_SAMPLE = 20_000
_SIGNS = re.compile(r"[\u3000-】！-～–—‘’“”…½]")
# Accented letters, but not the runs of them that Chinese turns into.
_ACCENTED = re.compile(r"(?<=[A-Za-z])[À-ÿ’]{1,2}(?![^ -~\s])|(?<![^ -~\s])[À-ÿ]{1,2}(?=[a-z])")
# What an accented letter and the letter after it turn into.
_INSIDE_A_WORD = re.compile(r"(?<![一-鿿])[一-鿿](?=[a-z]{2})")
# Nothing combines with an ASCII or a Chinese character that follows it.
_PIECE = re.compile(r".{1,128}[^\0-\x7f一-鿿]{0,128}", re.DOTALL)


def normalised(form: Literal["NFC", "NFKC"], text: str) -> str:
    """Piece by piece, because sorting one long run of combining marks takes quadratic time."""
    if text.isascii():
        return text
    return "".join([unicodedata.normalize(form, piece) for piece in _PIECE.findall(text)])


def unescaped(text: str) -> str:
    """Without HTML's entities. An endless number in one would be too long for `int`."""
    return html.unescape(re.sub(r"&#\d{9,}", "\ufffd", text))


@lru_cache(maxsize=10_000)
def pinyin(character: str) -> str:
    """Its usual reading, with no tone."""
    os.environ.setdefault("PYPINYIN_NO_PHRASES", "1")  # its phrases would take 40 MB
    from pypinyin import lazy_pinyin  # slow to import, and large

    return lazy_pinyin(character)[0]


def first_link(text: str) -> str | None:
    """Cut to a length that fits in a message."""
    link = LINK.search(text)
    return link[0][:_LONGEST_LINK] if link else None


def decoded(data: bytes) -> str | None:
    """None if it is not text in an encoding that people's programs write."""
    with suppress(UnicodeDecodeError):  # nothing outranks it, and weighing the others is slow
        return data.decode("utf-8-sig")
    from charset_normalizer import from_bytes  # slow to import

    # Its own ranking needs prose: it takes a few names, or full-width moves, for noise.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, language_threshold=inf)
    best = min(matches, key=_rank, default=None)
    if best is None or (best.chaos >= _NOISE and _rank(best)[0] > 0.5):
        return None
    return str(best)


def _rank(match: "CharsetMatch") -> tuple[float, int]:
    return _rarity(str(match)), _ENCODINGS.index(match.encoding)


def _rarity(text: str) -> float:
    """From 0 to 1. The wrong encoding turns everyday characters into rare ones."""
    plain = _INSIDE_A_WORD.sub("\ufffd", _ACCENTED.sub("", text[:_SAMPLE]))
    characters = re.sub(r"[\0-~]+", "", plain)
    return fmean([_rarity_of(each) for each in characters] or [0])


def _rarity_of(character: str) -> float:
    """Both national standards list their everyday characters first."""
    simplified, traditional = (character.encode(each, "ignore") for each in ("gb2312", "big5"))
    if b"\xb0" < simplified < b"\xd8" or b"\xa4" < traditional < b"\xc6\x7f":
        return 0
    if _SIGNS.match(character):
        return 0
    return 0.5 if simplified > b"\xd8" else 1
