"""One event's or one member's trouble, beside a server that plays on."""

import asyncio
import signal
import sqlite3
from contextlib import closing

import pytest

from core import limits
from testkit import damage
from testkit.wire.club import Club, said
from testkit.wire.double import until

pytestmark = pytest.mark.asyncio(loop_scope="module")

ASIDE = "I have set **Cup** aside"


def stored(host, sql, *values):
    with closing(sqlite3.connect(host.database)) as connection:
        return connection.execute(sql, values).fetchall()


async def test_one_member_cannot_fill_the_disk_or_the_queue(double, host, club):
    thread, _ = await club.start_event()
    red, black = await club.begin(thread)
    for n in range(limits.OPEN_CALLS + 1):
        asked = await red.slash("referee", thread, statement=f"call {n}")
    assert "already have 3 calls" in asked.text
    assert "already have" not in (await black.slash("referee", thread, statement="mine")).text

    await red.slash("report", thread, result="win")
    await black.slash("confirm", thread)
    files = "SELECT count(*), total(length(data)) FROM originals WHERE filename = 'a.png'"
    for count in range(1, 7):
        red.say("report win", thread, ("a.png", bytes([count]) * 6_000_000))
        await until(lambda count=count: stored(host, files)[0][0] == count)
    red.say("report win", thread, ("a.png", bytes(6_000_000)))
    await said(thread, "I keep 40 MB of your files for one game")
    assert stored(host, files) == [(6, 36_000_000)]


async def test_damaged_events_are_set_aside_and_the_rest_plays_on(double, host, club):
    unreadable, failing, finished = (Club(double, ["ann", "bob"]) for _ in range(3))
    starts = (each.start_event(rounds="1") for each in (club, unreadable, failing, finished))
    (thread, _), (lost_thread,), *_ = await asyncio.gather(*starts)
    asked = await finished.organiser.slash("event cancel")
    await finished.organiser.press(asked.replies[0], "Yes")
    ids = [damage.journal_of(host.database, c.guild.id) for c in (unreadable, failing, finished)]
    await until(lambda: not stored(host, "SELECT 1 FROM outbox WHERE journal = ?", ids[2]))
    host.kill(signal.SIGTERM)
    await host.ended()
    assert stored(host, "SELECT closed FROM journals WHERE id = ?", ids[2]) == [(1,)]
    line = damage.add_unreadable_line(host.database, ids[0])
    damage.add_empty_schedule(host.database, ids[1])
    lines = "SELECT * FROM lines WHERE journal IN (?, ?)"
    before = stored(host, lines, *ids[:2])

    await host.start()
    for each in (unreadable, failing):
        (told,) = await said(each.channel, ASIDE)
        assert list(told.notified) == [each.organiser.user.id]
        assert ASIDE in (await each.players[0].slash("me")).text
    assert ASIDE in (await unreadable.players[0].slash("here", lost_thread)).text
    assert f"(journal {ids[0]}): line {line} cannot be replayed" in host.log
    assert f"(journal {ids[1]}): its deadlines fail (IndexError" in host.log

    red, black = await club.begin(thread)
    await red.slash("report", thread, result="win")
    await black.slash("confirm", thread)
    await said(thread, "confirmed")
    assert stored(host, lines, *ids[:2]) == before
