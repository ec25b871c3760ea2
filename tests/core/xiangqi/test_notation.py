import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.xiangqi.board import START_FEN, Board
from core.xiangqi.notation import (
    AmbiguousMoveError,
    ExposedGeneralError,
    IllegalMoveError,
    UnreadableMoveError,
    read_move,
    write_chinese,
    write_wxf,
)
from core.xiangqi.squares import SQUARES, from_iccs, iccs
from tests.core.xiangqi.records.reading import SOLDIERS, SOLDIERS_IN_FILE, random_game

TANDEMS = "3k5/9/2P6/2P6/2P6/7C1/9/7C1/9/4K4 w"
ADVISORS = "3ak4/9/3a5/9/9/9/9/9/9/5K3 b"
boards = st.builds(
    lambda *args: random_game(*args).board(),
    st.integers(0, 10**6),
    st.integers(0, 100),
    st.sampled_from([START_FEN, SOLDIERS, SOLDIERS_IN_FILE]),
)


@pytest.mark.parametrize(
    ("fen", "move", "spellings"),
    [
        (START_FEN, "h2e2", "炮二平五|C2=5|砲２平５|c2.5| 炮 二 平 五。|H2-E2|Che2|P2-5|`h2 e2`"),
        (START_FEN.replace("w", "b"), "h9g7", "马８进７|H8+7|傌八進七|n8+7|h10g8|Mã 8 tấn 7|Hg7"),
        (TANDEMS, "h4h3", "前炮退一|C+-1|+C-1|炮前退一|前炮二退一|Pt/1"),
        (TANDEMS, "h2e2", "后炮平五|C-=5|後炮平五|-C.5|Ps-5"),
        (TANDEMS, "c6b6", "中兵平八|27=8|二兵平八|中七平八|Pb.8|P==8|Bg-8"),
        (SOLDIERS, "g7f7", "二兵平四|P-=4|后三平四|23=4|-3.4"),
        (SOLDIERS, "c8c9", "三兵进一|17+1|前七进一|前兵七进一|+7+1|Pc+1"),
        (ADVISORS, "d9e8", "士４进５|A4+5|后士进5"),
    ],
)
def test_spellings_of_a_move(fen, move, spellings):
    board, spellings = Board(fen), spellings.split("|")
    assert {text: iccs(read_move(board, text)) for text in spellings} == dict.fromkeys(
        spellings, move
    )
    assert write_chinese(board, from_iccs(move)) == spellings[0]


def test_writes_traditional_characters_and_wxf():
    board, move = Board(), from_iccs("h0g2")
    assert write_chinese(board, move, traditional=True) == "馬二進三"
    assert write_wxf(board, move) == "H2+3"
    assert write_wxf(Board(TANDEMS), from_iccs("h4h3")) == "C+-1"
    assert write_wxf(Board(TANDEMS), from_iccs("c6b6")) == "27=8"


@pytest.mark.parametrize(
    ("fen", "text", "error", "offered"),
    [
        (START_FEN, "炮二瓶五", UnreadableMoveError, "h2e2"),
        (START_FEN, "马二进四", IllegalMoveError, "h0g2"),
        (START_FEN, "h3e3", IllegalMoveError, "h2e2"),  # never taken for ranks 1 to 10
        (START_FEN, "P3.1", IllegalMoveError, "g3g4"),
        (TANDEMS, "炮二平五", AmbiguousMoveError, "h4e4"),
        (TANDEMS, "帅五平六", ExposedGeneralError, "e0f0"),
    ],
)
def test_refusals_offer_near_moves(fen, text, error, offered):
    with pytest.raises(error) as caught:
        read_move(Board(fen), text)
    assert offered in map(iccs, caught.value.near)


@settings(max_examples=50)
@given(boards)
def test_every_legal_move_reads_back(board):
    for move in list(board.legal_moves()):
        for text in (write_chinese(board, move), write_wxf(board, move), iccs(move)):
            assert read_move(board, text) == move


@settings(max_examples=30)
@given(boards)
def test_can_reach_agrees_with_the_move_generator(board):
    for origin, _ in board.pieces(board.turn):
        reached = [target for target in SQUARES if board.can_reach((origin, target))]
        assert reached == sorted(board.targets(origin))
