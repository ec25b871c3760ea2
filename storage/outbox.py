"""The notices that are still to be sent, and where in Discord each place is."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum

from storage.database import Database, Statements

_KEY = "journal = ? AND seq = ? AND place = ?"


class Priority(IntEnum):
    COUNTDOWN = 0
    ORDINARY = 1
    BULK = 2
    EDIT = 3  # of a card


@dataclass(slots=True)
class Notice:
    """A line of a journal, to be told in a place. Its words are chosen when it is sent."""

    journal: int
    seq: int
    place: str
    priority: int
    parts_sent: int = 0
    attempt: str | None = None  # a digest of the message that may or may not have gone out

    @property
    def key(self) -> tuple[int, int, str]:
        return self.journal, self.seq, self.place


@dataclass(slots=True)
class Address:
    channel: int
    last_message: int = 0


async def pending(database: Database) -> list[Notice]:
    rows = await database.rows("SELECT * FROM outbox ORDER BY journal, seq")
    return [Notice(*row) for row in rows]


async def note_attempt(database: Database, notice: Notice) -> None:
    row = notice.parts_sent, notice.attempt, *notice.key
    await database.write({f"UPDATE outbox SET parts_sent = ?, attempt = ? WHERE {_KEY}": [row]})


async def remove(database: Database, notice: Notice, address: Address | None) -> None:
    saving = _saving(notice.journal, notice.place, address) if address else {}
    await database.write({f"DELETE FROM outbox WHERE {_KEY}": [notice.key], **saving})


async def save_address(
    database: Database, journal: int, place: str, address: Address, notices: Iterable[Notice] = ()
) -> None:
    """With any `notices` that the new place is owed, unless they are waiting already."""
    rows = [(*notice.key, notice.priority) for notice in notices]
    owing = "INSERT OR IGNORE INTO outbox (journal, seq, place, priority) VALUES (?, ?, ?, ?)"
    await database.write({**_saving(journal, place, address), owing: rows})


def _saving(journal: int, place: str, address: Address) -> Statements:
    row = journal, place, address.channel, address.last_message
    return {"INSERT OR REPLACE INTO places VALUES (?, ?, ?, ?)": [row]}


async def addresses(database: Database, journal: int) -> dict[str, Address]:
    rows = await database.rows(
        "SELECT place, channel, last_message FROM places WHERE journal = ?", [journal]
    )
    return {place: Address(channel, last_message) for place, channel, last_message in rows}


async def journal_at(database: Database, channel: int) -> int | None:
    rows = await database.rows("SELECT max(journal) FROM places WHERE channel = ?", [channel])
    return rows[0][0]  # type: ignore[no-any-return]
