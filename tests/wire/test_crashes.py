from testkit.wire.crashes import Ordeal
from testkit.wire.double import Double
from testkit.wire.host import Host
from tests.wire.conftest import BRISK


async def test_kill_9_loses_doubles_and_forfeits_nothing(tmp_path):
    async with Double(rates=BRISK) as double, Host(double, tmp_path) as host:
        report = await Ordeal(double, host, seed=1, rounds=1).run(kills=3)
    assert report.harm == 0, report
    assert min(report.acknowledged, report.announcements) > 50
    assert host.log.count("Traceback") == host.log.count("\nIndexError")  # the damaged event's
