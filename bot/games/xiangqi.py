"""Xiangqi's kit."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from bot.games.kit import (
    ClaimReview,
    Exhibit,
    HeardMove,
    Kit,
    Look,
    UnusableError,
    WhyUnusable,
    colours_swapped,
)
from bot.pictures import Picture
from bot.pictures.animation import draw_game
from bot.pictures.board import Marks, draw_board
from bot.text.i18n import _, by_ear, current_locale, sentences
from bot.text.moves import move_label, move_text, piece_name, spoken_move
from bot.text.positions import (
    describe_file,
    describe_position,
    describe_rank,
    describe_side,
    point_name,
)
from bot.text.records import explain_error, explain_left_out, explain_move_error, summarise
from bot.text.rulings import explain_claim, explain_judgement, explain_order
from core.games import Finding, Moves, Terms
from core.sides import RED, Result, Side
from core.xiangqi import notation, records
from core.xiangqi.board import EMPTY, START_FEN, Board
from core.xiangqi.findings import assess, finding_of, moves_of, record_of
from core.xiangqi.judging import IRON_PAWN_OPENING, Ending, Judgement, judge
from core.xiangqi.notation.descriptions import described_move
from core.xiangqi.notation.hearing import Letters, hear_move
from core.xiangqi.record import Record
from core.xiangqi.rulings import Rules, Ruling
from core.xiangqi.rulings.claims import OrderAssessment
from core.xiangqi.rulings.endings import board_ending, iron_pawn_breach
from core.xiangqi.rulings.stretch import Stretch
from core.xiangqi.squares import FILES, RANKS, iccs

_REGULAR_ENDINGS = (None, Ending.CHECKMATE, Ending.STALEMATE, Ending.DEAD_POSITION)
_NO_MOVES = (records.Fault.NO_MOVES, records.Fault.ONLY_A_LINK)


class Xiangqi(Kit):
    animated = True

    def read(self, data: bytes | str, terms: Terms) -> Moves:
        return self.read_with_notes(data, terms)[0]

    def read_with_notes(self, data: bytes | str, terms: Terms) -> tuple[Moves, list[str]]:
        record = _read(data)
        return _summed_up(record, _judge(record, terms), terms), explain_left_out(record)

    def verdict(self, moves: Moves, terms: Terms, look: Look) -> Exhibit:
        record = record_of(moves)
        judgement = _judge(record, terms)
        picture = _picture(record, look, judgement.repetition)
        return Exhibit(explain_judgement(record, judgement), picture)

    def judge(self, data: bytes | str, terms: Terms, look: Look) -> tuple[Moves, Exhibit]:
        record = _read(data)
        verdict = self.verdict(moves := moves_of(record), terms, look)
        lines = [*summarise(record), *explain_left_out(record), *verdict.lines]
        return moves, Exhibit(lines, verdict.picture)

    def claim(
        self, moves: Moves, terms: Terms, claimant: Side, order: Finding | None, *, limit: bool
    ) -> ClaimReview:
        record = record_of(moves)
        found = assess(record, Rules(terms.rules), terms.move_limit, claimant, order)
        if isinstance(found, OrderAssessment):
            lines = explain_order(record, found)
        else:
            lines = explain_claim(record, found)
        finding = finding_of(found, len(record.moves), order, claims_limit=limit)
        return ClaimReview(finding, Exhibit(lines, _picture(record, Look(), found.ruling)))

    def write(self, moves: Moves, format: str | None = None) -> tuple[str, str]:
        chosen = records.Format(format or records.Format.CHINESE)
        name = "game.txt" if chosen is records.Format.DHTMLXQ else "game.pgn"
        return name, records.write_record(record_of(moves), chosen)

    def animate(self, moves: Moves, look: Look) -> Picture:
        return draw_game(record_of(moves), bottom=look.bottom, marks=_marks(look))

    def opening(self, terms: Terms) -> Moves:
        return moves_of(Record(IRON_PAWN_OPENING if terms.iron_pawns else ()))

    def read_move(self, moves: Moves, text: str) -> str:
        board = record_of(moves).board()
        with _explained(board):
            return iccs(notation.read_move(board, text))

    def hear_move(self, moves: Moves, text: str, notation: str | None) -> HeardMove:
        board = record_of(moves).board()
        if notation is None and current_locale().xiangqi.notation == Letters.VIETNAMESE.value:
            notation = Letters.VIETNAMESE
        with _explained(board):
            move, sure, letters = hear_move(board, text, Letters(notation) if notation else None)
        return HeardMove(iccs(move), sure, letters and letters.value)

    def described_move(self, moves: Moves, text: str) -> str:
        board = record_of(moves).board()
        with _explained(board):
            return iccs(described_move(board, text))

    def result(self, moves: Moves, terms: Terms) -> Result | None:
        record = record_of(moves)
        ending = (terms.iron_pawns and iron_pawn_breach(record)) or board_ending(Stretch(record))
        return ending[0] if ending else None

    def may_claim(self, moves: Moves, terms: Terms) -> bool:
        stretch = Stretch(record_of(moves))
        return len(stretch) >= 2 * terms.move_limit or stretch.repeated(len(stretch)) > 0

    def menu(self, moves: Moves) -> dict[str, dict[str, str]]:
        board = record_of(moves).board()
        groups: dict[str, dict[str, str]] = defaultdict(dict)
        for move in list(board.legal_moves()):
            piece = _(
                "{piece} on {points}",
                piece=piece_name(board.cells[move[0]]),
                points=point_name(move[0], board.turn),
            )
            groups[piece][iccs(move)] = move_label(board, move)
        return dict(groups)

    def captures(self, moves: Moves) -> dict[str, str]:
        board = record_of(moves).board()
        targets = {iccs(move): board.cells[move[1]] for move in list(board.legal_moves())}
        return {move: piece_name(piece) for move, piece in targets.items() if piece != EMPTY}

    def say(self, moves: Moves) -> str:
        record = record_of(moves)
        board, move = record.board(len(record.moves) - 1), record.moves[-1]
        said_as_written = "{text}" in current_locale().xiangqi.spoken_move
        written = "" if said_as_written or by_ear() else f"{move_text(board, move)}:"
        return sentences(written, spoken_move(board, move))

    def describe(self, moves: Moves, viewer: Side = RED) -> list[str]:
        return describe_position(record_of(moves).board(), viewer)

    def describe_part(self, moves: Moves, part: Side | tuple[str, str], viewer: Side) -> list[str]:
        board = record_of(moves).board()
        if isinstance(part, Side):
            return describe_side(board, part, viewer=viewer)
        axis, name = part
        if axis == "file":
            return describe_file(board, _file_index(name, viewer), viewer)
        return describe_rank(board, _rank_index(name, viewer), viewer)

    def describe_kind(self, moves: Moves, side: Side, kind: str | None, viewer: Side) -> list[str]:
        return describe_side(record_of(moves).board(), side, kind, viewer)

    def draw(self, moves: Moves, look: Look) -> Picture:
        return _picture(record_of(moves), look)()


@contextmanager
def _explained(board: Board) -> Iterator[None]:
    try:
        yield
    except notation.MoveError as error:
        fault = WhyUnusable.OTHER
        if isinstance(error, notation.IllegalMoveError):
            fault = WhyUnusable.ILLEGAL_MOVE
        elif isinstance(error, notation.UnreadableMoveError):
            fault = WhyUnusable.NO_MOVES
        raise UnusableError(fault, Exhibit([explain_move_error(board, error)])) from None


def _read(data: bytes | str) -> Record:
    try:
        return records.read_game(data)
    except records.RecordError as error:
        lines, picture = [explain_error(error)], None
        if error.before:
            lines += [_("The board before it:"), *describe_position(error.before.board())]
            picture = _picture(error.before, Look())
        fault = WhyUnusable.NO_MOVES if error.fault in _NO_MOVES else WhyUnusable.OTHER
        raise UnusableError(fault, Exhibit(lines, picture)) from None


def _judge(record: Record, terms: Terms) -> Judgement:
    return judge(record, Rules(terms.rules), iron_pawns=terms.iron_pawns)


def _summed_up(record: Record, judgement: Judgement, terms: Terms) -> Moves:
    regular = record.start_fen == START_FEN and judgement.ending in _REGULAR_ENDINGS
    return Moves(
        record.start_fen,
        moves_of(record).line,
        by_board=judgement.result,
        stated=record.result,
        irregular=judgement.iron_pawns_skipped or not regular,
        colours_swapped=colours_swapped(record.red, record.black, terms),
    )


def _marks(look: Look) -> Marks:
    return Marks(look.marks or Marks.CHINESE)


def _picture(record: Record, look: Look, ruling: Ruling | None = None) -> Callable[[], Picture]:
    return partial(
        draw_board,
        record.board(),
        last_move=record.moves[-1] if record.moves else None,
        bottom=look.bottom,
        marks=_marks(look),
        arrows=ruling.cycle_arrows if ruling else (),
        threats=ruling.attack_arrows if ruling else (),
    )


def _counted(name: str, low: int, high: int) -> int:
    """Digits in any script: 5, ５ or 五."""
    value = (
        int(name) if name.isdecimal() else unicodedata.numeric(name, -1) if len(name) == 1 else -1
    )
    if value not in range(low, high + 1):
        text = _("Give a number from {low} to {high}.", low=low, high=high)
        raise UnusableError(WhyUnusable.OTHER, Exhibit([text]))
    return int(value)


def _file_index(name: str, viewer: Side) -> int:
    """By its letter, or by its number from the viewer's right."""
    if name in tuple("abcdefghi"):
        return "abcdefghi".index(name)
    number = _counted(name, 1, FILES)
    return FILES - number if viewer is RED else number - 1


def _rank_index(name: str, viewer: Side) -> int:
    """As the descriptions count: 0 to 9 with coordinates, else from the viewer's base line."""
    if current_locale().xiangqi.coordinates:
        return _counted(name, 0, RANKS - 1)
    number = _counted(name, 1, RANKS)
    return number - 1 if viewer is RED else RANKS - number


KIT = Xiangqi()
