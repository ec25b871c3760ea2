"""`caipan erase`: for requests that reach the host and not the bot."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.hosting import HostError, read_settings, reporting, require_database, using

LAST_ID = 2**63 - 1


def erase(
    member: Annotated[
        int | None, typer.Option(metavar="ID", min=1, max=LAST_ID, help="A user id.")
    ] = None,
    server: Annotated[
        int | None, typer.Option(metavar="ID", min=1, max=LAST_ID, help="A server id.")
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Erase a member's or a server's data for good. Stop the bot first."""
    from storage.backups import check
    from storage.claim import claim

    if (member is None) == (server is None):
        raise typer.BadParameter("Give either --member or --server.")
    what = (
        f"member {member} in every server, and lift their bans"
        if member
        else f"server {server}, with any event that is still running"
    )
    with reporting():
        database = read_settings().database
        with using(database):
            require_database(database)
            check(database)
            with claim(database):
                if not yes:
                    typer.confirm(f"Erase {what}? That cannot be undone.", abort=True)
                if not asyncio.run(_erase(database, member, server)):
                    raise HostError(f"Nothing is stored under the id {member or server}.")
    typer.echo("Erased. Backups keep the data until they expire or you delete them.")


async def _erase(path: Path, member: int | None, server: int | None) -> bool:
    """Returns whether there was anything to erase."""
    from bot.engine.eraser import Eraser
    from bot.engine.journal_store import JournalStore
    from core.journal import Account, RefusedError
    from storage.database import Database
    from storage.erasure import scrub

    database = await Database.open(path)
    try:
        eraser = Eraser(database, await JournalStore.load(database))
        if server:
            erased = await eraser.erase_server(server)
        else:
            erased = await eraser.erase_member(Account(member or 0), keep_bans=False)
        await scrub(database)
        return erased
    except RefusedError as error:
        raise HostError(
            f"That member is still playing in {error.details['name']}. "
            "An organiser can take them out with `event remove`."
        ) from None
    finally:
        await database.close()
