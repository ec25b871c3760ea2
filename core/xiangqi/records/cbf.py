"""CBF, the XML format of CCBridge (象棋桥)."""

from collections.abc import Iterator
from xml.etree import ElementTree

from core.xiangqi.records.dhtmlxq import move_from_digits
from core.xiangqi.records.draft import STORED_RESULTS, RecordDraft
from core.xiangqi.records.errors import Fault, RecordError

_ROOT = "ChineseChessRecord"
_DETAILS = {"title": "Name", "event": "Contest", "date": "Date", "red": "Red", "black": "Black"}


def recognises(text: str) -> bool:
    return f"<{_ROOT}" in text


def read(text: str) -> Iterator[RecordDraft]:
    # Parsing from the root element on leaves out any entity definitions.
    for rest in text.split(f"<{_ROOT}")[1:]:
        try:
            root = ElementTree.fromstring(f"<{_ROOT}{rest.partition(f'</{_ROOT}>')[0]}</{_ROOT}>")
        except ElementTree.ParseError:
            raise RecordError(Fault.DAMAGED_FILE) from None
        details = {name: root.findtext(f"Head/{tag}", "") for name, tag in _DETAILS.items()}
        results = {str(code): result for code, result in STORED_RESULTS.items()}
        details["result"] = results.get(root.findtext("Head/RecordResult", ""), "")
        yield RecordDraft.of_points(list(_main_line(root)), root.findtext("Head/FEN", ""), details)


def _main_line(root: ElementTree.Element) -> Iterator[str]:
    for move in root.iterfind("MoveList/Move"):
        if (value := move.get("value", "")) != "00-00":  # the start position
            yield move_from_digits(value.replace("-", ""))
        if move.get("end") == "1":
            return
