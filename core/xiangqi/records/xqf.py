"""XQF, the binary format of XQStudio (象棋演播室). Versions after 10 are scrambled."""

from collections.abc import Iterator
from typing import NamedTuple

from core.xiangqi.records.draft import STORED_RESULTS, RecordDraft
from core.xiangqi.records.errors import MAX_PLIES, Fault, RecordError
from core.xiangqi.records.positions import PIECE_ORDER, position_of
from core.xiangqi.squares import FILES, RANKS, SQUARE_NAMES, SQUARES

_HEADER_SIZE = 1024
_TEXT_AT = {"title": 80, "event": 208, "date": 272, "red": 304, "black": 320}
_STREAM_MASK = b"[(C) Copyright Mr. Dong Shiwei.]"
_SQUARES = {square % FILES * RANKS + square // FILES: square for square in SQUARES}


class _Keys(NamedTuple):
    """What was added to each kind of value."""

    pieces: int = 0
    origins: int = 0
    targets: int = 0
    comment_sizes: int = 0
    stream: bytes = bytes(len(_STREAM_MASK))


def recognises(data: bytes) -> bool:
    return data.startswith(b"XQ") and b"\0" in data[:_HEADER_SIZE]


def read(data: bytes) -> Iterator[RecordDraft]:
    if len(data) < _HEADER_SIZE:
        raise RecordError(Fault.DAMAGED_FILE)
    version = data[2]
    keys = _keys(data) if version > 10 else _Keys()
    points = [(point - keys.pieces) % 256 for point in data[16:48]]
    if version >= 12:
        turn = (keys.pieces + 1) % len(points)
        points = points[-turn:] + points[:-turn]
    pieces = zip(points, PIECE_ORDER, strict=True)
    position = position_of((_SQUARES[at], piece) for at, piece in pieces if at in _SQUARES)
    details = {
        name: data[at + 1 : at + 1 + data[at]].partition(b"\0")[0].decode("gb18030", "ignore")
        for name, at in _TEXT_AT.items()
    }
    details["result"] = STORED_RESULTS.get(data[51], "")
    moves, whole = _main_line(data, keys)
    yield RecordDraft.of_points(moves, position, details, black_first=data[50] == 1, whole=whole)


def _keys(data: bytes) -> _Keys:
    def spread(seed: int, factor: int) -> int:
        return (54 * seed * seed + 221) * factor % 256

    mask, extras, seeds = data[3], data[8:12], data[12:16]
    pieces = spread(seeds[1], seeds[1])
    origins = spread(seeds[2], pieces)
    cycle = [seed & mask | extra for seed, extra in zip(seeds, extras, strict=True)]
    return _Keys(
        pieces,
        origins,
        spread(seeds[3], origins),
        int.from_bytes(seeds[:2], "big") % 32000 + 767,
        bytes(letter & cycle[n % 4] for n, letter in enumerate(_STREAM_MASK)),
    )


def _main_line(data: bytes, keys: _Keys) -> tuple[list[str], bool]:
    """The moves, and whether the file held them all.

    The tree is stored first child first, and its first node is the start position.
    """

    def four_bytes(at: int) -> bytes:
        found = enumerate(data[at : at + 4], at)
        return bytes((byte - keys.stream[n % len(keys.stream)]) % 256 for n, byte in found)

    plain = data[2] <= 10
    moves: list[str] = []
    at, goes_on = _HEADER_SIZE, True
    while goes_on and at + 4 <= len(data) and len(moves) <= MAX_PLIES + 1:
        origin, target, flags, _ = four_bytes(at)
        moves.append(_name(origin - 24 - keys.origins) + _name(target - 32 - keys.targets))
        goes_on = bool(flags & (0xF0 if plain else 0x80))
        at += 4
        if plain or flags & 0x20:
            at += 4 + max(int.from_bytes(four_bytes(at), "little") - keys.comment_sizes, 0)
    return moves[1:], not goes_on or (len(moves), at) == (1, len(data))


def _name(point: int) -> str:
    square = _SQUARES.get(point % 256)
    return "??" if square is None else SQUARE_NAMES[square]
