"""The connection, its one lock, and the numbered migrations."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any

import aiosqlite

Statements = Mapping[str, Sequence[Sequence[object]]]  # SQL, and the rows to run it with
_COMMIT_EACH = "COMMIT EACH"  # no SQL, so any connection but a `_Connection` refuses it


class NewerDatabaseError(Exception):
    """The file was written by a later release than this one."""


def migrations() -> list[str]:
    scripts = sorted((files("storage") / "migrations").iterdir(), key=lambda path: path.name)
    return [script.read_text("utf-8") for script in scripts]


@dataclass
class _Write:
    statements: Statements
    error: Exception | None = None


def _commit(connection: sqlite3.Connection, writes: list[_Write]) -> None:
    """Together if possible, and else one by one, so that a bad write fails alone."""
    try:
        with connection:
            cursor = connection.execute("BEGIN IMMEDIATE")
            for write in writes:
                for sql, rows in write.statements.items():
                    cursor.executemany(sql, rows)
    except Exception as error:
        if len(writes) == 1:
            writes[0].error = error
        else:
            for write in writes:
                _commit(connection, [write])


class _Connection(sqlite3.Connection):
    """aiosqlite runs only a connection's own methods on its thread, so one of them takes writes."""

    def executemany(self, sql: str, rows: Iterable[Any], /) -> sqlite3.Cursor:
        if sql != _COMMIT_EACH:
            return super().executemany(sql, rows)
        for writes in rows:
            _commit(self, writes)
        return self.cursor()


class Database:
    """Tasks share the connection, so one's rollback would erase another's work without the lock."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._lock = asyncio.Lock()
        self._waiting: list[_Write] = []
        self._trip: asyncio.Task[None] | None = None  # the one that will take them

    @classmethod
    async def open(cls, path: Path) -> "Database":
        path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            path.touch(0o600, exist_ok=False)  # noqa: ASYNC240  (its log gets the same mode)
        # A cursor collected on the loop's thread resets its statement. Were statements cached, that
        # could be the very one that the connection's own thread is running.
        database = cls(
            await aiosqlite.connect(
                path, isolation_level=None, cached_statements=0, factory=_Connection
            )
        )
        try:
            await database._migrate()
        except BaseException:
            await database.close()
            raise
        return database

    async def _migrate(self) -> None:
        ((version,),) = await self.rows("PRAGMA user_version")
        scripts = migrations()
        if version > len(scripts):
            raise NewerDatabaseError(version)
        await self._connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
            "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
        )
        for number, script in enumerate(scripts[version:], version + 1):
            await self._connection.executescript(
                f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;"
            )

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._lock:
            try:
                await self._connection.execute("BEGIN IMMEDIATE")
                yield self._connection
                await self._connection.commit()
            except BaseException:
                await self._connection.rollback()
                raise

    async def write(self, statements: Statements) -> None:
        """All of it or none, and on disk when this returns.

        Each trip to the connection's thread waits for a turn of a busy event loop, so all the
        writes that have gathered make one trip, which no cancellation can cut in two.
        """
        self._waiting.append(mine := _Write({k: rows for k, rows in statements.items() if rows}))
        if self._trip is None:
            self._trip = asyncio.create_task(self._commit_waiting())
        await asyncio.shield(self._trip)
        if mine.error:
            raise mine.error

    async def _commit_waiting(self) -> None:
        async with self._lock:
            writes, self._waiting, self._trip = self._waiting, [], None
            await self._connection.executemany(_COMMIT_EACH, [writes])

    async def rows(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        """Run one statement, in a transaction of its own."""
        async with self._lock:
            return list(await self._connection.execute_fetchall(sql, values))

    async def size(self) -> int:
        """In bytes."""
        sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return int((await self.rows(sql))[0][0])

    async def memo(self, name: str) -> str | None:
        rows = await self.rows("SELECT value FROM memos WHERE name = ?", [name])
        return rows[0][0] if rows else None

    async def set_memo(self, name: str, value: str) -> None:
        await self.rows("INSERT OR REPLACE INTO memos VALUES (?, ?)", [name, value])

    async def close(self) -> None:
        async with self._lock:
            await self._connection.close()
