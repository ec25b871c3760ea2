"""The bot cut off, or its machine in trouble. Nobody may lose a game by it."""

import asyncio
import sys

import psutil
import pytest

from testkit.wire.club import said
from testkit.wire.double import until

pytestmark = pytest.mark.asyncio(loop_scope="module")

AGAIN, LOST = "starts again in full", "`appeal`"
PAST_THE_DEADLINE = 3.1


async def counting_down(club):
    """Black has two seconds to come back."""
    thread, _ = await club.start_event(disconnect="2s")
    red, black = await club.begin(thread)
    await red.slash("dropped", thread)
    await said(thread, "reported as disconnected")
    return thread, black


async def comes_back_in_time(thread, black):
    (warning,) = await said(thread, AGAIN)
    await black.press(warning, "I'm here")
    await said(thread, "if that is not so")
    assert not thread.saying(LOST)


async def test_a_countdown_runs_out_when_nothing_is_wrong(club):
    thread, _ = await counting_down(club)
    await said(thread, LOST)


@pytest.mark.parametrize("resumable", [True, False])
async def test_a_gateway_drop_gives_the_time_back(double, host, club, resumable):
    gateway, lines = double.gateway, len(host.lines)
    thread, black = await counting_down(club)
    before = gateway.identified
    await gateway.drop(resumable=resumable)
    club.players[0].say("players")
    club.players[0].slash("players")
    await asyncio.sleep(PAST_THE_DEADLINE)
    gateway.open.set()
    await comes_back_in_time(thread, black)
    assert gateway.identified - before == (not resumable)
    assert len(club.channel.saying("\\#4")) == resumable  # only a resume replays what was typed
    log = "".join(host.lines[lines:])
    assert ("Could not answer" in log, "Traceback" in log) == (resumable, False)


async def test_a_connection_that_died_in_silence_forfeits_nobody(double, club):
    thread, black = await counting_down(club)
    double.gateway.silent = True
    await until(lambda: thread.saying(AGAIN) or thread.saying(LOST))
    await double.gateway.drop()
    double.gateway.open.set()
    await until(lambda: len(thread.saying(AGAIN)) > 1 or thread.saying(LOST))
    await black.press(thread.posts[-1], "I'm here")
    await said(thread, "if that is not so")
    assert not thread.saying(LOST)


@pytest.mark.skipif(sys.platform != "linux", reason="it limits the size of the bot's files")
async def test_a_full_disk_refuses_commands_and_stops_the_clocks(host, club):
    thread, black = await counting_down(club)
    bot = host.family[0]
    usual = bot.rlimit(psutil.RLIMIT_FSIZE)
    await asyncio.sleep(0.2)  # for the warning's delivery to be written
    bot.rlimit(psutil.RLIMIT_FSIZE, (1, usual[1]))
    try:
        assert "went wrong" in (await black.slash("here", thread)).text
        assert "cat" in (await black.slash("players")).text
    finally:
        bot.rlimit(psutil.RLIMIT_FSIZE, usual)
    await comes_back_in_time(thread, black)


async def test_a_dead_worker_is_replaced(host, club):
    ann = club.players[0]
    before = await ann.slash("judge", record="1. 炮二平五")
    workers = [each for each in host.family[1:] if "spawn_main" in " ".join(each.cmdline())]
    assert workers
    for worker in workers:
        worker.kill()
    assert (await ann.slash("judge", record="1. 炮二平五")).text == before.text


async def test_one_members_flood_of_pastes_does_not_starve_another(club):
    ann, bob, *_ = club.players
    game = " ".join(["h0g2 h9g7 g2h0 g7h9"] * 50)
    flood = [ann.slash("judge", record=game) for _ in range(30)]
    await bob.slash("judge", record=game)
    await asyncio.gather(*flood)
    refused = [each for each in flood if "still working" in each.text]
    assert 20 < len(refused) < len(flood)
