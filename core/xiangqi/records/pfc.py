"""PFC, the XML format of 鹏飞象棋: each move is an element, inside the move that it answers."""

import re
from collections.abc import Iterator
from xml.etree import ElementTree

from core.xiangqi.records.draft import RecordDraft
from core.xiangqi.records.errors import Fault, RecordError

_ROOT = re.compile(r"(?=<n\s[^<]*?(?<![\w-])version\s*+=)")
_DETAILS = {"result": "win", "date": "create-time"}


def recognises(text: str) -> bool:
    return "<n" in text and bool(_ROOT.search(text))


def read(text: str) -> Iterator[RecordDraft]:
    # Parsing from the root element on leaves out any entity definitions, and a forum's wrapping.
    for game in _ROOT.split(text)[1:]:
        closing = "</n>" if "</n>" in game else "/>"
        try:
            root = ElementTree.fromstring(game.rpartition(closing)[0] + closing)
        except (ElementTree.ParseError, UnicodeError):
            raise RecordError(Fault.DAMAGED_FILE) from None
        details = {name: root.get(key, "") for name, key in _DETAILS.items()} | root.attrib
        yield RecordDraft.of_points(list(_main_line(root)), root.get("m", ""), details)


def _main_line(node: ElementTree.Element) -> Iterator[str]:
    while replies := node.findall("n"):
        chosen = (each for each in replies if each.get("default", "false").lower() != "false")
        node = next(chosen, replies[0])
        yield node.get("m", "")[:40] or "?"
