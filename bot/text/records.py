"""Why a record or a typed move was refused, and what to do about it."""

from bot.text.i18n import N_, _, listed, ngettext, sentences
from bot.text.moves import move_label, piece_name, result_text, side_name
from core.sides import BLACK
from core.xiangqi.board import Board, side_of
from core.xiangqi.notation import MoveError
from core.xiangqi.notation.hearing import MisheardMoveError
from core.xiangqi.record import Record
from core.xiangqi.records import MAX_PLIES, Fault, RecordError
from core.xiangqi.records.replay import fault_of
from core.xiangqi.squares import Move

_AT_A_MOVE = {
    Fault.UNREADABLE: N_("“{text}” is not a move in any notation I know."),
    Fault.ILLEGAL: N_("“{text}” is not a legal move in this position."),
    Fault.EXPOSES_GENERAL: N_("“{text}” would leave the general in check or facing the other."),
    Fault.AMBIGUOUS: N_("“{text}” fits more than one move."),
    Fault.OUT_OF_TURN: N_(
        "“{text}” is written as the other side's move, so a move is missing or doubled."
    ),
    Fault.MISNUMBERED: N_("The record numbers this move {text}, so moves are missing or doubled."),
    Fault.UNCLOSED: N_("The bracket at “{text}” is never closed, and it hides moves."),
    Fault.CUT_SHORT: N_("The file breaks off here."),
}
_AS_A_WHOLE = {
    Fault.BAD_POSITION: N_(
        "The start position “{text}” is not valid. "
        "It needs ten ranks of nine points and one general a side."
    ),
    Fault.WAITING_SIDE_IN_CHECK: N_(
        "In the start position the side that is not to move is in check, or the generals face "
        "each other. Check the position and who moves first."
    ),
    Fault.NO_MOVES: N_(
        "I found no moves. Give the moves as text, such as 炮二平五, C2=5 or h2e2, "
        "or as a PGN, XQF, CBR or DhtmlXQ file."
    ),
    Fault.ONLY_A_LINK: N_(
        "That is a link, and I do not open links. "
        "Copy the moves from the site, or export the game as a file."
    ),
    Fault.ONLY_A_PICTURE: N_(
        "That is a picture, and I cannot read moves from one. "
        "Copy the moves as text, or export the game as a file."
    ),
    Fault.UNKNOWN_FILE: N_(
        "That is not a kind of file, or a text encoding, that I can read. "
        "Export the game as PGN, XQF, CBR or DhtmlXQ, and save text as UTF-8."
    ),
    Fault.OTHER_GAME: N_("The record gives “{text}”, so it is not a game of standard xiangqi."),
    Fault.DAMAGED_FILE: N_("The file is damaged or incomplete. Export the game again."),
    Fault.SEVERAL_GAMES: N_("That record holds more than one game. Give one game at a time."),
}
_TURN_CORRECTED = N_(
    "The FEN gives the first move to the wrong side. I read the game with {side} first. "
    "If a move is missing, correct the record and try again."
)


def summarise(record: Record) -> list[str]:
    """What the record says about its game, a line a subject."""
    lines = [listed(filter(None, (record.title, record.date)))]
    if record.red or record.black:
        red, black = record.red or "?", record.black or "?"
        lines.append(_("Red: {red}. Black: {black}.", red=red, black=black))
    lines.append(ngettext("{n} move was read.", "{n} moves were read.", len(record.moves)))
    if record.result:
        lines.append(
            _("The record gives the result as: {result}.", result=result_text(record.result))
        )
    return list(filter(None, lines))


def explain_left_out(record: Record) -> list[str]:
    notes = [
        _("I left out “{text}”. If it holds a move, correct the record and try again.", text=text)
        for text in record.left_out
    ]
    if record.turn_corrected:
        notes.append(_(_TURN_CORRECTED, side=side_name(record.board(0).turn)))
    return notes


def explain_error(error: RecordError) -> str:
    if error.before is None:
        return _explain_whole(error.fault, error.text)
    board = error.before.board()
    return sentences(
        _("Move {number}, {side}:", number=_next_number(error.before), side=side_name(board.turn)),
        _explain_move(board, error.fault, error.text, error.near),
        _("Correct the record and try again."),
    )


def explain_move_error(board: Board, error: MoveError) -> str:
    """For one move typed in a live game."""
    fault = Fault.ILLEGAL if isinstance(error, MisheardMoveError) else fault_of(error)
    return _explain_move(board, fault, error.text, error.near)


def _next_number(record: Record) -> int:
    return (len(record.moves) + (record.board(0).turn is BLACK)) // 2 + 1


def _explain_move(board: Board, fault: Fault, text: str, near: tuple[Move, ...]) -> str:
    cause = _(_AT_A_MOVE[fault], text=text)
    moves = listed(move_label(board, move) for move in near)
    if fault is Fault.AMBIGUOUS:
        return sentences(cause, _("It could be: {moves}.", moves=moves))
    return sentences(cause, _("Legal moves like it: {moves}.", moves=moves) if near else "")


def _explain_whole(fault: Fault, text: str) -> str:
    match fault:
        case Fault.MISPLACED_PIECE:
            return _(
                "In the start position, {side}'s {piece} on {point} stands where it can never go.",
                side=side_name(side_of(text[0])),
                piece=piece_name(text[0]),
                point=text[1:],
            )
        case Fault.TOO_MANY_PIECES:
            return _(
                "In the start position, {side} has at least one {piece} too many.",
                side=side_name(side_of(text)),
                piece=piece_name(text),
            )
        case Fault.TOO_LARGE:
            return _("The record is over the limit of {size} MB.", size=int(text) // 1_000_000)
        case Fault.TOO_MUCH_TEXT:
            return _(
                "That is over {size} characters of text, more than any one game needs. "
                "Give only the record.",
                size=text,
            )
        case Fault.TOO_LONG:
            return _("The game is over the limit of {moves} moves a side.", moves=MAX_PLIES // 2)
    return _(_AS_A_WHOLE[fault], text=text)
