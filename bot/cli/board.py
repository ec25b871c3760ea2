from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.inputs import Files, InputGame, records_in
from bot.cli.options import LanguageOption
from bot.pictures.animation import draw_game
from bot.pictures.board import Marks, draw_board
from bot.text.i18n import Language, _, speaking
from core.sides import RED, Side


def board(
    files: Files,
    out: Annotated[Path, typer.Option(file_okay=False, help="The folder for the pictures.")],
    bottom: Annotated[Side, typer.Option(case_sensitive=False, help="The nearer side.")] = RED,
    marks: Annotated[
        Marks, typer.Option(case_sensitive=False, help="Characters or figures on the pieces.")
    ] = Marks.CHINESE,
    gif: Annotated[bool, typer.Option("--gif", help="Animate the whole game.")] = False,
    language: LanguageOption = Language.ENGLISH,
) -> None:
    """Draw each game's final position as a PNG, and print the picture's path."""
    taken: set[str] = set()
    with speaking(language):
        for game, record in records_in(files):
            if gif:
                picture = draw_game(record, bottom=bottom, marks=marks)
            else:
                last_move = record.moves[-1] if record.moves else None
                picture = draw_board(
                    record.board(), last_move=last_move, bottom=bottom, marks=marks
                )
            path = out / (_new_name(game, taken) + Path(picture.filename).suffix)
            try:
                out.mkdir(parents=True, exist_ok=True)
                path.write_bytes(picture.data)
            except OSError as error:
                problem = _("{path} cannot be written: {cause}.", path=path, cause=error.strerror)
                typer.echo(problem, err=True)
                raise typer.Exit(2) from None
            typer.echo(path)


def _new_name(game: InputGame, taken: set[str]) -> str:
    """After the file, and never one that this run has used: two files may share a stem."""
    stem = "game" if game.file == "-" else Path(game.file).stem
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(game.number))
    name = next(name for name in names if name.casefold() not in taken)
    taken.add(name.casefold())
    return name
