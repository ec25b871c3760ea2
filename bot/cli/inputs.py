"""Goes through the record files of a command, game by game."""

import sys
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Annotated, TypeAlias

import typer

from bot.text.i18n import _
from bot.text.records import explain_error, explain_left_out
from core.xiangqi.record import Record
from core.xiangqi.records import MAX_FILE_BYTES, RecordError, read_games

_CHUNK = 1 << 16

Files: TypeAlias = Annotated[
    list[str],
    typer.Argument(metavar="FILE...", help="Records in any format; - is standard input."),
]


@dataclass(frozen=True, slots=True)
class InputGame:
    """One game of a file: a record, or why there is none."""

    file: str  # as it was given
    number: int  # from 1, within the file
    found: Record | RecordError | OSError

    @property
    def record(self) -> Record | None:
        return self.found if isinstance(self.found, Record) else None

    @property
    def label(self) -> str:
        return _("{file}, game {number}", file=self.file, number=self.number)

    @property
    def problem(self) -> str:
        """Empty for a game that was read."""
        if isinstance(self.found, OSError):
            return _("The file cannot be opened: {cause}.", cause=self.found.strerror)
        return explain_error(self.found) if isinstance(self.found, RecordError) else ""


def games_in(files: list[str]) -> Iterator[InputGame]:
    """Every game, refused ones too. Exits with 1 after the last if any was refused."""
    refused = False
    for file in files:
        for number, found in enumerate(_read(file), 1):
            refused |= not isinstance(found, Record)
            yield InputGame(file, number, found)
    if refused:
        raise typer.Exit(1)


def records_in(files: list[str]) -> Iterator[tuple[InputGame, Record]]:
    """Like `games_in`, with refused games and left-out text reported on standard error."""
    for game in games_in(files):
        if game.record:
            for note in explain_left_out(game.record):
                typer.echo(f"{game.label}: {note}", err=True)
            yield game, game.record
        else:
            where = game.file if isinstance(game.found, OSError) else game.label
            typer.echo(f"{where}: {game.problem}", err=True)


def _read(file: str) -> Iterator[Record | RecordError | OSError]:
    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as source:
            # In chunks, as one read would set aside room for the largest file allowed.
            chunks = iter(partial(source.read, _CHUNK), b"")
            data = b"".join(islice(chunks, MAX_FILE_BYTES // _CHUNK + 1))
    except OSError as error:
        return iter([error])
    return read_games(data)
