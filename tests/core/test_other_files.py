"""Records and rosters in other programs' formats."""

import pytest

from core.chess import records as chess
from core.exchange.roster import RosterError, RosterProblem, Row, read_roster
from core.exchange.sheets import csv_bytes, xlsx_bytes
from core.gomoku import records as gomoku
from core.movetext import Flaw, FlawError
from core.text import normalised, unescaped
from core.xiangqi.records import Fault, RecordError, read_game
from core.xiangqi.squares import iccs

START = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR"
AFTER = "rnbakabnr/9/1c5c1/p1p1p3p/6p2/2P6/P3P1P1P/1C5C1/9/RNBAKABNR"
POINTS = "".join("*" * int(c) if c.isdigit() else c for c in START.replace("/", ""))
CHE = "1 2 30 32 1 3 6 4 6 0 1 0 12 32 0 6 2 5 2 0 2 0"


@pytest.mark.parametrize(
    "data",
    [
        "(;GM[7]C[a \\] b];W[cgcf](;B[gdge])(;B[adae]))",
        f'[pfchessrecord]<!--<n version="2" m="{START} w"><n m="c3c4"><n m="g6g5"/></n></n>-->',
        f"[DHJHtmlXQ_31]{POINTS}[/DHJHtmlXQ_31][DHJHtmlXQ_34]2324\n6665[/DHJHtmlXQ_34]",
        CHE,
        bytes([1, 30, 32, 6, 6, 3, 4, 0, 12, 32, 2, 2, 6, 5, 0]),
        "1. c6c5 g3g4",
        "c3 → c4 g6->g5",
        f"c3c4 g6g5\n{AFTER} w",
        f"c3c4 g6g5\n{START} w",
    ],
)
def test_xiangqi(data):
    assert list(map(iccs, read_game(data).moves)) == ["c3c4", "g6g5"]


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        ("(;GM[7]SU[MiniXiangqi];W[cgcf])", Fault.OTHER_GAME),
        ("(;GM[7];W[cgcf];B[gd", Fault.DAMAGED_FILE),
        ('<n version="2"><n m="c3c4">', Fault.DAMAGED_FILE),
        ("[DHJHtmlXQ_34]2324", Fault.CUT_SHORT),
        (CHE[:28], Fault.CUT_SHORT),
        ("h9g7 h0g2 i9h9", Fault.ILLEGAL),  # the first move is lost
        (f'[FEN "{START} w"] h9g7 h0g2 i9h9', Fault.ILLEGAL),
    ],
)
def test_xiangqi_refused(data, fault):
    with pytest.raises(RecordError) as caught:
        read_game(data)
    assert caught.value.fault is fault


def test_a_diagram_with_the_wrong_side_to_move_is_flagged():
    record = read_game('[FEN "3k5/r8/9/9/9/9/9/9/8R/4K4 w"] a8a7 i1i2')
    assert (record.turn_corrected, record.start_fen.split()[1]) == (True, "b")


@pytest.mark.parametrize(
    "text",
    ["1. d4 d5 2. c4 ; e6\n*", "1. d4; or {e4\nd5 2. c4", "1. d4 d5; 2. c4", "d4; d5; c4"],
)
def test_a_semicolon_in_chess(text):
    assert chess.read_game(text)[0].line == "d2d4 d7d5 c2c4"


def test_a_move_after_a_last_semicolon_is_not_guessed_at():
    with pytest.raises(FlawError, match="AFTER_A_SEMICOLON"):
        chess.read_game("1. d4 d5 2. c4 ; e6")


@pytest.mark.parametrize(
    "text",
    [
        "(;GM[4]C[］];B[hh];W[bc];B[])",
        "Piskvorky 15x15, 11:11, 0\r\n8,8,10\r\n2,3,0\r\none.exe\r\n-1\r\n",
        '<games><game id="1" bresult="0.5"><move>h8 b13</move></game></games>',
    ],
)
def test_gomoku(text):
    assert gomoku.read_game(text)[0].line == "h8 b13"


@pytest.mark.parametrize(
    ("text", "flaw"),
    [
        ("(;GM[4]SZ[19];B[hh])", Flaw.OTHER_BOARD),
        ("(;GM[4]AB[aa];W[hh])", Flaw.NOT_IN_TURNS),
        ("(;GM[4];B[hh];B[hi])", Flaw.OUT_OF_TURN),
        ("Piskvorky 20x20, 11:11, 0\n8,8,0", Flaw.OTHER_BOARD),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n9;9\n7,7,0", Flaw.UNREADABLE),
        ("<game><move>h8</move></game>" * 2, Flaw.SEVERAL_GAMES),
    ],
)
def test_gomoku_refused(text, flaw):
    with pytest.raises(FlawError) as caught:
        gomoku.read_game(text)
    assert caught.value.flaw is flaw


@pytest.mark.parametrize("write", [csv_bytes, xlsx_bytes])
def test_a_roster_keeps_surnames_and_names_what_it_does_not_use(write):
    header = ["Last name", "First name", "FED", "Club", "Rtg", "Paid"]
    rows = [["Cup"], header, ["Roe", "=Jo", "X", "East", 1500, "yes"], ["王", "小二"]]
    roster = read_roster(write(rows))
    assert roster == [Row("=Jo Roe", "East", rating=1500), Row("王小二")]
    assert roster.unused == ("FED", "Paid")


@pytest.mark.parametrize(
    ("data", "problem", "line"),
    [
        (b'name,club\nJo,A\n"Mo,B\nVi,C\n', RosterProblem.OPEN_QUOTE, 3),
        (b'name,club\n"Mo,B\n"Vi",C\nJo,A\n', RosterProblem.OPEN_QUOTE, 2),
        (xlsx_bytes([["name", "discord"], ["Jo", 123456789012345678]]), RosterProblem.BAD_ID, 2),
        (xlsx_bytes([["name"], ["Jo"]])[:-40], RosterProblem.NOT_CSV, 0),
    ],
    ids=["quote", "two quotes", "rounded id", "cut"],
)
def test_a_roster_refused(data, problem, line):
    with pytest.raises(RosterError) as caught:
        read_roster(data)
    assert (caught.value.problem, caught.value.line) == (problem, line)


def test_long_text_is_normalised_whole():
    assert normalised("NFC", "Nguye\u0302\u0303n " * 200) == "Nguyễn " * 200


def test_an_endless_entity():
    assert unescaped(f"&lt;&#{'9' * 5000}") == "<\ufffd"
