"""A server's own set-up and bans."""

from dataclasses import replace

import discord

from bot.client import Caipan
from bot.commands.call import Call
from bot.commands.guilds import CHANNEL, guild_of, missing_permissions, role, text_channel_here
from bot.commands.options import LANGUAGE, MEMBER, REASON, ZONE
from bot.commands.spec import Option, Typed, command
from bot.gateway.markup import channel_mention, escape, mention, role_mention
from bot.text.i18n import N_, Language, _, listed, speaking
from bot.text.names import local_word
from cogs.base import Subject
from core.journal import Account, Words
from core.server import Configure, LiftBan, Setup

REFEREES = Option("referees", N_("The referees' role"), role, slash=discord.Role)
ORGANISERS = Option("organisers", N_("The organisers' role"), role, slash=discord.Role)


class ServerSetup(Subject):
    @command(
        "setup",
        N_("Set the channel, roles, time zone and language"),
        replace(CHANNEL, typed=Typed.WORD),
        REFEREES,
        ORGANISERS,
        ZONE,
        LANGUAGE,
    )
    async def setup(
        self,
        call: Call,
        channel: int | None,
        referees: int | None,
        organisers: int | None,
        zone: str | None,
        language: Language | None,
    ) -> None:
        guild = guild_of(call)
        journal = self.bot.store.server(guild.id)
        old = journal.state.setup
        kept = old.channel if old.channel and guild.get_channel(old.channel) else None
        new = Setup(
            channel=channel or kept or text_channel_here(call),
            referee_role=referees or old.referee_role,
            organiser_role=organisers or old.organiser_role,
            zone=zone or old.zone,
            language=language or (old.language if journal.lines else call.language),
        )
        await self.bot.ledger.submit(journal, Configure(new), await call.actor())
        with speaking(call.language):
            await call.reply(_report(guild, new))

    @command(
        "event unban",
        N_("Let an expelled member enter again"),
        replace(MEMBER, required=True),
        REASON,
    )
    async def unban(self, call: Call, member: Account, reason: Words) -> None:
        journal = self.bot.store.server(guild_of(call).id)
        await self.bot.ledger.submit(journal, LiftBan(member, reason), await call.actor())
        await call.reply(_("{who} may enter this server's events again.", who=mention(member)))


def _report(guild: discord.Guild, setup: Setup) -> str:
    managers = _("anyone with Manage Server")
    lines = [
        _(
            "Channel: {channel}. Referees: {referees}. Organisers: {organisers}. "
            "Time zone: {zone}. Language: {language}.",
            channel=channel_mention(setup.channel or 0),
            referees=role_mention(setup.referee_role)
            if setup.referee_role
            else _("the organisers"),
            organisers=role_mention(setup.organiser_role) if setup.organiser_role else managers,
            zone=escape(setup.zone),
            language=local_word(setup.language),
        )
    ]
    if missing := missing_permissions(guild, setup.channel):
        lines.append(_("I still need these permissions there: {names}.", names=listed(missing)))
    else:
        lines.append(_("I have every permission that I need there."))
    if not guild.me.guild_permissions.manage_roles:
        lines.append(_("To give titles as roles, I also need Manage Roles."))
    for each in filter(
        None, map(guild.get_role, filter(None, (setup.referee_role, setup.organiser_role)))
    ):
        if not (each.mentionable or guild.me.guild_permissions.mention_everyone):
            lines.append(_("Let anyone mention {role}, or I cannot notify it.", role=each.mention))
    lines.append(
        _(
            "Change any of it like this: `setup zone: YOUR CITY referees: @Role`. "
            "Next: `event new`, or `event create NAME DATE`."
        )
    )
    return "\n".join(lines)


async def setup(bot: Caipan) -> None:
    await bot.add_cog(ServerSetup(bot))
