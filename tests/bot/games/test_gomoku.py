import io

import pytest
from PIL import Image

from bot.games import Look, UnusableError, WhyUnusable, kit_for
from bot.pictures.palette import BLUE, FLAME, INK, IVORY
from bot.pictures.stones import Grid
from core.games import Effect, GameKind, Terms
from core.gomoku.points import Point
from core.sides import BLACK, RED, Result

KIT = kit_for(GameKind.GOMOKU)
WON = "h8 a1 i9 a2 j10 a3 k11 a4 g7"


def game(text):
    return KIT.read(text, Terms())


def test_a_live_game():
    moves = KIT.opening(Terms())
    for typed in WON.upper().split():
        assert KIT.result(moves, Terms()) is None
        assert sum(map(len, KIT.menu(moves).values())) == 225 - len(moves.plies)
        moves = moves.then(KIT.read_move(moves, typed))
    assert KIT.result(moves, Terms()) is Result.RED_WINS
    assert KIT.say(moves) == "Black plays g7. Five in a row."
    assert KIT.menu(moves) == {}


@pytest.mark.parametrize(
    ("text", "fault", "words"),
    [
        ("h8", WhyUnusable.ILLEGAL_MOVE, "There is already a stone on “h8”."),
        ("p1", WhyUnusable.OTHER, "“p1” is off the board, which runs from a1 to o15."),
        ("hello", WhyUnusable.NO_MOVES, "such as h8"),
    ],
)
def test_a_refused_move(text, fault, words):
    with pytest.raises(UnusableError) as caught:
        KIT.read_move(game("h8"), text)
    assert caught.value.fault is fault
    assert words in caught.value.exhibit.lines[0]


def test_black_is_the_first_player():
    record = f'[Black "Ann"] [White "Bob"] {WON} 1-0'
    moves, exhibit = KIT.judge(record, Terms(), Look())
    assert exhibit.lines[0] == "Black: Ann"
    assert exhibit.lines[-3:] == [
        "The record gives the result as: Black wins.",
        "Black has five in a row, from g7 to k11.",
        "Black wins the game.",
    ]
    assert game(KIT.write(moves)[1]) == moves
    assert KIT.read(record, Terms(names={RED: ("Bob",), BLACK: ("Ann",)})).colours_swapped


def test_a_refused_record_counts_single_stones():
    with pytest.raises(UnusableError) as caught:
        game("h8 i9 h9 h8")
    assert caught.value.exhibit.lines[0].startswith("Move 4, White: There is already a stone")


def test_only_a_finished_game_can_be_claimed():
    assert KIT.claim(game("h8"), Terms(), RED, None, limit=True).finding is None
    finding = KIT.claim(game(WON), Terms(), BLACK, None, limit=False).finding
    assert (finding.effect, finding.result) == (Effect.ENDS_GAME, Result.RED_WINS)


def test_a_position_in_words():
    moves = game("h10 h9 h8")
    assert KIT.describe(moves) == [
        "White to move.",
        "Black's stones: h8, h10.",
        "White's stones: h9.",
    ]
    assert KIT.describe_part(moves, ("file", "h"), RED) == [
        "File h: Black on h8, White on h9, Black on h10."
    ]
    assert KIT.describe_part(moves, ("rank", "15"), RED) == ["Rank 15: no stones."]


@pytest.mark.parametrize(
    ("text", "colour"), [("h8 a1", INK), ("a1 h8 a2", IVORY), ("h8", BLUE), (WON, FLAME)]
)
def test_the_picture_shows_stones_and_a_five(text, colour):
    image = Image.open(io.BytesIO(KIT.draw(game(text), Look()).data)).convert("RGB")
    assert image.width >= 750
    assert image.getpixel(Grid(15, 15, game=True).centre(Point.named("h8"))) == colour
