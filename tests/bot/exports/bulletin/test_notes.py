"""What the bulletin of a real event says beyond its results."""

import pytest

from bot.chat.exports import exports
from bot.text.tiebreaks import tiebreak_meaning
from core.standings import TIEBREAKS
from tests.bot.exports.bulletin.event import text_of
from tests.cogs.club import Club


@pytest.fixture
async def club(tmp_path):
    async with Club(tmp_path) as club:
        yield club


async def bulletin(club):
    (file,) = await exports(club.bot.workers, club.event, ("html",))
    return file.data.decode()


async def test_it_tells_how_games_ended_who_left_and_that_the_event_goes_on(club):
    await club.start_event()
    red, _ = await club.begin()
    await club.thread_says(red, "dropped")
    await club.wait("2m")
    await club.type("referee", "ref result 2 draw a private matter")
    leaver = club.seats(3)[0]
    await club.type(leaver, "leave moving house")
    await club.type(leaver, "yes")
    text = text_of(await bulletin(club))
    assert "This event is not finished." in text
    assert "did not return from a disconnection" in text
    assert "a referee's ruling" in text and "a private matter" not in text
    assert f"{leaver} withdrew" in text
    assert "Buchholz The sum of the opponents' points." in text
    await club.type("organiser", "event cancel no hall")
    await club.type("organiser", "yes")
    assert "This event was cancelled." in await bulletin(club)


async def test_it_follows_the_events_language_whoever_asks(club):
    await club.start_event("language zh-Hans")
    assert '<html lang="zh-Hans">' in await bulletin(club)


async def test_gomoku_has_its_own_colours_and_a_replay(club):
    await club.start_event("game gomoku")
    await club.play_here()
    await club.moves(["h8", "a1", "h9", "a2", "h10", "a3", "h11", "a4", "h12"])
    html = await bulletin(club)
    text = text_of(html)
    assert "white wins" in text and "black wins" not in text
    assert "Black has five in a row" in text and "1. h8 a1 2. h9" in text
    assert 'href="#g1-1"' in html


async def test_an_open_team_match_has_no_score(club):
    await club.open_event("boards 1", players=("ann", "bob"))
    for name in ("ann", "bob"):
        await club.type(name, f"team create {name}s")
    await club.wait(club.event.schedule[0])
    text = text_of(await bulletin(club))
    assert "… bobs" in text and "0–0" not in text


def test_every_tiebreak_is_explained():
    assert all(map(tiebreak_meaning, TIEBREAKS))


async def test_a_game_lost_by_perpetual_check_says_so(club):
    await club.start_event()
    red, black = await club.begin()
    record = '[FEN "4k4/R8/9/9/9/9/9/9/9/3K5 w"] ' + "a8a9 e9e8 a9a8 e8e9 " * 4
    await club.thread_says(black, f"claim {record}")
    await club.thread_says(red, "confirm")
    assert club.game().score
    assert "perpetual check" in text_of(await bulletin(club)).lower()
