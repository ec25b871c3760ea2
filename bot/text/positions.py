"""A position in words, for those who cannot see its picture.

A language names a point either as a0 to i9, or as Chinese players do: by file from a side's right
and line from its base line. 五路一线 and 5路1线 sound alike and are opposite ends, so a
description counts every point from one side, the viewer's, and says which.
"""

from collections.abc import Iterable

from bot.text.i18n import _, current_locale, listed
from bot.text.moves import piece_name, side_name
from core.sides import RED, Side
from core.xiangqi.board import EMPTY, PIECES, Board, side_of
from core.xiangqi.squares import FILES, RANKS, SQUARE_NAMES, SQUARES, Move, Square


def describe_position(board: Board, viewer: Side = RED) -> list[str]:
    """Whose move it is, check, and then a line for each side's pieces."""
    return [*_state(board), *frame_text(viewer), *(_side(board, side, viewer) for side in Side)]


def describe_side(
    board: Board, side: Side, kind: str | None = None, viewer: Side | None = None
) -> list[str]:
    """Only the pieces of a `kind`, if one is given. By default, as their own side sees them."""
    return [*frame_text(viewer or side), _side(board, side, viewer or side, kind)]


def frame_text(viewer: Side) -> list[str]:
    if _coordinates():
        return []
    return [_("Files and lines are counted from {side}'s side.", side=side_name(viewer))]


def _side(board: Board, side: Side, viewer: Side, kind: str | None = None) -> str:
    points: dict[str, list[str]] = {piece: [] for piece in PIECES[side]}
    for square, piece in board.pieces(side):
        points[piece].append(point_name(square, viewer))
    groups = [
        _("{piece} on {points}", piece=piece_name(piece), points=listed(names))
        for piece, names in points.items()
        if names and kind in (None, piece.upper())
    ]
    pieces = current_locale().semicolon.join(groups) or _("no pieces")
    return _("{side}'s pieces: {pieces}.", side=side_name(side), pieces=pieces)


def describe_file(board: Board, file: int, viewer: Side = RED) -> list[str]:
    """`file` is 0 to 8 from Red's left. Points are counted, and listed, from the viewer's side."""
    name = _(
        "File {file}", file=SQUARE_NAMES[file][0] if _coordinates() else file_number(file, viewer)
    )
    return _describe_line(board, name, SQUARES[file::FILES], viewer)


def describe_rank(board: Board, rank: int, viewer: Side = RED) -> list[str]:
    """`rank` is 0 to 9 from Red's side. Points are counted, and listed, from the viewer's side."""
    name = _("Rank {line}", line=rank if _coordinates() else _rank(rank, viewer))
    return _describe_line(board, name, SQUARES[rank * FILES : (rank + 1) * FILES], viewer)


def point_name(square: Square, viewer: Side = RED) -> str:
    if _coordinates():
        return SQUARE_NAMES[square]
    rank, file = divmod(square, FILES)
    return _("file {file}, line {line}", file=file_number(file, viewer), line=_rank(rank, viewer))


def path_name(move: Move) -> str:
    """A move by its two points, as Red counts them."""
    return _("{origin} to {target}", origin=point_name(move[0]), target=point_name(move[1]))


def _state(board: Board) -> list[str]:
    for side in Side:
        if PIECES[side][0] not in board.cells:
            return [_("{side}'s general has been taken.", side=side_name(side))]
    mover, other = side_name(board.turn), side_name(board.turn.other)
    if board.in_check(board.turn.other):
        return [_("{side} to move. {other}'s general can be taken.", side=mover, other=other)]
    if not any(board.legal_moves()):
        if board.in_check():
            return [_("{side} is checkmated.", side=mover)]
        return [_("{side} has no legal move, and loses by stalemate.", side=mover)]
    if board.in_check():
        return [_("{side} to move, and in check.", side=mover)]
    return [_("{side} to move.", side=mover)]


def _describe_line(board: Board, name: str, squares: range, viewer: Side) -> list[str]:
    pieces = listed(_pieces_on(board, squares if viewer is RED else reversed(squares), viewer))
    return [*frame_text(viewer), _("{line}: {pieces}.", line=name, pieces=pieces or _("no pieces"))]


def _pieces_on(board: Board, squares: Iterable[Square], viewer: Side) -> list[str]:
    return [
        _(
            "{side} {piece} on {point}",
            side=side_name(side_of(piece)),
            piece=piece_name(piece),
            point=point_name(square, viewer),
        )
        for square in squares
        if (piece := board.cells[square]) != EMPTY
    ]


def file_number(file: int, viewer: Side) -> str:
    return (
        current_locale().xiangqi.red_numerals[FILES - 1 - file] if viewer is RED else str(file + 1)
    )


def _rank(rank: int, viewer: Side) -> str:
    return current_locale().xiangqi.red_numerals[rank] if viewer is RED else str(RANKS - rank)


def _coordinates() -> bool:
    return current_locale().xiangqi.coordinates
