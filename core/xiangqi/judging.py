"""How a recorded game stands by the board alone, and what a claim at its last ply would get."""

from dataclasses import dataclass
from enum import StrEnum

from core.sides import Result
from core.xiangqi.board import EMPTY, Board, side_of
from core.xiangqi.record import Record
from core.xiangqi.rulings import Rules, Ruling
from core.xiangqi.squares import from_iccs

IRON_PAWN_OPENING = (from_iccs("i3i4"), from_iccs("i6i5"))
_IRON_PAWNS = frozenset(target for _, target in IRON_PAWN_OPENING)
_RIVER_CROSSERS = frozenset("RNCPrncp")


class Ending(StrEnum):
    CHECKMATE = "checkmate"
    STALEMATE = "stalemate"
    GENERAL_LEFT_ATTACKED = "general-left-attacked"
    GENERAL_TAKEN = "general-taken"
    DEAD_POSITION = "dead-position"
    IRON_PAWN_MOVED = "iron-pawn-moved"
    IRON_PAWN_TAKEN = "iron-pawn-taken"


@dataclass(frozen=True, slots=True)
class Judgement:
    final_fen: str
    result: Result | None = None  # a repetition never sets it: that takes a claim
    ending: Ending | None = None
    repetition: Ruling | None = None
    iron_pawns_skipped: bool = False  # they were agreed, but the game opens otherwise


def judge(record: Record, rules: Rules = Rules.CXA_2011, *, iron_pawns: bool = False) -> Judgement:
    board = Board(record.start_fen)
    captures = [board.push(move) for move in record.moves]
    fen = board.fen()
    skipped = iron_pawns and record.moves[:2] != IRON_PAWN_OPENING[: len(record.moves)]
    end = _iron_pawn_breach(record) if iron_pawns and not skipped else None
    if end := end or _ending(board, captures[-1] if captures else EMPTY):
        return Judgement(fen, *end, iron_pawns_skipped=skipped)
    return Judgement(fen, iron_pawns_skipped=skipped)


def _iron_pawn_breach(record: Record) -> tuple[Result, Ending] | None:
    for ply, (origin, target) in enumerate(record.moves[2:], 2):
        if origin in _IRON_PAWNS or target in _IRON_PAWNS:
            ending = Ending.IRON_PAWN_MOVED if origin in _IRON_PAWNS else Ending.IRON_PAWN_TAKEN
            return Result.win_for(record.board(ply).turn.other), ending
    return None


def _ending(board: Board, last_capture: str) -> tuple[Result, Ending] | None:
    if last_capture in "Kk":
        return Result.win_for(side_of(last_capture).other), Ending.GENERAL_TAKEN
    if board.in_check(board.turn.other):
        return Result.win_for(board.turn), Ending.GENERAL_LEFT_ATTACKED
    if not any(board.legal_moves()):
        ending = Ending.CHECKMATE if board.in_check() else Ending.STALEMATE
        return Result.win_for(board.turn.other), ending
    if _RIVER_CROSSERS.isdisjoint(board.cells):
        return Result.DRAW, Ending.DEAD_POSITION
    return None
