"""`caipan backup`."""

import os
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.hosting import describe_damage, read_settings, reporting, require_database, using


def backup(
    destination: Annotated[
        str | None, typer.Argument(help="A new file, or a folder. By default the backup folder.")
    ] = None,
) -> None:
    """Copy the database safely, even while the bot runs."""
    from storage.backups import back_up, stamped

    with reporting():
        settings = read_settings()
        database = settings.database
        with using(database):
            require_database(database)
            path = Path(destination or settings.backup_folder)
            if not destination or destination.endswith(("/", os.sep)) or path.is_dir():
                path /= stamped(database, datetime.now(UTC))
            back_up(database, path)
            damage = describe_damage(path)
    typer.echo(f"Backed up to {path}")
    if damage:
        typer.echo(f"The copy is complete, but like the database, {damage}", err=True)
