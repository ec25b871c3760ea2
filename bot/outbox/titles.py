"""Masters and Grandmasters, as roles."""

import discord

from bot.engine.journals import EventJournal
from bot.text.i18n import Language, _, speaking


async def grant_titles(client: discord.Client, journal: EventJournal) -> None:
    """Make the roles match the event's latest standings. Safe to repeat.

    Each event has roles of its own. Borrowing one by a plain name such as "Master" could hand
    out its permissions, and a correction could take away a title won in another event.
    """
    guild = client.get_guild(journal.guild) or await client.fetch_guild(journal.guild)
    event = journal.state
    with speaking(Language(event.charter.language)):
        grandmaster = _("Grandmaster ({event})", event=event.charter.name)
        master = _("Master ({event})", event=event.charter.name)
    titles = {
        grandmaster: [each.grandmasters for each in event.titles],
        master: [each.masters for each in event.titles],
    }
    for name, (*earlier, holders) in titles.items():
        role = discord.utils.get(guild.roles, name=name, permissions=discord.Permissions.none())
        if role is None and holders:
            role = await guild.create_role(name=name, permissions=discord.Permissions.none())
        for entry in sorted(set(holders).union(*earlier)):
            if role and (account := event.entrants[entry].profile.account):
                change = client.http.add_role if entry in holders else client.http.remove_role
                try:
                    await change(guild.id, account, role.id)
                except discord.NotFound:
                    continue  # they have left the server
