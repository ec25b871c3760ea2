"""Start positions: FEN as programs really write it, and whether the position can occur."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from core.sides import BLACK, RED, Side
from core.xiangqi.board import EMPTY, Board, InvalidFenError, placement_of
from core.xiangqi.records.errors import Fault, RecordError
from core.xiangqi.squares import JUMPS, SQUARE_NAMES, SQUARES, STEPS, Square

# Loose on purpose: a mistyped FEN must be noticed, not passed over as a title.
FEN_PATTERN = r"(?:[0-9A-Za-z]{1,12}/){6,12}[0-9A-Za-z]{1,12}(?:[ _][wrbWRB]\b(?:[ _][-\d]+){0,4})?"
# The order in which XQF and DhtmlXQ list the pieces.
PIECE_ORDER = "RNBAKABNRCCPPPPPrnbakabnrccppppp"
_HOME = Board().cells
_FULL_SET = Counter(_HOME)
_OTHER_LETTERS = str.maketrans("HEGheg_", "NBKnbk ")
_SIDES = {"w": RED, "r": RED, "b": BLACK}


def position_of(pieces: Iterable[tuple[Square, str]]) -> str:
    """A FEN with no side to move, for the formats that list their pieces."""
    cells = [EMPTY] * len(SQUARES)
    for square, piece in pieces:
        cells[square] = piece if cells[square] == EMPTY else "?"
    return placement_of(cells)


def read_position(fen: str) -> tuple[Board, Side | None]:
    """The position, and the side to move if the FEN names one."""
    placement, side, *_ = *fen.translate(_OTHER_LETTERS).split(maxsplit=2), "", ""
    try:
        board = Board(placement[:200])
    except InvalidFenError:
        raise RecordError(Fault.BAD_POSITION, fen[:100]) from None
    for piece in Counter(board.cells) - _FULL_SET:
        if piece != EMPTY:
            raise RecordError(Fault.TOO_MANY_PIECES, piece)
    # Soldiers may stand anywhere: published diagrams put them behind their starting points.
    for square, piece in enumerate(board.cells):
        if piece in "KABkab" and square not in _range_of(piece):
            raise RecordError(Fault.MISPLACED_PIECE, piece + SQUARE_NAMES[square])
    return board, _SIDES.get(side.lower())


@cache
def _range_of(piece: str) -> set[Square]:
    """Every point that a piece can get to in a game."""
    found = [square for square in SQUARES if _HOME[square] == piece]
    for square in found:
        steps = STEPS[piece][square] if piece in STEPS else dict(JUMPS[piece][square])
        found += [to for to in steps if to not in found]
    return set(found)
