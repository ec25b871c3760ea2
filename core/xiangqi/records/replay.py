"""Plays a draft through. A record is accepted only if it has exactly one legal reading."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import filterfalse
from typing import NamedTuple

from core.sides import BLACK, RED, Side
from core.xiangqi.board import Board
from core.xiangqi.notation import (
    AmbiguousMoveError,
    ExposedGeneralError,
    IllegalMoveError,
    MoveError,
    UnreadableMoveError,
)
from core.xiangqi.notation.coordinates import FROM_THE_TOP
from core.xiangqi.notation.dialects import Dialect, meaning_of
from core.xiangqi.notation.resolver import legal_moves, possible_moves, refusal
from core.xiangqi.record import Record
from core.xiangqi.records.counting import apparent_first, first_flaw
from core.xiangqi.records.draft import RecordDraft
from core.xiangqi.records.errors import MAX_PLIES, Fault, RecordError
from core.xiangqi.records.lost_moves import ends_a_move, moves_like
from core.xiangqi.records.positions import read_position
from core.xiangqi.squares import SIGHT, Move

# Real records leave a move or two open at most; this bounds the work on made-up ones.
_MOST_LINES = 32
_PLIES_TRIED = 200  # after each first move that may have been lost
_PLIES_OF_PROOF = 2  # that a record is written in an unusual way
_END_OF_A_MOVE = re.compile("[1-9]-[1-9]")
_FAULTS = {
    UnreadableMoveError: Fault.UNREADABLE,
    IllegalMoveError: Fault.ILLEGAL,
    ExposedGeneralError: Fault.EXPOSES_GENERAL,
    AmbiguousMoveError: Fault.AMBIGUOUS,
}


class Interpretation(NamedTuple):
    """One way to read a record's moves, as far as it goes."""

    dialect: Dialect
    moves: tuple[Move, ...]
    legal_plies: int  # fewer than the moves if it ends with a general left attacked

    def extent(self) -> tuple[int, int]:
        return len(self.moves), self.legal_plies


def replay(draft: RecordDraft) -> Record:
    """Raises `RecordError`. Other programs' customs are tried only if the first move fails."""
    if draft.closing_position:
        return _with_closing_position(draft)
    try:
        return _as_written(draft)
    except RecordError as error:
        fails_at_once = error.ply == 1 or error.fault is Fault.WAITING_SIDE_IN_CHECK
        if fails_at_once and (record := _from_the_top(draft) or _by_the_other_side(draft)):
            return record
        raise


def _with_closing_position(draft: RecordDraft) -> Record:
    """The moves either lead to the position from the usual start, or start from it."""
    fen, draft = draft.closing_position, replace(draft, closing_position="")
    cells = read_position(fen)[0].cells
    with suppress(RecordError):
        if (record := replay(draft)).board().cells == cells:
            return record
    return replay(replace(draft, position=fen))


def _from_the_top(draft: RecordDraft) -> Record | None:
    """A list that has lost its first move looks the same, so the record must show it has not."""
    is_whole = "game" in draft.details or draft.numbers[:1] == [(0, 1)]
    if not is_whole or draft.first is BLACK or Dialect(1) not in draft.dialects:
        return None
    try:
        return _as_written(replace(draft, dialects=(Dialect(FROM_THE_TOP),)))
    except RecordError as error:
        if (error.ply or 0) > _PLIES_OF_PROOF:
            raise
        return None


def _by_the_other_side(draft: RecordDraft) -> Record | None:
    """Board editors leave Red to move, whoever begins from the diagram."""
    if not draft.position or len(draft.moves) < _PLIES_OF_PROOF:
        return None
    board, stated = read_position(draft.position)
    if stated is None or board.cells == Board().cells:
        return None
    board.turn = stated.other
    with suppress(RecordError):
        return replace(_as_written(replace(draft, position=board.fen())), turn_corrected=True)
    return None


def _as_written(draft: RecordDraft) -> Record:
    if len(draft.moves) > MAX_PLIES:
        raise RecordError(Fault.TOO_LONG)
    if not (draft.moves or draft.position or draft.flaw or draft.doubts):
        raise RecordError(Fault.NO_MOVES)
    start = _start(draft)
    try:
        record = _played(draft, start)
    except RecordError as error:
        raise _lost_first_move(draft, start, error) or error from None
    if error_at_start := _lost_first_move(draft, start):
        raise error_at_start
    left_out = (
        draft.before and draft.before.quote,
        *draft.remarks[-3:],
        _left_out_after(draft, record),
    )
    return replace(record, left_out=tuple(filter(None, left_out))) if any(left_out) else record


def _lost_first_move(
    draft: RecordDraft, start: Board, error: RecordError | None = None
) -> RecordError | None:
    """The word before the moves is one if they can follow a move in its place.

    Where they can be played without it too, it must also be spelt like that move.
    """
    if not draft.before or (error and error.fault is Fault.UNREADABLE):
        return None
    word, texts = draft.before.word, draft.moves[:_PLIES_TRIED]
    likely = moves_like(start, word, texts[0])
    if error and len(error.before.moves if error.before else texts) < len(texts):
        in_its_place = abs(len(word) - len(texts[0])) <= 1
        likely = list(start.legal_moves()) if in_its_place else []
    before = draft.record(start.fen())
    for move in likely:
        fen = replace(before, moves=(move,)).board().fen()
        lines = (line for each in draft.dialects for line in _lines(fen, each, texts))
        if any(len(line.moves) == len(texts) for line in lines):
            return _refused(before, word, draft.dialects[0])
    return None


def _left_out_after(draft: RecordDraft, record: Record) -> str:
    """What to quote of the text after the moves. Raises if it is spelt like the next move."""
    if not draft.after:
        return ""
    (word, quote), model = draft.after, draft.moves[-1]
    if not (quote or _END_OF_A_MOVE.fullmatch(word)):
        return ""
    board = record.board()
    if board.in_check(board.turn.other) or not any(board.legal_moves()):
        return ""
    if not quote:
        return word if ends_a_move(board, word, model) else ""
    if moves_like(board, word, model):
        raise _refused(record, word, draft.dialects[0])
    return quote


def _played(draft: RecordDraft, start: Board) -> Record:
    flaw = first_flaw(draft, start.turn)
    texts = draft.moves[: flaw.plies] if flaw else draft.moves
    header = draft.record(start.fen())
    lines = [line for each in draft.dialects for line in _lines(header.start_fen, each, texts)]
    best = max(lines, key=Interpretation.extent)
    rivals = [line for line in lines if line.extent() == best.extent() and line.moves != best.moves]
    if draft.details.get("format", "").strip().lower() in ("iccs", "wxf"):
        rivals = [line for line in rivals if line.dialect == best.dialect]
    if len(best.moves) < len(texts):
        ply = len(best.moves)
        raise _refused(replace(header, moves=best.moves), texts[ply], best.dialect)
    if flaw:
        before = replace(header, moves=best.moves[: best.legal_plies])
        if best.legal_plies < flaw.plies:
            raise _refused(before, texts[best.legal_plies], best.dialect)
        if flaw.fault is Fault.UNREADABLE:
            raise _refused(before, flaw.text, best.dialect)
        raise RecordError(flaw.fault, flaw.text, before)
    if rivals:
        choices = zip(best.moves, *(line.moves for line in rivals), strict=True)
        ply, near = next((n, each) for n, each in enumerate(choices) if len(set(each)) > 1)
        before = replace(header, moves=best.moves[:ply])
        raise RecordError(Fault.AMBIGUOUS, texts[ply], before, tuple(dict.fromkeys(near)))
    return replace(header, moves=best.moves)


def fault_of(error: MoveError) -> Fault:
    return _FAULTS[type(error)]


def _refused(before: Record, text: str, dialect: Dialect) -> RecordError:
    board = before.board()
    error = refusal(board, text, meaning_of(text, board.turn, dialect))
    return RecordError(fault_of(error), text, before, error.near)


def _start(draft: RecordDraft) -> Board:
    if not draft.position:
        board = Board()
        board.turn = draft.first or RED
        return board
    board, stated = read_position(draft.position)
    board.turn = stated or draft.first or _first_mover(board, draft)
    if board.in_check(board.turn.other):
        raise RecordError(Fault.WAITING_SIDE_IN_CHECK, board.fen())
    return board


def _first_mover(board: Board, draft: RecordDraft) -> Side:
    """For a position that does not say who begins."""
    for side in Side:
        if board.in_check(side):
            return side
    if not draft.moves:
        return RED
    able = []
    for board.turn in Side:
        meanings = (meaning_of(draft.moves[0], board.turn, each) for each in draft.dialects)
        if any(meaning and legal_moves(board, meaning) for meaning in meanings):
            able.append(board.turn)
    return able[0] if len(able) == 1 else apparent_first(draft.moves)


def _lines(start_fen: str, dialect: Dialect, texts: list[str]) -> list[Interpretation]:
    """Every reading in a dialect. A move that fits two pieces is tried both ways."""
    lines: list[Interpretation] = []
    openings: list[tuple[Move, ...]] = [()]
    while openings:
        moves = list(openings.pop())
        board = Record(tuple(moves), start_fen).board()
        last: Move = board.generals[RED], board.generals[BLACK]
        for text in texts[len(moves) :]:
            mover = board.turn
            meaning = meaning_of(text, mover, dialect)
            fitting = possible_moves(board, meaning) if meaning else []
            if len(fitting) > 1:
                fitting = list(filterfalse(board.exposes_general, fitting))
                if len(fitting) > 1 and len(lines) + len(openings) >= _MOST_LINES:
                    return [Interpretation(dialect, tuple(moves), len(moves))]
                openings += [(*moves, other) for other in fitting[1:]]
            if not fitting:
                break
            move = fitting[0]
            board.push(move)
            # The general was safe two plies ago, and most moves are nowhere near it.
            if not SIGHT[board.generals[mover]].isdisjoint(last + move) and board.in_check(mover):
                board.pop()
                break
            moves.append(move)
            last = move
        endings = _fatal_endings(board, dialect, texts[len(moves) :]) or [()]
        lines += [Interpretation(dialect, (*moves, *each), len(moves)) for each in endings]
    return lines


def _fatal_endings(board: Board, dialect: Dialect, texts: list[str]) -> list[tuple[Move, ...]]:
    """Readings of the last moves as one that leaves the general attacked, and its capture."""
    if len(texts) not in (1, 2):
        return []
    endings: list[tuple[Move, ...]] = []
    for blunder in _possible(board, dialect, texts[0]):
        if len(texts) == 1:
            endings.append((blunder,))
            continue
        board.push(blunder)
        captures = _possible(board, dialect, texts[1])
        endings += [(blunder, move) for move in captures if board.cells[move[1]] in "Kk"]
        board.pop()
    return endings


def _possible(board: Board, dialect: Dialect, text: str) -> list[Move]:
    meaning = meaning_of(text, board.turn, dialect)
    return possible_moves(board, meaning) if meaning else []
