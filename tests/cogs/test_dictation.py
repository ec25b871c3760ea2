"""Moves as they are dictated, and in each player's own notation."""

import pytest

from core.xiangqi.board import Board
from core.xiangqi.notation import (
    AmbiguousMoveError,
    IllegalMoveError,
    MoveError,
    UnreadableMoveError,
)
from core.xiangqi.notation.hearing import Letters, MisheardMoveError, hear_move
from core.xiangqi.squares import iccs


@pytest.fixture
async def live(playing):
    await playing.play_here()
    return playing


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("跑二平五", "h2e2"),
        ("泡2瓶5。", "h2e2"),
        ("炮二评舞", "h2e2"),
        ("炮二拼五", "h2e2"),
        ("马8近7", "b0c2"),
        ("妈二进山", "h0g2"),
        ("馬二禁三", "h0g2"),
        ("居就进一", "a0a1"),
        ("是四进五", "f0e1"),
        ("像三进五", "g0e2"),
        ("冰七+1", "c3c4"),
        ("炮二进狮", "h2h6"),
        ("炮二平雾", "h2e2"),
        ("pao er ping wu", "h2e2"),
        ("挺七路兵", "c3c4"),
        ("Cannon 2 traverses 5", "h2e2"),
        ("horse two forward three", "h0g2"),
        ("phao 2 binh 5", "h2e2"),
        ("binh 7 tan 1", "c3c4"),
    ],
)
def test_a_move_is_guessed_from_its_sound_or_its_words(text, move):
    heard = hear_move(Board(), text)
    assert (iccs(heard.move), heard.sure) == (move, False)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("马上就到", UnreadableMoveError),
        ("我要退赛", UnreadableMoveError),
        ("水平不行", UnreadableMoveError),
        ("马二近四", MisheardMoveError),
        ("马二进四", IllegalMoveError),
        ("当头炮", AmbiguousMoveError),
    ],
)
def test_what_is_no_single_legal_move_is_not_guessed(text, error):
    with pytest.raises(MoveError) as raised:
        hear_move(Board(), text)
    assert raised.type is error


def test_shared_letters_follow_the_players_notation_and_are_otherwise_asked_about():
    board = Board("3k5/9/9/9/4P4/9/9/9/9/4CK3 w")
    assert iccs(hear_move(board, "P5.4", Letters.VIETNAMESE).move) == "e0e4"
    assert iccs(hear_move(board, "P5.4", Letters.WXF).move) == "e5f5"
    with pytest.raises(AmbiguousMoveError):
        hear_move(board, "P5.4")
    assert not hear_move(board, "P5-6", Letters.WXF).sure  # more likely a slip for P5=6


@pytest.mark.parametrize("line", ["跑二平五", "那我炮二平五吧", "C2=5 please", "我走跑二平五"])
async def test_a_guess_is_played_only_after_a_yes(live, line):
    asked = await live.thread_says("ann", line)
    assert "h2 to e2" in asked.text or "炮二平五" in asked.text
    assert live.game().play.moves.plies == []
    await live.thread_says("ann", "对")
    assert live.game().play.moves.plies == ["h2e2"]


async def test_a_misheard_move_that_opens_like_a_command_is_a_move(live):
    await live.thread_says("ann", "跑二平五")
    await live.thread_says("ann", "是四进五")
    assert live.game().play.moves.plies == []
    await live.thread_says("ann", "是")
    assert live.game().play.moves.plies == ["f0e1"]


@pytest.mark.parametrize(
    "line", ["炮二平五，老套路了", "马二进三 马8进7 怎么样", "刚才炮二平五不好"]
)
async def test_talk_of_a_move_is_neither_played_nor_read_as_a_record(live, line):
    await live.thread_says("ann", "炮二平五")
    (reply,) = await live.thread_says("dan", line)
    assert live.game().play.moves.plies == ["h2e2"]
    assert not reply.files
    assert len(reply.text) < 100


async def test_a_players_notation_is_remembered_over_a_restart(live):
    for red, black in [("P2-5", "M2.3"), ("B5.1", "X1.1"), ("B5.1", "X9.1")]:
        await live.thread_says("ann", red)
        await live.thread_says("dan", black)
    await live.restart()
    await live.thread_says("ann", "P5.4")
    assert live.game().play.moves.plies[6:] == ["e2e6"]


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("我先架个当头炮，炮二平五", "h2e2"),
        ("opening with c2=5", "h2e2"),
        ("cannon eight across to five", "b2e2"),
        ("horse ate forward seven", "b0c2"),
        ("elephant 3 advances to 5", "g0e2"),
        ("七路兵往前走一步", "c3c4"),
        ("push the pawn on file 3", "g3g4"),
        ("八路马跳到七路", "b0c2"),
        ("用二路炮把他的马吃了", "h2h9"),
        ("cannon takes horse", None),
    ],
)
async def test_a_move_in_a_sentence_is_read_back_if_it_is_the_only_one(live, line, move):
    await live.changes_nothing(live.thread_says("ann", line))
    await live.thread_says("ann", "yes")
    assert live.game().play.moves.plies == ([move] if move else [])


@pytest.mark.parametrize(
    "line",
    [
        "我不走炮二平五",
        "我的七路兵被吃了",
        "you always play C2=5",
        "stop the clock, my cannon 2 across 5 is stuck",
    ],
)
async def test_a_move_that_is_only_talked_of_is_not_offered(live, line):
    await live.thread_says("ann", line)
    await live.thread_says("ann", "yes")
    assert live.game().play.moves.plies == []


async def test_me_gives_both_clocks_in_a_live_game(live):
    await live.wait("2m")
    assert (
        "ann to move. dan has 10 minutes. ann has 8 minutes." in (await live.type("dan", "me")).text
    )


@pytest.mark.parametrize("line", ["中炮退一步", "cannon 5 back one"])
async def test_a_step_back_is_a_move_and_no_takeback(live, line):
    await live.moves(["C2=5", "H8+7"])
    await live.thread_says("ann", line)
    await live.thread_says("ann", "yes")
    assert live.game().play.moves.plies[-1] == "e2e1"


async def test_a_notation_is_learnt_from_a_move_with_words_round_it(live):
    await live.thread_says("ann", "M8.7 please")
    await live.thread_says("ann", "yes")
    assert live.bot.members[live.account("ann")].notation == Letters.VIETNAMESE
