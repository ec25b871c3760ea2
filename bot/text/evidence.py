"""One move of a cycle in words: its label, attacker and target, and the line that proves it."""

from collections.abc import Sequence

from bot.text.i18n import N_, _, current_locale, listed, sentences
from bot.text.moves import move_text, piece_name, side_name
from bot.text.positions import file_number, path_name
from core.sides import RED
from core.xiangqi.board import Board, side_of
from core.xiangqi.record import Record
from core.xiangqi.rulings import Label, PlyAnalysis
from core.xiangqi.rulings.ruling import LabelReason
from core.xiangqi.squares import FILES, SQUARE_NAMES, Move, Square

_LABELS = {
    Label.CHECK: N_("Move {number}, {side}, {move}: check."),
    Label.MATE_THREAT: N_("Move {number}, {side}, {move}: mate threat."),
    Label.CHASE: N_("Move {number}, {side}, {move}: chase."),
    Label.IDLE: N_("Move {number}, {side}, {move}: idle."),
}
_GROUNDS = {
    LabelReason.UNPROTECTED: N_("The target is unprotected."),
    LabelReason.UNDER_PROTECTED: N_("The target has too few protectors."),
    LabelReason.FALSELY_PROTECTED: N_("The target's protector is not free to take back."),
    LabelReason.WORTH_MORE: N_("The target is protected, but worth more than its attacker."),
    LabelReason.BY_EXCHANGE: N_("An exchange of pieces wins the target."),
    LabelReason.BY_CHECKS: N_("A run of checks wins the target."),
    LabelReason.ALREADY_THERE: N_("The threat was there before this move, so it does not count."),
    LabelReason.EXCHANGE_OFFER: N_(
        "In the first capture either piece can take the other, so this only offers an exchange."
    ),
    LabelReason.PROTECTED_OFFER: N_(
        "The target is protected and can accept the exchange first at no loss, so it is an offer."
    ),
    LabelReason.EVEN_TRADE: N_("The exchange comes out level."),
    LabelReason.SOLDIER_AFTER_CHECK: N_("A soldier may take by means of another piece's check."),
    LabelReason.GENERAL_ANSWERS_CHECK: N_("A general's move out of check is always idle."),
    LabelReason.GENERAL_OR_SOLDIER: N_("A general or soldier may chase by itself."),
    LabelReason.DRAWING_POINT: N_(
        "A defender's only attacking piece may take up the drawing point."
    ),
    LabelReason.HIDDEN_PROTECTOR: N_(
        "A run of checks would win the taker back, so the target has a hidden protector."
    ),
    LabelReason.TAKER_MATED: N_("Taking it would allow mate, so it does not count."),
    LabelReason.NET_LOSS: N_("Taking it would lose more elsewhere, so it does not count."),
}

_ALWAYS = {
    Label.CHECK: N_("perpetual check"),
    Label.MATE_THREAT: N_("perpetual mate threat"),
    Label.CHASE: N_("perpetual chase"),
    Label.IDLE: N_("two idle moves"),
}
_ONCE = {
    Label.CHECK: N_("one check"),
    Label.MATE_THREAT: N_("one mate threat"),
    Label.CHASE: N_("one chase"),
    Label.IDLE: N_("one idle move"),
}


def sum_up(record: Record, evidence: Sequence[PlyAnalysis]) -> str:
    """A cycle of two moves a side as a referee says it: 红方一将一捉，黑方两闲."""
    first, said = record.board(evidence[0].ply - 1).turn, {}
    for side, own in (first, evidence[::2]), (first.other, evidence[1::2]):
        one, other = (each.label for each in own)
        pair = _("{one} and {other}", one=_(_ONCE[one]), other=_(_ONCE[other]))
        said[side] = _(_ALWAYS[one]) if one is other else pair
    return _("Red has {red}; Black has {black}.", red=said[RED], black=said[RED.other])


def explain_ply(record: Record, evidence: PlyAnalysis, *, cite: bool) -> str:
    board = record.board(evidence.ply - 1)
    mover = board.turn
    number = (evidence.ply + (2 if mover is RED else 1)) // 2
    written = _written(board, evidence.move)
    parts = [_(_LABELS[evidence.label], number=number, side=side_name(mover), move=written)]
    board.push(evidence.move)
    if evidence.target is not None:
        parts.append(
            _(
                "Attacker: {attackers}. Target: {target}.",
                attackers=listed(_piece(board, square) for square in evidence.attackers),
                target=_piece(board, evidence.target),
            )
        )
    if evidence.joint and evidence.label is Label.CHASE:
        parts.append(_("It is a joint chase."))
    if evidence.ground:
        parts.append(_(_GROUNDS[evidence.ground]))
    if cite and evidence.article:
        parts.append(_("See article {number}.", number=evidence.article))
    if evidence.line:
        board.turn = mover
        line = []
        for move in evidence.line:
            line.append(_written(board, move))
            board.push(move)
        parts.append(_("If {side} moved again: {line}.", side=side_name(mover), line=listed(line)))
    return sentences(*parts)


def _written(board: Board, move: Move) -> str:
    """A language with coordinates adds them, since few who read it know notation by heart."""
    text = move_text(board, move)
    if current_locale().xiangqi.coordinates:
        return f"{text} ({path_name(move)})"
    return text


def _piece(board: Board, square: Square) -> str:
    """Without coordinates, by its file, which each side counts from its own right."""
    piece, file = board.cells[square], square % FILES
    point = SQUARE_NAMES[square]
    if not current_locale().xiangqi.coordinates:
        point = file_number(file, side_of(piece))
    return _("the {piece} on {point}", piece=piece_name(piece), point=point)
