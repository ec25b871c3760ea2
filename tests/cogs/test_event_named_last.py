"""A command whose text is kept as typed may end with the name of its event."""

import pytest

from bot.commands.typed import arguments
from cogs.organising import Organising


@pytest.mark.parametrize("name", ["Spring Open", '"Spring Open"', "「Spring Open」"])
def test_a_setting_is_for_an_event_of_several_words(name):
    given = arguments(Organising.set, f"rounds 3 event: {name}", lambda option, word: True)
    assert given == {"setting": "rounds", "value": "3", "event": "Spring Open"}
