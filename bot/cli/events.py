"""Reads the TRF file of a command."""

from pathlib import Path
from typing import Annotated, NoReturn, TypeAlias

import typer

from bot.text.exchange import explain_trf_error
from bot.text.i18n import _
from core.crosstable import Crosstable, Outcome
from core.exchange.trf_reader import MAX_BYTES, TrfError, read_trf

EventFile: TypeAlias = Annotated[
    Path, typer.Argument(metavar="EVENT.trf", help="The event so far.")
]


def read_event(path: Path) -> Crosstable:
    try:
        with path.open("rb") as source:
            return read_trf(source.read(MAX_BYTES + 1))
    except OSError as error:
        refuse(path, _("The file cannot be opened: {cause}.", cause=error.strerror))
    except TrfError as error:
        refuse(path, explain_trf_error(error))


def has_open_games(table: Crosstable) -> bool:
    return any(cell.outcome is Outcome.PENDING for each in table.players for cell in each.cells)


def note(path: Path, text: str) -> None:
    typer.echo(f"{path}: {text}", err=True)


def refuse(path: Path, why: str) -> NoReturn:
    note(path, why)
    raise typer.Exit(1)
