"""The cells of a CSV file or a workbook, as text."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from core.text import decoded

MAX_UNPACKED_BYTES = 10_000_000
MAX_CELLS = 2_000_000  # with the empty ones, which take no room in the file
_DELIMITERS = ",;\t|，"
_EXACT_UP_TO = 10**15  # a spreadsheet keeps 15 digits of a number


class TooLargeError(ValueError):
    """A workbook is read whole or not at all."""


class GridRow(NamedTuple):
    line: int
    cells: list[str]
    has_open_quote: bool = False


class Grid(NamedTuple):
    """Without its empty rows."""

    rows: list[GridRow]
    sheet: str = ""


def grids_in(data: bytes) -> list[Grid] | None:
    """A workbook's visible sheets, or a text cut at each likely delimiter. None if neither."""
    if data.startswith(b"PK\3\4"):
        return _sheets(data)
    if (text := decoded(data)) is None or "\0" in text:
        return None
    lines = io.StringIO(text, newline=None).readlines()
    return [Grid(list(_csv_rows(lines, delimiter))) for delimiter in _DELIMITERS]


def _csv_rows(lines: list[str], delimiter: str) -> Iterator[GridRow]:
    reader, start = csv.reader(lines, delimiter=delimiter, skipinitialspace=True), 0
    try:
        for row in reader:
            end = reader.line_num
            is_open = (end - start > 1 or end == len(lines)) and _is_open(
                lines[start:end], delimiter
            )
            if any(cells := list(map(_text, row))):
                yield GridRow(start + 1, cells, is_open)
            start = end
    except csv.Error:  # an endless cell
        yield GridRow(start + 1, [lines[start]], '"' in lines[start])


def _is_open(lines: list[str], delimiter: str) -> bool:
    """Whether a row's quote runs to the end of the file, or into the quote of a later row."""
    try:
        next(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return len(lines) > 1 or lines[0].count('"') % 2 == 1
    return False


def _sheets(data: bytes) -> list[Grid] | None:
    from openpyxl import load_workbook  # slow to import

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(each.file_size for each in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise TooLargeError
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            grids, room = [], MAX_CELLS
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()  # what a file says of its own size may be wrong
                    rows, cells = _sheet_rows(sheet.iter_rows(values_only=True), room)
                    grids.append(Grid(rows, sheet.title))
                    room -= cells
            return grids
    except TooLargeError:
        raise
    except Exception:  # openpyxl lets through whatever a damaged file makes its parsers raise
        return None


def _sheet_rows(values: Iterable[Sequence[object]], room: int) -> tuple[list[GridRow], int]:
    """The rows, all of one width, and how many cells they span. `room` is the most allowed."""
    rows, width, blanks = [], 0, 0
    for line, row in enumerate(values, 1):
        if any(row) and any(cells := list(map(_text, row))):
            rows.append(GridRow(line, cells))
            width = max(width, len(cells))
        else:
            blanks += len(row) or 1
        if width * len(rows) + blanks > room:
            raise TooLargeError
    padded = [GridRow(row.line, row.cells + [""] * (width - len(row.cells))) for row in rows]
    return padded, width * len(rows) + blanks


def _text(value: object) -> str:
    if isinstance(value, date):
        return f"{value:%Y-%m-%d}"
    if isinstance(value, int | float):
        return f"{value:.15g}" if abs(value) < _EXACT_UP_TO else f"{value:.5E}"
    return " ".join(str(value or "").replace("\ufeff", "").split())
