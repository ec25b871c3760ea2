import json

import pytest

from core.xiangqi.board import START_FEN

MATE = '[Red "甲"]\n[FEN "3k5/9/9/9/9/9/9/9/R8/4K4 w"]\n1. 车九平六 1-0\n'
ILLEGAL = '[Red "[bold]乙"]\n1. 炮二平五 马8进8\n'
PERPETUAL = "3k5/R8/9/9/9/9/9/9/9/5K3 w\n" + "a8a9 d9d8 a9a8 d8d9 " * 3


def judged(caipan, *args, **options):
    done = caipan("judge", "--json", *args, **options)
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]


def test_json_has_a_line_a_game_and_goes_on_after_a_refusal(caipan, tmp_path):
    (tmp_path / "two.pgn").write_bytes((ILLEGAL + MATE).encode("gb18030"))
    status, (illegal, mate, missing) = judged(caipan, "two.pgn", "missing.pgn")
    assert status == 1
    assert (illegal["start_fen"], illegal["moves"]) == (START_FEN, ["h2e2"])
    assert (illegal["error"]["ply"], illegal["error"]["text"]) == (2, "马8进8")
    assert illegal["error"]["message"].startswith("Move 1, Black:")
    assert (mate["file"], mate["red"], mate["moves"]) == ("two.pgn", "甲", ["a1d1"])
    assert mate["final_fen"].startswith("3k5/9/9/9/9/9/9/9/3R5/4K4 b")
    assert (mate["result"], mate["repetition"], mate["error"]) == ("1-0", None, None)
    assert (missing["file"], missing["error"]["kind"]) == ("missing.pgn", "cannot-open")


def test_a_repetition_is_ruled_on_but_ends_nothing(caipan):
    status, (game,) = judged(caipan, "-", "--rules", "wxf", stdin=PERPETUAL)
    assert (status, game["result"]) == (0, "*")
    assert game["repetition"]["verdict"] == "red-must-change"
    assert game["repetition"]["labels"] == ["check", "idle", "check", "idle"]


@pytest.mark.parametrize(
    ("language", "read", "refused"),
    [("en", "Red: 甲", "Move 1, Black:"), ("zh-Hant", "紅方：甲", "第1回合，黑方：")],
)
def test_people_get_sentences(caipan, language, read, refused):
    done = caipan("judge", "-", "--language", language, stdin=MATE + ILLEGAL)
    assert read in done.stdout
    assert refused in done.stderr
    assert done.returncode == 1


def test_a_wrong_call_exits_with_2(caipan):
    assert caipan("judge", "-", "--rules", "none").returncode == 2


def test_text_that_was_left_out_is_named(caipan):
    paste = "C2=5 H8+7 1787"
    assert judged(caipan, "-", stdin=paste)[1][0]["left_out"] == ["1787"]
    for command in ("judge", "convert"):
        done = caipan(command, "-", stdin=paste)
        assert (done.returncode, "I left out “1787”" in done.stderr) == (0, True)
