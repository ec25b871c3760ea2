"""Damaging a journal in a database file, as a bad disk or a bad release might."""

import sqlite3
from contextlib import closing


def journal_of(database, guild, kind="event"):
    with closing(sqlite3.connect(database)) as connection:
        sql = "SELECT max(id) FROM journals WHERE guild = ? AND kind = ?"
        return connection.execute(sql, [guild, kind]).fetchone()[0]


def _append(database, journal, kind, body):
    with closing(sqlite3.connect(database)) as connection, connection:
        sql = "SELECT max(seq) + 1, max(at) FROM lines WHERE journal = ?"
        seq, at = connection.execute(sql, [journal]).fetchone()
        sql = "INSERT INTO lines VALUES (?, ?, ?, ?, ?)"
        connection.execute(sql, [journal, seq, at, kind, body])
    return seq


def add_unreadable_line(database, journal):
    """Returns its number."""
    return _append(database, journal, "Decided", '{"game": 1, "sco')


def add_empty_schedule(database, journal):
    """A line that can be read, but after which no deadline can be worked out."""
    return _append(database, journal, "Scheduled", '{"times": []}')


def remove_line(database, journal, seq):
    with closing(sqlite3.connect(database)) as connection, connection:
        sql = "SELECT sql FROM sqlite_master WHERE name = 'lines_are_kept'"
        (guard,) = connection.execute(sql).fetchone()
        connection.execute("DROP TRIGGER lines_are_kept")
        connection.execute("DELETE FROM lines WHERE journal = ? AND seq = ?", [journal, seq])
        connection.execute(guard)
