"""DhtmlXQ, the forum code of dpxq.com: four digits a move, x and y from Black's corner."""

import html
import re
from collections.abc import Iterator

from core.sides import Result
from core.text import unescaped
from core.xiangqi.board import START_FEN, Board
from core.xiangqi.record import Record
from core.xiangqi.records.draft import RecordDraft
from core.xiangqi.records.positions import PIECE_ORDER, position_of
from core.xiangqi.records.words import holds_moves
from core.xiangqi.squares import FILES, RANKS, SQUARE_NAMES, SQUARES

_DIGITS = tuple(f"{square % FILES}{RANKS - 1 - square // FILES}" for square in SQUARES)
_SQUARES = {digits: square for square, digits in enumerate(_DIGITS)}
_OFF_BOARD = "99"
_RESULTS = {Result.RED_WINS: "红胜", Result.BLACK_WINS: "黑胜", Result.DRAW: "和棋", None: "未知"}
# Closing tags are often wrong, so a value runs to the next tag of any name.
_TAG = re.compile(r"\[DhtmlXQ(?:_(\w+))?\]((?:[^\[]+|\[(?!/?DhtmlXQ))*+)", re.IGNORECASE)
_GAME = re.compile(r"\[DhtmlXQ_(?:move|binit|fen)", re.IGNORECASE)
# Digits alone, or under a title with no run of digits that could be a damaged line of moves.
_BARE = re.compile(
    r"[\s\ufeff]*+(?:```[a-z]*\n)?(?:(?P<title>(?:\d{4}年|(?!\d{3}).){1,200}+)\n)?"
    r"[\s`\"']*+(?P<digits>[0-9]{4}[0-9,\s]*+)[\s`\"']*"
)


def recognises(text: str) -> bool:
    return bool(_GAME.search(text) or _bare(text))


def _bare(text: str) -> re.Match[str] | None:
    match = _BARE.fullmatch(text)
    return match if match and not holds_moves(match["title"] or "") else None


def read(text: str) -> Iterator[RecordDraft]:
    if bare := _bare(text):
        yield _draft({"title": bare["title"] or "", "movelist": bare["digits"].replace(",", "")})
        return
    tags: dict[str, str] = {}
    whole = True
    for match in _TAG.finditer(text):
        name, value = (match[1] or "").lower(), unescaped(match[2]).strip()
        if name and not value:
            continue
        if name in tags and name in ("", "binit", "movelist"):
            yield _draft(tags)
            tags = {}
        tags[name] = value
        whole = name != "movelist" or match.end() < len(text)
    if tags:
        yield _draft(tags, whole=whole)


def move_from_digits(digits: str) -> str:
    """In ICCS, or as it came if it names no two points."""
    if digits[:2] in _SQUARES and digits[2:] in _SQUARES:
        return SQUARE_NAMES[_SQUARES[digits[:2]]] + SQUARE_NAMES[_SQUARES[digits[2:]]]
    return digits


def _draft(tags: dict[str, str], *, whole: bool = True) -> RecordDraft:
    digits = unwrapped(tags.get("movelist") or tags.get("move_0_1_0", ""))
    moves = [move_from_digits(digits[at : at + 4]) for at in range(0, len(digits), 4)]
    position = tags.get("fen", "").strip() or _position(unwrapped(tags.get("binit", "")))
    return RecordDraft.of_points(moves, position, tags, whole=whole)


def unwrapped(digits: str) -> str:
    return re.sub(r"\s+|<\w{1,4} ?/?>", "", digits)


def _position(binit: str) -> str:
    points = re.findall("..", binit)
    if len(points) != len(PIECE_ORDER) or not set(points) <= {*_SQUARES, _OFF_BOARD}:
        return binit
    pieces = zip(points, PIECE_ORDER, strict=True)
    return position_of((_SQUARES[point], piece) for point, piece in pieces if point != _OFF_BOARD)


def write(record: Record) -> str:
    cells = Board(record.start_fen).cells
    points = {piece: [_DIGITS[at] for at in SQUARES if cells[at] == piece] for piece in PIECE_ORDER}
    tags = {
        "title": record.title,
        "date": record.date,
        "red": record.red,
        "black": record.black,
        "result": _RESULTS[record.result],
        "fen": "" if record.start_fen == START_FEN else record.start_fen,
        "binit": "".join((points[piece] or [_OFF_BOARD]).pop() for piece in PIECE_ORDER),
        "movelist": "".join(_DIGITS[square] for move in record.moves for square in move),
    }
    lines = (
        f"[DhtmlXQ_{name}]{html.escape(value).replace('[', '&#91;')}[/DhtmlXQ_{name}]"
        for name, value in tags.items()
        if value or name == "movelist"
    )
    return "\n".join(("[DhtmlXQ]", *lines, "[/DhtmlXQ]", ""))
