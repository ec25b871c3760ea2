"""How long a backup takes, and how long an erasure holds the database, by the file's size."""

import asyncio
import os
import time
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from core.journal import Account, Line, Words
from core.tournament.facts import Entered, Profile
from storage import backups, erasure, journals
from storage.database import Database
from storage.journals import Heading, Original

LINES = 1_000
FILE_BYTES = 100_000  # of screenshots, in each event


async def measure(events: int, path: Path) -> None:
    database, now = await Database.open(path), datetime.now(UTC)
    for event in range(1, events + 1):
        lines = [
            Line(
                seq, now, Account(seq), Entered(seq, Profile(Words(f"Player {seq}"), Account(seq)))
            )
            for seq in range(1, LINES + 1)
        ]
        files = [(lines[-1], Original("board.png", os.urandom(FILE_BYTES)))]
        await journals.append(database, Heading(event, "event", 1), lines, originals=files)
    copying, erasing = [], []
    for member in (1, 2, 3):
        began = time.perf_counter()
        backups.back_up(path, path.with_name(f"copy-{member}.db"))
        copied = time.perf_counter()
        await erasure.journals_of_member(database, member)
        await erasure.erase_member(database, member, [erasure.Footprint(1)])
        await erasure.scrub(database)
        copying.append(copied - began)
        erasing.append(time.perf_counter() - copied)
    size = await database.size()
    await database.close()
    print(
        f"{events * LINES:>8,} lines, {size / 1e6:4.0f} MB: "
        f"backup {min(copying):.2f} s, erasure {min(erasing):.2f} s"
    )


if __name__ == "__main__":
    for events in (30, 300):
        with TemporaryDirectory() as folder:
            asyncio.run(measure(events, Path(folder, "caipan.db")))
