"""A position and the laws of movement: check, mate and stalemate."""

import re
from collections.abc import Iterator
from functools import lru_cache

from core.sides import BLACK, RED, Side
from core.xiangqi.squares import (
    FILES,
    HORSE_SOURCES,
    JUMPS,
    RANKS,
    RAYS,
    SOLDIER_SOURCES,
    STEPS,
    Move,
    Square,
    reach,
)

START_FEN = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"

# Pieces are FEN letters, Red's in upper case: general K, advisor A, elephant B, horse N,
# chariot R, cannon C and soldier P.
EMPTY = "."
PIECES = {RED: "KABNRCP", BLACK: "kabnrcp"}
_ATTACKERS = {RED: ("kr", "n", "c", "p"), BLACK: ("KR", "N", "C", "P")}


class InvalidFenError(ValueError):
    def __init__(self, fen: str) -> None:
        super().__init__(fen)
        self.fen = fen


def side_of(piece: str) -> Side:
    return RED if piece.isupper() else BLACK


def placement_of(cells: list[str]) -> str:
    """The first field of a FEN."""
    points = "".join(cells)
    rows = "/".join([points[r * FILES : (r + 1) * FILES] for r in reversed(range(RANKS))])
    for run in range(FILES, 0, -1):
        rows = rows.replace(EMPTY * run, str(run))
    return rows


@lru_cache(maxsize=256)
def _cells_of(placement: str) -> str:
    """Empty unless it is a whole board with one general a side."""
    rows = re.sub("[1-9]", lambda run: EMPTY * int(run[0]), placement).split("/")
    cells = "".join(reversed(rows))
    valid = (
        [len(row) for row in rows] == [FILES] * RANKS
        and set(cells) <= {EMPTY, *PIECES[RED], *PIECES[BLACK]}
        and cells.count("K") == cells.count("k") == 1
    )
    return cells if valid else ""


class Board:
    """A position that moves can be pushed onto and popped from."""

    __slots__ = ("_history", "cells", "generals", "turn")

    def __init__(self, fen: str = START_FEN) -> None:
        placement, _, rest = fen.partition(" ")
        if not (cells := _cells_of(placement)):
            raise InvalidFenError(fen)
        self.cells: list[str] = list(cells)
        self.turn: Side = BLACK if rest.startswith("b") else RED
        self.generals = {RED: self.cells.index("K"), BLACK: self.cells.index("k")}
        self._history: list[tuple[Move, str]] = []

    def fen(self) -> str:
        """The position, with the move counters reset."""
        return f"{placement_of(self.cells)} {'w' if self.turn is RED else 'b'} - - 0 1"

    def key(self) -> str:
        """Equal for the same placement with the same side to move."""
        return "".join(self.cells) + self.turn

    def pieces(self, side: Side) -> Iterator[tuple[Square, str]]:
        own = PIECES[side]
        return ((square, piece) for square, piece in enumerate(self.cells) if piece in own)

    def push(self, move: Move) -> str:
        """Play a move without checking it. Returns what it captured, or `EMPTY`."""
        origin, target = move
        cells = self.cells
        piece, captured = cells[origin], cells[target]
        cells[origin], cells[target] = EMPTY, piece
        if piece in "Kk":
            self.generals[self.turn] = target
        self.turn = BLACK if self.turn is RED else RED
        self._history.append((move, captured))
        return captured

    def pop(self) -> Move:
        move, captured = self._history.pop()
        origin, target = move
        cells = self.cells
        piece = cells[target]
        cells[origin], cells[target] = piece, captured
        self.turn = BLACK if self.turn is RED else RED
        if piece in "Kk":
            self.generals[self.turn] = origin
        return move

    def targets(self, origin: Square) -> list[Square]:
        """Where the piece on a square can go, whatever that does to its general."""
        cells = self.cells
        piece = cells[origin]
        own = PIECES[RED if piece < "a" else BLACK]
        if piece in STEPS:
            return [to for to in STEPS[piece][origin] if cells[to] not in own]
        if piece in JUMPS:
            return [
                to
                for to, block in JUMPS[piece][origin]
                if cells[block] == EMPTY and cells[to] not in own
            ]
        found = []
        for ray in RAYS[origin]:
            needs_screen = piece in "Cc"
            screened = False
            for to in ray:
                if cells[to] == EMPTY:
                    if not screened:
                        found.append(to)
                elif needs_screen and not screened:
                    screened = True
                else:
                    if cells[to] not in own:
                        found.append(to)
                    break
        return found

    def can_reach(self, move: Move) -> bool:
        """Whether the piece can make the move, whatever that does to its general."""
        origin, target = move
        cells = self.cells
        piece, taken = cells[origin], cells[target]
        path = reach(piece, origin).get(target)
        if path is None or taken in PIECES[RED if piece < "a" else BLACK]:
            return False
        if not path:
            return taken == EMPTY or piece not in "Cc"
        screens = 0
        for square in path:
            if cells[square] != EMPTY:
                screens += 1
        if piece in "Kk":
            return not screens and taken in "Kk"
        return screens == (piece in "Cc" and taken != EMPTY)

    def in_check(self, side: Side | None = None) -> bool:
        """Whether a general (by default the mover's) is attacked, or faces the other."""
        side = side or self.turn
        cells = self.cells
        square = self.generals[side]
        facing, horse, cannon, soldier = _ATTACKERS[side]
        for ray in RAYS[square]:
            screened = False
            for to in ray:
                if cells[to] != EMPTY:
                    piece = cells[to]
                    if screened:
                        if piece == cannon:
                            return True
                        break
                    if piece in facing:
                        return True
                    screened = True
        for source, leg in HORSE_SOURCES[square]:
            if cells[source] == horse and cells[leg] == EMPTY:
                return True
        for source in SOLDIER_SOURCES[soldier][square]:  # noqa: SIM110 (`any` is slower)
            if cells[source] == soldier:
                return True
        return False

    def exposes_general(self, move: Move) -> bool:
        mover = self.turn
        self.push(move)
        exposed = self.in_check(mover)
        self.pop()
        return exposed

    def is_legal(self, move: Move) -> bool:
        origin, target = move
        return (
            self.cells[origin] in PIECES[self.turn]
            and target in self.targets(origin)
            and not self.exposes_general(move)
        )

    def legal_moves(self) -> Iterator[Move]:
        """Lazy: leave the board as you found it before taking the next move."""
        for origin, _ in self.pieces(self.turn):
            for target in self.targets(origin):
                if not self.exposes_general((origin, target)):
                    yield origin, target

    def is_checkmate(self) -> bool:
        return self.in_check() and not any(self.legal_moves())

    def is_stalemate(self) -> bool:
        """Stalemate loses, as checkmate does."""
        return not self.in_check() and not any(self.legal_moves())
