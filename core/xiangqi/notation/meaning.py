"""What a written move says, whatever its notation: which pieces, and the moves it could be."""

from enum import IntEnum
from functools import cache
from typing import NamedTuple

from core.sides import RED, Side
from core.xiangqi.board import Board, side_of
from core.xiangqi.squares import FILES, SQUARES, Move, Square, reach


class PieceOrder(IntEnum):
    """Which of the like pieces that share a file. The numbers count from the front."""

    FRONT = -1
    MIDDLE = -2
    REAR = -3
    FIRST = 1
    SECOND = 2
    THIRD = 3
    FOURTH = 4
    FIFTH = 5


class Direction(IntEnum):
    BACKWARD = -1
    SIDEWAYS = 0
    FORWARD = 1


class Meaning(NamedTuple):
    """One of `pieces` makes one of `moves`; the position decides which."""

    pieces: str
    moves: tuple[Move, ...]
    place: PieceOrder | None = None
    counts_one_file: bool = False


class Relative(NamedTuple):
    """A move as Chinese, WXF and Vietnamese notation put it: from the mover's seat."""

    kind: str  # the piece's FEN letter in upper case
    file: int  # 0 where the place stands in for it
    place: PieceOrder | None
    direction: Direction
    number: int  # a distance along a file, otherwise the file arrived at

    def meaning(self, side: Side) -> Meaning:
        piece = piece_of(side, self.kind)
        moves = _moves_by_course(piece, self.file).get((self.direction, self.number), ())
        return Meaning(piece, moves, self.place, bool(self.file))


@cache
def _moves_by_course(piece: str, file: int) -> dict[tuple[int, int], tuple[Move, ...]]:
    """Every move that a piece could make from a file, or from anywhere if that is 0."""
    side = side_of(piece)
    column = FILES - file if side is RED else file - 1
    found: dict[tuple[int, int], list[Move]] = {}
    for origin in SQUARES[column::FILES] if file else SQUARES:
        for target in reach(piece, origin):
            found.setdefault(_course(side, origin, target), []).append((origin, target))
    return {course: tuple(moves) for course, moves in found.items()}


def piece_of(side: Side, kind: str) -> str:
    return kind if side is RED else kind.lower()


def file_number(side: Side, square: Square) -> int:
    """Each side counts the files from its own right."""
    return FILES - square % FILES if side is RED else square % FILES + 1


def _course(side: Side, origin: Square, target: Square) -> tuple[Direction, int]:
    ranks = (target // FILES - origin // FILES) * (1 if side is RED else -1)
    number = file_number(side, target) if (target - origin) % FILES else abs(ranks)
    return Direction((ranks > 0) - (ranks < 0)), number


def tandem_of(board: Board, piece: str, square: Square) -> list[Square]:
    """The like pieces on a square's file from front to rear, if there are several."""
    found = [each for each in SQUARES[square % FILES :: FILES] if board.cells[each] == piece]
    return sorted(found, reverse=side_of(piece) is RED) if len(found) > 1 else []


def _all_tandems(board: Board, piece: str) -> list[Square]:
    """Soldiers on two files are numbered through, from the mover's right."""
    files = sorted(range(FILES), reverse=side_of(piece) is RED)
    return [square for file in files for square in tandem_of(board, piece, file)]


def stands_in_place(board: Board, origin: Square, meaning: Meaning) -> bool:
    piece, place = board.cells[origin], meaning.place
    tandem = tandem_of(board, piece, origin)
    if place is None or not tandem:
        return place is None
    if place is PieceOrder.MIDDLE:
        return origin in tandem[1:-1]
    if place in (PieceOrder.FRONT, PieceOrder.REAR):
        return origin == tandem[0 if place is PieceOrder.FRONT else -1]
    counted = tandem if meaning.counts_one_file else _all_tandems(board, piece)
    return counted.index(origin) + 1 == place


def describe(board: Board, move: Move) -> Relative:
    """The standard description of a move that is about to be played."""
    origin, target = move
    piece = board.cells[origin]
    side, kind = side_of(piece), piece.upper()
    course = _course(side, origin, target)
    tandem = tandem_of(board, piece, origin)
    # Of two advisors or elephants on a file, only one can advance and only one retreat.
    if not tandem or kind in "AB":
        return Relative(kind, file_number(side, origin), None, *course)
    counted = _all_tandems(board, piece)
    if len(counted) > 3:
        return Relative(kind, 0, PieceOrder(counted.index(origin) + 1), *course)
    place = {tandem[0]: PieceOrder.FRONT, tandem[-1]: PieceOrder.REAR}.get(
        origin, PieceOrder.MIDDLE
    )
    return Relative(kind, 0, place, *course)
