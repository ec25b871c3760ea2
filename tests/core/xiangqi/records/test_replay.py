import pickle

import pytest

from core.xiangqi.board import START_FEN
from core.xiangqi.records import MAX_GAME_BYTES, MAX_PLIES, Fault, read_game, read_games
from core.xiangqi.squares import iccs
from tests.core.xiangqi.records.reading import moves_of, read, refusal

TWO_CHARIOTS = "3k5/9/9/9/R8/9/9/R8/9/4K4 w"
PINNED = "4k4/9/9/4r4/9/9/4R4/9/9/4K4 w"
FACING = "3k5/9/9/9/9/9/9/9/9/4K4 w"


def test_the_rest_of_the_game_settles_a_move_that_fits_two_pieces():
    assert read(f"{TWO_CHARIOTS}\n车九平八 将4进1 车八退五") == "a5b5 d9d8 b5b0"
    assert read(f"{TWO_CHARIOTS}\n车九平八 将4进1 车八进七") == "a2b2 d9d8 b2b9"


def test_a_move_that_stays_open_is_refused_with_its_readings():
    error = refusal(f"{TWO_CHARIOTS}\n车九平八 将4进1")
    assert (error.fault, error.ply) == (Fault.AMBIGUOUS, 1)
    assert sorted(map(iccs, error.near)) == ["a2b2", "a5b5"]


def test_endless_open_moves_are_refused_rather_than_searched():
    moves = "车九平八 将4进1 车八平九 将4退1 " * 400
    assert refusal(f"{TWO_CHARIOTS}\n{moves}").fault is Fault.AMBIGUOUS


def test_a_record_may_end_with_the_general_left_attacked_or_taken():
    assert read(f"{PINNED}\n车五平四") == "e3f3"
    assert read(f"{PINNED}\n车五平四 车5进6") == "e3f3 e6e0"
    assert read(f"{FACING}\n帅五平六 将4进9") == "e0d0 d9d0"


@pytest.mark.parametrize("moves", ["车五平四 车5进1", "车五平四 车5进6 车四进一", "车五平四 oops"])
def test_leaving_the_general_attacked_is_illegal_if_the_game_goes_on(moves):
    error = refusal(f"{PINNED}\n{moves}")
    assert (error.fault, error.ply) == (Fault.EXPOSES_GENERAL, 1)


def test_a_check_must_be_answered():
    error = refusal("3k5/9/9/9/9/9/9/9/p8/1R2K4 w\nb0b9 a1a0 e0e1")
    assert (error.fault, error.ply) == (Fault.EXPOSES_GENERAL, 2)


def test_a_legal_reading_wins_over_one_that_exposes_the_general():
    assert read("3k5/9/9/9/4R4/9/4r4/9/4R4/4K4 w\n车五平四") == "e5f5"


def test_an_error_crosses_processes_with_the_game_before_it():
    error = pickle.loads(pickle.dumps(refusal("红方：甲\n炮二平五 马8进7 马二进四")))
    assert (error.ply, moves_of(error.before), error.before.red) == (3, "h2e2 h9g7", "甲")
    assert "h0g2" in map(iccs, error.near)


@pytest.mark.parametrize(
    "text",
    [
        '[FEN "3k5/r8/9/9/9/9/9/9/R8/4K4 b - - 0 1"]\n1. 车1平2\n2. 车九平八',
        '[FEN "3k5/r8/9/9/9/9/9/9/R8/4K4"]\n1. ... R1=2 2. R9=8',
        "3k5/r8/9/9/9/9/9/9/R8/4K4\na8b8 a1b1",
        "FEN ：3k5/r8/9/9/9/9/9/9/R8/4K4 b\n1. 车1平2 车九平八",
        "FEN 3k5/r8/9/9/9/9/9/9/R8/4K4 b\nSTART{ 1. R1.2 2. R9.8 }END",
        '[FEN "3k5/r8/9/9/9/9/9/9/R8/4K4 b - - 0 30 moves a8b8 a1b1"]',
    ],
)
def test_black_may_begin(text):
    record = read_game(text)
    assert record.start_fen == "3k5/r8/9/9/9/9/9/9/R8/4K4 b - - 0 1"
    assert moves_of(record) == "a8b8 a1b1"


def test_each_bare_fen_is_a_record_without_moves():
    games = read_games(f"{START_FEN}\n{FACING} 0 1\n")
    assert [(game.start_fen, game.moves) for game in games] == [
        (START_FEN, ()),
        (f"{FACING} - - 0 1", ()),
    ]


@pytest.mark.parametrize(
    ("fen", "fault"),
    [
        ("3k5/9/9/9/9/9/9/9/4K4 w", Fault.BAD_POSITION),
        ("3k6/9/9/9/9/9/9/9/9/4K4 w", Fault.BAD_POSITION),
        ("9/9/9/9/9/9/9/9/9/4K4 w", Fault.BAD_POSITION),
        ("3k5/9/9/9/9/9/9/9/9/3QK4 w", Fault.BAD_POSITION),
        ("4K4/9/9/9/9/9/9/9/9/3k5 w", Fault.MISPLACED_PIECE),
        ("3k5/9/9/9/9/9/9/9/9/B3K4 w", Fault.MISPLACED_PIECE),
        ("3k5/9/9/9/9/9/9/9/3A5/4K4 w", Fault.MISPLACED_PIECE),
        ("3k5/9/9/9/9/9/9/9/9/RRR1K4 w", Fault.TOO_MANY_PIECES),
        ("3k5/9/9/9/9/9/9/9/9/3RK4 w", Fault.WAITING_SIDE_IN_CHECK),
        ("4k4/9/9/9/9/9/9/9/9/4K4", Fault.WAITING_SIDE_IN_CHECK),
    ],
)
def test_an_impossible_start_is_refused(fen, fault):
    assert refusal(f"{fen}\n帅五进一").fault is fault


def test_limits():
    longest = "b0c2 b9c7 c2b0 c7b9 " * (MAX_PLIES // 4)
    assert len(read_game(longest).moves) == MAX_PLIES
    assert refusal(longest + "b0c2").fault is Fault.TOO_LONG
    assert refusal(b" " * (MAX_GAME_BYTES + 1)).fault is Fault.TOO_LARGE


def test_a_picture_or_an_unknown_file_is_named_as_such():
    assert refusal(b"\x89PNG\r\n\x1a\n" + bytes(40)).fault is Fault.ONLY_A_PICTURE
    assert refusal(bytes(range(255, 0, -1)) * 9).fault is Fault.UNKNOWN_FILE


@pytest.mark.parametrize("junk", ["a", "a/", "红:\n", "1.", "word\n", "{", ";h2e2\n"])
def test_junk_is_refused_once_it_is_longer_than_any_game(junk):
    assert refusal(junk * 150_000).fault is Fault.TOO_MUCH_TEXT


def test_comments_and_other_games_do_not_count_as_a_games_text():
    assert read(f"h2e2 {{{'talk ' * 100_000}}} h9g7") == "h2e2 h9g7"
    games = read_games(f"1. h2e2 {' ' * 5_000} h9g7\n" * 120)
    assert list(map(moves_of, games)) == ["h2e2 h9g7"] * 120
