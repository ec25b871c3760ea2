import pytest

from bot.rehearsal import Stage
from tests.bot.rehearsal.toy import Toy


@pytest.fixture
async def toy(tmp_path):
    async with Stage(tmp_path, Toy) as stage:
        yield stage
