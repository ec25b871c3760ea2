"""Rows as CSV and XLSX, in which people's text stays text."""

import csv
import io
from collections.abc import Sequence
from typing import TypeAlias

Rows: TypeAlias = Sequence[Sequence[str | float | None]]

_FORMULA = tuple("=+-@\t\r＝＋－＠")


def csv_bytes(rows: Rows) -> bytes:
    """With the mark by which Excel knows UTF-8, and an apostrophe before any would-be formula."""
    out = io.StringIO()
    csv.writer(out).writerows([_defused(value) for value in row] for row in rows)
    return out.getvalue().encode("utf-8-sig")


def undefused(text: str) -> str:
    """A cell of `csv_bytes` as it was given."""
    return text[1:] if text[:1] == "'" and text[1:].startswith(_FORMULA) else text


def _defused(value: str | float | None) -> str | None:
    if isinstance(value, str):
        return f"'{value}" if value.lstrip(" ").startswith(_FORMULA) else value
    return None if value is None else f"{value:.10g}"


def xlsx_bytes(rows: Rows) -> bytes:
    import xlsxwriter  # slow to import

    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True}) as book:
        sheet, bold = book.add_worksheet(), book.add_format({"bold": True})
        for y, row in enumerate(rows):
            for x, value in enumerate(row):
                if value is not None:
                    write = sheet.write_string if isinstance(value, str) else sheet.write_number
                    write(y, x, value, None if y else bold)
        sheet.freeze_panes(1, 0)
        sheet.autofit()
    return out.getvalue()
