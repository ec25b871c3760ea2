import asyncio
import logging
import signal

import pytest

from bot.logs import Discreet
from testkit.wire.club import Club
from testkit.wire.double import TOKEN, until
from testkit.wire.host import Host

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.mark.parametrize(("token", "cause"), [("", "is not set"), ("wrong", "Discord rejected")])
async def test_a_bad_token_gets_one_clear_line(double, tmp_path, token, cause):
    async with Host(double, tmp_path, token) as host:
        await host.launch()
        assert await host.ended() == 1
    (line,) = host.lines
    assert cause in line
    assert "DISCORD_TOKEN" in line


async def test_a_second_copy_is_refused_and_a_stop_is_clean(double, tmp_path):
    async with Host(double, tmp_path) as host, Host(double, tmp_path) as second:
        await host.start()
        club = Club(double)
        await asyncio.gather(second.launch(), club.start_event())
        assert await second.ended() == 1
        (line,) = second.lines
        assert "Another caipan is already running on caipan.db" in line

        fault = double.fail("/callback", 500)
        unfinished = club.players[0].slash("skip")
        await until(lambda: not fault.times)
        host.kill(signal.SIGTERM)
        assert await host.ended() == 0
        assert "round 2" in unfinished.text
        assert double.gateway.close_codes[-1] == 1000
        assert [word for word in ("WARNING", "ERROR", "Warning") if word in host.log] == []
        assert not (tmp_path / "caipan.db-wal").exists()

        await host.start()
        assert [each.status for each in double.requests if each.method == "PUT"] == [200]
        assert "round 2" in (await club.players[0].slash("unskip")).text


async def test_the_log_hides_tokens():
    error = OSError(f"Bot {TOKEN} at https://example.com/api/v10/webhooks/12/secret-1/messages")
    record = logging.makeLogRecord({"msg": "Failed", "exc_info": (OSError, error, None)})
    assert "Bot … at https://example.com/api/v10/webhooks/12/…/messages" in Discreet(TOKEN).format(
        record
    )
