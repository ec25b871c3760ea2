import pytest

from bot.rehearsal import File


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
async def test_an_export_imports_as_the_same_members(playing, kind):
    def members():
        return {
            (each.profile.name, each.profile.account) for each in playing.event.entrants.values()
        }

    before, first = members(), playing.event
    (file,) = (await playing.type("organiser", f"event export {kind}"))[0].files
    await playing.type("organiser", "event cancel")
    await playing.type("organiser", "yes")
    await playing.type("organiser", "event create Next December 5 21:00")
    await playing.type("organiser", "event import", files=[File(file.name, file.data)])
    assert playing.event is not first
    assert members() == before
    assert all(account for _, account in before)
