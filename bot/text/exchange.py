"""Why a TRF or a list of players was refused, and the headings of a spreadsheet."""

from collections.abc import Sequence

from bot.text.i18n import N_, _
from bot.text.standings import tiebreak_name
from core.crosstable import Crosstable
from core.exchange import roster, trf_reader
from core.exchange.sheets import Rows
from core.standings import TIEBREAKS, Standing

_TRF = {
    trf_reader.TrfProblem.TOO_LARGE: N_("The file is over the limit of 20 MB."),
    trf_reader.TrfProblem.TOO_MANY_ROUNDS: N_("Line {line} goes past the limit of {text} rounds."),
    trf_reader.TrfProblem.TOO_MANY_FORBIDDEN: N_(
        "Line {line} takes the forbidden pairs past the limit of {text}."
    ),
    trf_reader.TrfProblem.NO_PLAYERS: N_("This is not a TRF file: no line starts with 001."),
    trf_reader.TrfProblem.BAD_NUMBER: N_("Line {line}: “{text}” stands where a number belongs."),
    trf_reader.TrfProblem.BAD_ROUND: N_(
        "Line {line}, round {round}: “{text}” is not an opponent, a colour and a result. "
        "TRF's columns are fixed, so check the spacing."
    ),
    trf_reader.TrfProblem.REPEATED_PLAYER: N_(
        "Line {line}: start number {text} is 0 or used twice."
    ),
    trf_reader.TrfProblem.UNKNOWN_PLAYER: N_("Line {line}: player {text} cannot be meant here."),
    trf_reader.TrfProblem.ONE_SIDED: N_(
        "Line {line}, round {round}: player {text}'s own line does not agree about this game."
    ),
    trf_reader.TrfProblem.ODD_SCORING: N_(
        "Line {line} declares the score “{text}”, but I know only 1/½/0 and 2/1/0."
    ),
}
_ROSTER = {
    roster.RosterProblem.NOT_CSV: N_(
        "That is not a CSV file. In your spreadsheet, save it as CSV."
    ),
    roster.RosterProblem.NO_NAME_COLUMN: N_(
        "I found no header row with a column called name or 姓名."
    ),
    roster.RosterProblem.TWO_COLUMNS: N_("Line {line}: two columns mean “{text}”. Rename one."),
    roster.RosterProblem.NO_PLAYERS: N_("There are no players under the header."),
    roster.RosterProblem.NO_NAME: N_("Line {line} has no name."),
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


def explain_trf_error(error: trf_reader.TrfError) -> str:
    return _(_TRF[error.problem], line=error.line, text=error.text, round=error.round)


def explain_roster_error(error: roster.RosterError) -> str:
    return _(_ROSTER[error.problem], line=error.line, text=error.text[:60])


def standings_rows(table: Crosstable, ranked: Sequence[Standing]) -> Rows:
    players = {player.start: player for player in table.players}
    keys = [key for key in (ranked[0].tiebreaks if ranked else ()) if not TIEBREAKS[key].secret]
    headings = [_("place"), _("start number"), _("name"), _("region"), _("rating"), _("points")]
    rows: list[list[str | float | None]] = [[*headings, *map(tiebreak_name, keys)]]
    for each in ranked:
        player = players[each.start]
        details = player.name, player.region, player.rating
        rows.append([each.rank, each.start, *details, each.points, *map(each.tiebreaks.get, keys)])
    return rows
