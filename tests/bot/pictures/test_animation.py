from io import BytesIO

import pytest
from PIL import Image, ImageSequence

from bot.pictures.animation import draw_game
from bot.pictures.pieces import Marks
from bot.pictures.surface import Layout, paint
from bot.text.i18n import Language
from core.sides import RED, Result, Side
from core.xiangqi.record import Record
from core.xiangqi.squares import from_iccs


def game(moves, **more):
    return Record(tuple(map(from_iccs, moves.split())), **more)


@pytest.mark.parametrize("bottom", Side)
def test_each_frame_is_exactly_the_position_after_its_move(bottom):
    record = game("h2e2 h7e7 e2e6 d9e8 h0g2", red="甲", black="Bảo", result=Result.DRAW)
    look = Layout(64, bottom, Marks.WESTERN, Language.ENGLISH)
    gif = Image.open(BytesIO(draw_game(record, bottom=bottom, marks=Marks.WESTERN).data))
    durations = []
    for ply, frame in enumerate(ImageSequence.Iterator(gif)):
        board = frame.convert("RGB").crop((0, 44, gif.width, gif.height - 44))
        expected = paint(look, record.board(ply), record.moves[ply - 1] if ply else None)
        assert board.tobytes() == expected.convert("RGB").tobytes()
        durations.append(frame.info["duration"])
    assert durations == [1000] * 5 + [5000]


def test_a_game_without_moves_is_one_frame():
    assert Image.open(BytesIO(draw_game(Record()).data)).n_frames == 1


def test_a_game_may_end_with_the_general_taken():
    picture = draw_game(game("d9d8 d0d8", start_fen="3k5/9/9/9/9/9/9/9/9/3RK4 b"))
    assert Image.open(BytesIO(picture.data)).n_frames == 3
    assert "general has been taken" in picture.alt


def test_the_longest_game_fits_an_upload():
    picture = draw_game(game("b2b6 h7h3 b6b2 h3h7 " * 500), bottom=RED)
    assert len(picture.data) < 6_000_000
    assert "1000 moves" in picture.alt
