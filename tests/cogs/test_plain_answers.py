"""A plain answer goes to the question that its speaker heard, whatever the opponent does next."""

from datetime import timedelta

import pytest

from core.tournament.terms import Score, Topic
from tests.cogs.test_teams import form_teams


@pytest.fixture
async def live(playing):
    await playing.play_here()
    await playing.moves(["C2=5", "H8+7"])
    return playing


@pytest.mark.parametrize("answer", ["accept", "all right"])
async def test_a_draw_offer_cannot_pass_for_the_takeback_before_it(live, answer):
    await live.moves(["H2+3"])
    for line in ("takeback", "R9=8", "draw"):
        await live.thread_says("dan", line)
    asked = await live.changes_nothing(live.thread_says("ann", answer))
    assert "now offers a draw" in asked.text
    await live.thread_says("ann", "yes")
    assert live.game().score is Score.DRAW


async def test_a_yes_is_for_the_opponent_who_asked_after_the_bot_did(live):
    await live.thread_says("ann", "马二进山")
    await live.thread_says("dan", "takeback")
    asked = await live.changes_nothing(live.thread_says("ann", "all right"))
    assert asked.text.startswith("dan asks to take back") and "`accept`?" in asked.text


async def test_the_check_of_a_confirmation_says_who_wins(playing):
    await playing.thread_says("dan", "report win")
    asked = await playing.changes_nothing(playing.thread_says("ann", "ok"))
    assert "That is a win for dan. Do you mean `confirm`?" in asked.text


@pytest.mark.parametrize(
    ("words", "hour"),
    [
        ("第二个合适", 20),
        ("第一个合适", 19),
        ("最后一个", 21),
        ("前面那个", 19),
        ("the last one", 21),
        ("the second one suits me", 20),
        ("cái thứ hai", 20),
        ("第二个不行", None),
        ("第二个可以吗", None),
        ("not the first one", None),
    ],
)
async def test_one_of_several_times_is_picked_in_words(playing, words, hour):
    await playing.thread_says("ann", "time tomorrow 7pm or 8pm or 9pm")
    await playing.thread_says("dan", words)
    time = playing.game().sitting.time
    assert (time and time.hour) == hour


@pytest.mark.parametrize("words", ["第二个合适", "第2个合适", "最后一个", "the last one"])
async def test_a_pick_with_nothing_on_offer_is_not_taken_for_another_step(playing, words):
    (reply,) = await playing.changes_nothing(playing.thread_says("dan", words))
    assert "ann" in reply.text and not {"Yes", "确定"} & set(reply.buttons)


async def test_a_pick_is_asked_about_while_the_bot_has_a_question_open(playing):
    await playing.thread_says("ann", "time tomorrow 7pm or 8pm")
    await playing.thread_says("dan", "resign")
    asked = await playing.changes_nothing(playing.thread_says("dan", "the last one"))
    assert "Do you mean `accept 2`?" in asked.text


async def test_one_time_turned_down_and_another_taken(playing):
    await playing.thread_says("ann", "time tomorrow 7pm or 8pm")
    await playing.thread_says("dan", "第一个不行，第二个可以")
    await playing.thread_says("dan", "对")
    assert playing.game().sitting.time.hour == 20


@pytest.mark.parametrize(
    ("asks", "words", "told"),
    [
        ("report win", "怎么答复", "属实请说 `确认`"),
        ("time tomorrow 8pm", "what do I say", "Say `accept` or `decline`."),
        ("ironpawns", "不明白", "请回复 `同意` 表示知悉"),
    ],
)
async def test_someone_at_a_loss_is_given_the_words(playing, asks, words, told):
    await playing.thread_says("ann", asks)
    assert told in (await playing.changes_nothing(playing.thread_says("dan", words))).text


async def test_iron_pawns_are_acknowledged_in_one_step(playing):
    await playing.thread_says("ann", "ironpawns")
    await playing.thread_says("dan", "听明白了")
    assert playing.game().iron_pawns and Topic.IRON_PAWNS not in playing.game().questions


async def test_a_yes_to_a_reminder_offers_the_check_in_and_to_a_countdown_is_one(playing):
    await playing.thread_says("ann", "time tomorrow 8pm")
    await playing.thread_says("dan", "accept")
    sitting = playing.game().sitting
    await playing.wait(sitting.time - timedelta(minutes=10))
    assert "`到场` 吗" in (await playing.changes_nothing(playing.thread_says("ann", "好的"))).text
    await playing.wait("11m")
    await playing.thread_says("dan", "好的")
    assert list(sitting.present) == [playing.game().side_of(4)]


async def test_an_appeal_is_dismissed_in_words(playing):
    await playing.type("referee", "ref result 1 1-0 I saw it")
    await playing.thread_says("dan", "appeal That is not what happened")
    for line in ("驳回申诉，证据不足", "对"):
        await playing.type("organiser", line)
    assert not playing.event.cases and playing.game().score is Score.RED_WINS


async def test_a_captain_invites_in_words(club):
    await form_teams(club, "a", 2, "boards 2")
    await club.type("阿芳", "报名")
    for line in ("邀请阿芳", "对"):
        await club.type("a1", line)
    assert club.event.teams[1].offers
