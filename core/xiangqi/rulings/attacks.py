"""Captures, checks and answers to check, found without trying every move."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from core.sides import BLACK, RED, Side
from core.xiangqi.board import EMPTY, PIECES, Board, side_of
from core.xiangqi.rulings.ruling import Label, PlyAnalysis
from core.xiangqi.squares import (
    HORSE_SOURCES,
    JUMPS,
    RAYS,
    SOLDIER_SOURCES,
    STEPS,
    Move,
    Square,
    home_side,
    in_palace,
    reach,
)

_KINDS = {side: tuple(letters) for side, letters in PIECES.items()}


@contextmanager
def played(board: Board, *moves: Move) -> Iterator[None]:
    for move in moves:
        board.push(move)
    try:
        yield
    finally:
        for _ in moves:
            board.pop()


@contextmanager
def passed(board: Board) -> Iterator[None]:
    """Give the move to the other side: a threat is what one could do by moving again."""
    board.turn = board.turn.other
    try:
        yield
    finally:
        board.turn = board.turn.other


def is_playable(board: Board, line: Sequence[Move]) -> bool:
    if not line or not board.is_legal(line[0]):
        return not line
    with played(board, line[0]):
        return is_playable(board, line[1:])


def is_material(piece: str, square: Square) -> bool:
    """Generals, and soldiers that have not crossed the river, cannot be chased."""
    return piece not in "Kk." and not (piece in "Pp" and home_side(square) is side_of(piece))


def attackers(board: Board, square: Square, side: Side) -> list[Square]:
    """A side's pieces that bear on a square, pinned or not."""
    cells = board.cells
    general, advisor, elephant, horse, chariot, cannon, soldier = _KINDS[side]
    found = [each for each in SOLDIER_SOURCES[soldier][square] if cells[each] == soldier]
    if home_side(square) is side:
        for each, eye in JUMPS[elephant][square]:
            if cells[each] == elephant and cells[eye] == EMPTY:
                found.append(each)
        if in_palace(square):
            for piece in advisor, general:
                found += [each for each in STEPS[piece][square] if cells[each] == piece]
    for each, leg in HORSE_SOURCES[square]:
        if cells[each] == horse and cells[leg] == EMPTY:
            found.append(each)
    for ray in RAYS[square]:
        wanted = chariot
        for each in ray:
            if (piece := cells[each]) != EMPTY:
                if piece == wanted:
                    found.append(each)
                if wanted == cannon:
                    break
                wanted = cannon
    return found


def between(one: Square, other: Square) -> tuple[Square, ...]:
    """The points between two on one line, and otherwise none."""
    return next((ray[: ray.index(other)] for ray in RAYS[one] if other in ray), ())


def checkers(board: Board) -> list[Square]:
    """The pieces that give check to the side to move."""
    return attackers(board, board.generals[board.turn], board.turn.other)


def check_evidence(board: Board, ply: int, move: Move) -> PlyAnalysis:
    return PlyAnalysis(ply, move, Label.CHECK, tuple(checkers(board)), board.generals[board.turn])


def takers(board: Board, square: Square) -> list[Square]:
    """The pieces with which the side to move can legally take on a square."""
    bearing = attackers(board, square, board.turn)
    return [each for each in bearing if not board.exposes_general((each, square))]


def captures(board: Board) -> list[Move]:
    """The legal captures of material."""
    cells = board.cells
    return [
        (origin, target)
        for origin, _ in board.pieces(board.turn)
        for target in board.targets(origin)
        if cells[target] != EMPTY
        and is_material(cells[target], target)
        and not board.exposes_general((origin, target))
    ]


def checks(board: Board) -> list[Move]:
    """The legal moves that give check."""
    cells, side = board.cells, board.turn
    other = BLACK if side is RED else RED
    general = board.generals[other]
    own = PIECES[side]
    horse, chariot, cannon, soldier = _KINDS[side][3:]
    # Where each kind of piece would check from, where any piece would be a cannon's screen,
    # and which pieces might check by any move, because they stand in a line or on a horse's leg.
    posts: dict[str, set[Square]] = {piece: set() for piece in own[3:]}
    screens: set[Square] = set()
    masks = set()
    posts[soldier].update(SOLDIER_SOURCES[soldier][general])
    for source, leg in HORSE_SOURCES[general]:
        posts[horse].add(source)
        if cells[source] == horse:
            masks.add(leg)
    for ray in RAYS[general]:
        standing = [index for index, square in enumerate(ray) if cells[square] != EMPTY]
        first, second = [*standing, len(ray), len(ray)][:2]
        posts[chariot].update(ray[: first + 1])
        posts[cannon].update(ray[first + 1 : second + 1])
        if standing and cells[ray[first]] == cannon:
            screens.update(ray[:first])
        if any(cells[ray[index]] in (chariot, cannon) for index in standing[:3]):
            masks.update(ray[index] for index in standing[:2])

    for squares in posts.values():
        squares |= screens

    found = []
    for origin, piece in enumerate(cells):
        if piece not in own:
            continue
        if origin in masks:
            targets = board.targets(origin)
        elif (wanted := posts.get(piece, screens)).isdisjoint(reach(piece, origin)):
            continue
        else:
            targets = [target for target in board.targets(origin) if target in wanted]
        for target in targets:
            if target == general:  # possible while a standing check is overlooked
                continue
            board.push((origin, target))
            if board.in_check(other) and not board.in_check(side):
                found.append((origin, target))
            board.pop()
    return found


def evasions(board: Board, checker: Square) -> Iterator[Move]:
    """The legal answers to a check, given any one checker. Lazy, like `legal_moves`."""
    cells, side = board.cells, board.turn
    general = board.generals[side]
    for origin in takers(board, checker):
        yield origin, checker
    for target in board.targets(general):
        if target != checker and not board.exposes_general((general, target)):
            yield general, target
    legs = [leg for source, leg in HORSE_SOURCES[general] if source == checker]
    if not (path := legs or between(general, checker)):
        return
    own = PIECES[side][1:]
    for origin, piece in enumerate(cells):
        if piece in own and (origin in path or not reach(piece, origin).keys().isdisjoint(path)):
            for target in board.targets(origin):
                if (
                    (target in path or origin in path)
                    and target != checker
                    and not board.exposes_general((origin, target))
                ):
                    yield origin, target
