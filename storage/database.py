"""The connection, its one lock, and the numbered migrations."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from importlib.resources import files
from pathlib import Path
from typing import Any

import aiosqlite


class NewerDatabaseError(Exception):
    """The file was written by a later release than this one."""


def migrations() -> list[str]:
    scripts = sorted((files("storage") / "migrations").iterdir(), key=lambda path: path.name)
    return [script.read_text("utf-8") for script in scripts]


class Database:
    """Tasks share the connection, so one's rollback would erase another's work without the lock."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._lock = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> "Database":
        path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            path.touch(0o600, exist_ok=False)  # noqa: ASYNC240  (its log gets the same mode)
        # A cursor collected on the loop's thread resets its statement. Were statements cached, that
        # could be the very one that the connection's own thread is running.
        database = cls(await aiosqlite.connect(path, isolation_level=None, cached_statements=0))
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
