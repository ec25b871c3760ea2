import sqlite3
import threading
from contextlib import closing
from datetime import UTC, date, datetime, timedelta

import pytest
from discord.utils import utcnow

from bot.engine.upkeep import upkeep
from bot.settings import Settings
from storage import backups
from storage.database import Database, migrations
from tests.storage.files import posix_only

NOW = datetime(2026, 3, 1, 12, tzinfo=UTC)


@pytest.fixture
async def live(tmp_path):
    """An open database whose memo is still only in its log."""
    database = await Database.open(tmp_path / "caipan.db")
    await database.set_memo("round", "1")
    yield database
    await database.close()


@pytest.fixture
def path(live, tmp_path):
    return tmp_path / "caipan.db"


def memos(path):
    with closing(sqlite3.connect(path)) as connection:
        return dict(connection.execute("SELECT * FROM memos"))


def names(folder):
    return sorted(file.name for file in folder.iterdir())


def test_a_backup_is_one_whole_file(path, tmp_path):
    copy = tmp_path / "a 100% #new? 备份" / "copy.db"
    backups.back_up(path, copy)
    assert backups.check(copy) == len(migrations())
    assert memos(copy) == {"round": "1"}
    assert names(copy.parent) == ["copy.db"]


@posix_only
def test_only_its_owner_can_read_a_backup(path, tmp_path):
    copy = tmp_path / "backups" / "copy.db"
    backups.back_up(path, copy)
    assert (copy.stat().st_mode & 0o777, copy.parent.stat().st_mode & 0o777) == (0o600, 0o700)


def test_a_backup_never_holds_half_a_transaction(path, tmp_path):
    done = threading.Event()

    def write():
        with closing(sqlite3.connect(path)) as connection:
            while not done.is_set():
                with connection:
                    connection.execute("UPDATE memos SET value = value + 1 WHERE name = 'round'")
                    connection.execute("INSERT INTO memos SELECT count(*), '' FROM memos")

    writer = threading.Thread(target=write)
    writer.start()
    try:
        for number in range(10):
            backups.back_up(path, copy := tmp_path / f"{number}.db")
            assert int(memos(copy)["round"]) == len(memos(copy))
    finally:
        done.set()
        writer.join()


@pytest.mark.parametrize("name", ["caipan.db", "caipan.db-wal", "caipan.db-journal", "notes"])
def test_a_backup_overwrites_nothing(path, tmp_path, name):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(FileExistsError):
        backups.back_up(path, tmp_path / name)
    assert (tmp_path / "notes").read_text() == "mine"
    assert memos(path) == {"round": "1"}


def test_daily_backups_expire_and_nothing_else_does(path, tmp_path):
    folder = tmp_path / "backups"
    others = ["caipan-2020-01-01-120000.db", "other-daily-2020-01-01.db"]
    for name in others:
        backups.back_up(path, folder / name)
    for day in (date(2026, 2, 26) + timedelta(n) for n in range(5)):
        assert backups.back_up_daily(path, folder, 3, day)
        assert backups.back_up_daily(path, folder, 3, day) is None
    kept = [f"caipan-daily-2026-{day}.db" for day in ("02-28", "03-01", "03-02")]
    assert names(folder) == sorted([*others, *kept])


async def test_nothing_expires_while_backups_fail(live, path, tmp_path, caplog):
    settings = Settings(_env_file=None, database=path, backups="backups", backup_days=1)
    old = backups.back_up_daily(path, tmp_path / "backups", 1, date(2020, 1, 1))
    await live.rows("PRAGMA user_version = 0")
    await upkeep(live, settings, utcnow)
    assert "Could not back up" in caplog.text
    assert names(old.parent) == [old.name]

    await live.rows(f"PRAGMA user_version = {len(migrations())}")
    await upkeep(live, settings, utcnow)
    assert names(old.parent) == [f"caipan-daily-{datetime.now(UTC).date()}.db"]


async def test_zero_days_makes_no_backup(live, path):
    await upkeep(live, Settings(_env_file=None, database=path, backup_days=0), utcnow)
    assert not (path.parent / "backups").exists()


async def test_restoring_after_a_crash_sets_the_old_log_aside(live, path, tmp_path):
    await live.set_memo("commands", "digest")
    backups.back_up(path, tmp_path / "copy.db")
    await live.set_memo("round", "2")
    crashed = tmp_path / "crashed" / "caipan.db"
    crashed.parent.mkdir()
    for file in tmp_path.glob("caipan.db*"):
        (crashed.parent / file.name).write_bytes(file.read_bytes())

    kept = backups.restore(tmp_path / "copy.db", crashed, NOW)
    assert memos(crashed) == {"round": "1"}
    assert memos(kept)["round"] == "2"
    assert names(crashed.parent) == ["caipan-replaced-2026-03-01-120000.db", "caipan.db"]
