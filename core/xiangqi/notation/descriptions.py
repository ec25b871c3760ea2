"""A move that is described and not named: 七路卒往前走一步, chariot takes chariot."""

import re

from core.xiangqi.board import EMPTY, Board
from core.xiangqi.notation import chinese
from core.xiangqi.notation.errors import AmbiguousMoveError, UnreadableMoveError
from core.xiangqi.notation.hearing import WORDS, bare_words
from core.xiangqi.notation.meaning import Direction, describe, file_number
from core.xiangqi.squares import FILES, Move

_SIGNS = {
    **WORDS,
    **dict.fromkeys(("take", "takes", "taking", "capture", "captures", "x", "an"), "吃"),
    **dict.fromkeys(("push", "ahead", "day", "len"), "进"),
    **dict.fromkeys(("centre", "center", "central"), "5"),
    "to": "",
    "back": "退",
    "one": "",
}
_IDIOMS = {
    "马上|将军|将就|一下|[一1][步格]|[这那][一]?[个步]|相信|前面": "",
    "[往向朝]前|[挺拱冲衝推]": "进",
    "[往向朝][后後]": "退",
    "[打杀殺砍踩]": "吃",
    "中": "5",
}
_ONE_STEP = re.compile(r"[一1][步格]|\bone\b")
_PIECE = f"({chinese.PIECE})"
_CAPTURE = re.compile(rf"(\d)?{_PIECE}?(\d)?[进退平]?(?:吃\d?{_PIECE}|把\d?{_PIECE}吃)")
_STEP = re.compile(rf"(?=.*[进退])[进退]?(\d)?{_PIECE}[进退]?(\d)?[进退]?")
_TO_A_FILE = re.compile(rf"(\d){_PIECE}平?(\d)")


def described_move(board: Board, text: str) -> Move:
    """The only legal move that fits. Raises a `MoveError`. It is always a guess."""
    signs, is_short = _signs(text), bool(_ONE_STEP.search(text))
    if capture := _CAPTURE.fullmatch(signs):
        fitting = [
            move
            for move in _moves_of(board, capture[2], capture[1] or capture[3])
            if _is(board, move[1], capture[4] or capture[5])
        ]
    elif (step := _STEP.fullmatch(signs.removeprefix("把"))) and (step[1] or step[3] or is_short):
        way = Direction.FORWARD if "进" in signs else Direction.BACKWARD
        moves = _moves_of(board, step[2], step[1] or step[3])
        fitting = [
            move
            for move in moves
            if describe(board, move).direction is way
            and not (is_short and abs(move[0] - move[1]) > FILES and step[2] in "车炮")
        ]
    elif across := _TO_A_FILE.fullmatch(signs.removeprefix("把")):
        moves = _moves_of(board, across[2], across[1])
        fitting = [move for move in moves if file_number(board.turn, move[1]) == int(across[3])]
    else:
        fitting = []
    if len(fitting) > 1:
        raise AmbiguousMoveError(text, tuple(fitting))
    if not fitting:
        raise UnreadableMoveError(text)
    return fitting[0]


def _signs(text: str) -> str:
    """Only its pieces, numbers, directions and captures, as Chinese notation writes them."""
    for idiom, sign in _IDIOMS.items():
        text = re.sub(idiom, sign, text)
    words = bare_words(chinese.plain_chinese(text))
    signs = "".join(_SIGNS[word][:1] if word in _SIGNS else word for word in words)
    return "".join(re.findall(rf"{chinese.PIECE}|[1-9进退平吃把]", signs))


def _moves_of(board: Board, piece: str | None, file: str | None) -> list[Move]:
    return [
        move
        for move in list(board.legal_moves())
        if _is(board, move[0], piece) and file in (None, str(file_number(board.turn, move[0])))
    ]


def _is(board: Board, square: int, name: str | None) -> bool:
    piece = board.cells[square]
    return piece != EMPTY and (name is None or chinese.KINDS[name] == piece.upper())
