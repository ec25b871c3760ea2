"""`caipan doctor`. It changes nothing, and never contacts Discord."""

import base64
import os
import re
import shutil
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from bot.cli.hosting import (
    HostError,
    describe_damage,
    read_proxy,
    read_settings,
    read_token,
    reporting,
    using,
)

if TYPE_CHECKING:
    from bot.settings import Settings

MB = 1_000_000
SPARE = 100 * MB
EXTRAS = {"chess": ("chess", "resvg_py"), "fide": ("gacrux",)}


def doctor() -> None:
    """Check the set-up, and print the link that invites the bot."""
    with reporting():
        settings = read_settings()
    checks: dict[str, Callable[[Settings], str]] = {
        "Token": _token,
        "Proxy": _proxy,
        "Database": _database,
        "Backups": _backups,
        "Disk": _disk,
        "Privacy": _privacy,
        "Font": _font,
        "Extras": _extras,
    }
    healthy = True
    for name, check in checks.items():
        try:
            with using(settings.database):
                typer.echo(f"{name}: OK. {check(settings)}")
        except HostError as problem:
            typer.echo(f"{name}: PROBLEM. {problem}")
            healthy = False
    with suppress(HostError):
        typer.echo(f"\nInvite the bot with this link:\n{_invite(_application(settings))}")
    raise typer.Exit(0 if healthy else 1)


def _application(settings: "Settings") -> int:
    """A token starts with the bot's id, which is its application's too."""
    if parts := re.fullmatch(r"([\w-]+)\.[\w-]+\.[\w-]+", read_token(settings)):
        with suppress(ValueError):
            return int(base64.urlsafe_b64decode(f"{parts[1]}=="))
    raise HostError(
        "DISCORD_TOKEN is not a bot's token, which is three parts with dots between them. "
        "Copy it from the Developer Portal's Bot page; the client secret will not do."
    )


def _invite(application: int) -> str:
    import discord

    from bot.commands.guilds import PERMISSIONS

    names = *PERMISSIONS, "manage_roles", "create_events"
    wanted = discord.Permissions(**dict.fromkeys(names, True))
    scopes = "bot", "applications.commands"
    return discord.utils.oauth_url(application, permissions=wanted, scopes=scopes)


def _token(settings: "Settings") -> str:
    return (
        f"It is well formed, for application {_application(settings)}. "
        "`caipan run` shows whether Discord accepts it."
    )


def _proxy(settings: "Settings") -> str:
    proxy = read_proxy(settings)
    return f"Discord will be reached through {proxy.url}." if proxy else "None will be used."


def _database(settings: "Settings") -> str:
    from storage.backups import check
    from storage.database import migrations

    path = settings.database.resolve()
    _require_writable(path, path.parent)
    if not (path.exists() and path.stat().st_size):
        return f"The first run will make {path}."
    version, latest = check(path), len(migrations())
    if damage := describe_damage(path):
        raise HostError(damage)
    upgrade = f" The next run will upgrade it to {latest}: back up first." * (version < latest)
    return f"{path} is sound, in format {version}.{upgrade}"


def _backups(settings: "Settings") -> str:
    from storage.backups import dailies

    if not settings.backup_days:
        return "Daily backups are turned off."
    folder = settings.backup_folder.resolve()
    _require_writable(folder / "backup")
    made = dailies(settings.database, folder)
    latest = f"The latest is {made[-1].name}." if made else "There is none yet."
    return f"The last {settings.backup_days} daily ones are kept in {folder}. {latest}"


def _disk(settings: "Settings") -> str:
    """An erasure rewrites the database through two copies, and each backup to come is one."""
    from storage.backups import dailies

    database, folder = settings.database, settings.backup_folder
    size = database.stat().st_size if database.exists() else 0
    to_come = max(0, settings.backup_days - len(dailies(database, folder)))
    for path, copies in ((folder, to_come + 1), (database, 2)):
        place, needed = _nearest(path), copies * size + SPARE
        if (free := shutil.disk_usage(place).free) < needed:
            raise HostError(f"{place} has {free // MB:,} MB free, and needs {needed // MB:,} MB.")
    return f"{free // MB:,} MB are free."


def _privacy(settings: "Settings") -> str:
    if os.name != "posix":
        return "File permissions are not checked on this system."
    for path in (Path(".env"), settings.database):
        if path.is_file() and path.stat().st_mode & 0o004:
            raise HostError(f"Every user of this machine can read {path}. Run: chmod 600 {path}")
    return "Other users cannot read .env or the database."


def _font(settings: "Settings") -> str:
    from bot.text.i18n import Language

    try:
        from bot.pictures.fonts import can_shape, font

        advice = "" if can_shape() else " To draw Arabic or Hindi names, install FriBiDi."
        return f"Pictures use {font(24, Language.ENGLISH).getname()[0]}.{advice}"
    except (ImportError, OSError) as error:
        raise HostError(f"It cannot be loaded ({error}). Install caipan again.") from None


def _extras(settings: "Settings") -> str:
    return " ".join(
        f"`{extra}` is {'installed' if all(map(find_spec, modules)) else 'not installed'}."
        for extra, modules in EXTRAS.items()
    )


def _nearest(path: Path) -> Path:
    """Itself, or the folder in which it would be made."""
    path = path.resolve()
    return next(each for each in (path, *path.parents) if each.exists())


def _require_writable(*paths: Path) -> None:
    for path in paths:
        found = _nearest(path)
        if found != path and not found.is_dir():
            raise HostError(f"{found} is a file, where a folder is needed.")
        if not os.access(found, os.W_OK):
            raise HostError(f"This user cannot write to {found}.")
