import asyncio
import signal

import pytest

from testkit.wire.club import Club
from testkit.wire.host import Host

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_backup_of_the_running_bot_is_restored_after_a_crash(double, tmp_path, caipan):
    async with Host(double, tmp_path) as host:
        await host.start()
        club = Club(double)
        await club.open_event()
        assert (await asyncio.to_thread(caipan, "backup", "copy.db")).returncode == 0
        await club.players[0].slash("leave")
        refused = await asyncio.to_thread(caipan, "restore", "copy.db")
        assert "already running" in refused.stderr

        host.kill(signal.SIGKILL)
        await host.ended()
        assert (tmp_path / "caipan.db-wal").stat().st_size
        assert (await asyncio.to_thread(caipan, "restore", "copy.db")).returncode == 0
        await host.start()
        assert "ann" in (await club.organiser.slash("players")).text
        await club.publish()
        assert len(await club.boards(2)) == 2
