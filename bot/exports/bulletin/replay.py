"""What the page's script needs to replay a game. It knows no rules, and draws nothing itself."""

from base64 import b64encode
from dataclasses import dataclass
from functools import cache
from io import BytesIO

from PIL import Image

from bot.pictures.palette import png
from bot.pictures.pieces import Marks, Sign, piece_sprite, sign_sprite
from bot.pictures.surface import Layout, empty_board
from bot.text.i18n import Language, _, current_language, current_locale
from bot.text.moves import move_text, piece_name, side_name
from bot.text.positions import frame_text, point_name
from core.sides import BLACK, RED, Side
from core.xiangqi.board import PIECES, START_FEN, Board
from core.xiangqi.record import Record
from core.xiangqi.squares import SQUARES

_CELL = 100
_PIECES = PIECES[RED] + PIECES[BLACK]
_FLAG = 128


@dataclass(frozen=True, slots=True)
class Replay:
    text: str  # numbered moves, a space between each two
    moves: str  # Base64 of two bytes a ply: origin (+128 for mate) and target (+128 for check)
    start: str  # the 90 points, or empty for the usual start


def replay_of(record: Record) -> Replay:
    board = record.board(0)
    start = "" if record.start_fen == START_FEN else "".join(board.cells)
    words = ["1…"] if board.turn is BLACK and record.moves else []
    number = len(words)
    packed = bytearray()
    for move in record.moves:
        if board.turn is RED:
            number += 1
            words.append(f"{number}.")
        words.append(move_text(board, move))
        check = board.push(move) not in "Kk" and board.in_check()
        packed.extend((move[0], move[1] + _FLAG * check))
    if packed and packed[-1] >= _FLAG and board.is_checkmate():
        packed[-2] += _FLAG
    return Replay(" ".join(words), b64encode(packed).decode(), start)


def script_data() -> dict[str, object]:
    """The board's measurements, and sentences whose placeholders the script fills."""
    language = current_language()
    look = Layout(_CELL, RED, Marks.CHINESE, language)
    locale = current_locale()
    return {
        "start": "".join(Board().cells),
        "size": look.size,
        "cell": _CELL,
        "corners": [look.box(square)[:2] for square in SQUARES],
        "sprites": [
            *(f"{marks} {piece}" for marks in Marks for piece in _PIECES),
            *(sign.name.lower() for sign in Sign),
        ],
        "order": _PIECES,
        "pieces": {piece: piece_name(piece) for piece in _PIECES},
        "sides": {side: side_name(side) for side in Side},
        "points": [point_name(square) for square in SQUARES],
        "frame": frame_text(RED),
        "words": {
            "start": _("Starting position"),
            "move": locale.xiangqi.spoken_move,
            "capture": _("It takes the {piece}.", **_kept("piece")),
            "check": _("Check."),
            "mate": _("Checkmate."),
            "side": _("{side}'s pieces: {pieces}.", **_kept("side", "pieces")),
            "group": _("{piece} on {points}", **_kept("piece", "points")),
            "comma": locale.comma,
            "semicolon": locale.semicolon,
        },
    }


@cache
def artwork(language: Language) -> dict[str, str]:
    """Data URLs: the board from each side, and one strip of sprites in `script_data`'s order."""
    sprites = [piece_sprite(piece, marks, language, _CELL) for marks in Marks for piece in _PIECES]
    sprites += [sign_sprite(sign, _CELL) for sign in Sign]
    strip = Image.new("RGBA", (_CELL * len(sprites), _CELL))
    for index, sprite in enumerate(sprites):
        strip.paste(sprite, (index * _CELL, 0))
    out = BytesIO()
    strip.save(out, "WEBP", quality=92)
    urls = {"sprites": data_url("webp", out.getvalue())}
    for side in Side:
        board = empty_board(Layout(_CELL, side, Marks.CHINESE, language))
        urls[side] = data_url("png", png(board.copy()))
    return urls


def data_url(kind: str, data: bytes) -> str:
    return f"data:image/{kind};base64,{b64encode(data).decode()}"


def _kept(*names: str) -> dict[str, str]:
    return {name: f"{{{name}}}" for name in names}
