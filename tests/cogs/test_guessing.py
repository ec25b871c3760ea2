"""Where a command could mean another event, game or player, the bot asks."""

import pytest


@pytest.mark.parametrize("text", ["i lost", "report win", "time tomorrow 8pm", "here", "dropped"])
async def test_words_in_a_casual_thread_never_touch_the_events_game(playing, text):
    await playing.type("ann", "play @zed")
    await playing.thread_says("zed", "accept")
    casual = playing.thread("zed")
    replies = await playing.changes_nothing(playing.type("ann", text, where=casual))
    assert "casual game" in replies.text
    assert "against dan" in (await playing.type("ann", "me", where=casual)).text


async def test_a_form_opened_for_a_player_still_acts_for_them(club):
    await club.start_event(players=("ann", "referee", "cat", "dan", "eve", "fay"))
    await club.slash("referee", "/ref for player: ann command: time")
    assert "ann proposes" in (await club.fill("referee", "tomorrow 8pm")).text


@pytest.fixture
async def two_events(club):
    """The Cup is this channel's, and the Plate another's."""
    await club.open_event(players=("ann",))
    await club.add_channel("side")
    await club.type("organiser", "event create Plate 2026-01-03 channel: #side")
    await club.type("ann", "join event: Plate")
    return club.bot.store.events()


async def test_an_event_named_after_a_value_is_the_one_changed(club, two_events):
    await club.type("organiser", "event set name Shield event: Plate")
    assert [each.title for each in two_events] == ["Cup", "Shield"]


async def test_an_event_named_after_a_players_command_is_the_one_meant(club, two_events):
    await club.type("referee", "ref for ann skip 2 event: Plate")
    assert [bool(each.state.entrants[1].skips) for each in two_events] == [False, True]


async def test_an_event_named_inside_a_players_command_is_not_ignored(club, two_events):
    step = club.type("referee", "ref for ann skip event: Plate round: 2")
    assert "right after" in (await club.changes_nothing(step)).text


async def test_a_name_that_runs_on_into_a_longer_one_is_asked_about(club):
    await club.open_event()
    await club.type("bob", "join Li")
    await club.type("cat", "join Li Wei")
    await club.wait(club.event.schedule[0])
    replies = await club.changes_nothing(club.type("referee", "ref warn Li Wei was rude"))
    assert "Do you mean `ref warn Li Wei`?" in replies.text
    assert "Li is given" in (await club.type("referee", "ref warn Li was rude")).text
    assert "Li, Li Wei" in (await club.type("organiser", 'event apart Li "Li Wei"')).text


async def test_a_list_may_hold_a_name_and_a_longer_one(club):
    await club.open_event("boards 2")
    await club.type("bob", "join Li")
    await club.type("cat", "join Li Wei")
    await club.type("bob", "team create Tigers")
    assert "Li Wei is invited" in (await club.type("bob", "team add Li, Li Wei")).text


async def test_a_referee_cannot_play_at_the_board_for_a_player(playing):
    for command in ("move h2e2", "draw", "takeback"):
        replies = await playing.changes_nothing(playing.type("referee", f"ref for ann {command}"))
        assert "Give a player's command" in replies.text
