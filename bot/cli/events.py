"""Reads the TRF file of a command."""

from pathlib import Path
from typing import Annotated, NoReturn, TypeAlias

import typer

from bot.i18n import _
from bot.wording.exchange import explain_trf_error
from core.crosstable import Crosstable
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


def refuse(path: Path, why: str) -> NoReturn:
    typer.echo(f"{path}: {why}", err=True)
    raise typer.Exit(1)
