"""The `caipan` command. Each subcommand is the function of that name in the module of that name."""

import sys
from importlib import import_module

COMMANDS = (
    "run",
    "doctor",
    "backup",
    "restore",
    "erase",
    "rehearse",
    "demo",
    "judge",
    "board",
    "convert",
    "pair",
    "standings",
)


def main() -> None:
    # Worker processes import this module again, and need none of what follows.
    import typer

    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

    @app.callback()
    def caipan() -> None:
        """Run a xiangqi tournament in Discord, or judge, pair and rank one offline."""

    # Importing only the command that was asked for keeps each one's start-up short.
    for name in [name for name in COMMANDS if sys.argv[1:2] == [name]] or COMMANDS:
        app.command(name)(getattr(import_module(f"bot.cli.{name}"), name))
    app(prog_name="caipan")
