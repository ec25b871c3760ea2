from datetime import timedelta

import pytest

from bot.commands.charters import SETTINGS
from bot.rehearsal.errors import StageError
from core.crosstable import System


async def open_settings(club):
    await club.open_event()
    await club.slash("organiser", "/event panel")
    return await club.press("organiser", "Change settings")


async def test_a_new_organiser_starts_an_evening_by_taps_alone(club):
    await club.slash("organiser", "/help")
    await club.press("organiser", "Organise an event")
    await club.pick("organiser", "Europe/Berlin")
    await club.pick("organiser", "Tomorrow")
    await club.pick("organiser", "20:00")
    assert not club.bot.store.events()
    await club.press("organiser", "Open signup")
    start = club.event.schedule[0].astimezone(club.event.zone)
    assert (start.hour, start.tzinfo.key) == (20, "Europe/Berlin")
    assert start.date() == club.now.date() + timedelta(1)
    assert club.event.regulations.back_to_back
    for name in ("ann", "bob", "cat", "dan", "eve", "fay", "gus", "hal", "ida", "jon"):
        await club.press(name, "Join")
    await club.press("organiser", "Refresh")
    await club.press("organiser", "Start now")
    await club.press("organiser", "Yes")
    assert club.event.round == 1


async def test_a_named_event_waits_as_a_draft_and_is_created_once(club):
    await club.type("organiser", "event new wxf")
    for _attempt in range(2):
        await club.press("organiser", "Name it and adjust it first")
        await club.fill("organiser", "Round 2: the 9 Dragons Cup")
    (journal,) = club.bot.store.events()
    assert (journal.title, club.event.signup_opened) == ("Round 2: the 9 Dragons Cup", None)
    assert club.event.regulations.win_points == 2


async def test_a_player_can_use_none_of_it(club):
    await club.open_event()
    await club.type("organiser", "event new")
    await club.type("organiser", "event panel")
    for label in ("Open signup", "Refresh", "Change settings", "Start now"):
        assert "organiser" in (await club.changes_nothing(club.press("ann", label))).text
    assert len(club.bot.store.events()) == 1
    await club.type("ann", "help")
    with pytest.raises(StageError):
        await club.press("ann", "Organise an event")


async def test_a_setting_is_previewed_before_it_changes(club):
    await open_settings(club)
    await club.press("organiser", "Rounds and pace")
    await club.pick("organiser", "The number of rounds")
    assert "3 → 4" in (await club.changes_nothing(club.fill("organiser", "4"))).text
    await club.press("organiser", "Yes")
    await club.pick("organiser", "The pairing system")
    await club.pick("organiser", "round-robin")
    await club.press("organiser", "No")
    assert (club.event.regulations.rounds, club.event.regulations.system) == (4, System.SWISS)


async def test_every_setting_is_in_a_menu_and_asks_for_its_value(club):
    await club.open_event(players=())
    for setting in SETTINGS:
        await club.slash("organiser", f"/event edit group: {setting.name}")
        (asked,) = await club.pick("organiser", setting.description)
        assert asked.kind == "form" or f"event edit {setting.name}" in asked.text


async def test_a_command_outside_the_picker_is_reached_by_taps(playing):
    await playing.slash("referee", "/help")
    await playing.press("referee", "For referees")
    await playing.pick("referee", "ref warn: Give a serious warning")
    await playing.press("referee", "Use this command")
    await playing.fill("referee", "The player: ann The reason: Said “player: bob” twice")
    assert "Said “player: bob” twice" in (await playing.type("referee", "ref log")).text
    (line,) = playing.event.penalties.values()
    assert playing.event.entrants[line.fact.entry].profile.name == "ann"


async def test_every_command_has_a_form_that_discord_takes(playing):
    for name, command in playing.bot.dispatcher.vocabulary.commands.items():
        if any(option.name != "event" for option in command.options):
            await playing.slash("organiser", f"/help topic: {name}")
            assert await playing.changes_nothing(playing.press("organiser", "Use this command"))


async def test_members_and_roles_are_picked_in_forms(club):
    await club.open_event(players=())
    await club.slash("organiser", "/event panel")
    await club.press("organiser", "Add a player")
    await club.fill("organiser", "The member: @ann Region or club: Old Town Rating: 1700")
    profile = club.event.by_account[club.account("ann")].profile
    assert (profile.region, profile.rating) == ("Old Town", 1700)
    await club.slash("organiser", "/help topic: setup")
    await club.press("organiser", "Use this command")
    replies = await club.fill("organiser", "The organisers' role: @Organiser")
    assert "Organisers: @Organiser" in replies.text
