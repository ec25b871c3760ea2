"""Chess moves, positions, endings and claims, in the reader's language."""

from collections.abc import Iterable

import chess

from bot.text.i18n import (
    N_,
    _,
    current_locale,
    listed,
    ngettext,
    sentences,
)
from core.chess.endings import FIFTY_MOVES, Course, DrawClaim, Ending, EndingKind

_PIECES = {
    chess.KING: N_("king"),
    chess.QUEEN: N_("queen"),
    chess.ROOK: N_("rook"),
    chess.BISHOP: N_("bishop"),
    chess.KNIGHT: N_("knight"),
    chess.PAWN: N_("pawn"),
}
_ENDINGS = {
    Ending.CHECKMATE: N_("The game ends in checkmate."),
    Ending.STALEMATE: N_("The side to move has no legal move and is not in check: stalemate."),
    Ending.INSUFFICIENT_MATERIAL: N_("Neither side has the pieces to give mate (FIDE 5.2.2)."),
    Ending.FIVEFOLD: N_("The same position has come up five times (FIDE 9.6.1)."),
    Ending.SEVENTY_FIVE_MOVES: N_(
        "Each side has made 75 moves with no capture or pawn move (FIDE 9.6.2)."
    ),
}
_GROUNDS = {
    EndingKind.THREEFOLD: N_("The same position has come up three times (FIDE 9.2)."),
    EndingKind.FIFTY_MOVES: N_(
        "Each side has made 50 moves with no capture or pawn move (FIDE 9.3)."
    ),
}
_GROUNDS_AHEAD = {
    EndingKind.THREEFOLD: N_(
        "{side}'s {move} brings the same position up a third time (FIDE 9.2)."
    ),
    EndingKind.FIFTY_MOVES: N_(
        "{side}'s {move} completes 50 moves each with no capture or pawn move (FIDE 9.3)."
    ),
}


def colour_name(colour: chess.Color) -> str:
    return _("White") if colour == chess.WHITE else _("Black")


def piece_name(kind: chess.PieceType) -> str:
    return _(_PIECES[kind])


def piece_on(kind: chess.PieceType, squares: Iterable[chess.Square]) -> str:
    names = listed(sorted(map(chess.square_name, squares)))
    return _("{piece} on {points}", piece=_(_PIECES[kind]), points=names)


def spoken_move(board: chess.Board, move: chess.Move) -> str:
    """A move about to be played, in notation and as sentences for a screen reader."""
    san, side = board.san(move), colour_name(board.turn)
    taken = board.piece_type_at(move.to_square)
    if board.is_kingside_castling(move):
        words = [_("{side} castles kingside.", side=side)]
    elif board.is_queenside_castling(move):
        words = [_("{side} castles queenside.", side=side)]
    else:
        words = [
            _(
                "{side} {piece} from {origin} to {target}.",
                side=side,
                piece=_(_PIECES[board.piece_type_at(move.from_square) or chess.PAWN]),
                origin=chess.square_name(move.from_square),
                target=chess.square_name(move.to_square),
            ),
            _("It takes the {piece}.", piece=_(_PIECES[taken])) if taken else "",
            _("It takes the pawn en passant.") if board.is_en_passant(move) else "",
        ]
    if move.promotion:
        words.append(_("It becomes a {piece}.", piece=_(_PIECES[move.promotion])))
    threat = _("Checkmate.") if san.endswith("#") else _("Check.") if san.endswith("+") else ""
    return _("{move}: {words}", move=san, words=sentences(*words, threat))


def describe_state(board: chess.Board) -> str:
    side = colour_name(board.turn)
    if board.is_checkmate():
        return _("{side} is checkmated.", side=side)
    if board.is_stalemate():
        return _("{side} is stalemated.", side=side)
    if board.is_check():
        return _("{side} to move, and in check.", side=side)
    return _("{side} to move.", side=side)


def describe_side(board: chess.Board, colour: chess.Color) -> str:
    groups = [piece_on(kind, on) for kind in _PIECES if (on := board.pieces(kind, colour))]
    pieces = current_locale().semicolon.join(groups)
    return _("{side}'s pieces: {pieces}.", side=colour_name(colour), pieces=pieces)


def describe_squares(board: chess.Board, names: Iterable[str]) -> str:
    pieces = listed(
        _(
            "{side} {piece} on {point}",
            side=colour_name(piece.color),
            piece=_(_PIECES[piece.piece_type]),
            point=name,
        )
        for name in names
        if (piece := board.piece_at(chess.parse_square(name)))
    )
    return pieces or _("no pieces")


def explain_ending(ending: Ending, *, played_on: bool) -> str:
    later = _("That ended the game, but the record goes on.") if played_on else ""
    return sentences(_(_ENDINGS[ending]), later)


def explain_draw_claim(board: chess.Board, claim: DrawClaim) -> str:
    if claim.move is None:
        return _(_GROUNDS[claim.ground])
    return _(_GROUNDS_AHEAD[claim.ground], side=colour_name(board.turn), move=board.san(claim.move))


def explain_early_claim(course: Course) -> list[str]:
    return [
        _("It is too early to claim a draw."),
        ngettext(
            "This position has come up {n} time, and a claim needs three.",
            "This position has come up {n} times, and a claim needs three.",
            course.occurrences,
        ),
        ngettext(
            "The fifty-move rule needs {n} more move with no capture or pawn move.",
            "The fifty-move rule needs {n} more moves with no capture or pawn move, "
            "counting each side's.",
            FIFTY_MOVES - course.board.halfmove_clock,
        ),
    ]
