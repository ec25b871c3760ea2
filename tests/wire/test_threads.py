"""Discord opens threads slowly, and nobody may have to wait for one."""

import pytest

from testkit.wire.club import Club, said
from testkit.wire.double import OPENING, until

pytestmark = pytest.mark.asyncio(loop_scope="module")


def pinged(messages):
    return set().union(*(message.notified for message in messages))


async def test_a_large_round_pings_everyone_before_any_thread_and_keeps_some_for_need(double, club):
    club = Club(double, [f"player{n}" for n in range(104)])
    await club.open_event()
    await club.publish()
    await said(club.channel, "find your board")
    await until(lambda: pinged(club.channel.posts) == {each.user.id for each in club.players})
    told = max(post.id for post in club.channel.posts if post.notified)
    threads = await club.boards(30)
    assert told < threads[0].id

    seated = {each for thread in threads for each in club.seats(thread)}
    waiting = next(each for each in club.players if each not in seated)
    await waiting.slash("time", when="in 2 hours")
    *_, needed = await club.boards(31)
    await until(lambda: len(needed.sent) == 2)
    assert needed.sent[1] in needed.saying("proposes")
    assert waiting in club.seats(needed)
    assert ["agree a time" in post.content for post in needed.sent] == [True, False]
    assert len(club.guild.threads) == 31


async def test_while_discord_holds_a_thread_its_board_is_played_in_the_channel(double, club):
    await club.open_event(disconnect="1s")
    double.thread_limit(club.guild, 1, 300)
    await club.publish()
    (card,) = await said(club.channel, "agree a time")
    red, black = (each for each in club.players if each.user.id in card.notified)
    await red.slash("time", when="now")
    await black.slash("accept")
    await red.slash("here")
    await black.slash("here")
    await red.slash("dropped")
    await said(club.channel, "`appeal`")
    (warning,) = (m for m in club.channel.sent if "reported as disconnected" in m.wordings[0])
    assert warning.notified == {black.user.id}
    openings = [r for r in double.requests if r.route == OPENING and str(club.channel.id) in r.path]
    assert [each.status for each in openings] == [200, 429]


async def test_a_thread_that_comes_late_is_greeted_with_its_pairing(double, club):
    await club.open_event()
    double.thread_limit(club.guild, 1, 2.6)
    await club.publish()
    (card,) = await said(club.channel, "agree a time")
    _, late = await club.boards(2)
    assert [post.notified for post in late.posts] == [card.notified]
