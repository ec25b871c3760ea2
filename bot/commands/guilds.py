"""A server's channels, roles and permissions, as commands need them."""

import re
from collections.abc import Iterable

import discord

from bot.commands.call import Call
from bot.commands.spec import Option
from bot.commands.typed import fold
from bot.gateway.markup import channel_mention, escape
from bot.text.i18n import N_, _, listed
from bot.text.mistakes import MistakeError

PERMISSIONS = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "read_message_history": N_("Read Message History"),
    "attach_files": N_("Attach Files"),
    "create_public_threads": N_("Create Public Threads"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
}


def guild_of(call: Call) -> discord.Guild:
    guild = call.services.client.get_guild(call.journal.guild) if call.journal else call.guild
    if guild is None:
        raise MistakeError(_("That works only in a server."))
    return guild


def _pick(candidates: Iterable[discord.Role | discord.TextChannel], text: str) -> int | None:
    """By mention or by name, and only among this server's."""
    mentioned = re.fullmatch(r"<[#@]&?(\d+)>", text)
    key = mentioned[1] if mentioned else fold(text).lstrip("#@")
    return next((each.id for each in candidates if key in (str(each.id), fold(each.name))), None)


def text_channel(call: Call, text: str) -> int:
    if found := _pick(guild_of(call).text_channels, text):
        return found
    raise MistakeError(_("“{text}” is not a text channel of this server.", text=escape(text[:60])))


def role(call: Call, text: str) -> int:
    if found := _pick((each for each in guild_of(call).roles if not each.is_default()), text):
        return found
    raise MistakeError(_("“{text}” is not a role of this server.", text=escape(text[:60])))


def text_channel_here(call: Call) -> int:
    channel = call.channel.parent if isinstance(call.channel, discord.Thread) else call.channel
    if not isinstance(channel, discord.TextChannel):
        raise MistakeError(_("An event needs a text channel. Name one with `channel:`."))
    return channel.id


def missing_permissions(guild: discord.Guild, channel_id: int | None) -> list[str]:
    channel = guild.get_channel(channel_id or 0)
    allowed = channel.permissions_for(guild.me) if channel else discord.Permissions.none()
    return [_(label) for name, label in PERMISSIONS.items() if not getattr(allowed, name)]


def require_permissions(guild: discord.Guild, channel: int) -> None:
    if missing := missing_permissions(guild, channel):
        raise MistakeError(
            _(
                "First give me these permissions in {channel}: {names}.",
                channel=channel_mention(channel),
                names=listed(missing),
            )
        )


CHANNEL = Option(
    "channel",
    N_("Where pairings and threads go"),
    text_channel,
    slash=discord.TextChannel,
)
