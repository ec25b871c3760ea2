"""A very small player: it takes what is loose, guards what is attacked, and heads for the general.

It only has to make games that look like games, and make a hundred of them in a few seconds.
"""

from random import Random

from core.sides import RED, Side
from core.xiangqi.board import EMPTY, Board
from core.xiangqi.squares import FILES, RANKS, Move, Square

_WORTH = {"k": 1000, "r": 90, "c": 45, "n": 40, "a": 20, "b": 20, "p": 10}
WORTH = {EMPTY: 0, **_WORTH, **{piece.upper(): worth for piece, worth in _WORTH.items()}}
_EAGERNESS = {"r": 0.8, "n": 1.5, "c": 0.3, "p": 1.0}  # for each step towards the other general
_CANDIDATES = 8


def lead(board: Board) -> int:
    """Red's material less Black's."""
    return sum(WORTH[piece] if piece.isupper() else -WORTH[piece] for piece in board.cells)


def choose(
    board: Board, rng: Random, haste: float, seen: set[str], spared: frozenset[Square]
) -> Move | None:
    """A legal move, if there is one. `haste` is the chance of overlooking the reply.

    The pieces on `spared` are neither moved nor taken.
    """
    side = board.turn
    watched = {to for origin, _ in board.pieces(side.other) for to in board.targets(origin)}
    moves = [(origin, to) for origin, _ in board.pieces(side) for to in board.targets(origin)]
    moves = [move for move in moves if spared.isdisjoint(move)]
    appeal = {move: _progress(board, move) + rng.uniform(0, 3) for move in moves}

    def first_impression(move: Move) -> float:
        rescued = (move[0] in watched) - (move[1] in watched)
        return appeal[move] + rescued * min(WORTH[board.cells[move[0]]], 90) / 3

    careful = rng.random() > haste
    scores: dict[Move, float] = {}
    for move in sorted(moves, key=first_impression, reverse=True):
        board.push(move)
        if not board.in_check(side):
            scores[move] = appeal[move] - 15 * (board.key() in seen)
            if board.in_check():
                scores[move] += 3 if any(board.legal_moves()) else WORTH["k"]
            if careful:
                scores[move] -= _best_capture(board)
        board.pop()
        if len(scores) >= _CANDIDATES and (
            max(scores.values()) > 0 or len(scores) > 2 * _CANDIDATES
        ):
            break
    return max(scores, key=scores.__getitem__, default=None)


def _progress(board: Board, move: Move) -> float:
    origin, target = move
    piece = board.cells[origin].lower()
    if piece not in _EAGERNESS:
        return WORTH[board.cells[target]] - (4 if piece == "k" else 0)
    general = board.generals[board.turn.other]
    steps = max(-3, min(3, _distance(origin, general) - _distance(target, general)))
    developed = piece in "rn" and _is_back_rank(origin, board.turn)
    return WORTH[board.cells[target]] + steps * _EAGERNESS[piece] + 2 * developed


def _distance(square: Square, general: Square) -> int:
    """Pieces gather three points from a general, not beside it."""
    (rank, file), (its_rank, its_file) = divmod(square, FILES), divmod(general, FILES)
    return max(3, abs(rank - its_rank) + abs(file - its_file))


def _is_back_rank(square: Square, side: Side) -> bool:
    return square // FILES == (0 if side is RED else RANKS - 1)


def _best_capture(board: Board) -> int:
    """What the side to move wins by one capture and its recapture."""
    cells, best = board.cells, 0
    for origin, piece in list(board.pieces(board.turn)):
        for target in board.targets(origin):
            if (prize := WORTH[cells[target]]) > best:
                board.push((origin, target))
                guarded = any(board.can_reach((at, target)) for at, _ in board.pieces(board.turn))
                board.pop()
                best = max(best, prize - guarded * WORTH[piece])
    return best
