import pytest

from bot.rehearsal import Stage
from bot.rehearsal.demo import run
from bot.rehearsal.demo.errors import DemoError
from bot.rehearsal.demo.incidents import Incident, no_show


async def test_an_incident_that_turns_out_otherwise_stops_the_demo(tmp_path, monkeypatch):
    async def with_a_longer_grace(stage, preset, create=run._create):
        await create(stage, preset)
        await stage.type("organiser", "event set no-show 30m")

    monkeypatch.setattr(run, "_create", with_a_longer_grace)
    monkeypatch.setattr(run, "incidents_of", lambda *_, **__: [Incident(1, 1, "", no_show)])
    async with Stage(tmp_path) as stage:
        with pytest.raises(DemoError, match=r"no-show.*R1 B1"):
            await run.play_event(stage, "one-evening", print)
