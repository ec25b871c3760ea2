"""The ways in which the board itself ends a game, with no claim."""

from enum import StrEnum

from core.sides import Result
from core.xiangqi.board import side_of
from core.xiangqi.record import Record
from core.xiangqi.rulings.material import RIVER_CROSSERS
from core.xiangqi.rulings.stretch import Stretch
from core.xiangqi.squares import from_iccs

IRON_PAWN_OPENING = (from_iccs("i3i4"), from_iccs("i6i5"))
_IRON_PAWNS = frozenset(target for _, target in IRON_PAWN_OPENING)


class Ending(StrEnum):
    CHECKMATE = "checkmate"
    STALEMATE = "stalemate"
    GENERAL_LEFT_ATTACKED = "general-left-attacked"
    GENERAL_TAKEN = "general-taken"
    DEAD_POSITION = "dead-position"
    IRON_PAWN_MOVED = "iron-pawn-moved"
    IRON_PAWN_TAKEN = "iron-pawn-taken"


def board_ending(stretch: Stretch) -> tuple[Result, Ending] | None:
    if stretch.last_capture in "Kk":
        return Result.win_for(side_of(stretch.last_capture).other), Ending.GENERAL_TAKEN
    board = stretch.board(stretch.end)
    if board.in_check(board.turn.other):
        return Result.win_for(board.turn), Ending.GENERAL_LEFT_ATTACKED
    if not any(board.legal_moves()):
        ending = Ending.CHECKMATE if board.in_check() else Ending.STALEMATE
        return Result.win_for(board.turn.other), ending
    if RIVER_CROSSERS.isdisjoint(board.cells):
        return Result.DRAW, Ending.DEAD_POSITION
    return None


def opens_with_iron_pawns(record: Record) -> bool:
    return record.moves[:2] == IRON_PAWN_OPENING[: len(record.moves)]


def iron_pawn_breach(record: Record) -> tuple[Result, Ending] | None:
    """The first side to move or take either soldier loses, whatever was played afterwards."""
    for ply, (origin, target) in enumerate(record.moves[2:], 2):
        if origin in _IRON_PAWNS or target in _IRON_PAWNS:
            ending = Ending.IRON_PAWN_MOVED if origin in _IRON_PAWNS else Ending.IRON_PAWN_TAKEN
            return Result.win_for(record.board(ply).turn.other), ending
    return None
