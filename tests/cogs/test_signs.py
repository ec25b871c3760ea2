"""What the bot takes for a sign of life, and what referees and players then see."""

import pytest

from core.tournament.facts import Spoke
from core.tournament.terms import Matter, Score

SIGNS = {
    "nonsense": lambda club, who: club.type(who, "blah blah"),
    "dm": lambda club, who: club.type(who, "standings", where="dm"),
    "slash": lambda club, who: club.slash(who, "/me"),
    "button": lambda club, who: club.press(who, "I won"),
    "unaddressed": lambda club, who: club.say(who, "on my way"),
}


@pytest.mark.parametrize("sign", SIGNS)
async def test_anything_said_or_pressed_in_a_countdown_is_shown_to_a_referee(playing, sign):
    red, black = await playing.reach_the_agreed_time()
    await playing.thread_says(red, "here")
    await SIGNS[sign](playing, black)
    await playing.wait("16m")
    assert playing.game().score is None
    case = await playing.slash("organiser", "/ref queue")
    assert "would have lost by silence showed a sign of life" in case.text
    assert f"{black} showed a sign" in case.text or f"{black} wrote" in case.text


async def test_a_command_that_works_writes_no_sign_beside_it(playing):
    await playing.begin()
    assert not any(isinstance(line.fact, Spoke) for line in playing.event.lines)


async def test_someone_who_comes_back_days_later_is_told_and_can_appeal(playing):
    game = playing.game()
    red, black = await playing.reach_the_agreed_time()
    await playing.thread_says(red, "here")
    await playing.wait("26h")
    assert game.score is Score.BLACK_FORFEITS
    assert "decided without you" in (await playing.type(black, "me", where="dm")).text
    await playing.thread_says(black, "appeal I was in hospital")
    assert [case.line.fact.matter for case in playing.event.cases_of(game)] == [Matter.APPEAL]


async def test_a_referee_clears_several_links_at_once(playing):
    for board in (1, 2):
        await playing.thread_says(
            playing.seats(board)[0], f"report win https://example.com/{board}"
        )
    await playing.wait("12h")
    command = f"ref decide {','.join(map(str, playing.event.cases))} uphold"
    queue = await playing.slash("organiser", "/ref queue")
    assert command in queue.text
    assert "example.com/2" in queue.text
    assert "2 cases are decided" in (await playing.type("organiser", f"{command} Seen")).text
    assert [playing.game(board).score for board in (1, 2)] == [Score.RED_WINS] * 2
