"""Chinese notation: 炮二平五, 馬８進７, 前车退二, 三兵平六, 前七平六."""

import re

from core.sides import BLACK, RED, Side
from core.xiangqi.board import Board, side_of
from core.xiangqi.notation.meaning import Direction, Meaning, PieceOrder, Relative, describe
from core.xiangqi.squares import Move

NUMERALS = {RED: "一二三四五六七八九", BLACK: "１２３４５６７８９"}
_NAMES = dict(zip("KABNRCPkabnrcp", "帅仕相马车炮兵将士象马车炮卒", strict=True))
_PLACES = {"前": PieceOrder.FRONT, "中": PieceOrder.MIDDLE, "后": PieceOrder.REAR}
_DIRECTIONS = {"进": Direction.FORWARD, "平": Direction.SIDEWAYS, "退": Direction.BACKWARD}
_PLACE_NAMES = dict(zip(PieceOrder, "前中后一二三四五", strict=True))
_TRADITIONAL = str.maketrans("帅将马车进后", "帥將馬車進後")
_PLAIN = str.maketrans(
    "帥將馬傌㐷車俥伡砲包進後" + NUMERALS[RED], "帅将马马马车车车炮炮进后123456789"
)
KINDS = {name: piece.upper() for piece, name in _NAMES.items()}

PIECE = "[帅帥将將仕士相象马馬傌㐷车車俥伡炮砲包兵卒]"
DIRECTION = "[进進平退]"
NUMBER = f"[1-9{NUMERALS[RED]}]"
_PLACE = "[前中后後]"
PATTERN = (
    f"(?:{_PLACE}?{PIECE}{NUMBER}|{_PLACE}(?:{PIECE}|{NUMBER})|{PIECE}{_PLACE}"
    f"|[1-5一二三四五][兵卒]|[一二三四五]{NUMBER}){DIRECTION}{NUMBER}"
)
_MOVE = re.compile(PATTERN)


def read(text: str, side: Side) -> Meaning | None:
    if not _MOVE.fullmatch(text):
        return None
    *subject, direction, number = list(plain_chinese(text))
    kind, file, place = "P", 0, None
    for index, word in enumerate(subject):
        if word in KINDS:
            kind = KINDS[word]
        elif word in _PLACES:
            place = _PLACES[word]
        elif index == 0:
            place = PieceOrder(int(word))
        else:
            file = int(word)
    return Relative(kind, file, place, _DIRECTIONS[direction], int(number)).meaning(side)


def plain_chinese(text: str) -> str:
    """In simplified characters, with digits for Red's numerals."""
    return text.translate(_PLAIN)


def chinese_name(piece: str, *, traditional: bool = False) -> str:
    return _NAMES[piece].translate(_TRADITIONAL) if traditional else _NAMES[piece]


def write_chinese(board: Board, move: Move, *, traditional: bool = False) -> str:
    """A move that is about to be played on the board."""
    piece = board.cells[move[0]]
    numerals = NUMERALS[side_of(piece)]
    _, file, place, direction, number = describe(board, move)
    name = _NAMES[piece]
    subject = _PLACE_NAMES[place] + name if place else name + numerals[file - 1]
    text = subject + "退平进"[direction + 1] + numerals[number - 1]
    return text.translate(_TRADITIONAL) if traditional else text
