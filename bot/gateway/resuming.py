"""Resuming a dropped connection, so that what members sent meanwhile is not lost.

A shard of discord.py tries to resume once. If that connection fails it starts a new session, which
replays nothing. It has no setting for this, so everything that leans on its internals is here.
"""

import time

import discord
from discord.gateway import ReconnectWebSocket
from discord.shard import Shard

RESUME_FOR = 300  # seconds of failing, after which the address to resume at may be the trouble
LONGEST_WAIT = 4  # as a power of two seconds between tries. The library's own reaches 17 minutes


def keep_resuming(client: discord.AutoShardedClient, shard_id: int) -> None:
    """Call it whenever the shard is connected. Discord itself refuses a session that is too old."""
    info = client.get_shard(shard_id)
    if info is None or not isinstance(shard := info._parent, Shard):  # in a rehearsal
        return
    failing_since: float | None = None

    async def reconnect() -> None:
        nonlocal failing_since
        failing_since = failing_since or time.monotonic()
        if shard.ws.session_id and time.monotonic() - failing_since < RESUME_FOR:
            await shard.reidentify(ReconnectWebSocket(shard_id, resume=True))
        else:
            await Shard.reconnect(shard)

    shard.reconnect = reconnect  # type: ignore[method-assign]
    shard._backoff._max, shard._backoff._exp = LONGEST_WAIT, 0
