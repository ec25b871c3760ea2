"""Reading journals, and appending to them together with their notices."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple

from core.journal import Account, Fact, Line
from storage import codec
from storage.database import Database
from storage.outbox import Notice

_HEADING = "id, kind, guild, title, number"
_LINES = "SELECT seq, at, kind, fact FROM lines WHERE journal = ? ORDER BY seq"
_PRIVATE = "SELECT seq, slot, value FROM private WHERE journal = ?"


class Heading(NamedTuple):
    id: int
    kind: str
    guild: int
    title: str = ""
    number: int = 0  # an event's, within its server


@dataclass(frozen=True, slots=True)
class Original:
    filename: str
    data: bytes


async def last_id(database: Database) -> int:
    """Ids are never used twice, so an old button cannot reach a new event."""
    rows = await database.rows("SELECT seq FROM sqlite_sequence WHERE name = 'journals'")
    return rows[0][0] if rows else 0


async def last_numbers(database: Database) -> dict[int, int]:
    """The number of each server's newest event."""
    return dict(await database.rows("SELECT guild, max(number) FROM journals GROUP BY guild"))


async def open_headings(database: Database) -> list[Heading]:
    rows = await database.rows(f"SELECT {_HEADING} FROM journals WHERE NOT closed")
    return [Heading(*row) for row in rows]


async def headings(database: Database, guild: int, kind: str) -> list[Heading]:
    """The newest first."""
    rows = await database.rows(
        f"SELECT {_HEADING} FROM journals WHERE guild = ? AND kind = ? ORDER BY id DESC",
        [guild, kind],
    )
    return [Heading(*row) for row in rows]


async def heading(database: Database, journal: int) -> Heading | None:
    rows = await database.rows(f"SELECT {_HEADING} FROM journals WHERE id = ?", [journal])
    return Heading(*rows[0]) if rows else None


async def successor(database: Database, guild: int, journal: int) -> int | None:
    """The event that a repeat has made to follow this one."""
    rows = await database.rows(
        "SELECT id FROM journals JOIN lines ON journal = id AND seq = 1 "
        "WHERE guild = ?1 AND id > ?2 "
        "AND iif(json_valid(fact), json_extract(fact, '$.follows'), 0) = ?2",
        [guild, journal],
    )
    return rows[0][0] if rows else None


class StoredLines(NamedTuple):
    """A journal's rows as they are in the file."""

    lines: list[Any]
    private: list[Any]

    def decode(self, base: type[Fact]) -> Iterator[Line[Any]]:
        private: dict[int, dict[int, Any]] = defaultdict(dict)
        for seq, slot, value in self.private:
            private[seq][slot] = value
        account, time = cache(Account), cache(datetime.fromisoformat)  # equal values share memory
        for expected, (seq, at, kind, body) in enumerate(self.lines, 1):
            if seq != expected:
                raise LookupError("it is missing")
            if kind not in codec.kinds(base):
                raise LookupError(f"no fact is called {kind}")
            values = private.get(seq, {})
            actor = account(values[0]) if 0 in values else None
            fact = codec.decode(base, kind, body, values)
            yield Line(seq, time(at), actor, fact)


async def stored(database: Database, journal: int) -> StoredLines:
    return StoredLines(*[await database.rows(sql, [journal]) for sql in (_LINES, _PRIVATE)])


async def read(database: Database, journal: int, base: type[Fact]) -> list[Line[Any]]:
    return list((await stored(database, journal)).decode(base))


def stored_in(connection: sqlite3.Connection, journal: int) -> StoredLines:
    """From a file of any format, which need not be the running bot's."""
    return StoredLines(*(list(connection.execute(sql, [journal])) for sql in (_LINES, _PRIVATE)))


def all_headings(connection: sqlite3.Connection) -> list[Heading]:
    """From a file of any format. The first had no numbers."""
    columns = {row[1] for row in connection.execute("PRAGMA table_info(journals)")}
    known = ", ".join(name for name in Heading._fields if name in columns)
    return [Heading(*row) for row in connection.execute(f"SELECT {known} FROM journals")]


async def creator(database: Database, journal: int) -> int | None:
    """Who wrote the first line, even if it cannot be read."""
    rows = await database.rows(
        "SELECT value FROM private WHERE journal = ? AND seq = 1 AND slot = 0", [journal]
    )
    return rows[0][0] if rows else None


async def file_bytes(
    database: Database, heading: Heading, game: int | None, owner: int, since: datetime
) -> tuple[int, int, int]:
    """The owner's files in that game, and since then theirs in the server and all the server's."""
    ((in_game, own, everyones),) = await database.rows(
        "SELECT total(iif(owner = ?1 AND journal = ?2, "
        "iif(json_extract(fact, '$.game') IS ?3, length(data), 0), 0)), "
        "total(iif(owner = ?1 AND at >= ?4, length(data), 0)), "
        "total(iif(at >= ?4, length(data), 0)) "
        "FROM originals CROSS JOIN lines USING (journal, seq) "
        "WHERE journal IN (SELECT id FROM journals WHERE guild = ?5)",
        [owner, heading.id, game, since.isoformat(), heading.guild],
    )
    return int(in_game), int(own), int(everyones)


async def append(
    database: Database,
    heading: Heading,
    lines: Sequence[Line[Fact]],
    notices: Sequence[Notice] = (),
    originals: Sequence[tuple[Line[Fact], Original]] = (),
) -> None:
    """All of it or none."""
    journal = heading.id
    bodies, private = [], []
    for line in lines:
        body, values = codec.encode(line)
        bodies.append((journal, line.seq, line.at.isoformat(), type(line.fact).__name__, body))
        private += [(journal, line.seq, *value) for value in values]
    statements: dict[str, Sequence[Sequence[object]]] = {
        f"INSERT INTO journals ({_HEADING}) VALUES (?, ?, ?, ?, ?) "
        "ON CONFLICT DO UPDATE SET closed = 0 WHERE closed": [heading],
        "INSERT INTO lines VALUES (?, ?, ?, ?, ?)": bodies,
        "INSERT INTO private VALUES (?, ?, ?, ?, ?)": private,
        "INSERT INTO outbox (journal, seq, place, priority) VALUES (?, ?, ?, ?)": [
            (journal, notice.seq, notice.place, int(notice.priority)) for notice in notices
        ],
        "INSERT INTO originals (journal, seq, owner, filename, data) VALUES (?, ?, ?, ?, ?)": [
            (journal, line.seq, line.actor and int(line.actor), each.filename, each.data)
            for line, each in originals
        ],
    }
    await database.write(statements)


async def close(database: Database, heading: Heading) -> bool:
    """Stop loading a journal at start-up, unless it has notices to send. Appending reopens it."""
    closed = await database.rows(
        "UPDATE journals SET closed = 1, title = ? WHERE id = ? "
        "AND NOT EXISTS (SELECT 1 FROM outbox WHERE journal = journals.id) RETURNING id",
        [heading.title, heading.id],
    )
    return bool(closed)


async def originals(database: Database, journal: int, seq: int) -> list[Original]:
    rows = await database.rows(
        "SELECT filename, data FROM originals WHERE journal = ? AND seq = ? ORDER BY id",
        [journal, seq],
    )
    return [Original(*row) for row in rows]
