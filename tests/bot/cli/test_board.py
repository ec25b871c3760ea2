from PIL import Image

from bot.pictures.board import draw_board
from core.xiangqi.records import read_game

GAME = "1. 炮二平五 马８进７"


def test_each_game_gets_its_own_picture_and_a_bad_file_stops_nothing(caipan, tmp_path):
    (tmp_path / "other").mkdir()
    (tmp_path / "a.pgn").write_text(GAME, "utf-8")
    (tmp_path / "bad.pgn").write_text("1. 炮二平五 马８进５", "utf-8")
    (tmp_path / "other" / "a.txt").write_text("1. 相三进五", "utf-8")
    done = caipan("board", "a.pgn", "bad.pgn", "missing.pgn", "other/a.txt", "--out", "new/out")
    assert done.returncode == 1
    assert "bad.pgn" in done.stderr
    assert "missing.pgn" in done.stderr
    first, second = (tmp_path / line for line in done.stdout.splitlines())
    assert (first.name, second.name) == ("a.png", "a-2.png")
    record = read_game(GAME)
    assert first.read_bytes() == draw_board(record.board(), last_move=record.moves[-1]).data
    assert second.read_bytes() != first.read_bytes()


def test_a_game_from_standard_input_as_a_gif(caipan, tmp_path):
    options = "--gif", "--bottom", "black", "--marks", "western"
    assert caipan("board", "-", "--out", ".", *options, stdin=GAME).returncode == 0
    with Image.open(tmp_path / "game.gif") as gif:
        assert gif.n_frames == 3


def test_a_folder_that_cannot_be_made_is_a_wrong_call(caipan, tmp_path):
    (tmp_path / "a.pgn").write_text(GAME, "utf-8")
    done = caipan("board", "a.pgn", "--out", "a.pgn/out")
    assert done.returncode == 2
    assert "cannot be written" in done.stderr
