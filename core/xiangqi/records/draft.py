"""What every format hands to the replay: a game as found, before any move is checked."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from core.sides import BLACK, Result, Side
from core.xiangqi.board import START_FEN
from core.xiangqi.notation.dialects import DIALECTS, Dialect, fold
from core.xiangqi.record import Record
from core.xiangqi.records.errors import Fault

_LONGEST_DETAIL = 200
_LOSES = "(?:[负負输輸]|[认認][输輸负負]|投了|投降|超[时時]判?[负負]?)"
_RESULTS = {
    Result.RED_WINS: (
        f"1[-:]0|2[-:]0|[红紅]方?先?获?獲?[胜勝]利?|先[胜勝]|黑方?{_LOSES}"
        "|(?:red|white) ?(?:wins|won)|black ?resign(?:s|ed)|đỏ ?thắng"
    ),
    Result.BLACK_WINS: (
        f"0[-:]1|0[-:]2|黑方?先?获?獲?[胜勝]利?|[红紅]方?先?{_LOSES}|先[负負]"
        "|black ?(?:wins|won)|(?:red|white) ?resign(?:s|ed)|đen ?thắng"
    ),
    Result.DRAW: (
        r"1/2-1/2|½-½|0\.5-0\.5|1[-:]1|(?:[红紅黑]?先|[双雙]方[议議]?)?和[棋局]?|平局|draw|hòa|hoà"
    ),
}
STORED_RESULTS = {1: "1-0", 2: "0-1", 3: "1/2-1/2", 4: "1/2-1/2"}  # as XQF and CCBridge code them
_FROM_REDS_SIDE = {"W": "1-0", "L": "0-1", "D": "1/2-1/2"}
RESULT_PATTERN = f"(?i:{'|'.join(_RESULTS.values())})"


class FormatFlaw(NamedTuple):
    """Something wrong that a format noticed after so many plies."""

    plies: int
    fault: Fault
    text: str = ""


class Margin(NamedTuple):
    """The word next to the first or the last move, and what to quote of its line."""

    word: str
    quote: str  # empty for a result


@dataclass(slots=True)
class RecordDraft:
    moves: list[str] = field(default_factory=list)
    dialects: tuple[Dialect, ...] = DIALECTS[:1]  # those that the moves could be in
    position: str = ""  # a FEN as written; empty for the usual start
    closing_position: str = ""  # a FEN after the moves: where they start, or where they end
    first: Side | None = None  # where the record says so outside its FEN
    details: dict[str, str] = field(default_factory=dict)  # by lower-case PGN tag name
    numbers: list[tuple[int, int]] = field(default_factory=list)  # (plies before it, move number)
    # (move numbers before it, something in doubt): harmless if the later numbers add up
    doubts: list[tuple[int, FormatFlaw]] = field(default_factory=list)
    flaw: FormatFlaw | None = None
    # Only where no move number shows that the moves begin, or end, where they seem to.
    before: Margin | None = None
    after: Margin | None = None
    remarks: list[str] = field(default_factory=list)  # glued to moves after the last move number

    @staticmethod
    def of_points(
        moves: list[str],
        position: str,
        details: dict[str, str],
        *,
        black_first: bool = False,
        whole: bool = True,
    ) -> "RecordDraft":
        """From a format that stores points. Its first move outranks its word on who begins."""
        position = position.strip()
        return RecordDraft(
            moves,
            position=(position or START_FEN).partition(" ")[0] if moves else position,
            first=BLACK if black_first and not moves else None,
            details=details,
            flaw=None if whole else FormatFlaw(len(moves), Fault.CUT_SHORT),
        )

    def record(self, start_fen: str) -> Record:
        """The record's details, without its moves."""
        return Record(
            start_fen=start_fen,
            red=self._detail("red", "white", "p1"),
            black=self._detail("black", "p2"),
            result=read_result(self._detail("result")) or self._result_in_title(),
            date=self._detail("date"),
            title=self._detail("title", "event"),
        )

    def _detail(self, *names: str) -> str:
        """The first of these that is filled in. PGN writes `?` for what is unknown."""
        for name in names:
            value = self.details.get(name, "")[:_LONGEST_DETAIL]
            if value.strip("?.- \t\n"):
                return one_line(value)
        return ""

    def _result_in_title(self) -> Result | None:
        """A title such as `甲 先负 乙` is told from Red's side."""
        told = re.search(r"\s(先[胜勝负負和])\s", self._detail("title", "event"))
        return told and read_result(told[1])


def one_line(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))


def read_result(text: str) -> Result | None:
    plain = fold(_FROM_REDS_SIDE.get(text, text)).strip()
    for result, pattern in _RESULTS.items():
        if re.match(rf"(?i:{pattern})(?![\d/])", plain):
            return result
    return None
