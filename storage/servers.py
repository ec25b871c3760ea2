"""Lists of servers, or of journals, that something has befallen, each with the time since when."""

from datetime import datetime

import msgspec

from storage.database import Database

UNHEARD = "unheard"  # the bot cannot hear them, and has yet to give their people the time back
STOPPED = "stopped journals"  # these two are by journal
TOLD_OF_DAMAGE = "told of damage"
REMOVED = "removed"  # they have removed the bot


async def load(database: Database, name: str) -> dict[int, datetime]:
    return msgspec.json.decode(await database.memo(name) or "{}", type=dict[int, datetime])


async def save(database: Database, name: str, servers: dict[int, datetime]) -> None:
    await database.set_memo(name, msgspec.json.encode(servers).decode())
