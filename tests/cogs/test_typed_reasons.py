"""An exact command acts at once, whatever words its reason opens with."""

import pytest


@pytest.mark.parametrize("reason", ["a holiday", "the site is down", "it is New Year"])
async def test_a_pause_needs_no_second_word(playing, reason):
    await playing.type("organiser", f"event pause {reason}")
    assert playing.event.pause.fact.reason == reason
