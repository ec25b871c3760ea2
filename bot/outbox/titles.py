"""Masters and Grandmasters, as roles."""

import discord

from bot.engine.journals import EventJournal
from bot.text.i18n import Language, _, speaking
from core.server import Server
from core.tournament.summary import Title, first_finish
from storage import careers
from storage.database import Database


async def grant_titles(
    client: discord.Client, database: Database, server: Server, journal: EventJournal
) -> None:
    """Make the roles match the event's latest standings. Safe to repeat.

    Each event or series has roles of its own. Borrowing one by a plain name such as "Master"
    could hand out its permissions, and a correction could take away a title won elsewhere.
    A series' roles pass to the winners of its latest event.
    """
    guild = client.get_guild(journal.guild) or await client.fetch_guild(journal.guild)
    event, series = journal.state, server.series.get(journal.id)
    others = [id for id in server.events_in(series) if id != journal.id] if series else []
    past, finished = await careers.titles(database, others), first_finish(event)
    if any(won > finished for won, _account, _title in past):
        return
    with speaking(Language(event.charter.language)):
        grandmaster = _("Grandmaster ({event})", event=series or event.charter.name)
        master = _("Master ({event})", event=series or event.charter.name)
    for title, name, finishes in (
        (Title.GRANDMASTER, grandmaster, [each.grandmasters for each in event.titles]),
        (Title.MASTER, master, [each.masters for each in event.titles]),
    ):
        *earlier, holders = (
            {int(event.entrants[entry].profile.account or 0) for entry in entries}
            for entries in finishes
        )
        earlier.append({account for _won, account, held in past if held is title})
        role = discord.utils.get(guild.roles, name=name, permissions=discord.Permissions.none())
        if role is None and holders:
            role = await guild.create_role(name=name, permissions=discord.Permissions.none())
        for account in sorted(holders.union(*earlier)):
            if role and account:
                change = client.http.add_role if account in holders else client.http.remove_role
                try:
                    await change(guild.id, account, role.id)
                except discord.NotFound:
                    continue  # they have left the server
