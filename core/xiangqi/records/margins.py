"""Finds the text that stands where one more move would, before the first or after the last."""

import re

from core.xiangqi.notation.dialects import fold
from core.xiangqi.records.draft import Margin, one_line
from core.xiangqi.records.words import LONGEST_QUOTE, Kind, says_nothing, tokens_of

_WORD = re.compile(r"[^\s,;、。`]+")
_MARKS = re.compile(r"[!?+#]*(?!\w)")  # on the last move
_REACH = 500


def margin_before(text: str) -> Margin | None:
    """Of the text that leads up to the first move."""
    text = text.rstrip()[-_REACH:]
    for word in reversed(list(_WORD.finditer(fold(text)))):
        if _is_a_result(word[0]):
            break
        if not says_nothing(word[0]):
            line = text[: word.end()].rpartition("\n")[2]
            return Margin(text[word.start() : word.end()], one_line(line)[-LONGEST_QUOTE:])
    return None


def margin_after(text: str) -> Margin | None:
    """Of the text that follows the last move. A result ends the game, so nothing counts past it."""
    marks = _MARKS.match(fold(text[:_REACH]))
    text = text[marks.end() if marks else 0 :].lstrip()[:_REACH]
    for word in _WORD.finditer(fold(text)):
        written = text[word.start() : word.end()]
        if _is_a_result(word[0]):
            return Margin(written, "")
        if not says_nothing(word[0]):
            line = text[word.start() :].partition("\n")[0]
            return Margin(written, one_line(line)[:LONGEST_QUOTE])
    return None


def _is_a_result(word: str) -> bool:
    return [each.kind for each in tokens_of(word)] == [Kind.RESULT]
