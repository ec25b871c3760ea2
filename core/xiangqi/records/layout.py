"""Separates a text record's headers and main line from its comments and variations."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from core.text import LINK
from core.xiangqi.records.errors import MAX_GAME_TEXT, Fault
from core.xiangqi.records.positions import FEN_PATTERN
from core.xiangqi.records.remarks import is_a_comment
from core.xiangqi.records.words import Kind, holds_moves, plain_tokens, tokens_of


class Header(NamedTuple):
    name: str  # in lower case, as PGN names it
    value: str


class Hidden(NamedTuple):
    """Text that is marked as a comment or variation, but may well be the game going on."""

    fault: Fault
    text: str


class Remark(NamedTuple):
    """A comment that is glued to a move, as a separator would be."""

    text: str


_REACH = 500  # of a line, to each side of a mark
_MOST_STRAYS = 1_000
_QUOTE = '"“”＂'
_TAG = rf"[ \t]*\w{{1,40}}[ \t]*[{_QUOTE}]"
_KEYWORD = "FORMAT|GAME|RED|BLACK|RESULT|DATE|EVENT|SITE|AUTHOR|FEN"
_PART = re.compile(
    r"(?=[ -~｛（）])(?![\d.]| [^\s*])(?:"  # passes quickly over moves and their numbers
    rf"\[(?={_TAG})[ \t]*(?P<tag>\w+)[ \t]*."
    rf"(?P<value>(?:(?!\[{_TAG}).)*?|[^{_QUOTE}]*+)[{_QUOTE}][ \t]*\]"
    rf"|(?<!\S)(?P<keyword>{_KEYWORD})(?:[ \t]++(?![:：])|$)"
    rf"(?P<entry>(?:(?!\b(?:{_KEYWORD})\s|START\s?\{{|\b1\.).)*+)"
    r"|START\s?\{|\}\s?END|```[a-z]*$|\[%[^][\n]*\]|</?[a-z]+(?: [^<>]*)?/?>|&nbsp;"
    rf"|{LINK.pattern}"
    rf"|(?P<comment>[{{｛](?:[^}}｝\n]++|\n(?!\[{_TAG}))*+[}}｝]?|/\*(?s:.*?)(?:\*/|\Z))"
    r"|(?P<remark>(?<!\S)(?:;|//).*|^%.*)"
    rf"|(?P<glued>(?:;|//).{{0,{_REACH}}}+$)"
    # A bullet or the mark of a commented move, not PGN's sign for no result.
    r"|^[ \t]*\*(?= \S)|(?<=\s)\*(?=[ \t]++[^\s\d[])"
    r"|(?P<open>[(（]+)|(?P<close>[)）]+))",
    re.MULTILINE,
)
_LONE_BRACE = re.compile("[{｛][^{｛]*+")
_FEN = re.compile(rf"(?<![\w/]){FEN_PATTERN}")
_HEADER_SIGN = re.compile(r"[:：]|/\w{0,12}/|moves")
_LABELS = {
    "red": r"[红紅](?:\s{0,8}方)?(?:姓名|棋手)?|red|white|đỏ",
    "black": r"黑(?:\s{0,8}方)?(?:姓名|棋手)?|black|đen",
    "result": "(?:比[赛賽]|[对對]局|棋局)?[结結]果|result",
    "date": "(?:比[赛賽]|[对對]局)?日期|date",
    "title": "[标標][题題]|[对對]局名[称稱]|title",
    "event": "[赛賽]事(?:名[称稱])?|event",
}
_LABEL = "|".join(f"(?P<{name}>{words})" for name, words in _LABELS.items())
# A value runs to the next label or to the first move, in case the line breaks were lost.
_FIELD = re.compile(
    rf"(?<!\w)(?:{_LABEL})\s{{0,8}}[:：](?:(?!\s[^\W\d]{{1,8}}[:：]|(?<!\S)1[.．、]).)*", re.I
)


def parts_of(text: str) -> Iterator[Header | Hidden | Remark | str]:
    """Headers, and runs of lines with everything else that is not a comment or a variation."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    depth = at = opened = 0
    kept: list[str] = []
    for match in _marks(text):
        if not depth:
            kept += text[at : match.start()], " "
        at = match.end()
        if match["open"]:
            opened = opened if depth else match.start()
            depth += len(match[0])
        elif match["close"]:
            depth = max(depth - len(match[0]), 0)
        elif part := _header(match) or (not depth and _hidden(match)):
            yield from _blocks("".join(kept))
            if depth:
                yield Hidden(Fault.UNCLOSED, text[opened : match.start()])
            kept, depth = [], 0
            yield part
    yield from _blocks("".join(kept) + ("" if depth else text[at:]))
    if depth:
        yield Hidden(Fault.UNCLOSED, text[opened:])


def _marks(text: str) -> Iterator[re.Match[str]]:
    """All but the signs that are only text. What follows a bracket waits to see if it closes."""
    waiting: list[re.Match[str]] = []
    unclosed: list[int] = []
    at = start = 0
    while match := _PART.search(text, at):
        if _is_only_text(match):
            at = match.start() + 1
            continue
        at = match.end()
        waiting.append(match)
        if match["open"]:
            unclosed += [match.start()] * len(match[0])
        elif match["close"]:
            del unclosed[-len(match[0]) :]
        elif match["tag"] or match["keyword"]:
            waiting = _without_strays(waiting, unclosed, start)
            unclosed, start = [], at
        if not unclosed:
            yield from waiting
            waiting.clear()
    yield from _without_strays(waiting, unclosed, start)


def _is_only_text(match: re.Match[str]) -> bool:
    """A `;` that parts moves, or a bracket that a labelled name leaves open."""
    if match["glued"]:
        next_line = _line_around(match.string, match.end() + 1)[1]
        return not is_a_comment(_line_around(match.string, match.start())[0], match[0], next_line)
    # A brace that hides other braces stays, or the text would be searched again for each.
    if not (match["open"] or (match["comment"] and _LONE_BRACE.fullmatch(match[0]))):
        return False
    before, rest = _line_around(match.string, match.start())
    in_a_name = (":" in before or "：" in before) and _FIELD.search(before)
    return bool(in_a_name) and not (re.search(r"[)）}｝]", rest) or holds_moves(before))


def _without_strays(
    marks: list[re.Match[str]], unclosed: list[int], start: int
) -> list[re.Match[str]]:
    """A bracket that never closes is part of a name or a title, unless a game is under way."""
    strays: set[int] = set()
    latest = None
    for at in list(dict.fromkeys(unclosed))[:_MOST_STRAYS]:
        text = marks[0].string
        for kind, _ in tokens_of(text[max(start, at - 4 * _REACH) : at]):
            latest = kind if kind in (Kind.MOVE, Kind.RESULT) else latest
        before, rest = _line_around(text, at)
        in_a_title = plain_tokens(before) is None and not holds_moves(before + rest)
        if not (in_a_title and latest is not Kind.MOVE) and (latest or at - start > 4 * _REACH):
            break
        strays.add(start := at)
    return [each for each in marks if each.start() not in strays] if strays else marks


def _line_around(text: str, at: int) -> tuple[str, str]:
    before, rest = text[max(at - _REACH, 0) : at], text[at : at + _REACH]
    return before.rpartition("\n")[2], rest.partition("\n")[0]


def _header(match: re.Match[str]) -> Header | None:
    if match["tag"]:
        value = match["value"]
        plain = re.sub(r'\\([\\"])', r"\1", value) if "\\" in value else value
        return Header(match["tag"].lower(), plain)
    if match["keyword"]:
        return Header(match["keyword"].lower(), match["entry"].partition(";")[0])
    return None


def _hidden(match: re.Match[str]) -> Hidden | Remark | None:
    if match["glued"]:
        return Remark(match[0])
    if match["comment"] and not match[0].endswith(("}", "｝", "*/")):
        return Hidden(Fault.UNCLOSED, match[0])
    # Some people part their moves with what PGN takes for the start of a remark.
    if match["remark"] and _only_moves(match[0]):
        return Hidden(Fault.UNREADABLE, match[0])
    return None


def _only_moves(text: str) -> bool:
    return 2 < len(text) <= MAX_GAME_TEXT and plain_tokens(text) is not None and holds_moves(text)


def _blocks(text: str) -> Iterator[Header | str]:
    """Many lines at once where none of them can hold a header, which is faster."""
    for block in re.finditer(r"(?s:.{1,2000}).*", text):
        if len(block[0]) <= MAX_GAME_TEXT and _HEADER_SIGN.search(block[0]):
            yield from _lines(block[0])
        else:
            yield block[0]


def _lines(text: str) -> Iterator[Header | str]:
    for found in re.finditer(".+", text):
        line = found[0]
        if ":" in line or "：" in line:
            for field in _FIELD.finditer(line):
                if _only_moves(field[0]):  # 红方：炮二平五
                    break
                yield Header(field.lastgroup or "", re.split("[:：]", field[0], maxsplit=1)[1])
                line = found[0][field.end() :]
        if "/" in line and (fen := _FEN.search(line)):
            yield Header("fen", fen[0])
            line = line[fen.end() :]
        if "moves" in line:
            line = re.sub(r"^\W*(?:position )?(?:startpos )?moves\b", "", line)
        yield line
