"""`setup` approves only what will work, and `setup check` proves it."""

import pytest

from testkit.wire.club import said
from testkit.wire.world import FORUM, NEWS, snowflake

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def check(club):
    return (
        await club.organiser.press((await club.organiser.slash("setup")).replies[0], "Test it")
    ).text


async def test_an_announcement_channel_needs_a_forum_for_its_boards(double, club):
    news = double.add_channel(club.guild, "news", kind=NEWS)
    forum = double.add_channel(club.guild, "games", kind=FORUM, required_tag=snowflake())
    assert "announcement channel" in (await club.organiser.slash("setup", channel=news)).text
    assert (
        "announcement channel"
        in (await club.organiser.ask("event create X start: in 3 days", news)).content
    )
    approved = await club.organiser.slash("setup", channel=news, forum="games")
    assert "every permission" in approved.text

    await club.open_event()
    await club.publish()
    await said(news, "Referee on duty")
    threads = await club.boards(2)
    assert [thread.parent for thread in threads] == [forum, forum]
    (card,) = await said(threads[0], "agree a time")
    player = next(each for each in club.players if each.user.id in card.notified)
    await player.slash("time", threads[0], when="in 2 hours")
    await said(threads[0], "proposes")
    assert "Everything works" in await check(club)


async def test_setup_sees_that_players_could_not_use_their_threads(double, club):
    double.deny_members(club.channel, "send_messages_in_threads", "use_application_commands")
    report = (await club.organiser.slash("setup")).text
    assert "give them: Send Messages in Threads, Use Application Commands" in report
    assert "every permission" not in report


@pytest.mark.parametrize("may_delete", [True, False])
async def test_the_check_tries_everything_and_cleans_up(double, club, may_delete):
    double.permit(club.guild, manage_threads=may_delete)
    report = await check(club)
    assert report.startswith("Everything works")
    assert report.count(": works.") == 7
    assert club.channel.messages == []
    left = [(thread.archived, thread.messages) for thread in club.guild.threads]
    assert left == ([] if may_delete else [(True, [])])


async def test_the_check_says_what_failed(double, club):
    double.permit(club.guild, attach_files=False)
    club.guild.thread_cap = 0
    failed = [line for line in (await check(club)).splitlines() if "**failed**" in line]
    assert failed == [
        "- Attaching a file and fetching it back: **failed**. Discord said: Missing Permissions",
        "- Opening a thread and writing in it: **failed**. Discord said: Maximum number of active "
        "threads reached",
    ]
    assert club.channel.messages == []
    assert "works" not in (await club.players[0].ask("setup check")).content


async def test_privacy_says_what_is_kept_and_how_to_erase_it(club):
    ann = club.players[0]
    assert "`erase` deletes" in (await ann.ask("privacy")).content
    assert "30天" in (await ann.ask("隐私")).content
