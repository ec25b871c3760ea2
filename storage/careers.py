"""Reading what is derived from finished events: ratings, a player's record, and seasons."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from core.ratings import Rating
from core.tournament.summary import Placing, Title
from storage.database import Database
from storage.summaries import Pool, finish_of

_TALLY = "total(score = 1), total(score = 0.5), total(score = 0)"
# Steps from member to member in the index, where a GROUP BY would read all of their events.
_MEMBERS = (
    "WITH RECURSIVE members(id) AS (SELECT min(account) FROM placings WHERE guild = ?1 UNION ALL "
    "SELECT (SELECT min(account) FROM placings WHERE guild = ?1 AND account > id) "
    "FROM members WHERE id IS NOT NULL)"
)
_LAST_RATED = (
    "FROM placings WHERE guild = ?1 AND account = id AND game = ?2 AND rating IS NOT NULL "
    "ORDER BY turn DESC LIMIT 1"
)


class Tally(NamedTuple):
    wins: int = 0
    draws: int = 0
    losses: int = 0


class Rated(NamedTuple):
    account: int
    name: str
    region: str
    rating: Rating
    since: datetime


class Appearance(NamedTuple):
    """One event of a player's. `rating` is theirs after it, or None if they played no game."""

    event: str
    finished: datetime
    name: str
    place: int | None
    players: int
    title: Title | None
    rating: Rating | None


class Rival(NamedTuple):
    account: int
    name: str
    tally: Tally  # of the player whose rival this is


async def last_game(database: Database, guild: int, account: int | None = None) -> str | None:
    """What was played in a server's last finished event, or in a member's."""
    source = "placings WHERE account = ?2 AND" if account else "summaries WHERE ?2 IS NULL AND"
    sql = f"SELECT game FROM {source} guild = ?1 ORDER BY turn DESC LIMIT 1"
    rows = await database.rows(sql, [guild, account])
    return rows[0][0] if rows else None


async def ranking(database: Database, pool: Pool) -> list[Rated]:
    """Everyone with a rating, the highest first."""
    rows = await database.rows(
        f"{_MEMBERS} SELECT account, name, region, turn, rating, deviation, volatility "
        "FROM members CROSS JOIN placings "
        f"ON (journal, entry) = (SELECT journal, entry {_LAST_RATED}) "
        "ORDER BY rating DESC, name",
        pool,
    )
    return [
        Rated(account, name, region, Rating(*rating), finish_of(turn))
        for account, name, region, turn, *rating in rows
    ]


async def rank(database: Database, pool: Pool, rating: float) -> tuple[int, int]:
    """Where that rating stands, and among how many."""
    ((above, everyone),) = await database.rows(
        f"{_MEMBERS}, latest AS MATERIALIZED "
        f"(SELECT (SELECT rating {_LAST_RATED}) AS value FROM members) "
        "SELECT total(value > ?3), count(value) FROM latest",
        [*pool, rating],
    )
    return int(above) + 1, everyone


async def history(database: Database, pool: Pool, account: int) -> list[Appearance]:
    """The oldest first."""
    rows = await database.rows(
        "SELECT s.name, p.turn, p.name, place, players, title, rating, deviation, volatility "
        "FROM placings p JOIN summaries s USING (journal) "
        "WHERE p.guild = ? AND p.game = ? AND account = ? ORDER BY p.turn",
        [*pool, account],
    )
    return [
        Appearance(
            event,
            finish_of(turn),
            name,
            place,
            players,
            Title(title) if title else None,
            None if rating[0] is None else Rating(*rating),
        )
        for event, turn, name, place, players, title, *rating in rows
    ]


async def rivals(database: Database, pool: Pool, account: int) -> list[Rival]:
    """A player's score against each opponent, the most met first.

    Opponents who are erased or not on Discord are counted together, as account 0.
    """
    rows = await database.rows(
        f"SELECT coalesce(other.account, 0), other.name, max(own.turn), {_TALLY} "
        "FROM placings own CROSS JOIN meetings m USING (journal, entry) "
        "CROSS JOIN placings other ON (other.journal, other.entry) = (m.journal, m.opponent) "
        "WHERE own.guild = ? AND own.game = ? AND own.account = ? "
        "GROUP BY other.account ORDER BY count(*) DESC, 3 DESC, 2",
        [*pool, account],
    )
    return [Rival(other, name, Tally(*map(int, tally))) for other, name, _, *tally in rows]


async def names(database: Database, guild: int) -> dict[int, str]:
    """The name that each member last played under."""
    rows = await database.rows(
        f"{_MEMBERS} SELECT account, name FROM members CROSS JOIN placings ON (journal, entry) = "
        "(SELECT journal, entry FROM placings WHERE guild = ?1 AND account = id "
        "ORDER BY turn DESC LIMIT 1)",
        [guild],
    )
    return dict(rows)


async def called(database: Database, guild: int, name: str) -> list[int]:
    """The members who last played under just that name. Far quicker than `names`."""
    rows = await database.rows(
        "SELECT id FROM (SELECT DISTINCT account AS id FROM placings "
        "WHERE guild = ?1 AND name = ?2 COLLATE NOCASE) WHERE ?2 COLLATE NOCASE = "
        "(SELECT name FROM placings WHERE guild = ?1 AND account = id ORDER BY turn DESC LIMIT 1)",
        [guild, name],
    )
    return [account for (account,) in rows]


async def last_details(database: Database, guild: int, account: int) -> tuple[int, str, str] | None:
    """The journal of the newest finished event that a member entered, their name and region."""
    rows = await database.rows(
        "SELECT journal, name, region FROM placings WHERE guild = ? AND account = ? "
        "ORDER BY journal DESC LIMIT 1",
        [guild, account],
    )
    return rows[0] if rows else None


async def placings(database: Database, journals: Iterable[int]) -> dict[int, list[Placing]]:
    """Of those of these events that have finished, in the order in which they did.

    Someone who signed up, but neither played nor scored, is left out.
    """
    found: dict[int, list[Placing]] = {}
    for journal, came, *details, title in await database.rows(
        "SELECT journal, rating IS NOT NULL OR points > 0, "
        "entry, account, name, region, place, points, title FROM placings "
        "WHERE journal IN (SELECT value FROM json_each(?)) ORDER BY turn, entry",
        [str(list(journals))],
    ):
        event = found.setdefault(journal, [])
        if came:
            event.append(Placing._make([*details, title and Title(title)]))
    return found


async def titles(database: Database, journals: Iterable[int]) -> list[tuple[datetime, int, Title]]:
    """When each title of these events was won, and by which member."""
    rows = await database.rows(
        "SELECT turn, account, title FROM placings WHERE title IS NOT NULL AND account IS NOT NULL "
        "AND journal IN (SELECT value FROM json_each(?))",
        [str(list(journals))],
    )
    return [(finish_of(turn), account, Title(title)) for turn, account, title in rows]
