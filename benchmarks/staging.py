"""The real bot in the simulated server, with its worker processes and an event of any size."""

import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.client import Caipan
from bot.rehearsal import Stage
from bot.settings import Settings


def _with_workers(settings: Settings) -> Caipan:
    return Caipan(settings.model_copy(update={"workers": 2}))


@asynccontextmanager
async def started_event(players: int) -> AsyncIterator[Stage]:
    """Players are p1, p2 and so on, and round 1 has just been published."""
    with TemporaryDirectory() as folder:
        async with Stage(Path(folder), _with_workers) as stage:
            await stage.type("organiser", "setup referees: @Referee")
            await stage.type("organiser", "event create Benchmark tomorrow")
            for number in range(1, players + 1):
                await stage.type(f"p{number}", f"join rating: {2400 - number}")
            await stage.type("organiser", "event start")
            gc.collect()
            gc.freeze()  # as `caipan run` does once it has loaded
            yield stage
