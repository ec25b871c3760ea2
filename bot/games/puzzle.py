"""The five-in-a-row puzzle in words and as a picture: its solution, and a member's answer."""

from collections import defaultdict
from functools import partial

from bot.games.kit import Exhibit, UnusableError, WhyUnusable
from bot.pictures import Picture, alt_text
from bot.pictures.palette import png
from bot.pictures.stones import paint_puzzle
from bot.text.i18n import N_, _, listed, ngettext, sentences
from core.gomoku.points import Point, column_name
from core.gomoku.puzzle import AnswerError, Puzzle, Slip
from core.movetext import FlawError, plain_text

_SLIPS = {
    Slip.UNREADABLE: N_("“{text}” is not a point."),
    Slip.OFF_THE_BOARD: N_("“{text}” is off this board, which runs from a1 to {last}."),
    Slip.TAKEN_TWICE: N_("“{text}” is in your answer twice."),
    Slip.GRID_SHAPE: N_("That grid is not {rows} rows of {columns} signs each."),
    Slip.GRID_SIGNS: N_("I cannot tell which of these signs is a stone taken: {text}"),
}
_HOW_TO_ANSWER = N_(
    "An answer lists the stones taken, as c1 or as row and column (1,3), with row 1 at the top. "
    "Or it is a grid of two signs, such as o for a stone and x for one taken."
)


def show_solution(puzzle: Puzzle) -> Exhibit:
    taken = puzzle.solution()
    if not taken:
        return _exhibit(puzzle, [_("No line of five fits on it, so no stone need go.")], taken)
    least = ngettext(
        "The least that will do is {n} stone.", "The least that will do is {n} stones.", len(taken)
    )
    if puzzle.is_narrow:
        how = _("Fives run only one way on so narrow a board, so take every fifth stone that way.")
    else:
        how = _("Take them a knight's move apart, and every line of five loses exactly one.")
    shown = _exhibit(puzzle, [sentences(least, how), *_rows(taken)], taken)
    invitation = _("To try your own answer, put it after the board's size.")
    return Exhibit([*shown.lines, sentences(invitation, _(_HOW_TO_ANSWER))], shown.picture)


def check_answer(puzzle: Puzzle, data: bytes | str) -> Exhibit:
    """Raises `UnusableError`."""
    try:
        taken, sign = puzzle.read_answer(plain_text(data))
    except FlawError:
        raise _refusal(_("I cannot read that as text.")) from None
    except AnswerError as error:
        size = {"rows": puzzle.rows, "columns": puzzle.columns, "last": puzzle.points[-1]}
        raise _refusal(_(_SLIPS[error.slip], text=error.text, **size)) from None
    count = ngettext("Your answer takes {n} stone.", "Your answer takes {n} stones.", len(taken))
    reading = _("I read “{sign}”, the rarer sign, as a stone taken.", sign=sign) if sign else ""
    if five := puzzle.surviving_five(taken):
        verdict = _("These five are still in a line: {points}.", points=listed(map(str, five)))
    elif spare := len(taken) - puzzle.minimum:
        verdict = _(
            "No five remain, but that is {spare} more than the minimum of {minimum}.",
            spare=spare,
            minimum=puzzle.minimum,
        )
    else:
        verdict = _("No five remain, and it cannot be done with fewer. Solved!")
    return _exhibit(puzzle, [sentences(reading, count), verdict], taken, five)


def _refusal(cause: str) -> UnusableError:
    return UnusableError(WhyUnusable.OTHER, Exhibit([sentences(cause, _(_HOW_TO_ANSWER))]))


def _rows(taken: frozenset[Point]) -> list[str]:
    """Rows that are alike share a line, so that the largest lattice needs only five."""
    columns, alike = defaultdict(list), defaultdict(list)
    for point in sorted(taken):
        columns[point.row].append(column_name(point.column))
    for row in sorted(columns):
        alike[listed(columns[row])].append(str(row + 1))
    return [
        ngettext(
            "In row {rows}, take {columns}.",
            "In rows {rows}, take {columns}.",
            len(rows),
            rows=listed(rows),
            columns=names,
        )
        for names, rows in alike.items()
    ]


def _exhibit(
    puzzle: Puzzle, lines: list[str], taken: frozenset[Point], five: tuple[Point, ...] = ()
) -> Exhibit:
    task = _(
        "Take the fewest stones from a full {rows} × {columns} board so that no five remain "
        "in a line across, down or diagonally.",
        rows=puzzle.rows,
        columns=puzzle.columns,
    )
    lines = [task, *lines]
    return Exhibit(lines, partial(_draw, puzzle, taken, five, lines))


def _draw(
    puzzle: Puzzle, taken: frozenset[Point], five: tuple[Point, ...], lines: list[str]
) -> Picture:
    key = [
        _("Crosses mark the stones taken.") if taken else "",
        _("Diamonds mark a five that remains.") if five else "",
    ]
    image = paint_puzzle(puzzle.rows, puzzle.columns, taken, five)
    return Picture("puzzle.png", png(image), alt_text([*key, *lines]))
