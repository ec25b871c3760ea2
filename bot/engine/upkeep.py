"""What the running bot does for its file: the daily backup, and finishing an erasure."""

import asyncio
import logging
import sqlite3
from datetime import timedelta

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from bot.engine.uptime import Clock
from bot.settings import Settings
from storage import backups, erasure
from storage.database import Database

log = logging.getLogger(__name__)

FIRST_AFTER = timedelta(minutes=1)  # a start has more urgent things to do
EVERY = timedelta(hours=1)


def schedule_upkeep(
    scheduler: AsyncIOScheduler, database: Database, settings: Settings, clock: Clock
) -> None:
    """Hourly, so that a backup that failed or fell in an outage is soon made up for."""
    scheduler.add_job(
        upkeep,
        "interval",
        [database, settings, clock],
        seconds=EVERY.total_seconds(),
        next_run_time=clock() + FIRST_AFTER,
        max_instances=1,
    )


async def upkeep(database: Database, settings: Settings, clock: Clock) -> None:
    folder, days = settings.backup_folder, settings.backup_days
    try:
        if days and (
            made := await asyncio.to_thread(
                backups.back_up_daily, settings.database, folder, days, clock().date()
            )
        ):
            log.info("Backed up to %s", made)
    except (OSError, sqlite3.Error, backups.ForeignDatabaseError) as error:
        log.error("Could not back up to %s, and will try again in an hour: %r", folder, error)
    await erasure.scrub(database)
