import pytest

from testkit.wire.club import said
from testkit.wire.double import until

pytestmark = pytest.mark.asyncio(loop_scope="module")

RECORD = "1. 炮二平五 马8进7\n2. 马二进三 车9平8".encode("gbk")


async def test_discord_takes_the_commands_with_their_translations(double, club):
    assert double.commands["join"]["description_localizations"].keys() == {"zh-CN", "zh-TW", "vi"}
    assert {"event", "ref", "Judge this record"} <= double.commands.keys()


async def test_a_short_event_from_signup_to_titles(double, host, club):
    organiser, (ann, bob, cat, dan) = club.organiser, club.players
    await organiser.slash("setup", channel=club.channel, referees=double.add_role(club.guild, "R"))
    await organiser.slash("event create", name="Cup", start="in 3 days")
    await organiser.ask("event set rounds 1")
    (card,) = await said(club.channel, "Press Join")
    assert (await ann.press(card, "Join")).private
    await bob.slash("join", rating=1800)
    await cat.ask("报名")
    await dan.ask("join", double.direct(dan.user))
    await club.publish()
    first, second = await club.boards(2)

    red, black = club.seats(first)
    form = await red.slash("report", first)
    assert "I have your record" in (await red.fill(form, "", ("game.txt", RECORD))).text
    await red.ask("report win", first)
    (report,) = await said(first, "`confirm`")
    assert [data[:4] for data in report.files.values()] == [b"\x89PNG"]
    await black.press(report, "Confirm")
    club.seats(second)[1].say("report loss", second)
    await said(club.channel, "Every result")
    await club.publish("event finish")

    await until(lambda: club.guild.members[red.user.id])
    assert any(name.endswith(".html") for post in club.channel.posts for name in post.files)
    assert all(each.answered_in for each in double.interactions.values())
    assert "Traceback" not in host.log


async def test_a_chinese_app_is_answered_in_chinese(club):
    await club.open_event()
    club.players[0].user.locale = "zh-CN"
    assert "看不懂这个时间" in (await club.players[0].slash("time", when="???")).text


async def test_suggestions_are_within_discords_limits(club):
    await club.open_event()
    asked = await club.organiser.slash("event set", setting="", typing="setting")
    assert len(asked.offer["choices"]) == 25


async def test_a_move_by_taps_edits_the_card(club):
    thread, _ = await club.start_event()
    red, black = club.seats(thread)
    await black.press(thread.posts[0], "Play here")
    (asking,) = await said(thread, "asks to play")
    await red.press(asking, "Accept")
    (card,) = await said(thread, "The game begins")
    before = card.files
    await red.pick(card, "cannon on h2")
    assert (await red.press(card, "C2+7 (h2h9) × horse")).nodded
    assert await said(thread, "It takes the horse") == [card]
    assert (len(card.files), card.files == before) == (1, False)
    await until(lambda: thread.posts == [card])
