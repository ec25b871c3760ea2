"""Text mode says nothing twice, and those who tap, echo a button or just answer all get through."""

from datetime import timedelta
from itertools import product

import pytest

from bot.commands.typed import fold
from bot.text.i18n import Language, _, speaking
from core.tournament.terms import Score, Topic
from tests.cogs.club import PLAYERS
from tests.cogs.test_spare_games import two_no_shows
from tests.cogs.test_teams import form_teams, win_by_name

LANGUAGES = ("en", "zh-Hans", "zh-Hant", "vi")
# What someone who has heard only the question might answer, by the button that it stands for.
ANSWERS = {
    "Join": ("I want to enter", "我想参赛", "我想參賽", "tôi muốn tham gia"),
    "Accept": ("all right", "可以", "可以", "được"),
    "Acknowledge": ("understood", "明白了", "明白", "hiểu rồi"),
    "I'm here": ("check in", "签到", "簽到", "điểm danh"),
    "Confirm": ("right", "对", "沒錯", "đúng"),
    "Time {number}": ("the second", "就第二个吧", "第二個", "số 2"),
    "Sign": ("right", "对", "對", "đúng"),
    "Yes": ("correct", "对", "是的", "đúng"),
    "Play a spare game": ("another opponent", "换个对手", "換個對手", "xin đối thủ khác"),
}


class Voice:
    """Takes a button's step in one `way`, and says yes if the bot asks whether that was meant."""

    def __init__(self, club, language, way):
        self.club, self.language, self.way = club, language, way
        self.settings = ("text-mode yes", f"language {language}")

    def label(self, button):
        with speaking(Language(self.language)):
            return _(button, number=2)

    async def does(self, member, button, where="thread", answer=None):
        replies = await self._step(member, button, where, answer or button)
        if any(each.kind == "form" for each in replies):
            replies = await self.club.fill(member)
        if any(self.label("Yes") in each.buttons for each in replies):
            await self._step(member, "Yes", where, "Yes")

    async def _step(self, member, button, where, answer):
        words = self.label(button)
        if self.way == "taps":
            return await self.club.press(member, words)
        if self.way == "answers" and answer in ANSWERS:
            words = ANSWERS[answer][LANGUAGES.index(self.language)]
        return await self.club.type(member, words, where=where)


@pytest.fixture(params=product(LANGUAGES, ("taps", "echoes", "answers")), ids="-".join)
async def voice(club, request):
    for name in (*PLAYERS, "a1", "a2", "b1", "b2"):
        await club.type(name, f"settings text: yes language: {request.param[0]}", where="dm")
    yield Voice(club, *request.param)
    since = next(n for n, each in enumerate(club.history) if "text-mode" in each.text)
    for each in club.history[since:]:
        for label in () if each.edited else each.buttons:
            assert f"`{fold(label)}`" not in fold(each.text), str(each)


async def test_a_game_from_its_pairing_to_its_result(club, voice):
    await club.open_event(*voice.settings, players=PLAYERS[:-1])
    await club.type("organiser", "event open")
    await voice.does("fay", "Join", where=None)
    await club.wait(club.event.schedule[0])
    game = club.game()
    await club.thread_says("ann", "time tomorrow 7pm or 8pm")
    await club.thread_says("dan", "me")
    await voice.does("dan", "Time {number}")
    assert game.sitting.time.hour == 20
    await club.thread_says("dan", "ironpawns")
    await voice.does("ann", "Accept", answer="Acknowledge")
    assert game.iron_pawns
    await club.thread_says("ann", "time tomorrow 9pm")
    await voice.does("dan", "Accept")
    assert game.sitting.time.hour == 21
    await club.wait(game.sitting.time + timedelta(minutes=1))
    await club.say("dan", "...", where="thread")
    for name in ("ann", "dan"):
        await club.thread_says(name, "me")
        await voice.does(name, "I'm here")
    assert game.sitting.under_way
    await voice.does("ann", "My opponent dropped")
    assert game.sitting.countdown
    await voice.does("dan", "I'm here")
    assert not game.sitting.countdown
    await voice.does("ann", "I won")
    await club.thread_says("dan", "me")
    await voice.does("dan", "Confirm")
    assert game.score is Score.RED_WINS


async def test_the_other_buttons_of_a_pairing(club, voice):
    await club.start_event(*voice.settings)
    await voice.does("ann", "Play here")
    assert Topic.PLAY in club.game().questions
    await voice.does("dan", "Decline")
    assert not club.game().questions
    await voice.does("eve", "We drew")
    await voice.does("bob", "Confirm")
    await voice.does("cat", "I lost")
    assert [club.game(board).score for board in (2, 3)] == [Score.DRAW, Score.BLACK_WINS]
    await club.type("organiser", "event pair")
    assert (await club.wait("30h"))[0].buttons == (voice.label("Propose a time"),)


async def test_the_roll_call_and_a_spare_game(club, voice):
    await two_no_shows(club, *voice.settings)
    for name in ("ann", "bob"):
        await voice.does(name, "Play a spare game", where=None)
    assert sorted(club.seats(4)) == ["ann", "bob"]


async def test_an_invitation_and_a_match_card(club, voice):
    await form_teams(club, "ab", 2, "boards 2", "system round-robin", *voice.settings)
    await club.type("ann", "join")
    await club.type("a1", "team add ann")
    await voice.does("ann", "Accept", where=None)
    assert len(club.event.teams[1].roster) == 3
    await club.wait(club.event.schedule[0])
    await win_by_name(club)
    for name in ("b1", "b2"):
        await club.thread_says(name, "yes")
    await voice.does("a1", "Sign", where=None)
    assert list(club.event.matches[1].signed) == [1]


@pytest.fixture
async def heard(club):
    await club.start_event("text-mode yes")
    await club.type("ann", "settings text: yes", where="dm")
    return club


async def test_a_press_is_answered_by_its_notice_alone(heard):
    await heard.thread_says("ann", "time tomorrow 8pm")
    (notice,) = await heard.press("dan", "Accept")
    assert notice.text.startswith("Agreed") and not notice.only_you
    await heard.wait(heard.game().sitting.time)
    replies = await heard.slash("ann", "here", where="thread")
    assert replies.text.count("ann is here") == 1


async def test_a_step_taken_by_dm_is_heard_once_there(heard):
    await heard.type("ann", "settings dm: yes", where="dm")
    await heard.play_here()
    replies = await heard.type("ann", "C2=5", where="dm")
    (copy,) = (each for each in replies if each.place.kind == "dm")
    assert copy.text.startswith("Red cannon from h2 to e2")
    replies = await heard.type("ann", "draw", where="dm")
    (copy,) = (each for each in replies if each.place.kind == "dm")
    assert copy.text.endswith("ann offers a draw.") and not copy.buttons
    await heard.type("ann", "settings dm: no", where="dm")
    await heard.thread_says("dan", "H8+7")
    replies = await heard.type("ann", "H2+3", where="dm")
    assert [each.place.kind for each in replies].count("dm") == 1


async def test_a_link_does_not_read_out_the_pairing_again(heard):
    (reply,) = await heard.type("ann", "me", where="dm")
    assert "you have Red against dan. Open the thread" in reply.text
    assert f"/{heard.thread('ann').id}>" in reply.content


async def test_checking_in_is_asked_for_by_the_reminder_if_one_is_to_come(heard):
    await heard.finish_round()
    red, black = heard.seats()
    await heard.thread_says(red, "time tomorrow 8pm")
    (agreed,) = await heard.thread_says(black, "accept")
    assert "I will remind you" in agreed.text and (agreed.pinged, agreed.buttons) == ((red,), ())
    reminder, *_others = await heard.wait(heard.game().sitting.time - timedelta(minutes=15))
    assert reminder.buttons == ("I'm here",) and set(reminder.pinged) == {red, black}
    red, black = heard.seats(2)
    await heard.thread_says(red, "time in 1 hour")
    assert (await heard.thread_says(black, "accept"))[0].buttons == ("I'm here",)


async def test_a_large_round_is_read_out_once(club):
    names = [f"p{number:02}" for number in range(62)]
    posts = await club.start_event("text-mode yes", players=names)
    channel = "\n".join(each.text for each in posts if each.place.kind == "channel")
    assert [channel.count(name) for name in names] == [1] * 62


async def test_a_case_gives_each_thing_once(heard):
    await heard.thread_says("ann", "report win")
    await heard.thread_says("dan", "decline I mated first")
    (case,) = heard.event.cases
    view = (await heard.type("referee", f"ref queue {case}")).text
    assert (view.count("has Red"), view.count("is disputed"), view.count("@ann")) == (1, 1, 0)
    await heard.type("referee", "ref for bob time tomorrow 8pm")
    assert (
        "Saturday, 3 January 2026 20:00 UTC. — @referee"
        in (await heard.type("referee", "ref log")).text
    )


async def test_an_unclear_answer_is_told_the_word(heard):
    asked = await heard.type("ann", "leave I am travelling")
    assert "`yes`" not in asked.text and asked[0].buttons == ("Yes", "No")
    again = await heard.changes_nothing(heard.type("ann", "great"))
    assert again.text.endswith("Answer `yes` to go ahead.")
    await heard.press("ann", "Yes")
    assert heard.event.by_account[heard.account("ann")].departure


async def test_a_number_that_could_be_another_offered_hour_is_asked_about(heard):
    await heard.thread_says("ann", "time tomorrow 2pm or 3pm")
    asked = await heard.changes_nothing(heard.thread_says("dan", "time 2"))
    assert "Do you mean `accept 2`?" in asked.text
    await heard.thread_says("ann", "time tomorrow 9pm")
    assert "`time 2026-01-03 20:00`?" in (await heard.thread_says("dan", "time 8")).text
