"""`caipan restore`."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.hosting import describe_damage, read_settings, reporting, using


def restore(backup: Annotated[Path, typer.Argument(help="The backup to go back to.")]) -> None:
    """Put a backup in place of the database, which is kept. Stop the bot first."""
    from storage import backups
    from storage.claim import claim

    with reporting():
        database = read_settings().database.resolve()
        with using(backup):
            backups.check(backup)
            damage = describe_damage(backup)
        with using(database), claim(database):
            kept = backups.restore(backup, database, datetime.now(UTC))
    typer.echo(f"Restored {database} from {backup}.")
    if kept:
        typer.echo(f"The database that it replaced is now {kept}. Delete it when you are sure.")
    typer.echo("Anyone who was erased since the backup has to be erased again.")
    if damage:
        typer.echo(damage, err=True)
