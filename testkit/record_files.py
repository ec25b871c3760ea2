"""Writes the formats that the product only reads."""

from core.xiangqi.board import Board
from core.xiangqi.records.positions import PIECE_ORDER

CBR_CODES = dict(zip(".RNBAKCPrnbakcp", [0, *range(17, 24), *range(33, 40)], strict=True))


def xqf(record, version=10, comment=b"note"):
    """With a comment on every move, and from version 11 on, scrambled."""
    head = bytearray(1024)
    head[:3] = b"XQ" + bytes([version])
    pieces = origins = targets = sizes = 0
    if version > 10:
        head[3], head[8:16] = 0xF3, bytes([1, 2, 4, 8, 200, 77, 31, 150])
        pieces, origins, targets, sizes = 103, 37, 105, 20044
    stream = bytes([193, 67, 23, 154] if version > 10 else 4)

    def point(square):
        return square % 9 * 10 + square // 9

    cells, points = Board(record.start_fen).cells, []
    for piece in PIECE_ORDER:
        points.append(point(cells.index(piece)) if piece in cells else 255)
        if piece in cells:
            cells[cells.index(piece)] = "."
    turn = (pieces + 1) % 32 if version >= 12 else 0
    head[16:48] = [(each + pieces) % 256 for each in points[turn:] + points[:turn]]
    head[51] = 2
    head[304:307] = b"\2" + "甲".encode("gbk")
    body = []
    for ply, (origin, target) in enumerate([(0, 0), *record.moves]):
        goes_on = ply < len(record.moves)
        flags = 0x80 * goes_on + 0x20 if version > 10 else 0xF0 * goes_on
        body += [point(origin) + 24 + origins, point(target) + 32 + targets, flags, 0]
        body += (len(comment) + sizes).to_bytes(4, "little") + comment
    mask = b"[(C) Copyright Mr. Dong Shiwei.]"
    return bytes(head) + bytes(
        (b + (mask[n % 32] & stream[n % 4])) % 256 for n, b in enumerate(body)
    )


def cbr(record):
    def point(square):
        return (9 - square // 9) * 9 + square % 9

    data = bytearray(2214)
    data[:20] = b"CCBridge Record\0\0\0\0\2"
    data[1076:1078] = "甲".encode("utf-16-le")
    data[2076] = 2
    for square, piece in enumerate(Board(record.start_fen).cells):
        data[2120 + point(square)] = CBR_CODES[piece]
    for ply, move in enumerate([(0, 0), *record.moves]):
        data += bytes([4 + (ply == len(record.moves)), 0, *map(point, move), 2, 0, 0, 0]) + b"a\0"
    return bytes(data)


def cbf(record):
    moves = "".join(
        f'<Move value="{origin % 9}{9 - origin // 9}-{target % 9}{9 - target // 9}"/>'
        for origin, target in record.moves
    )
    return (
        '<?xml version="1.0"?><ChineseChessRecord Version="1.0"><Head><Red>甲</Red>'
        f"<RecordResult>2</RecordResult><FEN>{record.start_fen}</FEN></Head>"
        f'<MoveList><Move value="00-00"/>{moves}</MoveList></ChineseChessRecord>'
    ).encode()


WRITERS = {
    "xqf-10": xqf,
    "xqf-11": lambda record: xqf(record, 11),
    "xqf-18": lambda record: xqf(record, 18),
    "cbr": cbr,
    "cbf": cbf,
}
