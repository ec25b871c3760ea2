import asyncio
import logging
import signal
from base64 import b64encode
from datetime import UTC, datetime, timedelta

import pytest

from bot.logs import Discreet
from storage import servers
from storage.database import Database
from testkit.wire.club import Club, said
from testkit.wire.double import TOKEN, until
from testkit.wire.host import Host
from testkit.wire.proxy import Proxy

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


async def test_everything_goes_through_the_usual_proxy(double, tmp_path):
    async with Proxy(double) as proxy:
        env = {"HTTPS_PROXY": f"http://ann:pass%40word@127.0.0.1:{proxy.port}"}
        async with Host(double, tmp_path, env=env) as host:
            before = len(double.requests)
            await host.start()
            ann = Club(double).players[0]
            await ann.slash("judge", file=("game.txt", "1. 炮二平五".encode()))
            await ann.ask("help")
    requests = len(double.requests) - before + 2  # with the gateway's and the attachment's
    assert proxy.carried.count(b"Basic " + b64encode(b"ann:pass@word")) == requests
    assert all(each in proxy.carried for each in (b"/gateway?", b"/cdn/", b"/callback"))
    assert "word" not in host.log


async def test_only_a_removal_erases_a_server_and_only_after_thirty_days(double, tmp_path):
    async with Host(double, tmp_path) as host:
        await host.start()
        clubs = overdue, recent, back, absent = [Club(double, ["ann"]) for _ in range(4)]
        for club in clubs:
            await club.open_event()
            await club.players[0].ask("settings dm: yes")
        for club in (overdue, recent, back):
            double.remove_bot(club.guild)
        await said(double.direct(back.organiser.user), "could not post")
        host.kill(signal.SIGTERM)
        await host.ended()
        del double.guilds[absent.guild.id]
        double.bring_back(back.guild)
        database = await Database.open(host.database)
        try:
            assert len(await servers.load(database, servers.REMOVED)) == 3
            days = {overdue: 30, recent: 29, back: 30}
            since = {c.guild.id: datetime.now(UTC) - timedelta(n) for c, n in days.items()}
            await servers.save(database, servers.REMOVED, since)
            await host.start()
            kept = await database.rows("SELECT DISTINCT guild FROM journals ORDER BY guild")
            settings = await database.rows("SELECT account FROM members ORDER BY account")
        finally:
            await database.close()
    assert [guild for (guild,) in kept] == [club.guild.id for club in clubs[1:]]
    assert [who for (who,) in settings] == [club.players[0].user.id for club in clubs[1:]]


async def test_the_log_hides_tokens():
    error = OSError(f"Bot {TOKEN} at https://example.com/api/v10/webhooks/12/secret-1/messages")
    record = logging.makeLogRecord({"msg": "Failed", "exc_info": (OSError, error, None)})
    assert "Bot … at https://example.com/api/v10/webhooks/12/…/messages" in Discreet(TOKEN).format(
        record
    )
