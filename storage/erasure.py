"""Deleting what is kept of a member or a server, and then the traces that deleting leaves."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from storage.database import Database

QUICK_BYTES = 20_000_000
_UNSCRUBBED = "unscrubbed"  # a memo, so that a crash or a full disk only delays the scrub
_MARK = f"INSERT OR REPLACE INTO memos VALUES ('{_UNSCRUBBED}', hex(randomblob(8)))"


class Footprint(NamedTuple):
    """A member's part in one journal, beyond the private values that they own."""

    journal: int
    about: Collection[int] = ()  # lines whose words and files go, whoever gave them
    places: Collection[str] = ()  # their DMs
    anonymous: Collection[tuple[int, str]] = ()  # (line, JSON path) of values that stay, unowned
    spared: Collection[int] = ()  # lines that stay as they are


async def journals_of_member(database: Database, account: int) -> list[int]:
    rows = await database.rows(
        "SELECT DISTINCT journal FROM private WHERE owner = ? ORDER BY journal", [account]
    )
    return [journal for (journal,) in rows]


async def erase_member(database: Database, account: int, footprints: Iterable[Footprint]) -> bool:
    """All of it or none. Returns whether there was anything."""
    async with database.transaction() as connection:
        before = connection.total_changes
        for journal, about, places, anonymous, spared in footprints:
            await connection.executemany(
                "UPDATE private SET owner = NULL WHERE journal = ?1 AND seq = ?2 AND slot = "
                "(SELECT json_extract(fact, ?3) FROM lines WHERE journal = ?1 AND seq = ?2)",
                [(journal, *each) for each in anonymous],
            )
            await connection.execute(
                "DELETE FROM private WHERE journal = ? AND owner = ? "
                "AND seq NOT IN (SELECT value FROM json_each(?))",
                [journal, account, str(list(spared))],
            )
            await connection.execute(
                "DELETE FROM originals WHERE journal = ? AND owner = ?", [journal, account]
            )
            await connection.execute("DELETE FROM summaries WHERE journal = ?", [journal])
            for sql, keys in (
                ("private WHERE journal = ? AND seq = ? AND typeof(value) = 'text'", about),
                ("originals WHERE journal = ? AND seq = ?", about),
                ("places WHERE journal = ? AND place = ?", places),
                ("outbox WHERE journal = ? AND place = ?", places),
            ):
                await connection.executemany(f"DELETE FROM {sql}", [(journal, k) for k in keys])
        await connection.execute("DELETE FROM members WHERE account = ?", [account])
        if erased := connection.total_changes > before:
            await connection.execute(_MARK)
    return erased


async def erase_server(database: Database, guild: int) -> bool:
    """Returns whether there was anything."""
    async with database.transaction() as connection:
        deleted = await connection.execute("DELETE FROM journals WHERE guild = ?", [guild])
        if deleted.rowcount:
            await connection.execute(_MARK)
    return deleted.rowcount > 0


async def erase_settings(database: Database, *, only_in: int) -> list[int]:
    """Those of the members who are known from that server and no other. Returns whose they were."""
    owners = (
        "SELECT owner FROM private JOIN journals ON id = journal WHERE owner NOT NULL AND guild"
    )
    theirs = f"FROM members WHERE account IN ({owners} = ?1 EXCEPT {owners} != ?1)"
    accounts = [
        account for (account,) in await database.rows(f"SELECT account {theirs}", [only_in])
    ]
    await database.write({"DELETE FROM members WHERE account = ?": [(each,) for each in accounts]})
    return accounts


async def scrub_if_quick(database: Database) -> None:
    """A scrub stops every write, so a large file waits for the hourly one."""
    if await database.size() <= QUICK_BYTES:
        await scrub(database)


async def scrub(database: Database) -> None:
    """Rewrite the file and empty its log, if anything has been erased since that was last done.

    `secure_delete` is not enough: a row that once moved between pages leaves a copy behind.
    """
    if mark := await database.memo(_UNSCRUBBED):
        await database.rows("VACUUM")
        ((blocked, *_),) = await database.rows("PRAGMA wal_checkpoint(TRUNCATE)")
        if not blocked:  # by a backup that is being read
            await database.rows("DELETE FROM memos WHERE value = ?", [mark])  # not a later one
