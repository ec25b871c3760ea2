"""What a live Discord does to messages: it repeats, withholds, forwards and delays them."""

import pytest

from testkit.wire.club import said
from testkit.wire.double import until
from testkit.wire.world import ANSWER, ME, Message

pytestmark = pytest.mark.asyncio(loop_scope="module")

RECORD = "1. 炮二平五 马8进7"


async def test_an_event_that_comes_twice_runs_once(double, host, club):
    ann, bob, *_ = club.players
    await club.open_event()
    (card,) = await said(club.channel, "Press Join")
    double.gateway.repeats, before = True, len(double.requests)
    ann.say("judge " + RECORD)
    await bob.slash("players")
    await bob.press(card, "Rules")
    await until(lambda: any(post.files for post in club.channel.posts))
    double.gateway.repeats = False
    await ann.ask("players")
    sent = [each for each in double.requests[before:] if each.method == "POST"]
    assert sum(bool(each.files) for each in sent) == 1
    assert sum("/callback" in each.path for each in sent) == 2


async def test_files_on_a_slow_uplink_do_not_miss_the_three_seconds(double, club):
    thread, _ = await club.start_event()
    red, black = await club.begin(thread)
    (card,) = await said(thread, "Both players are here")
    form = await red.press(card, "I won")
    shots = [(f"shot{n}.png", bytes([n])) for n in range(3)]
    await red.fill(form, "", *shots)
    await black.slash("decline", thread)
    double.upload_seconds = 3.1
    queue = await club.organiser.slash("ref queue")
    assert (queue.deferred, queue.private) == (True, True)
    assert {data for each in queue.replies for data in each.files.values()} >= {b"\0", b"\1", b"\2"}


async def test_a_reply_that_cannot_be_read_is_told_how_to_be_heard(double, club):
    thread, _ = await club.start_event()
    red, _ = club.seats(thread)
    onlooker = next(each for each in club.players if each not in club.seats(thread))
    onlooker.reply(thread.posts[0], "good luck", pings=False)
    red.reply(thread.posts[0], "here", pings=False)
    double.post(answer := Message(club.channel, ME, {"content": "Standings"}, kind=ANSWER))
    onlooker.reply(answer, "me")
    await said(club.channel, "hid that reply")
    assert len(await said(thread, "hid that reply")) == 1


async def test_a_reply_in_plain_words_is_heard_and_chat_is_left_alone(double, club):
    thread, _ = await club.start_event()
    red, black = club.seats(thread)
    black.reply(thread.posts[0], "good luck, have fun")
    red.reply(thread.posts[0], "tomorrow at 8pm please")
    await said(thread, "proposes to play")
    black.reply(club.channel.posts[0], "works for me")
    await said(club.channel, "Do you mean `accept`?")
    assert not thread.saying("did not understand")


async def test_a_forwarded_record_is_read_by_dm_and_explained_in_a_thread(double, club):
    thread, _ = await club.start_event()
    red, _ = club.seats(thread)
    direct = double.direct(red.user)
    red.forward(RECORD, thread)
    await said(thread, "Report this record")
    red.forward("", direct, ("game.txt", RECORD.encode()))
    red.forward(RECORD, direct)
    await until(lambda: sum(bool(post.files) for post in direct.posts) == 2)
    red.forward("resign", direct)
    await until(lambda: len(direct.posts) == 3)
    assert "Resign" not in direct.posts[-1].content


async def test_a_member_who_is_not_pinged_is_named(double, club):
    role = double.add_role(club.guild, "Referee")
    referee = double.add_user("*rita*", club.guild)
    await club.organiser.slash("setup", referees=role)
    await club.open_event()
    await club.organiser.ask(f"event duty <@{referee.id}>")
    await club.publish()
    (pairings,) = await said(club.channel, "Referee on duty")
    assert "Referee on duty: @\\*rita\\*." in pairings.content
