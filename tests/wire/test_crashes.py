from tests.wire.conftest import BRISK
from tests.wire.crashes import Ordeal
from tests.wire.double import Double
from tests.wire.host import Host


async def test_kill_9_loses_doubles_and_forfeits_nothing(tmp_path):
    async with Double(rates=BRISK) as double, Host(double, tmp_path) as host:
        report = await Ordeal(double, host, seed=1, rounds=1).run(kills=3)
    assert report.harm == 0, report
    assert min(report.acknowledged, report.announcements) > 50
    assert "Traceback" not in host.log
