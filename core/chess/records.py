"""PGN in and out. python-chess's own reader skips what it cannot read, so it is not used."""

import re

import chess
import chess.pgn
from msgspec.structs import replace

from core.chess.endings import Course
from core.chess.notation import is_move, read_move
from core.games import Moves
from core.movetext import Flaw, FlawError, plain_text, read_scoresheet

_STANDARD = ("", "standard", "chess", "normal", "classical", "from position")
_BARE_FEN = re.compile(r"\A[\s`]*((?:\w{1,8}/){7}\w{1,8}(?: [wb] \S+ \S+(?: \d+ \d+)?)?)")
_EN_PASSANT = re.compile(r"(?<=[a-h][36])e\.p\b\.?")
_NUMBER_AFTER_A_MOVE = re.compile(r"(?<=[a-h][1-8])(?=\d{1,3}\.(?:\s*[A-Oa-h]|\.))")


def read_game(data: bytes | str) -> tuple[Moves, dict[str, str]]:
    """The main line and the tags. Raises `FlawError`."""
    text = _BARE_FEN.sub(r'[FEN "\1"]', _EN_PASSANT.sub(" ", plain_text(data)))
    sheet = read_scoresheet(_NUMBER_AFTER_A_MOVE.sub(" ", text), is_move)
    if (variant := sheet.tags.get("variant", "")).lower() not in _STANDARD:
        raise FlawError(Flaw.VARIANT, variant)
    board = _set_up(sheet.tags.get("fen") or chess.STARTING_FEN)

    def play(word: str) -> str:
        board.push(move := read_move(board, word))
        return move.uci()

    from_one = bool(sheet.words) and sheet.words[0].number == 1
    moves = sheet.replay(board.fen(), play, board.ply() % 2 if from_one else board.ply())
    course = Course(moves)
    irregular = moves.start != chess.STARTING_FEN or course.played_on
    return replace(moves, by_board=course.result, irregular=irregular), sheet.tags


def write_game(moves: Moves) -> str:
    course = Course(moves)
    game = chess.pgn.Game.from_board(course.board)
    game.headers["Result"] = moves.stated or course.result or "*"
    return game.accept(chess.pgn.StringExporter()) + "\n"


def _set_up(fen: str) -> chess.Board:
    try:
        board = chess.Board(fen)
    except ValueError:
        raise FlawError(Flaw.BAD_POSITION, fen) from None
    # Board editors leave castling rights that the position has lost.
    board.castling_rights = board.clean_castling_rights()
    if not board.is_valid():
        raise FlawError(Flaw.BAD_POSITION, fen)
    return board
