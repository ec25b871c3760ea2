"""`doctor`, `backup`, `restore` and `erase`, on the released database."""

import base64
import shutil
import sqlite3
from contextlib import closing
from urllib.parse import parse_qs, urlparse

import discord
import pytest
import typer
from typer.testing import CliRunner

from bot.cli import backup, doctor, erase, restore
from storage.claim import claim
from storage.database import migrations
from testkit import damage
from tests.storage import release
from tests.storage.files import posix_only, traces

APPLICATION = 123456789012345678
TOKEN = f"{base64.b64encode(b'%d' % APPLICATION).decode()}.made-up.not_a_real_token"


@pytest.fixture
def host(tmp_path, monkeypatch):
    """Runs a command in this process, which is several times quicker than starting one."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    app = typer.Typer()
    for command in (doctor.doctor, backup.backup, restore.restore, erase.erase):
        app.command()(command)

    def run(*args, status=0, stdin=None, **env):
        result = CliRunner().invoke(app, list(map(str, args)), stdin, env, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return run


@pytest.fixture
def database(tmp_path):
    release.load(release.CURRENT, path := tmp_path / "caipan.db")
    return path


def rows(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return [line for line in connection.iterdump() if "'commands'" not in line]


def account(database, name):
    return rows(database, f"SELECT owner FROM private WHERE value = '{name}'")[0][0]


def test_the_doctor_prints_the_invite_and_makes_nothing(caipan, tmp_path):
    done = caipan("doctor", env={"DISCORD_TOKEN": TOKEN})
    assert (done.returncode, done.stderr, list(tmp_path.iterdir())) == (0, "", [])
    assert TOKEN not in done.stdout
    query = parse_qs(urlparse(done.stdout.split()[-1]).query)
    assert query["client_id"] == [str(APPLICATION)]
    assert query["scope"] == ["bot applications.commands"]
    permissions = discord.Permissions(int(query["permissions"][0]))
    assert permissions.manage_roles and permissions.create_public_threads
    assert permissions.view_channel and not permissions.administrator


@pytest.mark.parametrize("token", ["", "a-client-secret", f"Bot {TOKEN}", "a.b.c", f"“{TOKEN}”"])
def test_the_doctor_knows_a_bad_token(host, token):
    report = host("doctor", status=1, DISCORD_TOKEN=token)
    assert "Token: PROBLEM. DISCORD_TOKEN" in report
    assert "Font: OK" in report and "https" not in report and TOKEN not in report


def test_the_doctor_names_a_bad_setting(host, tmp_path):
    assert "CAIPAN_BACKUP_DAYS is not usable" in host("doctor", status=1, CAIPAN_BACKUP_DAYS="x")
    (tmp_path / "notes").touch()
    assert "where a folder is needed" in host("doctor", status=1, CAIPAN_BACKUPS="notes")
    (tmp_path / ".env").write_text("CAIPAN_WORKERS=1", "utf-16")
    assert "Save it again as UTF-8" in host("doctor", status=1)


def test_the_doctor_does_not_migrate(host, database, monkeypatch):
    later = [*migrations(), "CREATE TABLE later (n)"]
    monkeypatch.setattr("storage.database.migrations", lambda: later)
    before = database.read_bytes()
    assert "will upgrade it" in host("doctor")
    assert database.read_bytes() == before
    assert [each.name for each in database.parent.iterdir()] == ["caipan.db"]


def test_the_doctor_sees_a_full_disk(host, monkeypatch):
    usage = shutil.disk_usage(".")._replace(free=5_000_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    assert "has 5 MB free" in host("doctor", status=1)


@posix_only
def test_the_doctor_sees_a_file_that_anyone_can_read(host, database):
    database.chmod(0o644)
    assert "chmod 600 caipan.db" in host("doctor", status=1)


def tear(path):
    data = path.read_bytes()
    path.write_bytes(data[:12288] + bytes(8192) + data[20480:])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (tear, "could not be used"),
        (lambda path: path.write_bytes(path.read_bytes()[:30000]), "malformed"),
        (lambda path: path.write_text("a shopping list" * 20), "not a database"),
        (lambda path: rows(path, "PRAGMA user_version = 999"), "newer caipan"),
        (lambda path: rows(path, "DROP TABLE lines"), "not a caipan database"),
    ],
)
def test_a_bad_file_is_named_and_never_restored(host, database, spoil, cause):
    host("backup", "bad.db")
    spoil(database.with_name("bad.db"))
    before = database.read_bytes()
    assert cause in host("doctor", status=1, CAIPAN_DATABASE="bad.db")
    assert cause in host("restore", "bad.db", status=1)
    assert database.read_bytes() == before


def test_where_a_backup_goes(host, database, tmp_path):
    for destination, pattern in (
        ((), "backups/caipan-*.db"),
        (("usb/",), "usb/caipan-*.db"),
        (("usb/copy.db",), "usb/copy.db"),
    ):
        host("backup", *destination)
        (copy,) = tmp_path.glob(pattern)
        assert dump(copy) == dump(database)
    assert "nothing is overwritten" in host("backup", "usb/copy.db", status=1)


@pytest.mark.parametrize("command", [("backup",), ("erase", "--member", 1), ("restore", "gone.db")])
def test_a_missing_file_is_not_made(host, tmp_path, command):
    assert str(command[-1] if "restore" in command else "no database") in host(*command, status=1)
    assert list(tmp_path.iterdir()) == []


def test_a_ruined_database_is_restored_and_kept(host, database):
    before = dump(database)
    host("backup", "copy.db")
    database.write_text("ruined")
    assert "caipan-replaced-" in host("restore", "copy.db")
    assert dump(database) == before
    assert [each.read_text() for each in database.parent.glob("*replaced*")] == ["ruined"]
    host("doctor")


def test_restoring_on_a_new_machine(host, database, tmp_path):
    host("backup", "copy.db")
    assert "replaced" not in host("restore", "copy.db", CAIPAN_DATABASE="new/caipan.db")
    assert dump(tmp_path / "new" / "caipan.db") == dump(database)


def test_only_a_backup_is_allowed_while_the_bot_runs(host, database):
    before = dump(database)
    with claim(database):
        host("backup", "copy.db")
        assert "already running" in host("restore", "copy.db", status=1)
        assert "already running" in host("erase", "--server", 1, "--yes", status=1)
    assert dump(database) == before


def test_the_host_erases_a_member_and_their_ban(host, database):
    gus = account(database, "gus")
    host("erase", "--member", gus, stdin="n\n", status=1)
    assert traces(database, [gus]) == [gus]
    assert "Erased" in host("erase", "--member", gus, stdin="y\n")
    assert traces(database, [gus, "an engine"]) == []
    assert "Nothing is stored" in host("erase", "--member", gus, "--yes", status=1)
    playing = account(database, "bob")
    assert "still playing" in host("erase", "--member", playing, "--yes", status=1)


def test_the_host_erases_a_server(host, database):
    ((guild,),) = rows(database, "SELECT DISTINCT guild FROM journals")
    host("erase", "--server", guild, "--yes")
    assert traces(database, [guild, "Spring Cup", "Hubei"]) == []
    assert rows(database, "SELECT count(*) FROM lines") == [(0,)]


@pytest.mark.parametrize("options", [(), ("--member", 1, "--server", 2), ("--member", 2**64)])
def test_a_wrong_call(host, options):
    host("erase", *options, status=2)


def test_damage_is_named_by_the_doctor_and_kept_whole_by_backup_and_restore(host, tmp_path):
    release.load(release.FOLDER / "format-1.sql", database := tmp_path / "caipan.db")
    assert "is sound" in host("doctor")
    ((journal,),) = rows(database, "SELECT min(id) FROM journals WHERE kind = 'event'")
    line = damage.add_unreadable_line(database, journal)
    named, before = f"(journal {journal}): line {line} cannot be replayed", dump(database)
    assert named in host("doctor", status=1)
    assert named in host("backup", "copy.db")
    assert named in host("restore", "copy.db")
    assert dump(database) == before
