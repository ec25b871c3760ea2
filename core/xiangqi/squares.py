"""Points and moves as numbers, and where each piece could go on an empty board.

A square is `rank * 9 + file`, with file 0 on Red's left and rank 0 on Red's side, as in ICCS.
"""

from collections.abc import Iterator
from functools import cache
from itertools import chain
from typing import TypeAlias

from core.sides import BLACK, RED, Side

Square: TypeAlias = int
Move: TypeAlias = tuple[Square, Square]

FILES = 9
RANKS = 10
SQUARES = range(FILES * RANKS)
SQUARE_NAMES = tuple(f"{'abcdefghi'[square % FILES]}{square // FILES}" for square in SQUARES)
_BY_NAME = {name: square for square, name in enumerate(SQUARE_NAMES)}

_STRAIGHT = ((0, 1), (0, -1), (1, 0), (-1, 0))
_DIAGONAL = ((1, 1), (1, -1), (-1, 1), (-1, -1))


def iccs(move: Move) -> str:
    return SQUARE_NAMES[move[0]] + SQUARE_NAMES[move[1]]


def from_iccs(text: str) -> Move:
    """Read a move that `iccs` wrote. Text from people goes through `notation` instead."""
    return _BY_NAME[text[:2]], _BY_NAME[text[2:]]


def home_side(square: Square) -> Side:
    """Whose side of the river the square is on."""
    return RED if square < 45 else BLACK


def in_palace(square: Square) -> bool:
    rank, file = divmod(square, FILES)
    return 3 <= file <= 5 and not 3 <= rank <= 6


def _shifted(square: Square, files: int, ranks: int) -> Iterator[Square]:
    """The square that far away, if it is on the board."""
    rank, file = divmod(square, FILES)
    if 0 <= file + files < FILES and 0 <= rank + ranks < RANKS:
        yield square + ranks * FILES + files


def _ray(square: Square, files: int, ranks: int) -> tuple[Square, ...]:
    return tuple(to for n in range(1, RANKS) for to in _shifted(square, files * n, ranks * n))


def _palace_steps(square: Square, steps: tuple[tuple[int, int], ...]) -> tuple[Square, ...]:
    return tuple(to for step in steps for to in _shifted(square, *step) if in_palace(to))


def _horse_jumps(square: Square) -> tuple[tuple[Square, Square], ...]:
    return tuple(
        (to, square + ranks * FILES + files)
        for files, ranks in _STRAIGHT
        for aside in (1, -1)
        for to in _shifted(square, 2 * files or aside, 2 * ranks or aside)
    )


def _elephant_jumps(square: Square) -> tuple[tuple[Square, Square], ...]:
    return tuple(
        (to, (square + to) // 2)
        for files, ranks in _DIAGONAL
        for to in _shifted(square, 2 * files, 2 * ranks)
        if home_side(to) is home_side(square)
    )


def _soldier_steps(square: Square, side: Side) -> tuple[Square, ...]:
    steps = [(0, 1 if side is RED else -1)]
    if home_side(square) is not side:
        steps += [(1, 0), (-1, 0)]
    return tuple(to for step in steps for to in _shifted(square, *step))


RAYS = tuple(tuple(ray for step in _STRAIGHT if (ray := _ray(s, *step))) for s in SQUARES)

# By piece letter, then by square: the targets of the pieces that nothing can block.
STEPS = {
    **dict.fromkeys("Kk", tuple(_palace_steps(s, _STRAIGHT) for s in SQUARES)),
    **dict.fromkeys("Aa", tuple(_palace_steps(s, _DIAGONAL) for s in SQUARES)),
    "P": tuple(_soldier_steps(s, RED) for s in SQUARES),
    "p": tuple(_soldier_steps(s, BLACK) for s in SQUARES),
}

# By piece letter, then by square: (target, the horse's leg or the elephant's eye).
JUMPS = {
    **dict.fromkeys("Nn", tuple(_horse_jumps(s) for s in SQUARES)),
    **dict.fromkeys("Bb", tuple(_elephant_jumps(s) for s in SQUARES)),
}

# The same tables read backwards: from where a horse or a soldier attacks a square.
HORSE_SOURCES = tuple(
    tuple((s, leg) for s, _ in JUMPS["N"][square] for to, leg in JUMPS["N"][s] if to == square)
    for square in SQUARES
)
# By a general's square: the points at which a change can put it in check.
SIGHT = tuple(
    frozenset((square, *chain(*RAYS[square], *HORSE_SOURCES[square]))) for square in SQUARES
)
SOLDIER_SOURCES = {
    soldier: tuple(tuple(s for s in SQUARES if square in STEPS[soldier][s]) for square in SQUARES)
    for soldier in "Pp"
}


@cache
def reach(piece: str, origin: Square) -> dict[Square, tuple[Square, ...]]:
    """Where a piece could go on an empty board, each with the points that it passes.

    A general's reach includes the far palace, where it takes the general that it faces.
    """
    if piece in JUMPS:
        return {to: (block,) for to, block in JUMPS[piece][origin]}
    lines = {to: ray[:n] for ray in RAYS[origin] for n, to in enumerate(ray)}
    if piece not in STEPS:
        return lines
    steps: dict[Square, tuple[Square, ...]] = dict.fromkeys(STEPS[piece][origin], ())
    if piece in "Kk" and in_palace(origin):
        steps |= {to: path for to, path in lines.items() if in_palace(to) and len(path) > 3}
    return steps
