"""Separates a text record's headers and main line from its comments and variations."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from core.xiangqi.notation.dialects import fold
from core.xiangqi.records.positions import FEN_PATTERN


class Header(NamedTuple):
    name: str  # in lower case, as PGN names it
    value: str


class Unclosed(NamedTuple):
    """A comment or variation that runs to the end of its game."""

    text: str


_LABELS = {
    "red": "[红紅]方?(?:姓名|棋手)?|red|white|đỏ",
    "black": "黑方?(?:姓名|棋手)?|black|đen",
    "result": "(?:比[赛賽]|[对對]局|棋局)?[结結]果|result",
    "date": "(?:比[赛賽]|[对對]局)?日期|date",
    "title": "[标標][题題]|[对對]局名[称稱]|title",
    "event": "[赛賽]事(?:名[称稱])?|event",
    "fen": "fen|(?:初始|[开開]始)局面",
}
_LABEL = re.compile("|".join(f"(?P<{name}>{words})" for name, words in _LABELS.items()), re.I)
_TAG = r"\[[ \t]*(?P<tag>\w+)[ \t]*[\"“”＂]"
_GAME_GOES_ON = r"\n(?!\[\w+ \")"
_PART = re.compile(
    rf"{_TAG}(?P<value>[^\n]{{0,2000}}?|[^\"]{{0,2000}})[\"“”＂][ \t]*\]"
    r"|^[ \t>]*(?P<keyword>FORMAT|GAME|RED|BLACK|RESULT|DATE|EVENT|SITE|AUTHOR|FEN)"
    r"(?:[ \t]+(?![ \t:：])|$)(?P<entry>[^\n]*)"
    r"|(?P<wrapper>START[ \t]*\{|\}[ \t]*END|```\w*$|https?://[!-~]+|\[%[^\]\n]*\])"
    rf"|(?P<comment>[{{｛](?:[^}}｝\n]|{_GAME_GOES_ON})*+[}}｝]?|/\*(?s:.*?)(?:\*/|\Z))"
    r"|(?P<remark>(?<!\S)(?:;|//)[^\n]*|^%[^\n]*)"
    r"|(?P<open>[(（])|(?P<close>[)）])",
    re.MULTILINE,
)
_FEN = re.compile(rf"(?<![\w/]){FEN_PATTERN}")
_FIELD = re.compile(r"[ \t>]*([^\W\d][\w \u3000]{0,12}?)\s*[:：](.*)")


def parts_of(text: str) -> Iterator[Header | Unclosed | str]:
    """Headers, and lines of everything else that is not a comment or a variation."""
    depth = at = opened = 0
    kept: list[str] = []
    for match in _PART.finditer(text):
        if not depth:
            kept.append(text[at : match.start()])
        at = match.end()
        part = match.lastgroup
        if part in ("value", "entry"):
            yield from _lines("".join(kept))
            kept = []
            if depth:
                yield Unclosed(text[opened : match.start()])
            depth = 0
            yield _header(match)
        elif part == "open":
            opened = opened if depth else match.start()
            depth += 1
        elif part == "close":
            depth = max(depth - 1, 0)
        elif part == "comment" and not match[0].endswith(("}", "｝", "*/")):
            yield from _lines("".join(kept))
            kept = []
            yield Unclosed(match[0])
        kept.append(" ")
    yield from _lines("".join(kept) + ("" if depth else text[at:]))
    if depth:
        yield Unclosed(text[opened:])


def _header(match: re.Match[str]) -> Header:
    if match["tag"]:
        return Header(match["tag"].lower(), re.sub(r"\\([\\\"])", r"\1", match["value"]))
    return Header(match["keyword"].lower(), match["entry"].partition(";")[0])


def _lines(text: str) -> Iterator[Header | str]:
    for line in text.splitlines():
        if "/" in line and (fen := _FEN.search(line)):
            yield Header("fen", fen[0])
            yield line[fen.end() :].replace("moves", " ")
        elif (":" in line or "：" in line) and (header := _labelled(line)):
            yield header
        elif line:
            yield line.partition("startpos moves")[2] or line


def _labelled(line: str) -> Header | None:
    """A line such as `红    方：甲  耗时：2分`."""
    field = _FIELD.match(line)
    label = field and _LABEL.fullmatch("".join(fold(field[1]).split()))
    if not (field and label and label.lastgroup):
        return None
    return Header(label.lastgroup, re.split(r"(?<=\s)\w{1,8}[:：](?!\d\d)", field[2])[0])
