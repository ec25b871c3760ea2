"""Journals that cannot be read or run, and finding them in a file."""

import sqlite3
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from bot.engine.journals import KINDS, Journal
from storage import backups, journals
from storage.journals import Heading, StoredLines

CAUSE_LENGTH = 200


@dataclass(frozen=True)
class Damage:
    """`line` is the first that cannot be replayed. With none, the deadlines are at fault."""

    heading: Heading
    cause: str
    line: int | None = None
    language: str = "en"

    @classmethod
    def of(cls, journal: Journal[object], error: Exception, line: int | None = None) -> "Damage":
        cause = f"{type(error).__name__}: {error}"[:CAUSE_LENGTH]
        return cls(journal.heading, cause, line, journal.language)

    def __str__(self) -> str:
        id, kind, guild, title, number = self.heading
        what = {"server": "The set-up", "casual": "A casual game"}.get(kind) or (
            f"Event {number or '?'} {title!r}"
        )
        where = f"line {self.line} cannot be replayed" if self.line else "its deadlines fail"
        return f"{what} of server {guild} (journal {id}): {where} ({self.cause})."


def is_the_disks_fault(error: Exception) -> bool:
    """A full, busy or failing disk, which says nothing against a journal."""
    return isinstance(error, sqlite3.OperationalError) and hasattr(error, "sqlite_errorcode")


def blank(heading: Heading) -> Journal[object]:
    journal = KINDS.get(heading.kind, KINDS["event"])(heading.id, heading.guild)
    journal.number = heading.number
    return journal


def replay(journal: Journal[object], stored: StoredLines) -> Damage | None:
    """Fold as many lines as can be into a blank journal."""
    done = 0
    try:
        for line in stored.decode(journal.facts):
            journal.append(line)
            done += 1
    except Exception as error:
        return Damage.of(journal, error, done + 1)
    return None


def examine(path: Path, now: datetime) -> tuple[int, list[Damage]]:
    """Replay every journal of a file and try its deadlines, changing nothing. This blocks.

    Returns how many journals there are, and what is wrong with them.
    """
    with backups.reading(path) as connection:
        headings = journals.all_headings(connection)
        found = (_examine(connection, blank(heading), now) for heading in headings)
        return len(headings), [damage for damage in found if damage]


def _examine(
    connection: sqlite3.Connection, journal: Journal[object], now: datetime
) -> Damage | None:
    try:
        if damage := replay(journal, journals.stored_in(connection, journal.id)):
            return damage
        journal.due(now)
        journal.next_alarm(now)
    except Exception as error:
        if is_the_disks_fault(error):
            raise
        return Damage.of(journal, error, None if journal.lines else 1)
    return None
