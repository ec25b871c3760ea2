"""Discord failing, and a server changing under a running event."""

import asyncio

import pytest

from testkit.wire.club import Club, said
from testkit.wire.double import until

pytestmark = pytest.mark.asyncio(loop_scope="module")

COMPLAINT = "I could not post a notice"


async def complaints(double, club):
    return await said(double.direct(club.organiser.user), COMPLAINT)


async def test_a_failed_request_is_repeated_and_nothing_is_doubled(double, club):
    """`done` is the hard case: Discord did the work, and then said that it had failed."""

    async def start(status, done):
        club = Club(double, ["ann", "bob"])
        await club.open_event(rounds="1")
        await said(club.channel, "Press Join")
        paths = [f"{club.channel.id}/{kind}" for kind in ("messages", "threads")]
        faults = [double.fail(path, status, done=done) for path in paths]
        await club.publish()
        (thread,) = await club.boards(1)
        await said(club.channel, "Referee on duty")
        assert [fault.times for fault in faults] == [0, 0]
        assert len(thread.posts) == len(club.channel.saying("Referee on duty")) == 1

    cases = [(429, False), (500, False), (500, True), (503, False), (503, True)]
    await asyncio.gather(*(start(*case) for case in cases))


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_a_reply_outlasts_a_failure(double, club, status):
    await club.open_event()
    await said(club.channel, "Press Join")
    double.fail("/callback", status)
    double.fail(f"{club.channel.id}/messages", status)
    ann, bob, *_ = club.players
    slashed, typed = await asyncio.gather(ann.slash("players"), bob.ask("judge 1. 炮二平五"))
    assert "cat" in slashed.text
    assert [data[:4] for data in typed.files.values()] == [b"\x89PNG"]


async def test_a_thread_that_keeps_failing_holds_up_no_other(double, club):
    stuck, other = await club.start_event()
    double.fail(f"{stuck.id}/messages", 503, times=100)
    for thread in (stuck, other):
        await club.seats(thread)[0].slash("time", thread, when="in 2 hours")
    await said(other, "proposes")
    assert not stuck.saying("proposes")
    double.faults.clear()
    assert len(await said(stuck, "proposes")) == 1


async def test_a_deleted_thread_is_opened_again(double, club):
    thread, _ = await club.start_event()
    red, black = club.seats(thread)
    double.delete_channel(thread)
    await red.slash("time", when="in 2 hours")
    _, again = await club.boards(2)
    assert (again.name, f"<@{black.user.id}>" in again.posts[0].content) == (thread.name, True)
    await black.slash("accept", again)
    await said(again, "say `here`")


async def test_an_archived_thread_is_woken_and_a_locked_one_gives_way_to_the_channel(double, club):
    archived, locked = await club.start_event()
    double.archive(archived)
    double.archive(locked, locked=True)
    await until(lambda: not archived.archived)  # with no notice to wake it
    for thread in (archived, locked):
        await club.seats(thread)[0].slash("time", when="in 2 hours")
    await said(archived, "proposes")
    (notice,) = await said(club.channel, "proposes")
    assert f"<@{club.seats(locked)[1].user.id}>" in notice.content


async def test_past_the_thread_cap_a_board_is_played_in_the_channel(club):
    club.guild.thread_cap = 1
    await club.open_event()
    await club.publish()
    (card,) = await said(club.channel, "agree a time")
    player = next(each for each in club.players if f"<@{each.user.id}>" in card.content)
    await player.fill(await player.press(card, "I lost"))
    await until(lambda: club.channel.saying("add it with `report`"))
    assert len(club.guild.threads) == 1


async def test_a_deleted_channel_reaches_the_organiser_who_names_another(double, club):
    thread, _ = await club.start_event()
    red, _ = club.seats(thread)
    spare = double.add_channel(club.guild, "spare")
    double.delete_channel(club.channel)
    await red.slash("time", spare, when="in 2 hours")
    assert len(await complaints(double, club)) == 1
    await club.organiser.slash("event set", spare, setting="channel", value=f"<#{spare.id}>")
    await red.slash("time", spare, when="in 3 hours")
    (again,) = await club.boards(1)
    assert again.parent is spare


async def test_a_deleted_referee_role_leaves_the_call_to_the_organiser(double, club):
    role = double.add_role(club.guild, "Referee")
    await club.organiser.slash("setup", referees=role)
    thread, _ = await club.start_event()
    double.delete_role(club.guild, role)
    await club.seats(thread)[0].slash("referee", thread, statement="Please come")
    (call,) = await said(thread, "look at this now")
    assert call.body["allowed_mentions"]["users"] == [club.organiser.user.id]


async def test_a_warning_that_cannot_be_posted_forfeits_nobody(double, club):
    thread, _ = await club.start_event(disconnect="1s")
    red, _ = await club.begin(thread)
    await said(thread, "Both players are here")
    double.permit(club.guild, send_messages=False, send_messages_in_threads=False)
    await red.slash("dropped", thread)
    await complaints(double, club)
    await asyncio.sleep(1.7)
    assert "could not" in (await club.organiser.slash("ref queue")).text
    assert "1-0" not in (await red.slash("pairings")).text


async def test_pairings_go_out_without_their_picture_if_files_are_forbidden(double, club):
    await club.open_event()
    double.permit(club.guild, attach_files=False, create_public_threads=False)
    await club.publish()
    (pairings,) = await said(club.channel, "Referee on duty")
    assert not pairings.files
    await until(lambda: len(club.channel.saying("agree a time")) == 2)


async def test_an_organiser_with_closed_dms_is_told_in_the_servers_channel(double, club):
    club.organiser.user.takes_dms = False
    desk = double.add_channel(club.guild, "desk")
    await club.open_event()
    await club.organiser.slash("event set", setting="channel", value=f"<#{club.channel.id}>")
    await club.organiser.slash("setup", channel=desk)
    double.delete_channel(club.channel)
    await club.organiser.slash("event pause", desk)
    (complaint,) = await said(desk, COMPLAINT)
    assert complaint.body["allowed_mentions"]["users"] == [club.organiser.user.id]


async def test_an_official_with_closed_dms_is_called_to_a_private_case_unexplained(double, club):
    club.organiser.user.takes_dms = False
    await club.start_event()
    caller = club.players[0]
    await caller.ask("referee he uses an engine", double.direct(caller.user))
    (call,) = await said(club.channel, "please look at")
    assert call.content == f"<@{club.organiser.user.id}>, please look at `ref queue`."


async def test_closed_dms_and_a_member_who_left_hold_up_nothing(double, club):
    await club.open_event(rounds="1")
    for player in club.players:
        await player.ask("settings dm: yes", double.direct(player.user))
    club.players[0].user.takes_dms = False
    await club.publish()
    (gone, first), (stayed, second) = map(club.seats, boards := await club.boards(2))
    await asyncio.gather(first.ask("report loss", boards[0]), second.ask("report loss", boards[1]))
    await said(club.players[1].user.direct, "Referee on duty")
    del club.guild.members[gone.user.id]
    await club.publish("event finish")
    await until(lambda: club.guild.members[stayed.user.id])
    await until(lambda: any(f"members/{gone.user.id}/roles" in r.path for r in double.requests))
    assert not double.direct(club.organiser.user).posts


async def test_what_went_out_just_before_a_crash_is_found_and_not_repeated(double, host, club):
    thread, _ = await club.start_event()
    other = Club(double)
    await other.open_event(rounds="1")
    double.fail(f"{thread.id}/messages", 500, times=100, done=True)
    await club.seats(thread)[0].slash("time", thread, when="in 2 hours")
    await said(thread, "proposes")
    double.fail(f"{other.channel.id}/threads", 500, done=True, then=host.kill)
    other.organiser.slash("event start")
    await host.ended()
    double.faults.clear()
    double.nonces.clear()  # Discord has had time to forget

    await host.start()
    await club.seats(thread)[1].slash("accept", thread)
    await said(thread, "Agreed")
    assert len(thread.saying("proposes")) == 1
    assert len(await other.boards(2)) == 2
