"""`caipan demo`: a whole event with made-up players, and no token."""

import asyncio
import csv
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, NoReturn

import typer

_PLACES_SHOWN = 8


def demo(
    preset: Annotated[
        str, typer.Option(help="The regulations: community, piaoyi, wxf or one-evening.")
    ] = "community",
    out: Annotated[
        Path, typer.Option(file_okay=False, help="A folder for the transcript and the files.")
    ] = Path("caipan-demo"),
    season: Annotated[
        bool, typer.Option("--season", help="Play a club's season of five events instead.")
    ] = False,
) -> None:
    """Play a nine-round event through the real bot, and leave a transcript to read."""
    from bot.engine.presets import PRESETS

    if preset not in PRESETS:
        raise typer.BadParameter(f"Choose from {', '.join(PRESETS)}.", param_hint="--preset")
    if season and preset != "community":
        raise typer.BadParameter("The season sets its own regulations.", param_hint="--preset")

    from bot.rehearsal import BotFailedError, StageError
    from bot.rehearsal.demo.errors import DemoError
    from bot.rehearsal.demo.folder import InTheWayError, cleared

    try:
        with cleared(out):
            asyncio.run(_play_season(out) if season else _play(preset, out))
    except InTheWayError as error:
        _fail(f"The demo would overwrite {error.path}. Move it, or choose another --out.")
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}.")
    except (DemoError, StageError, BotFailedError) as error:
        _fail(f"The demo failed. {error}\n{out / 'transcript.html'} shows how far it came.")
    if not season:
        _show_results(out)
    typer.echo(f"Open {(out / 'transcript.html').resolve()} in a browser to read the channel.")
    if not season:
        typer.echo("Beside it: bulletin.html, standings.csv, event.trf, games.pgn and files/.")


async def _play(preset: str, out: Path) -> None:
    from bot.rehearsal import Stage
    from bot.rehearsal.demo.run import NAME, ROUNDS, play_event

    with _progress(ROUNDS + 2) as announce:
        async with Stage(out) as stage:
            try:
                for file in await play_event(stage, preset, announce):
                    (out / file.name).write_bytes(file.data)
            finally:
                stage.save(f"{NAME} ({preset})")


async def _play_season(out: Path) -> None:
    from bot.rehearsal import Stage
    from bot.rehearsal.demo.season import EVENINGS, NAME, play_season

    with _progress(EVENINGS + 3) as announce:
        async with Stage(out) as stage:
            try:
                tables = await play_season(stage, announce)
            finally:
                stage.save(NAME)
    typer.echo("\n\n".join(tables))


@contextmanager
def _progress(parts: int) -> Iterator[Callable[[str], None]]:
    """Gives a function that prints the name of the next part, above a bar."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeElapsedColumn

    console = Console(markup=False, highlight=False)
    with Progress(BarColumn(), TimeElapsedColumn(), console=console, transient=True) as progress:
        task = progress.add_task("", total=parts, completed=-1)

        def announce(part: str) -> None:
            console.print(part)
            progress.advance(task)

        yield announce


def _show_results(out: Path) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    headings, *rows = csv.reader((out / "standings.csv").read_text("utf-8-sig").splitlines())
    columns = (0, 2, 3, 5, 6)  # place, name, region, points and the first tie-break
    table = Table(*(headings[at] for at in columns), box=box.SIMPLE)
    for row in rows[:_PLACES_SHOWN]:
        table.add_row(*(row[at] for at in columns))
    Console(markup=False).print(table)


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)
