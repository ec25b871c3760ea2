"""An order to vary that turns on a chase can be sent to a referee before it costs anything."""

import pytest

from core.tournament.terms import Score
from tests.cogs.games import PERPETUAL_CHECK, SHUFFLE

# Red's chariot follows a loose cannon from wing to wing.
CYCLE = ["b4h4", "h5b5", "h4b4", "b5h5"]
CHASE = [*["a0a1", "b7b5", "a1d1", "h7e7", "d1d4", "a9a8", "d4b4", "b5h5"], *CYCLE * 3]


@pytest.fixture
async def ordered(playing):
    await playing.play_here()
    await playing.moves(CHASE)
    assert "say `referee`" in (await playing.thread_says("dan", "claim")).text
    return playing


async def decide(club, verdict):
    (case,) = club.event.cases
    await club.type("referee", f"ref decide {case} {verdict} I have looked")


async def test_one_tap_suspends_the_order_and_stops_the_clock(ordered):
    await ordered.press("ann", "Ask a referee")
    game = ordered.game()
    assert (game.sitting.order, game.play.running, len(game.cases)) == (None, None, 1)


@pytest.mark.parametrize(
    ("who", "word"), [("dan", "referee"), ("ann", "decline"), ("ann", "appeal no")]
)
async def test_so_does_either_players_word(ordered, who, word):
    assert "no force meanwhile" in (await ordered.thread_says(who, word)).text
    assert ordered.game().play.running is None


async def test_an_upheld_order_binds_and_cannot_stop_the_clock_again(ordered):
    await ordered.thread_says("ann", "referee")
    await decide(ordered, "uphold")
    await ordered.thread_says("ann", "referee")
    assert ordered.game().play.running
    await ordered.moves(CYCLE[:3])
    assert "Not varying when ordered" in (await ordered.thread_says("ann", "yes")).text
    assert ordered.game().score is Score.BLACK_WINS


async def test_the_bot_does_not_give_again_an_order_that_a_referee_refused(ordered):
    await ordered.thread_says("ann", "referee")
    await decide(ordered, "dismiss")
    await ordered.moves(CYCLE)
    await ordered.thread_says("dan", "claim")
    game = ordered.game()
    assert (game.score, game.sitting.order, len(game.cases)) == (None, None, 1)


async def test_a_game_played_elsewhere_has_the_same_step(playing):
    await playing.thread_says("dan", f"claim {' '.join(CHASE)}")
    await playing.thread_says("ann", "confirm")
    await playing.thread_says("dan", f"claim {' '.join(CHASE + CYCLE)}")
    await playing.thread_says("ann", "referee")
    await decide(playing, "uphold")
    assert (playing.game().score, playing.game().sitting.order.ply) == (None, len(CHASE))


async def test_an_idle_cycle_has_no_such_step(playing):
    await playing.play_here()
    await playing.moves(SHUFFLE * 3)
    await playing.thread_says("ann", "claim")
    await playing.thread_says("dan", "referee")
    assert playing.game().sitting.order
    assert playing.game().play.running


async def test_perpetual_check_loses_at_once_and_by_name(playing):
    await playing.play_here()
    await playing.moves(PERPETUAL_CHECK)
    assert "Perpetual check loses." in (await playing.thread_says("dan", "claim")).text
