"""Chess's kit, which needs the `chess` extra. White is the tournament's `RED`."""

from typing import ClassVar

import chess
from PIL import Image

from bot.games.kit import ClaimReview, Exhibit, Frame, Look
from bot.games.movetext import MovetextKit, line_named
from bot.pictures.chessboard import paint_chess
from bot.text import chess as wording
from bot.text.i18n import N_, _
from core.chess.endings import Course, board_of, side_of
from core.chess.notation import read_move
from core.chess.records import read_game, write_game
from core.games import Finding, Moves, Terms
from core.sides import BLACK, RED, Result, Side

_MENU_LENGTH = 25  # Discord's limit; a queen can have 27 moves


class Chess(MovetextKit):
    colours = (N_("White"), N_("Black"))
    colour_words: ClassVar[dict[Side, str]] = {RED: "white", BLACK: "black"}
    how_to_write = N_("Write moves as in PGN, such as e4, Nf3 or O-O, or as squares, such as g1f3.")

    def verdict(self, moves: Moves, terms: Terms, look: Look) -> Exhibit:
        course = Course(moves)
        if claim := course.draw_claim():
            lines = [
                _("The board does not decide this game, but a draw could be claimed now."),
                wording.explain_draw_claim(course.board, claim),
            ]
        else:
            lines = self._ending(course) or [
                _("The board does not decide this game, and no draw can be claimed.")
            ]
        return self._exhibit(lines, moves, look)

    def claim(
        self, moves: Moves, terms: Terms, claimant: Side, order: Finding | None, *, limit: bool
    ) -> ClaimReview:
        course = Course(moves)
        if claim := course.draw_claim(claimant):
            lines = [wording.explain_draw_claim(course.board, claim), self._outcome(Result.DRAW)]
        elif course.ending and course.played_on:
            ending = wording.explain_ending(course.ending, played_on=True)
            lines = [ending, _("That could change the verdict, so a referee must decide.")]
        else:
            lines = self._ending(course) or wording.explain_early_claim(course)
        return ClaimReview(
            course.finding(claimant, claims_limit=limit), self._exhibit(lines, moves)
        )

    def write(self, moves: Moves, format: str | None = None) -> tuple[str, str]:
        return "game.pgn", write_game(moves)

    def frames(self, moves: Moves) -> list[Frame]:
        board = chess.Board(moves.start)
        frames = [Frame(_cells(board))]
        for move in map(chess.Move.from_uci, moves.plies):
            said = board.fullmove_number, board.san(move), wording.spoken_move(board, move)
            board.push(move)
            frames.append(Frame(_cells(board), *said))
        return frames

    def piece_names(self) -> dict[str, str]:
        names = {
            chess.piece_symbol(kind): wording.piece_name(kind) for kind in chess.PIECE_TYPES[::-1]
        }
        return {letter.upper(): name for letter, name in names.items()} | names

    def opening(self, terms: Terms) -> Moves:
        return Moves(chess.STARTING_FEN)

    def result(self, moves: Moves, terms: Terms) -> Result | None:
        return Course(moves).result

    def may_claim(self, moves: Moves, terms: Terms) -> bool:
        return Course(moves).draw_claim() is not None

    def menu(self, moves: Moves) -> dict[str, dict[str, str]]:
        board = board_of(moves)
        groups = {}
        for square in chess.SquareSet(board.occupied_co[board.turn]):
            piece = wording.piece_on(board.piece_type_at(square) or chess.PAWN, [square])
            legal = sorted(board.generate_legal_moves(chess.BB_SQUARES[square]), key=str)
            for page, first in enumerate(range(0, len(legal), _MENU_LENGTH), 1):
                groups[f"{piece} ({page})" if first else piece] = {
                    move.uci(): f"{board.san(move)} ({move})"
                    for move in legal[first : first + _MENU_LENGTH]
                }
        return groups

    def captures(self, moves: Moves) -> dict[str, str]:
        board = board_of(moves)
        return {  # en passant lands on an empty square
            move.uci(): wording.piece_name(board.piece_type_at(move.to_square) or chess.PAWN)
            for move in board.generate_legal_captures()
        }

    def say(self, moves: Moves) -> str:
        board = board_of(moves)
        return wording.spoken_move(board, board.pop())

    def describe(self, moves: Moves, viewer: Side = RED) -> list[str]:
        board = board_of(moves)
        sides = (wording.describe_side(board, colour) for colour in (chess.WHITE, chess.BLACK))
        return [wording.describe_state(board), *sides]

    def describe_part(self, moves: Moves, part: Side | tuple[str, str], viewer: Side) -> list[str]:
        board = board_of(moves)
        if isinstance(part, Side):
            return [wording.describe_side(board, part is RED)]
        title, squares = line_named(part, "abcdefgh")
        pieces = wording.describe_squares(board, squares[:: 1 if viewer is RED else -1])
        return [_("{line}: {pieces}.", line=title, pieces=pieces)]

    def _read_game(self, data: bytes | str) -> tuple[Moves, dict[str, str]]:
        return read_game(data)

    def _read_move(self, moves: Moves, text: str) -> str:
        return read_move(board_of(moves), text).uci()

    def _next_move(self, moves: Moves) -> tuple[int, Side]:
        board = board_of(moves)
        return board.fullmove_number, side_of(board.turn)

    def _paint(self, moves: Moves, look: Look) -> Image.Image:
        return paint_chess(board_of(moves), look.bottom)

    def _ending(self, course: Course) -> list[str]:
        if not (course.ending and course.result):
            return []
        ending = wording.explain_ending(course.ending, played_on=course.played_on)
        return [ending, self._outcome(course.result)]


def _cells(board: chess.Board) -> str:
    return "".join(str(board.piece_at(square) or ".") for square in chess.SQUARES)


KIT = Chess()
