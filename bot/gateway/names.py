"""Naming members who are not to be notified.

Discord sends a reader only the members whom a message may ping. Any other mention shows as
"@unknown-user" unless the reader's app happens to know them, so the name is written instead.
"""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

import aiohttp
import discord

from bot.gateway.markup import escape, mention, mentioned, one_line
from bot.gateway.posts import Post

KEPT = 5_000  # names, in memory only
LOOKED_UP = 10  # for one post. Without the members intent each costs a request


class Names:
    """Members' names in each server, from when they last spoke or were asked for."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._known: dict[tuple[int, int], str] = {}  # by server and account, the oldest first

    def remember(self, member: discord.User | discord.Member) -> None:
        if isinstance(member, discord.Member):
            self._keep(member.guild.id, member.id, one_line(member.display_name))

    async def write_out(self, post: Post, guild: int, familiar: Collection[int | None]) -> Post:
        """With names for its silent mentions, but for those whom its readers are sure to know."""
        me = self._client.user.id if self._client.user else None
        silent = sorted(set(mentioned(post.text)) - post.pings - {me, *familiar})
        if unknown := [each for each in silent if (guild, each) not in self._known]:
            await asyncio.gather(*(self._look_up(guild, each) for each in unknown[:LOOKED_UP]))
        text = post.text
        for account in silent:
            if name := self._known.get((guild, account)):
                text = text.replace(mention(account), escape(f"@{name}"))
        return replace(post, text=text)

    async def _look_up(self, guild_id: int, account: int) -> None:
        """A name is not worth failing for. The mention stays."""
        if guild := self._client.get_guild(guild_id):
            with suppress(discord.HTTPException, aiohttp.ClientError, OSError):
                try:
                    self.remember(await guild.fetch_member(account))
                except discord.NotFound:  # they have left, and need not be asked for again
                    self._keep(guild_id, account, "")

    def _keep(self, guild: int, account: int, name: str) -> None:
        self._known.pop((guild, account), None)
        self._known[guild, account] = name
        if len(self._known) > KEPT:
            del self._known[next(iter(self._known))]
