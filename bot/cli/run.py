"""`caipan run`: the real bot."""

import asyncio
import gc
import signal
from contextlib import suppress
from typing import TYPE_CHECKING

from bot.cli.hosting import read_proxy, read_settings, read_token, reporting, stop, using
from bot.logs import start_logging
from storage.claim import claim

if TYPE_CHECKING:
    from bot.settings import Settings

REJECTED = "Discord rejected DISCORD_TOKEN. Reset the token in the Developer Portal's Bot page."
BAD_TOKEN = 4004  # the gateway's close code


def run() -> None:
    """Connect to Discord with DISCORD_TOKEN, from the environment or .env."""
    with reporting():
        settings = read_settings()
        token = read_token(settings)
        start_logging(token)
        stopped = suppress(KeyboardInterrupt, asyncio.CancelledError)
        with using(settings.database), claim(settings.database), stopped:
            asyncio.run(_serve(settings, token))


async def _serve(settings: "Settings", token: str) -> None:
    """SIGTERM stops it as Ctrl+C does."""
    # What is loaded now stays. Searching it for garbage slows the start, and later stalls answers.
    gc.disable()
    import aiohttp
    import discord

    from bot.client import Caipan
    from bot.sites.web import Internet

    serving, loop = asyncio.current_task(), asyncio.get_running_loop()
    assert serving
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(serving.cancel))
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    proxy = read_proxy(settings)
    try:
        async with Caipan(settings, proxy) as bot:
            if settings.fetch_links:
                bot.web = Internet(proxy)
            await bot.login(token)
            gc.freeze()
            gc.enable()
            await bot.connect()
    except discord.LoginFailure:
        stop(REJECTED)
    except discord.ConnectionClosed as error:
        stop(REJECTED if error.code == BAD_TOKEN else f"Discord closed the connection: {error}")
    except (aiohttp.ClientError, discord.HTTPException, TimeoutError) as error:
        way = f"through the proxy {proxy.url}" if proxy else "(CAIPAN_PROXY names a proxy)"
        cause = error.message if isinstance(error, aiohttp.ClientResponseError) else error
        stop(f"Discord could not be reached {way}: {cause}")
