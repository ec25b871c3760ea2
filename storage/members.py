"""Each member's own settings, which follow them from server to server."""

from datetime import datetime

import msgspec

from storage.database import Database


class SiteName(msgspec.Struct, frozen=True):
    name: str
    since: datetime


class Preferences(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    language: str | None = None
    zone: str | None = None
    text_only: bool = False
    marks: str | None = None
    read_back: bool = False
    dm_copies: bool = False
    site_names: dict[str, SiteName] = {}  # by playing site
    notation: str | None = None  # that of their last move in letters, which notations share


class Members:
    """Everyone who has changed a setting. Few do, so all are kept in memory."""

    def __init__(self, database: Database, known: dict[int, Preferences]) -> None:
        self._database = database
        self._known = known

    @classmethod
    async def load(cls, database: Database) -> "Members":
        rows = await database.rows("SELECT account, preferences FROM members")
        return cls(database, {who: msgspec.json.decode(t, type=Preferences) for who, t in rows})

    def __getitem__(self, account: int | None) -> Preferences:
        return self._known.get(account or 0) or Preferences()

    def count_named(self, site: str, name: str) -> int:
        """How many members say that this name on that site is theirs."""
        given = (each.site_names.get(site) for each in self._known.values())
        return sum(each.name.casefold() == name.casefold() for each in given if each)

    def forget(self, account: int) -> None:
        """For a member who has been erased."""
        self._known.pop(account, None)

    async def save(self, account: int, preferences: Preferences) -> None:
        text = msgspec.json.encode(preferences).decode()
        await self._database.rows("INSERT OR REPLACE INTO members VALUES (?, ?)", [account, text])
        self._known[account] = preferences
