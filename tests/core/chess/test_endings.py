import pytest

from core.chess.endings import Course, Ending
from core.chess.records import read_game
from core.games import Effect, Finding
from core.sides import BLACK, RED, Result

DANCE = "Nf3 Nf6 Ng1 Ng8 "


def course(text):
    return Course(read_game(text)[0])


def quiet_for(plies, line):
    return course(f"6k1/8/6K1/8/8/8/P7/1R6 w - - {plies} 90 {line}")


@pytest.mark.parametrize(
    ("text", "ending", "result"),
    [
        ("f3 e5 g4 Qh4", Ending.CHECKMATE, Result.BLACK_WINS),
        ("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1 Qf7", Ending.STALEMATE, Result.DRAW),
        ("7k/8/8/8/8/8/r7/KB6 w - - 0 1 Kxa2", Ending.INSUFFICIENT_MATERIAL, Result.DRAW),
        (DANCE * 4, Ending.FIVEFOLD, Result.DRAW),
        (DANCE * 3, None, None),
    ],
)
def test_endings(text, ending, result):
    assert (course(text).ending, course(text).result) == (ending, result)


def test_seventy_five_moves_end_the_game_unless_the_last_is_mate():
    assert quiet_for(148, "Rb2").ending is None
    assert quiet_for(149, "Rb2").ending is Ending.SEVENTY_FIVE_MOVES
    assert quiet_for(149, "Rb8").result is Result.RED_WINS


def test_a_game_played_on_after_its_end_goes_to_a_referee():
    moves = read_game(f"{DANCE * 4} f3 e5 g4 Qh4")[0]
    assert (moves.by_board, moves.irregular) == (Result.DRAW, True)
    assert Course(moves).finding(RED, claims_limit=False).effect is Effect.NEEDS_REFEREE


@pytest.mark.parametrize("side", [RED, BLACK])
def test_either_player_claims_a_third_occurrence(side):
    found = course(DANCE * 2).finding(side, claims_limit=False)
    assert found == Finding(Effect.ENDS_GAME, 8, Result.DRAW)


def test_only_the_player_to_move_claims_on_the_next_move():
    game = course(f"{DANCE} Nf3 Nf6 Ng1")
    assert game.draw_claim(BLACK).move.uci() == "f6g8"
    assert game.finding(RED, claims_limit=False) is None


@pytest.mark.parametrize(
    "text",
    [
        "Nf3 Nf6 " + "Rg1 Rg8 Rh1 Rh8 " * 2,  # castling was possible the first time
        "e4 a6 e5 d5 " + DANCE * 2,  # and here en passant
    ],
)
def test_lost_rights_make_another_position(text):
    assert course(text).occurrences == 2


def test_a_double_step_that_cannot_be_taken_makes_no_difference():
    assert course(f"e4 e5 {DANCE * 2}").occurrences == 3


def test_fifty_moves():
    assert quiet_for(99, "Rb2").finding(RED, claims_limit=True).result is Result.DRAW
    assert quiet_for(98, "Rb2").finding(BLACK, claims_limit=True).result is Result.DRAW
    assert quiet_for(98, "Rb2").finding(RED, claims_limit=False) is None
    assert quiet_for(99, "a3 Kh8").finding(RED, claims_limit=True) == Finding(
        Effect.FALSE_CLAIM, 2, stretch=1
    )
