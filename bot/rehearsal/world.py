"""The simulated servers, their channels and their members, all known by name."""

import re

import discord
from simcord import ChannelHandle, GuildHandle, MemberActor, RoleHandle, UserHandle
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.rehearsal.errors import StageError
from bot.rehearsal.messages import Place
from bot.rehearsal.simulation import Simulation

ROLES = ("Referee", "Organiser")

Actor = MemberActor | UserHandle
Where = str | Place | None
"""`dm`, `thread` (the member's board), a channel's or thread's name, or None for #tournament."""


class World:
    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation
        self._backend = simulation.backend
        self._users: dict[str, UserHandle] = {}
        self._servers: dict[int, GuildHandle] = {}
        self.boards: dict[int, set[int]] = {}  # by member, the threads where the bot named them
        self.home = self.add_server("Xiangqi Club", "tournament", "organiser")

    def add_server(self, name: str, channel: str, owner: str) -> Place:
        server = self._simulation.create_guild(name, owner=self._account(owner))
        self._servers[server.id] = server
        for role in ROLES:
            server.create_role(role, mentionable=True)
        return self.add_channel(channel, server)

    def add_channel(self, name: str, server: GuildHandle) -> Place:
        if any(channel.name == name for channel in self._backend.channels.values()):
            raise StageError(f"There is a #{name} already.")
        return self.place(server.create_text_channel(name).id)

    def set_permission(self, permission: str, channel: ChannelHandle, *, allowed: bool) -> None:
        bot, flag = self._backend.bot_user.id, discord.Permissions(**{permission: True}).value
        overwrites = self._backend.get_channel(channel.id).overwrites
        denied = sum(each.deny for each in overwrites if each.target_id == bot)
        denied = denied & ~flag if allowed else denied | flag
        self._backend.set_overwrite(channel.id, Overwrite(bot, OverwriteType.MEMBER, deny=denied))

    def _account(self, name: str) -> UserHandle:
        if name.casefold() not in self._users:
            self._users[name.casefold()] = self._simulation.create_user(name)
        return self._users[name.casefold()]

    def user(self, name: str) -> UserHandle:
        """Someone new joins the first server."""
        if name.casefold() not in self._users:
            self.actor(name, self.channel(self.home.id))
        return self._account(name)

    def actor(self, name: str, channel: ChannelHandle) -> Actor:
        """Whoever acts in a server, or is named there, joins it."""
        server = channel.guild
        if server is None:
            return self.user(name)
        user = self._account(name)
        if user.id in self._backend.guilds[server.id].members:
            return MemberActor(self._simulation, server, user)
        roles = [server.roles[role] for role in ROLES if name.lower().startswith(role.lower())]
        return server.add_member(user, roles=roles)

    def channel(self, channel_id: int) -> ChannelHandle:
        channel = self._backend.get_channel(channel_id)
        return ChannelHandle(self._simulation, self._servers.get(channel.guild_id or 0), channel)

    def server(self, channel: ChannelHandle) -> GuildHandle:
        """The first server stands in for a DM's."""
        return channel.guild or next(iter(self._servers.values()))

    def place(self, channel_id: int) -> Place:
        channel = self._backend.get_channel(channel_id)
        if channel.guild_id is None:
            return Place(channel_id, "dm", self._backend.users[channel.recipient_ids[0]].name)
        if channel.is_thread and channel.parent_id:
            return Place(channel_id, "thread", channel.name or "", self.place(channel.parent_id))
        return Place(channel_id, "channel", channel.name or "")

    def find(self, where: Where, member: str = "organiser") -> ChannelHandle:
        if not isinstance(where, str):
            return self.channel((where or self.home).id)
        if where.lower() == "dm":
            return self.user(member).dm_channel
        if where.lower() == "thread":
            if threads := self.boards.get(self.user(member).id):
                return self.channel(max(threads))
            raise StageError(f"The bot has not mentioned {member} in any thread yet.")
        for channel in reversed(self._backend.channels.values()):
            if channel.name == where.removeprefix("#"):
                return self.channel(channel.id)
        raise StageError(f"There is no channel or thread called {where}.")

    def role(self, name: str, channel: ChannelHandle) -> RoleHandle:
        if role := self.server(channel).roles.get(name.removeprefix("@")):
            return role
        raise StageError(f"There is no role called {name}. There are {' and '.join(ROLES)}.")

    def roles_of(self, name: str) -> list[str]:
        server = self._backend.guilds[self.server(self.find(None)).id]
        return [server.roles[role].name for role in server.members[self.user(name).id].role_ids]

    def with_mentions(self, text: str, channel: ChannelHandle) -> str:
        """Turn `@bot`, `@name`, `@Role` and `#channel` into mentions, as the client does."""
        server = self.server(channel)
        known = {f"@{name}": role.mention for name, role in server.roles.items()}
        known |= {f"#{name}": each.mention for name, each in server.channels.items()}
        known |= dict.fromkeys(["@bot", "@caipan"], f"<@{self._backend.bot_user.id}>")
        spaced = [re.escape(user.name) for user in self._users.values() if " " in user.name]
        names = "|".join([*sorted(spaced, key=len, reverse=True), r"\w+(?:[.-]\w+)*"])

        def mention(found: re.Match[str]) -> str:
            word = found[0]
            if word in known or word in ("@everyone", "@here") or word[0] == "#":
                return known.get(word, word)
            return self.actor(word[1:], channel).mention

        return re.sub(
            rf"(?<![A-Za-z0-9<\\/])(?:@bot(?![A-Za-z0-9_])|[@#](?:{names}))", mention, text
        )

    def name_of(self, mention: str) -> str:
        """What a reader sees for the inside of a mention: `@1`, `@&2` or `#3`."""
        number = int(mention.lstrip("@!&#"))
        named = self._backend.users.get(number) or self._backend.channels.get(number)
        roles = (
            guild.roles[number] for guild in self._backend.guilds.values() if number in guild.roles
        )
        found = named or next(roles, None)
        return f"{mention[0]}{found.name if found else 'unknown'}"
