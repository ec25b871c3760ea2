from itertools import chain, product, zip_longest

import pytest

from core.gomoku.board import Board
from core.gomoku.points import Point
from core.gomoku.records import read_game, write_game
from core.movetext import Flaw, FlawError
from core.sides import Result

LINE = "h8 i9 h1 j10 a12 o15"
ELSEWHERE = "a1 c1 e1 g1 i1 k1"


def alternating(black, white):
    return " ".join(filter(None, chain(*zip_longest(black.split(), white.split()))))


@pytest.mark.parametrize(
    "text",
    [
        LINE,
        LINE.upper(),
        LINE.replace(" ", ""),
        LINE.replace(" ", "\n"),
        LINE.replace(" ", ","),
        LINE.replace(" ", "、"),
        LINE.replace(" ", "-"),
        LINE.replace(" ", " -> "),
        LINE.replace(" ", "→"),
        "1. h8 2. i9 3. h1 4. j10 5. a12 6. o15",
        "1.h82.i93.h14.j105.a126.o15",
        "1. h8 i9 2. h1 j10 3. a12 o15",
        "1.h8i92.h1j103.a12o15",
        "1.h8i9 2.h1j10 3.a12o15",
        "1 H8 2 I9 3 H1 4 J10 5 A12 6 O15",
        "黑H8 白I9 黑H1 白J10 黑A12 白O15",
        "1. Black h8 2. White i9 3. Black h1 4. White j10 5. Black a12 6. White o15",
        "ｈ８　ｉ９ h1 j10 a12 o15",
        f'[Black "x1y2"]\n[White "bob"]\n{LINE} 1-0',
        f"Ann against Bob\n{LINE}\nBlack resigned",
        f"Round 3\n{LINE}",
        f"第3轮\n{LINE}\n黑胜",
        LINE.encode("utf-16"),
    ],
)
def test_a_record_as_people_write_it(text):
    assert read_game(text)[0].line == LINE


@pytest.mark.parametrize(
    ("text", "flaw", "word"),
    [
        ("h8 i9 h8", Flaw.OCCUPIED, "h8"),
        ("h8 p9", Flaw.OFF_THE_BOARD, "p9"),
        ("h8i16", Flaw.OFF_THE_BOARD, "i16"),
        ("h8 i0", Flaw.OFF_THE_BOARD, "i0"),
        ("h8 ii9 j10", Flaw.UNREADABLE, "ii9"),
        ("h8 i9 j", Flaw.UNREADABLE, "j"),
        ("h8 i9 10", Flaw.UNREADABLE, "10"),
        ("h8 i9 10 j11", Flaw.MISNUMBERED, "10"),
        ("1. h8 2. i9 4. j10", Flaw.MISNUMBERED, "4"),
        ("黑H8 黑I9", Flaw.OUT_OF_TURN, "i9"),
        (alternating("h4 h5 h6 h7 h8", "a1 c1 e1 g1 i1"), Flaw.AFTER_THE_END, "i1"),
        ("good game", Flaw.NO_MOVES, ""),
        ("h8 (i9) h9 (i10)", Flaw.IN_BRACKETS, "(i9)"),
        ("h8 i9 10\n", Flaw.UNREADABLE, "10"),
    ],
)
def test_a_bad_record_is_refused(text, flaw, word):
    with pytest.raises(FlawError) as caught:
        read_game(text)
    assert (caught.value.flaw, caught.value.text) == (flaw, word)


@pytest.mark.parametrize(
    "stones",
    [
        "k15 l15 m15 n15 o15",
        "o1 o2 o5 o4 o3",
        "d4 e5 f6 g7 c3",
        "a15 b14 c13 d12 e11",
        "c8 d8 e8 g8 h8 f8",  # six win too
    ],
)
def test_five_or_more_win(stones):
    others = " ".join(ELSEWHERE.split()[: len(stones.split()) - 1])
    moves = read_game(alternating(stones, others))[0]
    assert moves.by_board is Result.RED_WINS
    assert sorted(map(str, Board(moves).five)) == sorted(stones.split())
    assert read_game(f"m3 {alternating(stones, others)}")[0].by_board is Result.BLACK_WINS


@pytest.mark.parametrize("stones", ["h8 h9 h10 h11 h13", "m3 n3 o3 a4 b4"])
def test_a_gap_or_an_edge_breaks_a_line(stones):
    assert read_game(alternating(stones, "a1 c1 e1 g1"))[0].by_board is None


def test_a_full_board_is_a_draw():
    sides = [], []
    for column, row in product(range(15), repeat=2):
        sides[(column // 2 + row) % 2].append(str(Point(column, row)))
    moves = read_game(alternating(*map(" ".join, sides)))[0]
    assert (len(moves.plies), moves.by_board) == (225, Result.DRAW)
    again = read_game(write_game(moves))[0]
    assert (again.line, again.stated) == (moves.line, Result.DRAW)
    assert read_game(write_game(moves).replace(" ", "").removesuffix("1/2-1/2\n"))[0] == moves
