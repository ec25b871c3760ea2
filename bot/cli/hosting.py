"""What the host's commands share: the settings, and what to say when a file cannot be used."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import typer

if TYPE_CHECKING:
    from bot.gateway.proxy import Proxy
    from bot.settings import Settings


class HostError(Exception):
    """Its text names the cause and the next step."""


def read_settings() -> "Settings":
    import pydantic

    from bot.settings import Settings

    try:
        return Settings()
    except pydantic.ValidationError as error:
        problem = error.errors()[0]
        name = f"CAIPAN_{str(problem['loc'][0]).upper()}"
        raise HostError(f"{name} is not usable: {problem['msg']}.") from None
    except UnicodeError:
        raise HostError(".env is not UTF-8 text. Save it again as UTF-8.") from None
    except OSError as error:
        raise HostError(f".env could not be read: {error.strerror}.") from None


def read_token(settings: "Settings") -> str:
    token = settings.token.get_secret_value().strip()
    if not token:
        raise HostError(
            "DISCORD_TOKEN is not set. Put your bot's token in .env, as .env.example shows."
        )
    if not (token.isascii() and token.isprintable()):
        raise HostError("DISCORD_TOKEN holds characters that no token has. Copy it again.")
    return token


def read_proxy(settings: "Settings") -> "Proxy | None":
    from bot.gateway.proxy import choose_proxy

    try:
        return choose_proxy(settings.proxy.get_secret_value())
    except ValueError as error:
        raise HostError(f"CAIPAN_PROXY is not usable: {error}.") from None


@contextmanager
def using(database: Path) -> Iterator[None]:
    from storage.backups import ForeignDatabaseError
    from storage.claim import InUseError
    from storage.database import NewerDatabaseError

    try:
        yield
    except InUseError:
        problem = f"Another caipan is already running on {database}. Stop that one first."
    except NewerDatabaseError:
        problem = f"{database} was written by a newer caipan. Upgrade caipan to open it."
    except ForeignDatabaseError:
        problem = f"{database} is not a caipan database."
    except OSError as error:
        problem = f"{error.filename or database} could not be used: {error.strerror or error}."
    except sqlite3.Error as error:
        problem = f"{database} could not be used: {error}."
    else:
        return
    raise HostError(problem)


def describe_damage(database: Path) -> str:
    """Replays every journal. Empty if all are sound."""
    from bot.engine.damage import examine

    count, damaged = examine(database, datetime.now(UTC))
    if not damaged:
        return ""
    return "\n".join(
        [
            f"{database} has damage in {len(damaged)} of its {count} journals.",
            *(f"  {each}" for each in damaged),
            "The bot sets those aside, deletes nothing and runs the rest. Each start tries them "
            "again, so upgrade caipan, or restore a backup from before the damage.",
        ]
    )


def require_database(database: Path) -> None:
    if not database.exists():
        raise HostError(
            f"There is no database at {database.resolve()}. "
            "Use the folder where the bot runs, or set CAIPAN_DATABASE."
        )


@contextmanager
def reporting() -> Iterator[None]:
    try:
        yield
    except HostError as error:
        stop(str(error))


def stop(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)
