"""Vietnamese notation: P2-5, M8.7, Xs/2, or in words, Pháo 2 bình 5."""

import re
from collections.abc import Iterable

from core.sides import Side
from core.xiangqi.board import Board
from core.xiangqi.notation.meaning import Direction, Meaning, PieceOrder, Relative, describe
from core.xiangqi.squares import Move

_KINDS = {
    **dict.fromkeys(("tướng", "soái", "tg"), "K"),
    **dict.fromkeys(("sĩ", "sỹ", "s"), "A"),
    **dict.fromkeys(("tượng", "tịnh", "voi", "t", "v"), "B"),
    **dict.fromkeys(("mã", "m"), "N"),
    **dict.fromkeys(("xe", "x"), "R"),
    **dict.fromkeys(("pháo", "p"), "C"),
    **dict.fromkeys(("binh", "tốt", "chốt", "b", "c"), "P"),
}
_PLACES = {
    **dict.fromkeys(("trước", "t"), PieceOrder.FRONT),
    **dict.fromkeys(("giữa", "g"), PieceOrder.MIDDLE),
    **dict.fromkeys(("sau", "s"), PieceOrder.REAR),
}
_DIRECTIONS = {
    **dict.fromkeys(("tấn", "tiến", "."), Direction.FORWARD),
    **dict.fromkeys(("bình", "-"), Direction.SIDEWAYS),
    **dict.fromkeys(("thoái", "thối", "lùi", "/"), Direction.BACKWARD),
}
_LETTERS = dict(zip("KABNRCP", ("Tg", *"STMXPB"), strict=True))
_PLACE_LETTERS = {PieceOrder.FRONT: "t", PieceOrder.REAR: "s"}


def _any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, words))


_MOVE = re.compile(
    rf"({_any_of(_KINDS)}) ?(?![-./])({_any_of(_PLACES)})? ?([1-9])?"
    rf" ?({_any_of(_DIRECTIONS)}) ?([1-9])"
)
PATTERN = f"(?i:{_MOVE.pattern})"


def read(text: str, side: Side) -> Meaning | None:
    if not (match := _MOVE.fullmatch(text.lower())):
        return None
    piece, place, file, direction, number = match.groups()
    return Relative(
        _KINDS[piece], int(file or 0), _PLACES.get(place), _DIRECTIONS[direction], int(number)
    ).meaning(side)


def write_vietnamese(board: Board, move: Move) -> str:
    """A move that is about to be played on the board. Soldiers past two in a file are all `g`."""
    kind, file, place, direction, number = describe(board, move)
    which = _PLACE_LETTERS.get(place, "g") if place else file
    return f"{_LETTERS[kind]}{which}{'/-.'[direction + 1]}{number}"
