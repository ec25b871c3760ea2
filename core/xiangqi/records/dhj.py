"""DHJHtmlXQ, the forum code of 广东象棋网 and 01xq.com. Its ranks count from Red."""

import re
from collections.abc import Iterator

from core.text import unescaped
from core.xiangqi.board import EMPTY, placement_of
from core.xiangqi.records.dhtmlxq import unwrapped
from core.xiangqi.records.draft import RecordDraft
from core.xiangqi.squares import FILES, SQUARES

_TAG = re.compile(r"\[DHJHtmlXQ(?:_(\w++))?\]((?:[^\[]+|\[(?!/?DHJHtmlXQ))*+)", re.IGNORECASE)
_POSITION, _BLACK_FIRST, _MOVES = "31", "32", "34"
_DETAILS = {"title": "10", "event": "11", "date": "13", "result": "28"}
_SIDES = {"red": ("18", "17"), "black": ("22", "21")}  # the name, and else the team


def recognises(text: str) -> bool:
    return bool(re.search(r"\[DHJHtmlXQ_3[14]\]", text, re.IGNORECASE))


def read(text: str) -> Iterator[RecordDraft]:
    tags: dict[str, str] = {}
    whole = True
    for match in _TAG.finditer(text):
        name = match[1] or ""
        if name in tags and name in ("", _POSITION, _MOVES):
            yield _draft(tags, whole=True)
            tags = {}
        tags[name] = unescaped(match[2]).strip()
        whole = name != _MOVES or match.end() < len(text)
    yield _draft(tags, whole=whole)


def _draft(tags: dict[str, str], *, whole: bool) -> RecordDraft:
    details = {name: tags.get(number, "") for name, number in _DETAILS.items()}
    details |= {side: tags.get(name) or tags.get(team, "") for side, (name, team) in _SIDES.items()}
    return RecordDraft.of_points(
        list(map(_iccs, re.findall(".{1,4}", unwrapped(tags.get(_MOVES, ""))))),
        _position(unwrapped(tags.get(_POSITION, ""))),
        details,
        black_first=tags.get(_BLACK_FIRST) == "1",
        whole=whole,
    )


def _iccs(digits: str) -> str:
    if not re.fullmatch("(?:[0-8][0-9]){2}", digits):
        return f"[{digits}]"
    return re.sub("(.)(.)", lambda point: "abcdefghi"[int(point[1])] + point[2], digits)


def _position(points: str) -> str:
    if len(points) != len(SQUARES):
        return points
    ranks = [points[at : at + FILES] for at in SQUARES[::FILES]]
    return placement_of([EMPTY if each == "*" else each for each in "".join(reversed(ranks))])
