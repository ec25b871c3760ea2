import io
import pickle
import subprocess
import sys

import pytest
from PIL import Image, ImageChops

from bot.games import Look, UnusableError, WhyUnusable, kit_for
from bot.text.i18n import Language, speaking
from core.games import Effect, GameKind, Terms
from core.sides import BLACK, RED, Result

KIT = kit_for(GameKind.CHESS)
MATE = '[White "Ann"]\n[Black "Bob"]\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0'
DANCE = "Nf3 Nf6 Ng1 Ng8 "


def game(text):
    return KIT.read(text, Terms())


def test_only_a_chess_event_needs_the_extra():
    script = (
        "import sys; sys.modules['chess'] = sys.modules['resvg_py'] = None\n"
        "import importlib, bot.client, bot.games.gomoku, bot.games.other, bot.games.xiangqi\n"
        "for cog in bot.client.COGS: importlib.import_module(f'cogs.{cog}')"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_judging_a_record():
    moves, exhibit = pickle.loads(pickle.dumps(KIT.judge(MATE, Terms(), Look())))
    assert moves.by_board is moves.stated is Result.RED_WINS
    assert exhibit.lines == [
        "White: Ann",
        "Black: Bob",
        "7 moves were read.",
        "The record gives the result as: White wins.",
        "The game ends in checkmate.",
        "White wins the game.",
    ]
    assert exhibit.picture().alt.startswith("Black is checkmated. Last move: Qxf7#")


def test_swapped_colours_are_noticed():
    assert KIT.read(MATE, Terms(names={RED: ("bob",), BLACK: ("ann",)})).colours_swapped
    assert not KIT.read(MATE, Terms(names={RED: ("ann",), BLACK: ("bob",)})).colours_swapped


def test_a_refused_record_names_the_move_and_shows_the_board():
    with pytest.raises(UnusableError) as caught:
        game("1. d4 d5 2. Nf3 Nf6 3. Nd2")
    exhibit = pickle.loads(pickle.dumps(caught.value)).exhibit
    assert exhibit.lines[0] == (
        "Move 3, White: “Nd2” fits more than one move. It could be: Nbd2, Nfd2. "
        "Correct the record and try again."
    )
    assert "knight on b1, f3" in exhibit.picture().alt


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("good luck", WhyUnusable.NO_MOVES),
        ("Nd2", WhyUnusable.OTHER),
        ("Qh5", WhyUnusable.ILLEGAL_MOVE),
    ],
)
def test_a_typed_move_is_refused_by_its_kind(text, fault):
    with pytest.raises(UnusableError) as caught:
        KIT.read_move(game("d4 d5 Nf3 Nf6"), text)
    assert caught.value.fault is fault


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Nf3", "Nf3: White knight from g1 to f3."),
        ("e4 e5 Nf3 Nf6 Be2 Be7 a3 O-O", "O-O: Black castles kingside."),
        ("e4 a6 e5 d5 exd6", "exd6: White pawn from e5 to d6. It takes the pawn en passant."),
        (
            "r3k3/1P6/8/8/8/8/8/4K3 w - - 0 1 bxa8=Q",
            "bxa8=Q+: White pawn from b7 to a8. It takes the rook. It becomes a queen. Check.",
        ),
    ],
)
def test_spoken_moves(text, said):
    assert KIT.say(game(text)) == said


def test_chinese_names_the_colours_and_pieces():
    with speaking(Language.TRADITIONAL):
        assert KIT.say(game("Nf3")) == "Nf3：白方馬從g1走到f3。"


def test_a_position_in_words():
    moves = game("4k3/8/8/8/8/8/P3P3/R3K2R b - - 0 1")
    white = "White's pieces: king on e1; rook on a1, h1; pawn on a2, e2."
    assert KIT.describe(moves) == ["Black to move.", white, "Black's pieces: king on e8."]
    assert KIT.describe_part(moves, RED, BLACK) == [white]
    assert KIT.describe_part(moves, ("file", "E"), BLACK) == [
        "File e: Black king on e8, White pawn on e2, White king on e1."
    ]
    assert KIT.describe_part(moves, ("rank", "５"), RED) == ["Rank 5: no pieces."]
    for part in (("file", "ab"), ("file", ""), ("rank", "9")):
        with pytest.raises(UnusableError):
            KIT.describe_part(moves, part, RED)


def test_claims():
    early = KIT.claim(game(DANCE), Terms(), RED, None, limit=False)
    assert early.finding is None
    assert "has come up 2 times" in early.exhibit.lines[1]
    assert "96 more moves" in early.exhibit.lines[2]
    assert not KIT.may_claim(game(DANCE), Terms())

    moves = game(f"{DANCE} Nf3 Nf6 Ng1")
    due = KIT.claim(moves, Terms(), BLACK, None, limit=False)
    assert KIT.may_claim(moves, Terms())
    assert KIT.result(moves, Terms()) is None
    assert (due.finding.effect, due.finding.result) == (Effect.ENDS_GAME, Result.DRAW)
    assert due.exhibit.lines[0].startswith("Black's Ng8 brings the same position up a third time")


def test_the_menu_holds_every_move_within_discords_limit():
    moves = game("k7/8/8/8/3Q4/8/8/7K w - - 0 1")
    menu = KIT.menu(moves)
    assert {title: len(group) for title, group in menu.items()} == {
        "king on h1": 3,
        "queen on d4": 25,
        "queen on d4 (2)": 2,
    }
    assert all(KIT.read_move(moves, move) == move for group in menu.values() for move in group)


def picture(moves, bottom=RED):
    return Image.open(io.BytesIO(KIT.draw(moves, Look(bottom)).data)).convert("RGB")


@pytest.mark.parametrize(("bottom", "column", "row"), [(RED, 1, 6), (BLACK, 6, 1)])
def test_each_piece_has_its_own_shape_on_its_own_square(bottom, column, row):
    empty = picture(game("4k3/8/8/8/8/8/8/7K w - - 0 1"), bottom)
    drawn = [picture(game(f"4k3/8/8/8/8/8/1{each}6/7K w - - 0 1"), bottom) for each in "QRBNPqrbnp"]
    assert empty.width >= 750
    assert len({image.tobytes() for image in drawn}) == len(drawn)
    for image in drawn:
        box = ImageChops.difference(empty, image).getbbox()
        assert [(edge - 44) // 96 for edge in box] == [column, row] * 2
