"""Seeded legal games for the demo, and the ways in which players write them down."""

import re
from collections.abc import Iterator, Sequence
from random import Random

from bot.rehearsal.demo.engine import choose, lead
from core.sides import BLACK, RED, Result, Side
from core.xiangqi.board import EMPTY, Board
from core.xiangqi.notation import read_move
from core.xiangqi.record import Record
from core.xiangqi.records import Format, write_record
from core.xiangqi.squares import Move, Square, from_iccs

_OPENINGS = (
    "炮二平五 马8进7 马二进三 车9平8 车一平二 马2进3 兵七进一 卒7进1 车二进六 炮8平9",
    "炮二平五 马8进7 马二进三 车9平8 车一平二 马2进3 兵三进一 卒3进1 马八进九 卒1进1",
    "炮二平五 炮8平5 马二进三 马8进7 车一平二 车9进1 马八进七 车9平4 兵三进一 马2进3",
    "炮二平五 马2进3 马二进三 炮8平6 车一平二 马8进7 兵三进一 卒3进1 马八进九 象7进5",
    "兵七进一 炮2平3 炮二平五 象3进5 马二进三 车9进1 马八进七 车9平2 车一平二 马8进9",
    "兵七进一 卒7进1 马八进七 马8进7 相三进五 象3进5 马二进四 马2进3 车九进一 车9进1",
    "相三进五 炮8平4 马二进三 马8进7 车一平二 卒7进1 兵七进一 马2进1 马八进七 车9平8",
    "炮二平六 马8进7 马二进三 车9平8 兵三进一 卒3进1 马八进九 马2进3 相七进五 象3进5",
    "马八进七 卒3进1 兵三进一 马2进3 马二进三 车1进1 车九进一 象7进5 相三进五 马8进7",
)
_IRON_PAWN_OPENING = "兵一进一 卒9进1 炮二平五 马8进7 马二进三 车9平8 车一平二 马2进3"
# The horse sacrifice that mates in thirteen, from the manual 橘中秘 of 1632.
MINIATURE = (
    "炮二平五 炮8平5 马二进三 马8进7 车一进一 车9平8 车一平六 车8进6 车六进七 马2进1 车九进一 "
    "炮2进7 炮八进五 马7退8 炮五进四 士6进5 车九平六 将5平6 前车进一 士5退4 车六平四 炮5平6 "
    "车四进六 将6平5 炮八平五"
)

_UNRATED = 1500
_HOPELESS = 85  # about a chariot
_LEVEL = 25
_SHORTEST = 40  # plies before anyone resigns
_LONG = 70  # before a level game is drawn
_LONGEST = 140  # before a small lead is given up as a draw


def read_moves(text: str) -> list[Move]:
    board, moves = Board(), []
    for word in text.split():
        moves.append(read_move(board, word))
        board.push(moves[-1])
    return moves


def play_game(rng: Random, ratings: Sequence[int | None]) -> Record:
    """A game that ends in mate, in resignation when far behind, or drawn with level material."""
    leads = []
    for board, moves in _positions(rng, ratings):
        leads.append(lead(board))
        settled = leads[-4:]
        if len(moves) >= _SHORTEST and all(
            each * (-1 if board.turn is RED else 1) >= _HOPELESS for each in settled
        ):
            break
        level = max(map(abs, settled)) <= _LEVEL or len(moves) >= _LONGEST
        if len(moves) >= _LONG and level and not board.in_check():
            return Record(tuple(moves), result=Result.DRAW)
    return Record(tuple(moves), result=Result.win_for(board.turn.other))


def perpetual_check(rng: Random, checker: Side) -> Record:
    """A game in which a side that is behind has just checked through one cycle three times."""
    while True:
        for board, moves in _positions(rng, (None, None)):
            if len(moves) > _LONG:
                break
            behind = lead(board) < 0 if checker is RED else lead(board) > 0
            if board.turn is checker and behind and (cycle := _checking_cycle(board)):
                return Record((*moves, *cycle * 3, cycle[0]))


def iron_pawn_breach(rng: Random) -> Record:
    """An iron-pawn game that goes well until Red forgets, and takes the soldier."""
    capture = from_iccs("i4i5")
    while True:
        for board, moves in _positions(rng, (None, None), _IRON_PAWN_OPENING, frozenset(capture)):
            if len(moves) >= _SHORTEST and board.is_legal(capture):
                return Record((*moves, capture), result=Result.BLACK_WINS)


def _positions(
    rng: Random,
    ratings: Sequence[int | None],
    opening: str = "",
    spared: frozenset[Square] = frozenset(),
) -> Iterator[tuple[Board, list[Move]]]:
    """The game after each ply, until someone has no move. Weaker players overlook more."""
    haste = {
        side: (2350 - (rating or _UNRATED)) / 4000
        for side, rating in zip((RED, BLACK), ratings, strict=True)
    }
    book = iter(read_moves(opening or rng.choice(_OPENINGS)))
    board, moves, seen = Board(), [], set[str]()
    while move := next(book, None) or choose(board, rng, haste[board.turn], seen, spared):
        board.push(move)
        moves.append(move)
        seen.add(board.key())
        yield board, moves


def _checking_cycle(board: Board, line: tuple[Move, ...] = ()) -> tuple[Move, ...]:
    """Check, a reply, and the same two pieces back again with another check; or nothing."""
    if len(line) == 4:
        return line
    choices = list(board.legal_moves()) if len(line) < 2 else [line[-2][::-1]]
    for move in choices:
        if board.cells[move[1]] == EMPTY and board.is_legal(move):
            board.push(move)
            goes_on = len(line) % 2 or board.in_check()
            cycle = _checking_cycle(board, (*line, move)) if goes_on else ()
            board.pop()
            if cycle:
                return cycle
    return ()


def move_list(record: Record, notation: Format) -> str:
    """The numbered moves alone, as people paste them."""
    rounds = write_record(record, notation).partition("\n\n")[2].splitlines()[:-1]
    return "\n".join("  ".join(rounds[at : at + 3]) for at in range(0, len(rounds), 3))


def with_a_slip(record: Record) -> tuple[str, str]:
    """A paste in which Red's last horse move goes straight ahead, and that move's text."""
    paste = move_list(record, Format.CHINESE)
    *_, found = re.finditer("马([一二三四五六七八九])[进退].", paste)
    slip = f"马{found[1]}进{found[1]}"
    return paste[: found.start()] + slip + paste[found.end() :], slip
