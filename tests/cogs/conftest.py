import pytest

from tests.cogs.club import Club


@pytest.fixture
async def club(tmp_path):
    async with Club(tmp_path) as stage:
        yield stage


@pytest.fixture
async def playing(club):
    """Round 1 of three has just been published, for six players."""
    await club.start_event()
    return club
