"""Tells a `;` that begins a comment from one that parts moves, where it is glued to a move."""

import re

from core.xiangqi.notation.dialects import fold
from core.xiangqi.records.slips import looks_like_a_move, resembles, shapes_of
from core.xiangqi.records.words import Kind, Token, tokens_of

_MOVE, _NUMBER, _PROSE = Kind.MOVE, Kind.NUMBER, Kind.PROSE


def is_a_comment(before: str, rest: str, next_line: str) -> bool:
    """`before` and `rest` are the two parts of its line."""
    if ";" in before or rest.count(")") > rest.count("("):
        return False
    played, said = tokens_of(before), tokens_of(rest.lstrip(";/"))
    kinds = [each.kind for each in said]
    if _PROSE not in kinds or not played or played[-1].kind is not _MOVE:
        return False
    if any(_opens_with(part, _MOVE) for part in re.split(";|//", rest)[2:]):
        return False
    if _goes_on(played, said, next_line):
        return False
    if [each.kind for each in played[-3:]] == [_NUMBER, _MOVE, _MOVE]:  # a whole round
        return kinds[0] in (_MOVE, _PROSE)
    word, shapes = said[0].text, shapes_of([played[-1].text])
    return kinds[0] is _PROSE and not (looks_like_a_move(word) or resembles(word, shapes))


def _opens_with(text: str, kind: Kind) -> bool:
    return [each.kind for each in tokens_of(text)[:1]] == [kind]


def _goes_on(played: list[Token], said: list[Token], next_line: str) -> bool:
    """Whether the next round is on this line and not on the next, as when line breaks are lost."""
    last, first = _numbers(played)[-1:], _numbers(said)[:1]
    return bool(last) and first == [last[0] + 1] and first != _numbers(tokens_of(next_line))[:1]


def _numbers(tokens: list[Token]) -> list[int]:
    return [int(fold(text)) for kind, text in tokens if kind is _NUMBER]
