"""Writing the tables that are derived from finished events, and finding what they still lack."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from core.ratings import PlayedGame, Rating
from core.tournament.summary import Summary
from storage.database import Database


class Pool(NamedTuple):
    """A server's players of one game, who are rated against each other."""

    guild: int
    game: str


class Period(NamedTuple):
    """An event, as its rating needs it. `accounts` is by entry."""

    journal: int
    turn: str
    accounts: dict[int, int]
    games: list[PlayedGame]


def finish_of(turn: str) -> datetime:
    return datetime.fromisoformat(turn.partition(" ")[0])


async def outdated(database: Database) -> list[tuple[int, int]]:
    """The journal and server of each finished event whose summary is missing or behind."""
    return await database.rows(
        "SELECT id, journals.guild FROM journals LEFT JOIN summaries ON journal = id "
        "WHERE kind = 'event' "
        "AND seq IS NOT (SELECT max(seq) FROM lines WHERE journal = id) "
        # From the end, or each start would read every line of every cancelled event.
        "AND (seq NOT NULL OR 'Finished' = (SELECT kind FROM lines WHERE journal = id "
        "AND kind IN ('Finished', 'Cancelled') ORDER BY lines.seq DESC LIMIT 1))"
    )


async def last_line(database: Database, journal: int) -> int:
    """That the event's summary reflects, or 0 if it has none."""
    rows = await database.rows("SELECT seq FROM summaries WHERE journal = ?", [journal])
    return rows[0][0] if rows else 0


async def save(database: Database, journal: int, guild: int, seq: int, summary: Summary) -> None:
    """Replace an event's summary. It and the events after it then wait to be rated."""
    turn = f"{summary.finished.isoformat(timespec='microseconds')} {journal:012}"
    position = guild, summary.game.value, turn
    await database.write(
        {
            "DELETE FROM summaries WHERE journal = ?": [[journal]],
            "INSERT INTO summaries VALUES (?, ?, ?, ?, ?, ?, ?, 0)": [
                (journal, seq, *position, summary.name, len(summary.placings))
            ],
            "INSERT INTO placings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL, NULL)": [
                (journal, *placing, *position) for placing in summary.placings
            ],
            "INSERT INTO meetings VALUES (?, ?, ?, ?, ?)": [
                row
                for number, (red, black, score) in enumerate(summary.games)
                for row in (
                    (journal, red, number, black, score),
                    (journal, black, number, red, 1 - score),
                )
            ],
        }
    )


async def mark_current(database: Database, journal: int, seq: int) -> None:
    """For a summary that the lines up to `seq` have left as it was."""
    await database.write({"UPDATE summaries SET seq = ? WHERE journal = ?": [(seq, journal)]})


async def unrated(database: Database) -> dict[Pool, str]:
    """Each pool whose ratings are behind, and the turn from which they are."""
    rows = await database.rows(
        "SELECT guild, game, min(turn) FROM summaries WHERE NOT rated GROUP BY guild, game"
    )
    return {Pool(guild, game): turn for guild, game, turn in rows}


async def periods(database: Database, pool: Pool, since: str, limit: int) -> list[Period]:
    """The first events from that turn on."""
    chosen = "SELECT journal, turn FROM summaries WHERE guild = ? AND game = ? AND turn >= ? "
    chosen, values = chosen + "ORDER BY turn LIMIT ?", [*pool, since, limit]
    accounts: dict[int, dict[int, int]] = defaultdict(dict)
    for journal, entry, account in await database.rows(
        f"SELECT journal, entry, account FROM ({chosen}) JOIN placings USING (journal) "
        "WHERE account IS NOT NULL",
        values,
    ):
        accounts[journal][entry] = account
    games = defaultdict(list)
    for journal, *game in await database.rows(
        f"SELECT journal, entry, opponent, score FROM ({chosen}) JOIN meetings USING (journal) "
        "WHERE entry < opponent ORDER BY journal, number",
        values,
    ):
        games[journal].append(PlayedGame(*game))
    events = await database.rows(chosen, values)
    return [Period(id, turn, accounts[id], games[id]) for id, turn in events]


async def ratings_before(
    database: Database, pool: Pool, accounts: Iterable[int], turn: str = "9999"
) -> dict[int, tuple[Rating, datetime]]:
    """The last rating of each of these players who has one, and when they got it."""
    rows = await database.rows(
        "SELECT account, max(turn), rating, deviation, volatility FROM placings "
        "WHERE guild = ? AND game = ? AND account IN (SELECT value FROM json_each(?)) "
        "AND turn < ? AND rating IS NOT NULL GROUP BY account",
        [*pool, str([int(each) for each in accounts]), turn],
    )
    return {account: (Rating(*rating), finish_of(last)) for account, last, *rating in rows}


async def save_ratings(
    database: Database,
    rated: Sequence[tuple[Period, dict[int, Rating]]],
    following: Sequence[Period],
) -> None:
    """Each event's new ratings, by entry. `following` must now be rated again."""
    await database.write(
        {
            "UPDATE placings SET rating = ?, deviation = ?, volatility = ? "
            "WHERE journal = ? AND entry = ?": [
                (*rating, period.journal, entry)
                for period, ratings in rated
                for entry, rating in ratings.items()
            ],
            "UPDATE summaries SET rated = ? WHERE journal = ?": [
                *((True, period.journal) for period, _ in rated),
                *((False, period.journal) for period in following),
            ],
        }
    )
