"""CBR, the binary format of CCBridge (象棋桥), and CBL, a library of such records."""

import re
from collections.abc import Iterator

from core.xiangqi.records.draft import STORED_RESULTS, RecordDraft
from core.xiangqi.records.errors import MAX_PLIES, Fault, RecordError
from core.xiangqi.records.positions import position_of
from core.xiangqi.squares import FILES, RANKS, SQUARE_NAMES, SQUARES

_RECORD = b"CCBridge Record\0"
_TEXT_AT = {"title": 180, "event": 692, "date": 884, "red": 1076, "black": 1300}
_PIECES = {
    base + number: piece
    for base, pieces in ((0x10, "RNBAKCP"), (0x20, "rnbakcp"))
    for number, piece in enumerate(pieces, 1)
}
_FROM_THE_TOP = [(RANKS - 1 - n // FILES) * FILES + n % FILES for n in SQUARES]
_NAMES = {n: SQUARE_NAMES[square] for n, square in enumerate(_FROM_THE_TOP)}
_LAST, _COMMENTED = 1, 4


def recognises(data: bytes) -> bool:
    return data.startswith((_RECORD, b"CCBridgeLibrary"))


def read(data: bytes) -> Iterator[RecordDraft]:
    for record in re.finditer(_RECORD, data):
        yield _draft(memoryview(data)[record.start() :])


def _draft(data: memoryview) -> RecordDraft:
    block = 1856 if bytes(data[19:20]) == b"\1" else 2112
    at = block + 102
    if len(data) < at + 4:
        raise RecordError(Fault.DAMAGED_FILE)
    cells = zip(_FROM_THE_TOP, data[block + 8 : block + 98], strict=True)
    position = position_of((square, _PIECES.get(code, "?")) for square, code in cells if code)
    details = {name: _text(data, at) for name, at in _TEXT_AT.items()}
    details["result"] = STORED_RESULTS.get(data[block - 36], "")
    moves: list[str] = []
    flags = 0
    # The first node is the start position. The tree is stored first child first.
    while not flags & _LAST and at + 4 <= len(data) and len(moves) <= MAX_PLIES + 1:
        flags, _, origin, target = data[at : at + 4]
        if moves and not (flags or origin or target):
            flags = _LAST if len(moves) == 1 else flags
            break
        moves.append(_NAMES.get(origin, "??") + _NAMES.get(target, "??"))
        at += 4
        if flags & _COMMENTED:
            at += 4 + int.from_bytes(data[at : at + 4], "little")
    whole = bool(flags & _LAST) or (len(moves) == 1 and at == len(data))
    return RecordDraft.of_points(
        moves[1:], position, details, black_first=data[block] == 2, whole=whole
    )


def _text(data: memoryview, at: int) -> str:
    size = 128 if at == _TEXT_AT["title"] else 64
    return str(data[at : at + size], "utf-16-le", "ignore").partition("\0")[0]
