"""Copying the database while it is in use, and putting a copy back. All of it blocks."""

import errno
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date, datetime, timedelta
from glob import escape
from pathlib import Path

from storage.database import NewerDatabaseError, migrations

COMPANIONS = ("-wal", "-shm", "-journal")  # SQLite's files beside a database


class ForeignDatabaseError(Exception):
    """The file is empty, or some other program's."""


def reading(path: Path) -> closing[sqlite3.Connection]:
    """`rw` never creates the file, and unlike `ro` leaves no companions behind."""
    path.stat()  # SQLite would not say that it is missing
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True))


def check(path: Path) -> int:
    """The format of a database that is sound, and that this release can open."""
    with reading(path) as connection:
        ((version,),) = connection.execute("PRAGMA user_version")
        if version > len(migrations()):
            raise NewerDatabaseError(version)
        tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        if not (version and {"journals", "lines"} <= tables):
            raise ForeignDatabaseError(path)
        ((verdict,),) = connection.execute("PRAGMA integrity_check(1)")
    if verdict != "ok":
        raise sqlite3.DatabaseError(" ".join(verdict.split()))
    return int(version)


@contextmanager
def _draft(source: Path, destination: Path) -> Iterator[Path]:
    """A checked snapshot beside its destination, which only its owner can read."""
    draft = destination.with_name(f".{destination.name}.partial")
    with reading(source) as connection:
        destination.parent.mkdir(0o700, parents=True, exist_ok=True)
        draft.unlink(missing_ok=True)
        try:
            draft.touch(0o600)
        except OSError as error:
            error.filename = destination.parent
            raise
        try:
            connection.execute("VACUUM INTO ?", [str(draft.resolve())])
            check(draft)
            with draft.open("r+b") as written:
                os.fsync(written.fileno())
            yield draft
        finally:
            draft.unlink(missing_ok=True)


def _taken(path: Path) -> FileExistsError:
    return FileExistsError(errno.EEXIST, "that name is taken, and nothing is overwritten", path)


def back_up(database: Path, destination: Path) -> None:
    """The destination is whole or absent, and never replaces a file."""
    # A file under a companion's name would be taken for one, and deleted.
    own = {Path(f"{database.resolve()}{suffix}") for suffix in COMPANIONS}
    if destination.exists() or destination.resolve() in own:
        raise _taken(destination)
    with _draft(database, destination) as draft:
        draft.rename(destination)


def stamped(database: Path, now: datetime, kind: str = "") -> str:
    return f"{database.stem}{kind}-{now:%Y-%m-%d-%H%M%S}.db"


def dailies(database: Path, folder: Path) -> list[Path]:
    """The oldest first."""
    return sorted(folder.glob(f"{escape(database.stem)}-daily-????-??-??.db"))


def back_up_daily(database: Path, folder: Path, days: int, today: date) -> Path | None:
    """Returns today's backup if it is new. Old ones expire only once it exists."""

    def of(day: date) -> Path:
        return folder / f"{database.stem}-daily-{day}.db"

    if is_new := not of(today).exists():
        back_up(database, of(today))
    for each in dailies(database, folder):
        if each <= of(today - timedelta(days)):
            each.unlink()
    return of(today) if is_new else None


def restore(backup: Path, database: Path, now: datetime) -> Path | None:
    """Returns where the replaced database is kept. The caller keeps the bot from running."""
    kept = database.with_name(stamped(database, now, "-replaced"))
    if kept.exists():
        raise _taken(kept)
    with _draft(backup, database) as draft:
        with closing(sqlite3.connect(draft)) as connection, connection:
            # Discord may by now have another release's commands.
            connection.execute("DELETE FROM memos WHERE name = 'commands'")
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # or the bot's own user could not open it
            owner = (database if database.exists() else database.parent).stat()
            shutil.chown(draft, owner.st_uid, owner.st_gid)
        # A log left by a crash belongs with the old file, and would corrupt the new one.
        for suffix in ("", *COMPANIONS):
            if (old := Path(f"{database}{suffix}")).exists():
                old.rename(f"{kept}{suffix}")
        draft.rename(database)
    return kept if kept.exists() else None
