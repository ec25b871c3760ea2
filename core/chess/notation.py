"""Moves as people type them: SAN in any case, UCI, figurines, and the pieces' names."""

import re
from functools import lru_cache

import chess

from core.movetext import Flaw, FlawError

_LONGEST = 60  # characters, well over any move spelt out
_SYMBOLS = str.maketrans(
    "♔♕♖♗♘♚♛♜♝♞王后後车車象马馬×:吃", "KQRBNKQRBNKQQRRBNNxxx", "♙♟兵\ufe0e\ufe0f"
)
_WORDS = {
    r"castles? ?(kingside|short)|(kingside|short) ?castl(e|ing)|短易位": "O-O",
    r"castles? ?(queenside|long)|(queenside|long) ?castl(e|ing)|[长長]易位": "O-O-O",
    "king": "K",
    "queen": "Q",
    "rook": "R",
    "bishop": "B",
    "knight": "N",
    "takes|captures": "x",
    r"pawn|from|to|\s": "",
}
_WORD = re.compile("|".join(f"(?P<w{at}>{each})" for at, each in enumerate(_WORDS)), re.IGNORECASE)
_SPELLINGS = {f"w{at}": each for at, each in enumerate(_WORDS.values())}
_REMARKS = re.compile(r"(?:e\.?p\.?)?[-+#!?=±∓⩲⩱∞†‡.。]{0,6}$")
_CASTLING = re.compile(r"[O0]-?[O0](-?[O0])?", re.IGNORECASE)
_MOVE = re.compile(
    r"(?P<piece>[KQRBNP])??(?P<origin>[a-h]?[1-8]?)(?P<by>[-x]?)(?P<target>[a-h][1-8])"
    r"(?:[=/]?(?P<promotion>[QRBN]))?",
    re.IGNORECASE | re.ASCII,
)


def is_move(text: str) -> bool:
    return bool(_readings(text[:_LONGEST]))


def read_move(board: chess.Board, text: str) -> chess.Move:
    """Raises `FlawError`."""
    readings = _readings(text[:_LONGEST])
    if not readings:
        raise FlawError(Flaw.UNREADABLE, text)
    for san in readings:
        try:
            return board.parse_san(san)
        except chess.AmbiguousMoveError:
            break
        except ValueError:
            continue
    raise _diagnosis(board, text, readings)


def _bare(text: str) -> str:
    text = text.translate(_SYMBOLS)
    return _REMARKS.sub("", _WORD.sub(lambda word: _SPELLINGS[word.lastgroup or ""], text))


@lru_cache(maxsize=4096)
def _readings(typed: str) -> list[str]:
    """Strict SAN, likeliest first. Only `b` has two meanings: a file, and a bishop."""
    text = _bare(typed)
    if castling := _CASTLING.fullmatch(text):
        return ["O-O-O" if castling[1] else "O-O"]
    if not (move := _MOVE.fullmatch(text)):
        return []
    piece = (move["piece"] or "").upper().replace("P", "")
    origin, promotion = move["origin"].lower(), (move["promotion"] or "").upper()
    rest = f"{move['by']}{move['target']}".lower() + promotion
    written = piece + origin + rest
    if piece or not origin.startswith("b") or promotion:
        return [written]
    bishop = f"B{origin[1:]}{rest}"
    if text[0] == "b" or (len(origin) == 2 and text.isupper()):
        return [written] if len(origin) == 2 else [written, bishop]
    return [bishop, written] if len(origin) == 2 else [bishop]


def _diagnosis(board: chess.Board, text: str, readings: list[str]) -> FlawError:
    if not any(board.legal_moves):
        return FlawError(Flaw.AFTER_THE_END, text)
    meant = [
        move
        for move in board.pseudo_legal_moves
        if any(_fits(board, move, san) for san in readings)
    ]
    if len(legal := [move for move in meant if board.is_legal(move)]) > 1:
        return FlawError(Flaw.AMBIGUOUS, text, tuple(sorted(map(board.san, legal))))
    if meant and not legal:
        return FlawError(Flaw.EXPOSES_KING, text)
    near = [move for move in board.legal_moves if chess.square_name(move.to_square) in readings[0]]
    return FlawError(Flaw.ILLEGAL, text, tuple(sorted(map(board.san, near))))


def _fits(board: chess.Board, move: chess.Move, san: str) -> bool:
    """Whether a move is one that the text could mean, if it does not say what a pawn becomes."""
    if not (parts := chess.SAN_REGEX.match(san)):
        return False
    piece, file, rank, target, promotion = parts.groups("")
    origin, mover = chess.square_name(move.from_square), str(board.piece_at(move.from_square))
    return (
        chess.square_name(move.to_square) == target
        and (mover.upper() == (piece or "P") or bool(file and rank and not piece))
        and origin.startswith(file or ("" if piece else target[0]))
        and origin.endswith(rank)
        and move.uci().endswith(promotion.lower())
    )
