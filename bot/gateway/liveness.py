"""Making sure that the bot can still hear a server, before someone there loses by silence."""

import asyncio

import aiohttp
import discord

ANSWER_WITHIN = 3  # seconds


class LivenessProbe:
    """Checks that the connection to a server works, by asking the gateway something.

    A connection that dies in silence looks alive for a minute, which is most of a countdown. The
    gateway's answer comes after every event that it had for the bot.
    """

    def __init__(self, client: discord.Client, *, asks: bool) -> None:
        self._client = client
        self._asks = asks
        self._probes: dict[int, asyncio.Task[bool]] = {}  # by shard, which may ask only so often

    def is_present(self, guild_id: int) -> bool:
        guild = self._client.get_guild(guild_id)
        return guild is not None and not guild.unavailable

    async def is_reachable(self, guild_id: int) -> bool:
        guild = self._client.get_guild(guild_id)
        if guild is None or guild.unavailable:
            return False
        if not self._asks:
            return True
        probe = self._probes.get(guild.shard_id)
        if probe is None or probe.done():
            probe = self._probes[guild.shard_id] = asyncio.create_task(_answers(guild))
        return await probe


async def _answers(guild: discord.Guild) -> bool:
    try:
        async with asyncio.timeout(ANSWER_WITHIN):
            await guild.query_members(user_ids=[guild.me.id], cache=False)
    except (OSError, aiohttp.ClientError, discord.ConnectionClosed):
        return False
    return True
