"""Input that nobody should send, and somebody will."""


async def test_a_mention_too_large_to_be_anyones_is_refused(playing):
    step = playing.type("organiser", "event duty <@9999999999999999999>")
    assert "not a mention" in (await playing.changes_nothing(step)).text
