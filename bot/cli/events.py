"""Reads the TRF file of a command."""

from pathlib import Path
from typing import Annotated, NoReturn, TypeAlias

import typer

from bot.text.exchange import explain_trf_error, explain_trf_note
from bot.text.i18n import _, sentences
from core.crosstable import Crosstable, Outcome
from core.exchange.trf_lines import MAX_BYTES, TrfError, Unapplied
from core.exchange.trf_reader import read_report
from core.exchange.trf_teams import TeamBye

TeamByeOption: TypeAlias = Annotated[
    TeamBye, typer.Option(help="What a team's bye scores, where the file does not say.")
]
EventFile: TypeAlias = Annotated[
    Path, typer.Argument(metavar="EVENT.trf", help="The event so far.")
]


def read_event(path: Path, team_bye: TeamBye, *, needs_tiebreaks: bool = False) -> Crosstable:
    """Says on standard error what the file holds that is not applied."""
    try:
        with path.open("rb") as source:
            table, notes = read_report(source.read(MAX_BYTES + 1), team_bye)
    except OSError as error:
        refuse(path, _("The file cannot be opened: {cause}.", cause=error.strerror))
    except TrfError as error:
        refuse(path, explain_trf_error(error))
    for each in notes:
        if needs_tiebreaks or each.kind is not Unapplied.TIEBREAKS:
            note(path, explain_trf_note(each))
    if any(cell.outcome is Outcome.ABSENT for team in table.teams for cell in team.cells):
        cause = _("A team's round with no match and no bye record (240, 320) scores nothing.")
        advice = _("To score a team's bye, add --team-bye win or --team-bye draw.")
        note(path, sentences(cause, advice if team_bye is TeamBye.NOTHING else ""))
    return table


def has_open_games(table: Crosstable) -> bool:
    return any(cell.outcome is Outcome.PENDING for each in table.players for cell in each.cells)


def note(path: Path, text: str) -> None:
    typer.echo(f"{path}: {text}", err=True)


def refuse(path: Path, why: str) -> NoReturn:
    note(path, why)
    raise typer.Exit(1)
