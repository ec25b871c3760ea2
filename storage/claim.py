"""One bot to a database. Two would each announce everything, from memories that drift apart."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path


class InUseError(Exception):
    """Another process has claimed the database."""


@contextmanager
def claim(database: Path) -> Iterator[None]:
    """SQLite's lock on an empty file works on every system, and ends with the process."""
    database = database.resolve()
    database.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(f"{database}.lock", timeout=0)) as lock:
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise InUseError(database) from None
            raise
        yield
