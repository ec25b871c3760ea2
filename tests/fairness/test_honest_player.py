"""An honest player never loses except on the board, by her own word or by a referee.

`python -m tests.fairness` runs the same model for as long as you like.
"""

import pytest
from hypothesis import Phase, assume, given, settings

from tests.fairness.honest import Habit, Honest
from tests.fairness.setups import SETUPS
from tests.fairness.steps import (
    AGREED,
    ON_THE_BOARD,
    OVERRUN,
    Official,
    Opponent,
    SheConcedes,
    Variety,
    WaitForTheGame,
    trials,
)
from tests.fairness.trial import UnfairError, run_trial

SLOW = Habit(delay=1)
AWAY = Habit(watchful=False)

# Stories that once cost her a game.
FOUND = {
    "own words by DM": ("one-evening", (Habit(place="dm", voice="words"),), ()),
    "a link": ("community", (AWAY,), (Opponent("report win https://example.com/game"),)),
    "two open games": ("community", (Habit(),), (*OVERRUN, SheConcedes("dm"))),
    "a postponed clock": ("community", (SLOW,), (*ON_THE_BOARD, Official("event postpone 3h"))),
    "a switched question": (
        "community",
        (Habit(),),
        (Opponent("report win", racing=True), Opponent("adjourn")),
    ),
    "a latecomer's drop": (
        "community",
        (AWAY,),
        (*AGREED, WaitForTheGame("14m50s"), Opponent("here"), Opponent("dropped")),
    ),
}


@pytest.mark.parametrize("name", FOUND)
def test_what_was_found_stays_mended(name):
    run_trial(*FOUND[name])


def test_she_loses_nothing():
    variety = Variety()

    @settings(max_examples=8, phases=[Phase.generate])
    @given(trials(SETUPS))
    def check(trial):
        assume(variety.admits(trial[2]))
        run_trial(*trial)

    check()


def test_the_model_notices_a_loss(monkeypatch):
    """Here she is not honest: she never comes when called."""

    async def stay_away(self, game, habit):
        pass

    monkeypatch.setattr(Honest, "_come", stay_away)
    with pytest.raises(UnfairError, match="She lost a game: no-show"):
        run_trial("one-evening", (Habit(),), (WaitForTheGame(), Opponent("here")))
