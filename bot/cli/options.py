"""Options that several commands have."""

from typing import Annotated, TypeAlias

import typer

from bot.text.i18n import Language

AsJson: TypeAlias = Annotated[bool, typer.Option("--json", help="Print JSON.")]
LanguageOption: TypeAlias = Annotated[Language, typer.Option(help="The language of the messages.")]
