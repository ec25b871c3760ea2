"""What an organiser writes, where it is shown, and the server's calendar."""

from datetime import timedelta

import discord
import pytest

from bot.gateway.posts import MESSAGE_LENGTH
from core.tournament.facts import Announced
from tests.cogs.club import PLAYERS

TEXTS = (
    "description Our winter cup.\nAll welcome!",
    "venue Room 3 at https://example.org/a_b.",
    "prizes to be announced",
    "clauses No *engines*, @everyone.",
)


def card(club):
    return next(each for each in club.messages if "Signup for" in each.text)


async def calendar(club):
    return await club.bot.get_guild(club.journal.guild).fetch_scheduled_events()


async def test_the_card_and_the_rules_show_them_as_text(club):
    await club.open_event(*TEXTS)
    await club.wait("1m")
    for shown in (card(club), (await club.type("ann", "rules"))[0]):
        assert "> Our winter cup.\n> All welcome!" in shown.content
        assert "> Room 3 at <https://example.org/a_b>." in shown.content
        assert "> to be announced" in shown.content
        assert "No \\*engines\\*, @\u200beveryone." in shown.content


async def test_a_pairing_says_where_to_play(club):
    pairings = await club.start_event(TEXTS[1])
    assert "Where to play: Room 3" in pairings.text
    assert "any site" not in pairings.text + (await club.type("ann", "rules")).text


async def test_the_longest_texts_leave_one_card_with_its_entrants(club):
    longest = ("description " + "_" * 500, "prizes " + "奖" * 300, "clauses " + "word " * 300)
    await club.open_event(*longest)
    await club.wait("1m")
    assert len(card(club).content) <= MESSAGE_LENGTH
    assert "`rules` has the rest" in card(club).text
    assert "6 entered" in card(club).text
    assert (await club.type("ann", "rules")).text.count("word") == 300


async def test_a_dash_removes_a_text_and_one_too_long_changes_nothing(club):
    await club.open_event(*TEXTS)
    refusal = await club.changes_nothing(club.type("organiser", "event set venue " + "x" * 201))
    assert "201 characters" in refusal.text
    await club.type("organiser", "event set venue :) here")
    assert club.event.charter.venue == ":) here"
    await club.type("organiser", "event set venue -")
    assert club.event.charter.venue == ""


async def test_only_the_clauses_freeze_with_the_regulations(club):
    await club.start_event(*TEXTS)
    await club.changes_nothing(club.type("organiser", "event set clauses Black always wins."))
    await club.type("organiser", "event set prizes A teapot")
    assert club.event.charter.prizes == "A teapot"


async def test_a_form_keeps_the_lines(club):
    await club.open_event()
    await club.slash("organiser", "/event edit setting: description")
    await club.fill("organiser", "One.\nTwo: three.")
    assert club.event.charter.description == "One.\nTwo: three."


async def test_an_announcement_notifies_those_who_are_still_entered(club):
    await club.open_event()
    await club.type("fay", "leave")
    (told,) = await club.type("organiser", "event announce Who has my clock?\n# Bring it back")
    assert "> Who has my clock?\n> \\# Bring it back" in told.content
    assert set(told.pinged) == set(PLAYERS) - {"fay"}
    assert "Only an organiser" in (await club.type("ann", "event announce I won")).text
    assert sum(isinstance(line.fact, Announced) for line in club.journal.lines) == 1


async def test_the_calendar_follows_the_event(club):
    await club.open_event(TEXTS[0])
    await club.type("organiser", "event set name Winter Cup")
    await club.type("organiser", "event set start 2026-01-05 19:00")
    await club.restart()
    (entry,) = await calendar(club)
    assert (entry.name, entry.start_time) == ("Winter Cup", club.event.schedule[0])
    assert entry.end_time == club.event.schedule[0] + timedelta(days=6)
    assert entry.description.endswith("All welcome!")
    await club.wait(club.event.schedule[0])
    await club.type("organiser", "event postpone 3d")
    assert [each.end_time for each in await calendar(club)] == [club.event.schedule[-1]]


@pytest.mark.parametrize("ending", ["event cancel", "event start"])
async def test_an_entry_that_is_no_longer_true_is_removed(club, ending):
    await club.open_event()
    await club.type("organiser", ending)
    await club.type("organiser", "yes")
    assert await calendar(club) == []


async def test_a_deleted_entry_stays_deleted(club):
    await club.open_event()
    await (await calendar(club))[0].delete()
    await club.restart()
    await club.type("organiser", "event set name Winter Cup")
    assert await calendar(club) == []


async def test_a_draft_or_a_private_event_is_not_in_the_calendar(club):
    await club.open_event(create="Cup 2026-01-02 draft: yes", players=())
    assert await calendar(club) == []
    guild = club.bot.get_guild(club.journal.guild)
    overwrites = {
        guild.default_role: discord.PermissionOverwrite(view_channel=False),
        guild.me: discord.PermissionOverwrite(view_channel=True),
    }
    await club.run(guild.text_channels[0].edit(overwrites=overwrites))
    assert "Signup for" in (await club.type("organiser", "event open")).text
    assert await calendar(club) == []


async def test_anyone_gets_the_regions_and_the_bulletin_during_the_event(club):
    await club.open_event("region-places 2")
    assert "No player has given a region" in (await club.type("ann", "regions")).text
    for name, region in zip(PLAYERS, ("山东", "Shandong", "*Hanoi*"), strict=False):
        await club.type(name, f"join region: {region}")
    await club.wait(club.event.schedule[0])
    await club.finish_round()
    standings = (await club.type("stranger", "standings")).text
    assert all(each in standings for each in ("Place 1: ann", "Place 3: cat", "Place 4: bob"))
    regions = (await club.type("stranger", "regions")).text
    assert "Place 1: 山东, sum 5.\nPlace 2: *Hanoi*, sum 3. Only 1 of 2 players." in regions
    (bulletin,) = (await club.type("stranger", "bulletin"))[0].files
    assert "This event is not finished" in bulletin.data.decode()


@pytest.mark.parametrize("text", ["Same as the last event: Cup", "Ready to play?"])
async def test_a_text_keeps_its_colons_and_question_marks(club, text):
    await club.open_event()
    for line in (f"event set prizes {text}", "yes", f"event announce {text}", "yes"):
        await club.type("organiser", line)
    assert (club.event.charter.prizes, club.journal.lines[-1].fact) == (text, Announced(text))


async def test_a_mention_shows_its_name_and_notifies_nobody(club):
    await club.open_event()
    (told,) = await club.type("organiser", "event announce Ask @referee in #tournament")
    assert "in #tournament" in told.text and "<@" not in told.text
    assert "referee" not in told.pinged


async def test_a_captain_who_does_not_play_hears_an_announcement(club):
    await club.open_event("boards 2", players=("ann",))
    await club.type("coach", "team create Lions")
    (told,) = await club.type("organiser", "发通知 阵容交了吗")
    assert set(told.pinged) == {"ann", "coach"}


async def test_between_two_events_the_last_one_is_meant(club):
    await club.start_event("rounds 1")
    await club.finish_round()
    await club.wait("2d")
    await club.type("organiser", "event copy Next January 20")
    await club.restart()
    assert "Final standings" in (await club.type("stranger", "standings")).text
    assert (await club.type("stranger", "bulletin"))[0].files
    thanks = await club.type("organiser", "event announce Thank you all")
    assert set(thanks[-1].pinged) == set(PLAYERS)
