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
from bot.text.names import Naming, translations
from core.server import Setup

PERMISSIONS = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "read_message_history": N_("Read Message History"),
    "attach_files": N_("Attach Files"),
    "create_public_threads": N_("Create Public Threads"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
}
_FOR_PLAYERS = {
    "send_messages_in_threads": PERMISSIONS["send_messages_in_threads"],
    "use_application_commands": N_("Use Application Commands"),
}
NO_FORUM = 0


def guild_of(call: Call) -> discord.Guild:
    guild = call.services.client.get_guild(call.journal.guild) if call.journal else call.guild
    if guild is None:
        raise MistakeError(_("That works only in a server."))
    return guild


def _pick(candidates: Iterable[discord.Role | discord.abc.GuildChannel], text: str) -> int | None:
    """By mention or by name, and only among this server's."""
    mentioned = re.fullmatch(r"<[#@]&?(\d+)>", text)
    key = mentioned[1] if mentioned else fold(text).lstrip("#@")
    return next((each.id for each in candidates if key in (str(each.id), fold(each.name))), None)


def text_channel(call: Call, text: str) -> int:
    if found := _pick(guild_of(call).text_channels, text):
        return found
    raise MistakeError(_("“{text}” is not a text channel of this server.", text=escape(text[:60])))


def forum(call: Call, text: str) -> int:
    if found := _pick(guild_of(call).forums, text):
        return found
    if fold(text) in ("none", "no", *translations(Naming.CHOICE, "no")):
        return NO_FORUM
    raise MistakeError(_("“{text}” is not a forum of this server.", text=escape(text[:60])))


def forums(call: Call) -> list[tuple[str, str]]:
    """As suggestions. discord.py's picker of forums asks for a kind that the API may refuse."""
    return [(each.name, str(each.id)) for each in call.guild.forums] if call.guild else []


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
    """The bot's. In a forum, sending a message is what opens a thread."""
    channel = guild.get_channel(channel_id or 0)
    allowed = channel.permissions_for(guild.me) if channel else discord.Permissions.none()
    if isinstance(channel, discord.ForumChannel):
        allowed.create_public_threads = True
    return [_(label) for name, label in PERMISSIONS.items() if not getattr(allowed, name)]


def missing_for_players(channel: discord.abc.GuildChannel, setup: Setup) -> list[str]:
    """What no ordinary role that sees the channel has there. Single members are not looked at."""
    officials = (setup.referee_role, setup.organiser_role)
    ordinary = (
        role
        for role in channel.guild.roles
        if not (role.is_bot_managed() or role.permissions.administrator or role.id in officials)
    )
    seeing = [each for each in map(channel.permissions_for, ordinary) if each.view_channel]
    return [
        _(label)
        for name, label in _FOR_PLAYERS.items()
        if seeing and not any(getattr(allowed, name) for allowed in seeing)
    ]


def require_threads(guild: discord.Guild, channel: int, setup: Setup) -> None:
    """An announcement channel's threads are of another kind, so its boards need a forum."""
    found = guild.get_channel(channel)
    if (
        found
        and found.type is discord.ChannelType.news
        and not guild.get_channel(setup.boards or 0)
    ):
        raise MistakeError(
            _(
                "{channel} is an announcement channel, where I cannot open the games' threads. "
                "Choose an ordinary text channel, or add a forum for them: `setup forum: #name`.",
                channel=channel_mention(channel),
            )
        )


def require_permissions(guild: discord.Guild, channel: int, setup: Setup) -> None:
    require_threads(guild, channel, setup)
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
