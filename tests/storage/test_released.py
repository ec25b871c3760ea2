"""Every database that a release has written must open in this one."""

import json
import sqlite3
from contextlib import closing
from datetime import datetime

import pytest

from storage import backups, codec, outbox
from storage.database import Database, migrations
from tests.cogs.club import Club
from tests.storage import release
from tests.storage.samples import is_within

FILES = sorted(release.FOLDER.iterdir())
RUNNING = [file for file in FILES if "Spring Cup" in release.notes(file)["standings"]]


def test_this_format_has_been_recorded():
    recorded = {release.CURRENT.with_stem(release.CURRENT.stem + end) for end in release.STORIES}
    assert recorded <= set(FILES), "run: python -m tests.storage.release"


@pytest.mark.parametrize("ending", release.STORIES)
async def test_the_stories_can_still_be_told(ending, tmp_path):
    await release.write(tmp_path / "new.sql", release.STORIES[ending])
    assert release.notes(tmp_path / "new.sql")["standings"]


@pytest.fixture(params=FILES, ids=lambda file: file.stem)
def file(request):
    return request.param


@pytest.fixture
async def club(file, tmp_path):
    """The bot has just started on the file, at the moment when it was written."""
    notes = release.notes(file)
    async with Club(tmp_path) as club:
        ids = release.ids_in(club, [name for name in notes["ids"] if name[0] not in "@#"])
        await club.run(club.bot.halt())
        renamed = {old: ids[name] for name, old in notes["ids"].items()}
        release.load(file, club.bot.settings.database, renamed)
        await club.restart(after=datetime.fromisoformat(notes["now"]) - club.now)
        yield club


async def test_it_replays_whole_with_the_same_standings(club, file):
    assert backups.check(club.bot.settings.database) == len(migrations())
    for id, seq, kind, body in await club.bot.database.rows(
        "SELECT journal, seq, kind, fact FROM lines"
    ):
        line = (await club.bot.store.get(id)).lines[seq - 1]
        assert (line.seq, type(line.fact).__name__) == (seq, kind)
        assert is_within(json.loads(body), json.loads(codec.encode(line)[0])), (kind, body)
    recorded = release.notes(file)["standings"]
    assert await release.standings_in(club) == recorded
    shown = (await club.type("bob", "standings")).text
    places = [shown.index(name) for _, name, *_ in next(iter(recorded.values()))]
    assert places == sorted(places)


async def test_its_events_keep_their_numbers_and_the_finished_ones_are_rated(club, file):
    database = club.bot.database
    events = await database.rows("SELECT id, number FROM journals WHERE kind = 'event'")
    assert len({number for _, number in events}) == len(events)
    finished = [id for id, _ in events if (await club.bot.store.get(id)).state.titles]
    assert await database.rows("SELECT journal FROM summaries WHERE rated") == [*zip(finished)]
    assert ("Rank 1" in (await club.type("bob", "ratings")).text) == bool(finished)
    if file.stem.startswith("format-1"):
        assert all(id == number for id, number in events)


async def test_it_ends_up_with_the_tables_of_a_new_database(club, tmp_path):
    """This fails if a released migration is edited, when a new one should have been added."""
    new, schema = await Database.open(tmp_path / "new.db"), "SELECT name, sql FROM sqlite_master"
    expected = set(await new.rows(schema))
    await new.close()
    assert set(await club.bot.database.rows(schema)) == expected


async def test_no_line_is_lost_in_opening_it(club, file, tmp_path):
    release.load(file, tmp_path / "as released.db")
    with closing(sqlite3.connect(tmp_path / "as released.db")) as connection:
        released = connection.execute("SELECT journal, seq FROM lines").fetchall()
    assert set(released) <= set(await club.bot.database.rows("SELECT journal, seq FROM lines"))


@pytest.mark.parametrize("file", RUNNING, ids=lambda file: file.stem)
async def test_it_can_be_played_on(club):
    assert any("never announced" in message.text for message in club.messages)
    assert await outbox.pending(club.bot.database) == []
    assert "Asia/Taipei" in (await club.type("eve", "settings")).text
    assert club.bot.store.server(club.bot.guilds[0].id).state.is_banned(club.account("gus"))

    event = club.bot.store.events()[-1].state
    await club.type("referee", f"ref decide {min(event.cases)} dismiss settled")
    for round in (2, 3):
        assert event.round == round
        for game in list(event.open_games.values()):
            await club.type("referee", f"ref result {game.board} 1-0 played in the hall")
        await club.wait(event.schedule[round])
    await club.wait("2d")
    assert event.is_over and event.titles
