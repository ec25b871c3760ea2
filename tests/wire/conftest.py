"""A bot takes seconds to start, so the tests of a module share one, in a server each."""

import pytest
import pytest_asyncio

from testkit.wire.club import Club
from testkit.wire.double import TOKEN, Double
from testkit.wire.host import ROOT, Host
from testkit.wire.rules import Rates

DESCRIPTION = ROOT.parent / "shared" / "data" / "discord-openapi.json"
BRISK = Rates(messages=(5, 0.2))


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def double():
    """Without Discord's description it runs all the same, and one test says what is unchecked."""
    async with Double(DESCRIPTION if DESCRIPTION.exists() else None, BRISK) as double:
        yield double


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def host(double, tmp_path_factory):
    async with Host(double, tmp_path_factory.mktemp("host"), heartbeat_seconds=1) as host:
        await host.start()
        yield host


@pytest.fixture
def club(double, host):
    before = len(host.lines)
    yield Club(double)
    print(*host.lines[before:], sep="")
    double.faults.clear()
    double.upload_seconds = double.gateway.refusals = 0
    double.gateway.silent = double.gateway.repeats = False
    double.gateway.open.set()
    assert double.breaches == []
    assert TOKEN not in host.log
    assert "secret-" not in host.log  # an interaction's token
