"""`caipan run`: the real bot."""

import logging
import sqlite3
from typing import NoReturn

import typer


def run() -> None:
    """Connect to Discord with DISCORD_TOKEN, from the environment or .env."""
    import aiohttp
    import discord
    import pydantic

    from bot.client import Caipan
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
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    discord.utils.setup_logging()
    logging.getLogger("discord").setLevel(logging.WARNING)
    logging.getLogger("apscheduler").setLevel(logging.WARNING)
    try:
        Caipan(settings).run(token, log_handler=None)
    except discord.LoginFailure:
        _stop("Discord rejected DISCORD_TOKEN. Reset the token in the Developer Portal's Bot page.")
    except aiohttp.ClientConnectionError as error:
        _stop(f"Discord could not be reached: {error}")
    except NewerDatabaseError:
        _stop(f"{settings.database} was written by a newer caipan. Upgrade caipan to open it.")
    except (sqlite3.Error, OSError) as error:
        _stop(f"{settings.database} could not be opened: {error}")


def _stop(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)
