"""A move as a player gives it in a live game: in their own notation, in words, or misheard."""

import re
import unicodedata
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from core.xiangqi.board import Board
from core.xiangqi.notation import bare_move, chinese, read_move, vietnamese, wxf
from core.xiangqi.notation.dialects import DIALECTS, meaning_of
from core.xiangqi.notation.errors import AmbiguousMoveError, MoveError, UnreadableMoveError
from core.xiangqi.notation.meaning import Meaning
from core.xiangqi.notation.resolver import legal_moves, refusal
from core.xiangqi.notation.sounds import sound_alikes
from core.xiangqi.squares import Move


class Letters(StrEnum):
    """Notations that share letters: `P5.4` moves a soldier in one and a cannon in the other."""

    WXF = "wxf"
    VIETNAMESE = "vietnamese"


class Heard(NamedTuple):
    """A move that is not `sure` has to be confirmed. `letters` is the notation that it shows."""

    move: Move
    sure: bool = True
    letters: Letters | None = None


class MisheardMoveError(MoveError):
    """The text only resembles a move, and that move is not legal. It is no offence."""


_READERS = {Letters.WXF: wxf.read, Letters.VIETNAMESE: vietnamese.read}
_NUMBERS = "one two three four five six seven eight nine", "mot hai ba bon nam sau bay tam chin"
WORDS = {
    **dict.fromkeys(("chariot", "rook", "car", "xe"), "车"),
    **dict.fromkeys(("horse", "knight", "night", "ma"), "马"),
    **dict.fromkeys(("cannon", "canon", "phao"), "炮"),
    **dict.fromkeys(("soldier", "pawn", "tot", "chot"), "兵"),
    **dict.fromkeys(("elephant", "bishop", "minister", "voi", "tinh"), "相"),
    **dict.fromkeys(("advisor", "adviser", "guard", "si", "sy"), "仕"),
    **dict.fromkeys(("general", "king", "soai"), "帅"),
    **dict.fromkeys(("front", "truoc"), "前"),
    **dict.fromkeys(("middle", "giua"), "中"),
    **dict.fromkeys(("advance", "advances", "forward", "forwards", "plus", "up", "+"), "进"),
    **dict.fromkeys(("retreat", "retreats", "backward", "backwards", "minus", "down"), "退"),
    **dict.fromkeys(("traverse", "traverses", "across", "sideways", "equals", "="), "平"),
    **dict.fromkeys(("tan", "tien"), "进"),
    **dict.fromkeys(("thoai", "thoi", "lui"), "退"),
    **{word: str(n) for each in _NUMBERS for n, word in enumerate(each.split(), 1)},
    **{str(n): str(n) for n in range(1, 10)},
    **{"too": "2", "for": "4", "ate": "8"},  # as dictation writes them
    "to": "平2",
    "over": "平",
    "rear": "后",
    "back": "后退",
    "binh": "兵平",  # with no accents, a word may be either
    "tuong": "帅相",
    "sau": "6后",
}
_SOLDIER_PUSH = re.compile(rf"[挺进進拱冲衝]({chinese.NUMBER}|中)路?[兵卒]")
_CENTRAL_CANNON = re.compile("(?:架|摆|擺)?(?:当头|當頭|中)炮")


def hear_move(board: Board, text: str, usual: Letters | None = None) -> Heard:
    """The legal move that a player means, given their `usual` letters. Raises a `MoveError`."""
    bare = bare_move(text)
    if heard := _in_letters(board, text, "".join(bare.split()), usual):
        return heard
    if any(meaning_of(bare, board.turn, dialect) for dialect in DIALECTS):
        return Heard(read_move(board, text))
    texts = (
        _moves_among(board, _in_words(bare))
        or _moves_among(board, sound_alikes(bare))
        or _moves_among(board, sound_alikes(bare, slip=True))
    )
    if not texts:  # most talk ends here, so no time is spent on moves that resemble it
        raise UnreadableMoveError(text)
    found = dict.fromkeys(move for each in texts.values() for move in legal_moves(board, each))
    if len(found) > 1:
        raise AmbiguousMoveError(text, tuple(found))
    if not found:
        raise MisheardMoveError(text, refusal(board, *next(iter(texts.items()))).near)
    return Heard(next(iter(found)), sure=False)


def _in_letters(board: Board, text: str, bare: str, usual: Letters | None) -> Heard | None:
    """None unless the text is in one of the two notations. A change of notation is never sure."""
    meanings = {
        letters: meaning
        for letters, read in _READERS.items()
        if (meaning := read(bare, board.turn)) and meaning.moves
    }
    legal = {letters: legal_moves(board, meaning) for letters, meaning in meanings.items()}
    if usual in meanings and legal[usual]:
        legal = {usual: legal[usual]}
    found = {move: letters for letters, moves in legal.items() for move in moves}
    if len(found) > 1:
        raise AmbiguousMoveError(text, tuple(found))
    for move, letters in found.items():
        # Only a letter that both notations use could be a slip for the other's move.
        is_shared = bare[0].upper() in "PBC" and not bare[1].isalpha() and bare[-2] in ".-"
        sure = letters is usual or not is_shared or (usual is None and len(meanings) == 1)
        return Heard(move, sure, letters)
    if usual in meanings:
        raise refusal(board, text, meanings[usual])
    return None


def _in_words(text: str) -> list[str]:
    """In Chinese notation: English words, Vietnamese with no accents, and the names of openings."""
    if push := _SOLDIER_PUSH.fullmatch(text):
        return [f"兵{push[1].replace('中', '5')}进1"]
    if _CENTRAL_CANNON.fullmatch(text):
        return ["炮2平5", "炮8平5"]
    texts = [""]
    for word in bare_words(text)[:6]:
        texts = [start + each for start in texts for each in WORDS.get(word, "")]
    return [re.sub("(?<=[进退平])平", "", each) for each in texts]  # across to, advances to


def bare_words(text: str) -> list[str]:
    """In lower case and with no accents. Each digit or sign is a word."""
    letters = unicodedata.normalize("NFD", text.lower().replace("đ", "d"))
    return re.findall(r"[^\W\d]+|\S", "".join(c for c in letters if not unicodedata.combining(c)))


def _moves_among(board: Board, texts: Iterable[str]) -> dict[str, Meaning]:
    return {text: meaning for text in texts if (meaning := chinese.read(text, board.turn))}
