from typing import Annotated

import typer

from bot.cli.inputs import Files, records_in
from bot.cli.options import LanguageOption
from bot.text.i18n import Language, speaking
from core.xiangqi.records import Format, write_record


def convert(
    files: Files,
    to: Annotated[
        Format,
        typer.Option(case_sensitive=False, help="PGN in one of three notations, or DhtmlXQ."),
    ] = Format.CHINESE,
    language: LanguageOption = Language.ENGLISH,
) -> None:
    """Print each game's main line in another format, as UTF-8."""
    with speaking(language):
        for _, record in records_in(files):
            typer.echo(write_record(record, to).encode())
