"""The connections, their one lock, and the numbered migrations."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any

import aiosqlite

Statements = Mapping[str, Sequence[Sequence[object]]]  # SQL, and the rows to run it with
_SETTINGS = "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"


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


class _Writer:
    """A second connection, with its own thread. aiosqlite would make a trip for each statement."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._thread = ThreadPoolExecutor(1, "database-writer")
        self._connection: sqlite3.Connection | None = None

    async def commit(self, writes: list[_Write]) -> None:
        """Even when cancelled, it returns only once the writes are done."""
        done = asyncio.get_running_loop().run_in_executor(self._thread, self._commit, writes)
        try:
            await asyncio.shield(done)
        finally:
            await done

    def _commit(self, writes: list[_Write]) -> None:
        if self._connection is None:
            connection = sqlite3.connect(self._path, isolation_level=None, check_same_thread=False)
            connection.executescript(_SETTINGS)
            self._connection = connection
        _commit(self._connection, writes)

    def close(self) -> None:
        self._thread.shutdown()
        if self._connection:
            self._connection.close()


class Database:
    """Tasks share the connection, so one's rollback would erase another's work without the lock."""

    def __init__(self, connection: aiosqlite.Connection, writer: _Writer) -> None:
        self._connection = connection
        self._writer = writer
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
        connection = await aiosqlite.connect(path, isolation_level=None, cached_statements=0)
        database = cls(connection, _Writer(path))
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
        await self._connection.executescript(f"PRAGMA journal_mode = WAL; {_SETTINGS}")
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

        Each trip to the writer's thread waits for a turn of a busy event loop, so all the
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
            await self._writer.commit(writes)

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
            self._writer.close()
            await self._connection.close()
