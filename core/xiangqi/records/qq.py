"""The two formats of QQ's 新中国象棋: .che is text and .ccm is binary. Both count files from i."""

import re
from collections.abc import Iterator

from core.xiangqi.records.draft import RecordDraft
from core.xiangqi.records.errors import MAX_PLIES, Fault, RecordError

_CHE = re.compile(
    r"[\s\ufeff`]*+1\s++(\d{1,6})\s++(\d{1,2}\s++\d{1,2}\s++[01]\s(?:\s*+-?\d{1,6}(?!\d))++)[\s`\0\x1a]*+",
    re.ASCII,
)
_CCM = re.compile(rb"\x01..[\0-\x08]{2}[\0-\x09]{2}", re.DOTALL)
_NUMBERS_A_PLY, _BYTES_A_PLY = 10, 7


def is_che(text: str) -> bool:
    return bool(_CHE.fullmatch(text))


def is_ccm(data: bytes) -> bool:
    return bool(_CCM.match(data))


def read_che(text: str) -> Iterator[RecordDraft]:
    if not (found := _CHE.fullmatch(text)):
        raise RecordError(Fault.DAMAGED_FILE)
    plies, numbers = int(found[1]), found[2].split()
    if plies > MAX_PLIES:
        raise RecordError(Fault.TOO_LONG)
    if len(numbers) > plies * _NUMBERS_A_PLY:
        raise RecordError(Fault.DAMAGED_FILE)
    starts = range(3, len(numbers) - 3, _NUMBERS_A_PLY)
    moves = [_iccs(*map(int, numbers[at : at + 4])) for at in starts]
    yield RecordDraft.of_points(moves, "", {}, whole=len(moves) == plies)


def read_ccm(data: bytes) -> Iterator[RecordDraft]:
    if len(data) > 1 + MAX_PLIES * _BYTES_A_PLY:
        raise RecordError(Fault.TOO_LONG)
    starts = range(3, len(data) - 3, _BYTES_A_PLY)
    moves = [_iccs(data[at + 2], data[at], data[at + 3], data[at + 1]) for at in starts]
    yield RecordDraft.of_points(moves, "", {}, whole=len(data) <= 1 + len(moves) * _BYTES_A_PLY)


def _iccs(rank: int, column: int, to_rank: int, to_column: int) -> str:
    points = (column, rank), (to_column, to_rank)
    if all(0 <= x <= 8 and 0 <= y <= 9 for x, y in points):
        return "".join(f"{'ihgfedcba'[x]}{y}" for x, y in points)
    return f"[{rank} {column} {to_rank} {to_column}]"
