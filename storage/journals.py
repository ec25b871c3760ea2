"""Reading journals, and appending to them together with their notices."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from core.journal import Account, Fact, Line
from storage import codec
from storage.database import Database
from storage.outbox import Notice

_HEADING = "id, kind, guild, title, number"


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
        "WHERE guild = ?1 AND id > ?2 AND json_extract(fact, '$.follows') = ?2",
        [guild, journal],
    )
    return rows[0][0] if rows else None


async def read(database: Database, journal: int, base: type[Fact]) -> list[Line[Any]]:
    private: dict[int, dict[int, Any]] = defaultdict(dict)
    for seq, slot, value in await database.rows(
        "SELECT seq, slot, value FROM private WHERE journal = ?", [journal]
    ):
        private[seq][slot] = value
    rows = await database.rows(
        "SELECT seq, at, kind, fact FROM lines WHERE journal = ? ORDER BY seq", [journal]
    )
    lines = []
    for seq, at, kind, body in rows:
        values = private.get(seq, {})
        actor = Account(values[0]) if 0 in values else None
        fact = codec.decode(base, kind, body, values)
        lines.append(Line(seq, datetime.fromisoformat(at), actor, fact))
    return lines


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


async def close(database: Database, heading: Heading) -> None:
    """Stop loading a journal at start-up, unless it has notices to send. Appending reopens it."""
    await database.rows(
        "UPDATE journals SET closed = 1, title = ? WHERE id = ? "
        "AND NOT EXISTS (SELECT 1 FROM outbox WHERE journal = journals.id)",
        [heading.title, heading.id],
    )


async def originals(database: Database, journal: int, seq: int) -> list[Original]:
    rows = await database.rows(
        "SELECT filename, data FROM originals WHERE journal = ? AND seq = ? ORDER BY id",
        [journal, seq],
    )
    return [Original(*row) for row in rows]
