import pytest

from bot.rehearsal import File
from core.gomoku.puzzle import Puzzle

SOLVED = "a1 c2 e3 b4 d5"


async def test_the_solution_comes_in_words_and_as_a_picture(club):
    replies = await club.type("ann", "puzzle 7 8")
    assert "11 stones" in replies.text
    assert "In rows 2, 7, take a, f." in replies.text
    assert replies[0].files[0].alt.startswith("Crosses mark the stones taken.")


async def test_the_largest_board_fits_one_message(club):
    replies = await club.type("ann", "puzzle 50 50", where="dm")
    assert len(replies) == 1
    assert "500 stones" in replies.text


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"puzzle 5 5 {SOLVED}", "Solved!"),
        (f"puzzle 5 5 {SOLVED} a2 a3", "2 more than the minimum of 5"),
        ("puzzle 5 5 a1 c2 e3 b4", "still in a line: d1, d2, d3, d4, d5."),
        ("puzzle 5 5\n```\nx....\n..x..\n....x\n.x...\n...x.\n```", "Solved!"),
        ("puzzle 5 5\n.oooo\noo.oo\noooo.\no.ooo\nooo.o", "Solved!"),
        ("puzzle 5 5 f1", "off this board, which runs from a1 to e5"),
        ("puzzle 5 51", "not a whole number from 1 to 50"),
        ("puzzle 4 4", "no stone need go"),
        ("puzzle 3 12", "In rows 1, 2, 3, take e, j."),
        (f"谜题 ５ ５ {SOLVED}", "答对了"),
    ],
)
async def test_answers(club, text, words):
    assert words in (await club.type("ann", text)).text


async def test_an_answer_too_long_for_a_message_comes_as_a_file(club):
    answer = File("answer.txt", "\r\n".join(map(str, Puzzle(50, 49).solution())).encode("utf-16"))
    assert "Solved!" in (await club.type("ann", "puzzle 50 49", files=[answer])).text
    assert "rows and then the columns" in (await club.type("ann", "puzzle", files=[answer])).text
    assert "Give one answer" in (await club.type("ann", "puzzle 50 49 a1", files=[answer])).text


async def test_the_slash_form(club):
    assert (
        "Solved!" in (await club.slash("ann", f"/puzzle rows: 5 columns: 5 answer: {SOLVED}")).text
    )
