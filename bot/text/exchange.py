"""Why a TRF or a list of players was refused, and the headings of a spreadsheet."""

from collections.abc import Sequence

from bot.text.brackets import pool_name
from bot.text.i18n import N_, _, listed
from bot.text.standings import tiebreak_name
from core.crosstable import Crosstable
from core.exchange import roster
from core.exchange.sheets import Rows
from core.exchange.trf_lines import TrfError, TrfNote, TrfProblem, Unapplied
from core.standings import TIEBREAKS, Standing

_MOST_TITLES = 12
_TRF = {
    TrfProblem.TOO_LARGE: N_("The file is over the limit of 20 MB."),
    TrfProblem.TOO_MANY_ROUNDS: N_("Line {line} goes past the limit of {text} rounds."),
    TrfProblem.TOO_MANY_FORBIDDEN: N_(
        "Line {line} takes the forbidden pairs past the limit of {text}."
    ),
    TrfProblem.NO_PLAYERS: N_("This is not a TRF file: no line starts with 001."),
    TrfProblem.BAD_NUMBER: N_("Line {line}: “{text}” stands where a number belongs."),
    TrfProblem.BAD_ROUND: N_(
        "Line {line}, round {round}: “{text}” is not an opponent, a colour and a result. "
        "TRF's columns are fixed, so check the spacing."
    ),
    TrfProblem.REPEATED_PLAYER: N_("Line {line}: start number {text} is 0 or used twice."),
    TrfProblem.UNKNOWN_PLAYER: N_("Line {line}: player {text} cannot be meant here."),
    TrfProblem.ONE_SIDED: N_(
        "Line {line}, round {round}: player {text}'s own line does not agree about this game."
    ),
    TrfProblem.ODD_SCORING: N_(
        "Line {line} declares the score “{text}”, but I know only 1/½/0, 2/1/0 and 3/1/0."
    ),
    TrfProblem.ODD_POINTS: N_(
        "Line {line}: {text} points do not fit the results, and nor do most others. Correct "
        "or clear the points column, or declare the scoring in line 162."
    ),
    TrfProblem.NOT_A_MATCH: N_(
        "Line {line}, round {round}: the players of {text} do not all meet one other team. "
        "For an individual event, say Individual in line 092."
    ),
}
_UNAPPLIED = {
    Unapplied.LINE: N_("Line {line} is not applied: “{text}”."),
    Unapplied.CLUBS: N_(
        "The teams from line {line} on are not applied, as this is an individual event. For a"
        " team event, say Team in line 092."
    ),
    Unapplied.POINTS: N_(
        "The points column differs from the results, first on line {line}. I counted the "
        "results. Players affected: {text}."
    ),
    Unapplied.TIEBREAKS: N_(
        "The tie-breaks of line {line} are not applied: “{text}”. Name them with --tiebreaks."
    ),
}
_ROSTER = {
    roster.RosterProblem.NOT_CSV: N_(
        "I cannot read that file. In your spreadsheet, save the list alone as CSV or XLSX."
    ),
    roster.RosterProblem.TOO_LARGE: N_(
        "That workbook has over 2 million cells, or unpacks to over 10 MB. Copy the list alone "
        "into a new one."
    ),
    roster.RosterProblem.NO_NAME_COLUMN: N_(
        "I found no header row with a column called name or 姓名."
    ),
    roster.RosterProblem.TWO_COLUMNS: N_("Line {line}: two columns mean “{text}”. Rename one."),
    roster.RosterProblem.NO_PLAYERS: N_("There are no players under the header."),
    roster.RosterProblem.NO_NAME: N_("Line {line} has no name."),
    roster.RosterProblem.OPEN_QUOTE: N_(
        "Line {line} opens a quote that it never closes, so rows would run together. Close or"
        " remove the quote."
    ),
    roster.RosterProblem.EXTRA_CELLS: N_(
        "Line {line} has more cells than the header. Put quotes round any text with a comma."
    ),
    roster.RosterProblem.TOO_LONG: N_("Line {line}: “{text}” is longer than 40 characters."),
    roster.RosterProblem.BAD_NUMBER: N_(
        "Line {line}: “{text}” is not a whole number below 10,000."
    ),
    roster.RosterProblem.BAD_ID: N_(
        "Line {line}: “{text}” is not a whole Discord id. Spreadsheets round long numbers, "
        "so put @ before each id, or format the column as text."
    ),
}


def explain_trf_error(error: TrfError) -> str:
    return _(_TRF[error.problem], line=error.line, text=error.text, round=error.round)


def explain_trf_note(note: TrfNote) -> str:
    return _(_UNAPPLIED[note.kind], line=note.line, text=note.text)


def explain_roster_error(error: roster.RosterError) -> str:
    return _(_ROSTER[error.problem], line=error.line, text=error.text[:60])


def explain_unused(titles: Sequence[str]) -> str:
    shown = [*titles[:_MOST_TITLES], *["…"][: len(titles) > _MOST_TITLES]]
    return (
        _("I did not use these columns or sheets: {titles}.", titles=listed(shown))
        if titles
        else ""
    )


def standings_rows(table: Crosstable, ranked: Sequence[Standing]) -> Rows:
    players = {player.start: player for player in table.players}
    used = dict.fromkeys(key for each in ranked for key in each.tiebreaks)
    keys = [key for key in used if not TIEBREAKS[key].secret]
    headings = [_("place"), _("start number"), _("name"), _("region"), _("rating"), _("points")]
    rows: list[list[str | float | None]] = [[*headings, *map(tiebreak_name, keys)]]
    for each in ranked:
        player = players[each.start]
        details = player.name, player.region, player.rating
        rows.append([each.rank, each.start, *details, each.points, *map(each.tiebreaks.get, keys)])
    if any(pools := [pool_name(each.section, each.group) for each in ranked]):
        rows = [[pool, *row] for pool, row in zip([_("section"), *pools], rows, strict=True)]
    return rows
