"""`caipan run`: the real bot."""

import asyncio
import gc
import signal
import sqlite3
from contextlib import suppress
from typing import TYPE_CHECKING, NoReturn

import typer

from bot.logs import start_logging
from storage.claim import InUseError, claim

if TYPE_CHECKING:
    from bot.settings import Settings

REJECTED = "Discord rejected DISCORD_TOKEN. Reset the token in the Developer Portal's Bot page."
BAD_TOKEN = 4004  # the gateway's close code


def run() -> None:
    """Connect to Discord with DISCORD_TOKEN, from the environment or .env."""
    import pydantic

    from bot.settings import Settings
    from storage.database import NewerDatabaseError

    try:
        settings = Settings()
    except pydantic.ValidationError as error:
        problem = error.errors()[0]
        _stop(f"CAIPAN_{str(problem['loc'][0]).upper()} is not usable: {problem['msg']}.")
    token = settings.token.get_secret_value().strip()
    if not token:
        _stop("DISCORD_TOKEN is not set. Put your bot's token in .env, as .env.example shows.")
    if not (token.isascii() and token.isprintable()):
        _stop("DISCORD_TOKEN holds characters that no token has. Copy it again.")
    start_logging(token)
    try:
        with claim(settings.database), suppress(KeyboardInterrupt, asyncio.CancelledError):
            asyncio.run(_serve(settings, token))
    except InUseError:
        _stop(f"Another caipan is already running on {settings.database}. Stop that one first.")
    except NewerDatabaseError:
        _stop(f"{settings.database} was written by a newer caipan. Upgrade caipan to open it.")
    except (sqlite3.Error, OSError) as error:
        _stop(f"{settings.database} could not be used: {error}")


async def _serve(settings: "Settings", token: str) -> None:
    """SIGTERM stops it as Ctrl+C does."""
    import aiohttp
    import discord

    from bot.client import Caipan

    serving, loop = asyncio.current_task(), asyncio.get_running_loop()
    assert serving
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(serving.cancel))
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        async with Caipan(settings) as bot:
            await bot.login(token)
            gc.freeze()  # walking all that was just loaded would stall every answer
            await bot.connect()
    except discord.LoginFailure:
        _stop(REJECTED)
    except discord.ConnectionClosed as error:
        _stop(REJECTED if error.code == BAD_TOKEN else f"Discord closed the connection: {error}")
    except (aiohttp.ClientError, discord.HTTPException, TimeoutError) as error:
        _stop(f"Discord could not be reached: {error}")


def _stop(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)
