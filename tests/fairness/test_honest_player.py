"""An honest player never loses except on the board, by her own word or by a referee.

`python -m tests.fairness` runs the same model for as long as you like.
"""

import pytest
from hypothesis import Phase, assume, given, settings

from tests.fairness.honest import Habit, Honest
from tests.fairness.setups import SETUPS
from tests.fairness.steps import Opponent, Variety, WaitForTheGame, trials
from tests.fairness.trial import UnfairError, run_trial


def test_she_loses_nothing():
    variety = Variety()

    @settings(max_examples=10, phases=[Phase.generate])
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
