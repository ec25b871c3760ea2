"""A server's own set-up and bans."""

from dataclasses import replace

import discord

from bot.client import Caipan
from bot.commands.call import Call
from bot.commands.guilds import (
    CHANNEL,
    forum,
    forums,
    guild_of,
    missing_for_players,
    missing_permissions,
    require_threads,
    role,
    text_channel_here,
)
from bot.commands.options import LANGUAGE, MEMBER, REASON, ZONE
from bot.commands.self_check import SelfCheck
from bot.commands.spec import Option, Typed, command
from bot.gateway.markup import channel_mention, escape, mention, role_mention
from bot.gateway.posts import Button, Post
from bot.outbox.calendar import may_use_calendar
from bot.text.i18n import N_, Language, _, listed, speaking
from bot.text.mistakes import MistakeError
from bot.text.names import local_word
from cogs.base import Subject
from core.journal import Account, Words
from core.server import Configure, LiftBan, Setup
from core.tournament.access import Access, require_access

REFEREES = Option("referees", N_("The referees' role"), role, slash=discord.Role)
ORGANISERS = Option("organisers", N_("The organisers' role"), role, slash=discord.Role)
FORUM = Option("forum", N_("A forum for the games' threads"), forum, suggest=forums)


class ServerSetup(Subject):
    @command(
        "setup",
        N_("Set the channel, roles, time zone and language"),
        replace(CHANNEL, typed=Typed.WORD),
        REFEREES,
        ORGANISERS,
        ZONE,
        LANGUAGE,
        FORUM,
    )
    async def setup(
        self,
        call: Call,
        channel: int | None,
        referees: int | None,
        organisers: int | None,
        zone: str | None,
        language: Language | None,
        forum: int | None,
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
            boards=old.boards if forum is None else forum or None,
        )
        require_threads(guild, new.channel or 0, new)
        await self.bot.ledger.submit(journal, Configure(new), await call.actor())
        with speaking(call.language):
            await call.reply(Post(_report(guild, new), [Button(_("Test it"), "setup check")]))

    @command("setup check", N_("Try everything that I need to do here, and say what fails"))
    async def check(self, call: Call) -> None:
        guild, setup = guild_of(call), call.setup
        require_access(Access.SETTINGS, await call.actor())
        channel = guild.get_channel(setup.channel or text_channel_here(call))
        if not isinstance(channel, discord.TextChannel):
            raise MistakeError(_("An event needs a text channel. Name one with `channel:`."))
        require_threads(guild, channel.id, setup)
        boards = discord.utils.get(guild.forums, id=setup.boards) or channel
        await call.defer()
        check = SelfCheck(channel, boards, self.bot.probe)
        await check.run()
        faults = _faults(guild, setup, channel.id)
        verdict = _("Everything works in {channel}.", channel=channel.mention)
        if faults or not check.passed:
            verdict = _("Something needs mending in {channel}.", channel=channel.mention)
        await call.reply("\n".join([verdict, *check.lines, *faults]))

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
    if guild.get_channel(setup.boards or 0):
        lines.append(
            _("The games' threads go in {forum}.", forum=channel_mention(setup.boards or 0))
        )
    lines += _faults(guild, setup, setup.channel or 0) or [
        _("I have every permission that I need there.")
    ]
    if not guild.me.guild_permissions.manage_roles:
        lines.append(_("To give titles as roles, I also need Manage Roles."))
    if not may_use_calendar(guild):
        lines.append(_("To put events in the server's calendar, I also need Create Events."))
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


def _faults(guild: discord.Guild, setup: Setup, channel: int) -> list[str]:
    """What the permissions will keep the bot or the players from doing."""
    faults = []
    if missing := missing_permissions(guild, channel):
        faults.append(_("I still need these permissions there: {names}.", names=listed(missing)))
    boards = guild.get_channel(setup.boards or 0)
    if boards and (missing := missing_permissions(guild, boards.id)):
        faults.append(
            _("In {channel} I need: {names}.", channel=boards.mention, names=listed(missing))
        )
    boards = boards or guild.get_channel(channel)
    if boards and (missing := missing_for_players(boards, setup)):
        faults.append(
            _(
                "Players could not use their threads. In {channel}, give them: {names}.",
                channel=boards.mention,
                names=listed(missing),
            )
        )
    return faults


async def setup(bot: Caipan) -> None:
    await bot.add_cog(ServerSetup(bot))
