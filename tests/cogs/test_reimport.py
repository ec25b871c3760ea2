import pytest

from bot.rehearsal import File
from core.exchange.roster import read_roster


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
async def test_an_export_imports_as_the_same_members(playing, kind):
    (file,) = (await playing.type("organiser", f"event export {kind}"))[0].files
    await playing.type("organiser", "event cancel")
    await playing.type("organiser", "yes")
    await playing.type("organiser", "event create Next January 20 21:00")
    replies = await playing.type("organiser", "event import", files=[File(file.name, file.data)])
    assert "6 players are entered" in replies.text
    assert "Without Discord" not in replies.text
    entrants = playing.bot.store.events()[-1].state.entrants.values()
    members = {(str(each.profile.name), each.profile.account) for each in entrants}
    assert {(row.name, row.discord_id) for row in read_roster(file.data)} == members
