"""Cuts a line of a text record into moves, move numbers, results and prose."""

import re
from enum import IntEnum, auto
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from core.text import normalised
from core.xiangqi.notation import chinese, coordinates, vietnamese, wxf
from core.xiangqi.notation.dialects import fold
from core.xiangqi.records.draft import RESULT_PATTERN

LONGEST_QUOTE = 40


class Kind(IntEnum):
    MOVE = auto()
    NUMBER = auto()
    ELLIPSIS = auto()  # stands for Red's move where Black's comes first
    RESULT = auto()
    PROSE = auto()


class Token(NamedTuple):
    kind: Kind
    text: str  # as the record has it


_KIND = itemgetter(0)
# Words that may stand among the moves and mean nothing for them.
_REMARKS = (
    "[将將叫照][军軍将將杀殺]|[绝絕][杀殺]|[将將]死|困[毙斃]|[认認][输輸负負]|超[时時]"
    f"|吃{chinese.PIECE}?|[红紅黑]方?|[杀殺]"
    rf"|[将將](?!.?{chinese.DIRECTION}|{chinese.NUMBER}(?!\d*\.))"
    "|回合|[着著]法|第|(?i:check(?:mate)?|mate|red|black|thanks)"
    r"|共\d{1,4}(?:回合|[步着著])|[谢謝]{2}(?:[观觀][看赏賞]|大家|裁判|[对對]手|指教)?"
)
_CLOCK = r"\d{1,3}:\d\d(?::\d\d)?|\$\d+"
_TOKEN = re.compile(
    rf"(?P<RESULT>(?:{RESULT_PATTERN}|0-0)(?![\w/])|^\*$)"
    rf"|(?P<CLOCK>{_CLOCK}|\d{{1,4}}(?:\.\d{{1,3}})?[s秒](?!\w))"
    # Without spaces, 12.17+1 is move twelve and a soldier's move.
    # No soldier retreats, so 24-2 is a date or a board.
    rf"|(?P<MOVE>{chinese.PATTERN}|(?!\d\d\.\d\d[-+=.]\d|[-+\d]\d-)(?:{wxf.PATTERN})"
    rf"|{vietnamese.PATTERN}|{coordinates.PATTERN})(?!\d{{1,2}}$)"
    rf"(?:\.{{3}}|[+#]+(?![A-Za-z]|[-=]\d))?"
    r"|(?P<NUMBER>\d{1,4}+)(?![-+=]\d(?![-+=.]))(?:\.(?!\.)|\.(?=\.{3}))?"
    r"|(?P<ELLIPSIS>\.{2,}|…+)"
    rf"|(?P<DECORATION>{_REMARKS}|(?![-+][-+=]\d)[^\w\ufffd]|_)"
    rf"|(?P<PROSE>(?:\d{{1,4}}|[-+])[-+=]\d|.(?:(?!{chinese.PATTERN}|\d{{1,4}}\.)\w)*"
    r"(?:[-+=?*\ufffd]{1,2}\w?\d(?!\d?\.))*[:,。]?)"  # the rest of a garbled move: C=4
)
_NOTHING = re.compile(
    rf"\W{{1,2}}|(\W)\1+|\d{{1,3}}\.*|(?:(?:{_REMARKS}|(?i:resign(?:s|ed)?)|{_CLOCK})\W?){{1,3}}"
)
_NUMBERED_MOVE = re.compile(rf"\d[.、](?:{chinese.PATTERN})")
_SPELT_OUT = re.compile(
    rf"(?<!\w)(?:{RESULT_PATTERN}|{vietnamese.PATTERN}"
    rf"|(?:[前中后後] ?)?{chinese.PIECE} ?{chinese.NUMBER}? ?{chinese.DIRECTION} ?{chinese.NUMBER})"
)


def plain_tokens(text: str) -> list[Token] | None:
    """The tokens of a text, unless any is prose."""
    tokens = _tokens_of_words(text)
    return None if Kind.PROSE in map(_KIND, tokens) else tokens


def tokens_of(line: str) -> list[Token]:
    """The tokens of a line with prose, where a move or a result may run over several words."""
    return _tokens_of_words(closed_up(line))


def closed_up(line: str) -> str:
    """Without the spaces inside its moves and results."""
    letters = list(normalised("NFC", line))
    for move in _SPELT_OUT.finditer(fold("".join(letters))):
        start, end = move.span()
        letters[start:end] = [each.strip() for each in letters[start:end]]
    return "".join(letters)


def says_nothing(word: str) -> bool:
    """Whether a folded word is a sign, a rule, a move number, a clock time or a stock remark."""
    return bool(_NOTHING.fullmatch(word))


def holds_moves(text: str) -> bool:
    return Kind.MOVE in map(_KIND, tokens_of(text))


def _tokens_of_words(text: str) -> list[Token]:
    tokens: list[Token] = []
    for word in text.split():
        tokens += _cut_short_word(word) if len(word) <= LONGEST_QUOTE else _cut(word)
    return tokens


def _cut(word: str) -> tuple[Token, ...]:
    """Spaces can vanish, so a word may be anything from a sign to a whole game."""
    tokens: list[Token] = []
    for match in _TOKEN.finditer(fold(word)):
        if (name := match.lastgroup or "") in Kind.__members__:
            tokens.append(Token(Kind[name], word[match.start(name) : match.end(name)]))
    kinds = [token.kind for token in tokens]
    if Kind.MOVE not in kinds and kinds.count(Kind.NUMBER) > 1:  # a date, a score or a rating
        return (Token(Kind.PROSE, word),)
    if Kind.PROSE not in kinds:
        return tuple(tokens) if word.strip("?？") or len(word) < 3 else (Token(Kind.PROSE, word),)
    if kinds.count(Kind.MOVE) > 1 or kinds[-1] is Kind.MOVE or _NUMBERED_MOVE.search(fold(word)):
        return tuple(tokens)
    if kinds[0] is Kind.MOVE and fold(word).removeprefix(fold(tokens[0].text))[0] in ",;:!?。":
        return tuple(tokens)
    # A title or a remark may hold what reads as a move: 五七炮进三兵.
    if numbered := re.fullmatch(r"(\d{1,4})[.．、](\D.*)", word):
        return Token(Kind.NUMBER, numbered[1]), Token(Kind.PROSE, numbered[2])
    return (Token(Kind.PROSE, word),)


_cut_short_word = lru_cache(maxsize=1 << 14)(_cut)
