"""The bot cut off, or its machine in trouble. Nobody may lose a game by it."""

import asyncio
import sys
import time

import psutil
import pytest

from testkit.wire.club import Club, said
from testkit.wire.double import until

pytestmark = pytest.mark.asyncio(loop_scope="module")

AGAIN, LOST = "starts again in full", "`appeal`"
PAST_THE_DEADLINE = 3.1


async def counting_down(club, period="2s"):
    """Black has that long to come back."""
    thread, _ = await club.start_event(disconnect=period)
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


async def test_a_routine_reconnect_is_no_outage(double, club):
    thread, black = await counting_down(club, "1m")
    before = double.gateway.resumed
    await double.gateway.ask_to_reconnect()
    await until(lambda: double.gateway.resumed > before)
    await black.slash("players")
    await black.slash("here", thread)
    await said(thread, "if that is not so")
    assert not thread.saying(AGAIN)


async def test_a_blip_just_before_a_deadline_is_an_outage_all_the_same(double, club):
    thread, black = await counting_down(club)
    await asyncio.sleep(PAST_THE_DEADLINE - 1.6)
    await double.gateway.ask_to_reconnect()
    await comes_back_in_time(thread, black)


async def test_a_resume_is_tried_again_and_what_was_typed_arrives(double, club):
    gateway = double.gateway
    thread, black = await counting_down(club, "1m")
    before, gateway.refusals = gateway.identified, 1
    await gateway.drop()
    black.say("here", thread)
    gateway.open.set()
    await said(thread, "if that is not so")
    assert (gateway.identified, gateway.refusals) == (before, 0)


async def test_a_replay_that_shows_an_earlier_death_makes_a_quick_resume_an_outage(double, club):
    thread, black = await counting_down(club, "1m")
    double.gateway.silent = True
    club.players[0].say("players")
    await asyncio.sleep(2.1)
    await double.gateway.drop()
    double.gateway.open.set()
    await comes_back_in_time(thread, black)


async def test_an_unavailable_server_waits_while_another_plays_on(double, club):
    other = Club(double)
    theirs, _ = await counting_down(other, "4s")
    thread, black = await counting_down(club)
    double.make_unavailable(club.guild)
    await said(theirs, LOST)
    assert not theirs.saying(AGAIN)
    await asyncio.sleep(max(0, thread.posts[-1].at + PAST_THE_DEADLINE - time.monotonic()))
    double.bring_back(club.guild)
    await comes_back_in_time(thread, black)


async def test_a_server_that_removes_the_bot_is_paused_until_it_is_back(double, club):
    other = Club(double)
    theirs, _ = await counting_down(other, "4s")
    thread, _ = await counting_down(club)
    double.remove_bot(club.guild)
    await said(theirs, LOST)
    assert not theirs.saying(AGAIN)
    desk = double.direct(club.players[0].user)
    assert "paused" in (await club.players[0].ask("me", desk)).content
    double.bring_back(club.guild)
    await said(club.channel, "resume")
    assert not thread.saying(LOST)
    assert "paused" not in (await club.players[0].ask("me", desk)).content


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
