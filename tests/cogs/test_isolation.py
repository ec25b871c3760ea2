"""Events that are set aside, the limits, and finished journals leaving memory."""

import gc
import weakref
from datetime import timedelta

import pytest

from bot.chat.rankings import ranking
from bot.engine import journal_store, ledger
from bot.engine.journals import EventJournal
from bot.rehearsal.messages import File
from core import limits
from core.journal import Account
from testkit import damage

ASIDE = "I have set Cup aside"


@pytest.fixture
def damaged(monkeypatch):
    """The stage fails on any logged error, and these two log the damage."""
    for module in (journal_store, ledger):
        monkeypatch.setattr(module.log, "disabled", True)


def database(club):
    return club.bot.settings.database


async def test_a_mended_event_gets_back_the_time_that_it_was_set_aside(playing, damaged):
    red, _ = await playing.reach_the_agreed_time()
    await playing.thread_says(red, "here")
    assert playing.game().sitting.countdown
    id = playing.journal.id
    line = damage.add_unreadable_line(database(playing), id)
    assert ASIDE in (await playing.restart()).text
    await playing.wait("2d")
    assert ASIDE not in (await playing.restart("1h")).text  # once is enough
    assert ASIDE in (await playing.type(red, "standings event: Cup")).text

    damage.remove_line(database(playing), id, line)
    await playing.restart()
    assert not any(game.score for game in playing.event.games.values())
    assert playing.game().sitting.countdown
    outage = playing.event.interruptions[-1]
    assert outage.until - outage.since > timedelta(days=2)
    assert not playing.bot.uptime.stopped


async def test_a_deadline_that_fails_while_running_stops_only_its_event(
    playing, damaged, monkeypatch
):
    await playing.add_server("Other", "other")
    await playing.open_event(create="Open 2026-01-04", where="other")
    broken, other = playing.bot.store.events()
    due = EventJournal.due
    monkeypatch.setattr(EventJournal, "due", lambda j, now: 1 / 0 if j is broken else due(j, now))
    written = len(broken.lines)
    assert ASIDE in (await playing.wait("3d")).text
    assert (len(broken.lines), other.state.round) == (written, 1)


async def test_another_event_can_be_held_beside_one_that_is_set_aside(playing, damaged):
    damage.add_unreadable_line(database(playing), playing.journal.id)
    await playing.restart()
    assert ASIDE not in (await playing.type("ann", "help")).text
    await playing.start_event(create="Next 2026-01-05")
    assert (playing.journal.title, playing.event.round) == ("Next", 1)


async def test_a_member_of_a_damaged_event_can_be_erased(playing, damaged):
    damage.add_unreadable_line(database(playing), playing.journal.id)
    await playing.restart()
    ann = playing.account("ann")
    await playing.run(playing.bot.eraser.erase_member(Account(ann), keep_bans=False))
    assert not await playing.bot.database.rows("SELECT 1 FROM private WHERE owner = ?", [ann])


async def test_an_unreadable_set_up_stops_its_own_server_and_is_not_begun_again(playing, damaged):
    server = playing.bot.store.server(playing.journal.guild).id
    damage.add_unreadable_line(database(playing), server)
    assert ASIDE in (await playing.restart()).text
    for command in ("setup zone: Asia/Tokyo", "event create Next 2026-03-01"):
        assert "set-up aside" in (await playing.type("organiser", command)).text
    assert await playing.bot.database.rows("SELECT count(*) FROM journals") == [(2,)]


async def test_postponements_and_extensions_add_up_to_five_years_at_most(playing):
    for _ in range(limits.YEARS_AHEAD):
        await playing.type("organiser", "event postpone 365d")
    for command in ("event postpone 365d", "ref extend 1 365d slow"):
        assert (
            "more than 5 years"
            in (await playing.changes_nothing(playing.type("organiser", command))).text
        )
    assert not playing.bot.store.damaged


async def test_a_player_at_a_limit_can_still_answer_and_play(playing):
    red, black = playing.seats()
    for hours in range(1, limits.STEPS_IN_A_GAME + 2):
        replies = await playing.thread_says(red, f"time in {hours} hours")
    assert "30 times today" in replies.text
    await playing.thread_says(black, "time tomorrow 8pm")
    await playing.thread_says(red, "accept")
    await playing.wait(playing.game().sitting.time)
    await playing.thread_says(red, "here")
    assert playing.game().sitting.present


@pytest.mark.parametrize("limit", limits.FileBytes._fields)
async def test_a_result_refused_for_its_files_goes_through_without(playing, monkeypatch, limit):
    monkeypatch.setattr(limits, "FILES", limits.FILES._replace(**{limit: limits.MB}))
    red, _ = await playing.begin()
    shot = [File("a.png", bytes(limits.MB + 1))]
    assert (
        "without the screenshots" in (await playing.thread_says(red, "report win", files=shot)).text
    )
    assert "confirm" in (await playing.thread_says(red, "report win")).text


async def test_a_server_has_so_many_events_and_casual_games(playing, monkeypatch):
    monkeypatch.setattr(limits, "UNFINISHED_EVENTS", 1)
    monkeypatch.setattr(limits, "CASUAL_GAMES", 1)
    assert (
        "1 unfinished events" in (await playing.type("organiser", "event create B 2026-03-01")).text
    )
    await playing.type("gus", "play @ann")
    assert "1 casual games a day" in (await playing.type("gus", "play @bob")).text


async def test_a_finished_event_leaves_memory_and_comes_back_when_asked_for(playing):
    await playing.type("organiser", "event cancel")
    await playing.type("organiser", "yes")
    store, held = playing.bot.store, playing.journal
    for _ in range(journal_store.IDLE_SWEEPS + 1):
        assert store.events()
        await store.sweep()
    assert not store.events()
    assert await store.get(held.id) is held  # there are never two of one

    gone, held = weakref.ref(held), None
    for _ in range(journal_store.IDLE_SWEEPS + 1):
        await store.sweep()
    await playing.wait("30d")  # until its last alarm has rung
    gc.collect()
    assert gone() is None
    assert "ann" in (await playing.type("ann", "players", where="dm")).text


async def test_the_standings_are_ranked_again_only_after_a_change(playing):
    async def ranked():
        return (await ranking(playing.bot.workers, playing.event))[1]

    before = await ranked()
    red, black = await playing.begin()
    await playing.thread_says(red, "report win")
    assert await ranked() is before
    await playing.thread_says(black, "confirm")
    assert (before[0].points, (await ranked())[0].points > 0) == (0, True)
