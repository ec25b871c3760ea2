import asyncio
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest

from core.journal import Account, Line, Words
from core.tournament import facts as f
from storage import database as module
from storage import journals, outbox
from storage.database import Database, NewerDatabaseError, migrations
from storage.journals import Heading
from storage.outbox import Notice
from tests.storage.files import posix_only

HEADING = Heading(1, "event", 10)
LATEST = len(migrations())


def line(seq, reason="rain"):
    return Line(seq, datetime(2026, 1, 1, tzinfo=UTC), Account(7), f.Paused(Words(reason)))


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        return [*connection.execute("PRAGMA user_version").fetchone(), *connection.iterdump()]


async def reopen(path):
    await (await Database.open(path)).close()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new folder" / "caipan.db"


@pytest.fixture
async def database(path):
    database = await Database.open(path)
    await journals.append(database, HEADING, [line(1)])
    yield database
    await database.close()


async def test_a_migration_runs_once_and_keeps_the_data(database, path, monkeypatch):
    later = [*migrations(), "CREATE TABLE runs (n); INSERT INTO runs VALUES (1)"]
    monkeypatch.setattr(module, "migrations", lambda: later)
    await reopen(path)
    await reopen(path)
    assert await database.rows("SELECT * FROM runs") == [(1,)]
    assert await database.rows("PRAGMA user_version") == [(LATEST + 1,)]
    assert await journals.read(database, 1, f.EventFact) == [line(1)]


async def test_a_failed_migration_leaves_nothing(database, path, monkeypatch):
    before = contents(path)
    later = [*migrations(), "CREATE TABLE half (n); DELETE FROM private; SELECT * FROM missing"]
    monkeypatch.setattr(module, "migrations", lambda: later)
    with pytest.raises(sqlite3.OperationalError, match="missing"):
        await reopen(path)
    assert contents(path) == before


async def test_a_newer_database_is_refused_untouched(database, path):
    await database.rows(f"PRAGMA user_version = {LATEST + 1}")
    before = contents(path)
    with pytest.raises(NewerDatabaseError):
        await reopen(path)
    assert contents(path) == before


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE lines SET fact = '{}'",
        "DELETE FROM lines",
        "INSERT OR REPLACE INTO lines SELECT journal, seq, at, kind, '{}' FROM lines",
    ],
)
async def test_a_journal_is_append_only(database, sql):
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        await database.rows(sql)
    assert await journals.read(database, 1, f.EventFact) == [line(1)]


async def test_lines_and_their_notices_are_written_together_or_not_at_all(database, path):
    before, notice = contents(path), Notice(1, 2, "channel", 1)
    with pytest.raises(sqlite3.IntegrityError):
        await journals.append(database, HEADING, [line(2)], [notice, notice])
    assert contents(path) == before
    await journals.append(database, HEADING, [line(2)], [notice])
    assert await outbox.pending(database) == [notice]


async def test_a_bad_write_fails_alone_among_those_that_gathered(database):
    writes = (journals.append(database, HEADING, [line(seq)]) for seq in (2, 1, 3))
    found = await asyncio.gather(*writes, return_exceptions=True)
    assert [type(each) for each in found] == [type(None), sqlite3.IntegrityError, type(None)]
    assert await journals.read(database, 1, f.EventFact) == [line(1), line(2), line(3)]


@pytest.mark.parametrize("turns", range(1, 8))
async def test_a_write_is_whole_or_absent_whenever_every_task_is_cancelled(database, turns):
    others, notice = asyncio.all_tasks(), Notice(1, 2, "channel", 1)
    writing = asyncio.create_task(journals.append(database, HEADING, [line(2)], [notice]))
    for _ in range(turns):
        await asyncio.sleep(0)
    for task in asyncio.all_tasks() - others:
        task.cancel()
    await asyncio.wait([writing])
    found = await journals.read(database, 1, f.EventFact), await outbox.pending(database)
    assert found in (([line(1)], []), ([line(1), line(2)], [notice]))
    async with database.transaction():  # none was left open
        pass


async def test_a_journal_stays_open_while_it_has_notices_to_send(database):
    notice = Notice(1, 2, "channel", 1)
    await journals.append(database, HEADING, [line(2)], [notice])
    await journals.close(database, HEADING)
    assert await journals.open_headings(database) == [HEADING]
    await outbox.remove(database, notice, None)
    await journals.close(database, HEADING)
    assert await journals.open_headings(database) == []


@posix_only
async def test_only_its_owner_can_read_it(database, path):
    modes = {file.name: file.stat().st_mode & 0o777 for file in path.parent.iterdir()}
    assert modes == dict.fromkeys(["caipan.db", "caipan.db-wal", "caipan.db-shm"], 0o600)
