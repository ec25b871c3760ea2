import pytest

from bot.text.i18n import Language, speaking
from bot.text.positions import describe_file, describe_position, describe_rank, describe_side
from core.sides import BLACK, RED
from core.xiangqi.board import Board

ENDING = Board("3k5/4a4/9/9/9/2P6/9/4C4/9/R3K3R w")


def test_a_position_in_english():
    assert describe_position(ENDING) == [
        "Red to move.",
        "Red's pieces: general on e0; chariot on a0, i0; cannon on e2; soldier on c4.",
        "Black's pieces: general on d9; advisor on e8.",
    ]


def test_in_chinese_every_point_is_counted_from_the_one_side_that_is_named():
    with speaking(Language.SIMPLIFIED):
        assert describe_position(ENDING) == [
            "轮到红方走棋。",
            "路和线都从红方这边数。",
            "红方棋子：帅在五路一线；车在九路一线、一路一线；炮在五路三线；兵在七路五线。",
            "黑方棋子：将在六路十线；士在五路九线。",
        ]
        assert describe_position(ENDING, BLACK)[2].startswith("红方棋子：帅在5路10线")
    with speaking(Language.TRADITIONAL):
        assert describe_side(ENDING, BLACK) == [
            "路和線都從黑方這邊數。",
            "黑方棋子：將在4路1線；士在5路2線。",
        ]


@pytest.mark.parametrize(
    ("fen", "state"),
    [
        ("3k5/9/9/9/9/9/9/9/9/3R1K3 b", "Black to move, and in check."),
        ("3k5/9/9/9/9/9/9/9/9/3RK4 b", "Black is checkmated."),
        ("3k5/R8/9/9/9/9/9/9/9/4K4 b", "Black has no legal move, and loses by stalemate."),
        ("3k5/9/9/9/9/9/9/9/9/3RK4 w", "Red to move. Black's general can be taken."),
    ],
)
def test_the_first_line_says_how_the_game_stands(fen, state):
    assert describe_position(Board(fen))[0] == state


def test_a_file_and_a_rank_are_read_from_the_viewers_side():
    assert describe_file(ENDING, 4, RED) == [
        "File e: Red general on e0, Red cannon on e2, Black advisor on e8."
    ]
    assert describe_rank(ENDING, 5) == ["Rank 5: no pieces."]
    with speaking(Language.SIMPLIFIED):
        assert describe_file(ENDING, 2, BLACK) == [
            "路和线都从黑方这边数。",
            "3路：红方兵在3路6线。",
        ]
        assert describe_rank(ENDING, 0, BLACK)[1:] == [
            "10线：红方车在9路10线、红方帅在5路10线、红方车在1路10线。"
        ]
