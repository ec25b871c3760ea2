"""A workbook is read whole, or refused."""

import io

import pytest
from openpyxl import Workbook

from core.exchange.roster import RosterError, RosterProblem, read_roster


def workbook(cells, sheets_before=0):
    book, data = Workbook(), io.BytesIO()
    for _ in range(sheets_before):
        book.create_sheet()
    for place, value in {"A1": "name", "A2": "Ann", **cells}.items():
        book.worksheets[-1][place] = value
    book.save(data)
    return data.getvalue()


def test_far_rows_columns_and_sheets_are_read():
    roster = read_roster(workbook({"A60000": "Bob", "ZZ1": "rating", "ZZ2": 1800}, 12))
    assert [(row.name, row.rating) for row in roster] == [("Ann", 1800), ("Bob", None)]


@pytest.mark.parametrize(
    "cells",
    [
        {"XFD1": "notes"} | {f"A{n}": f"p{n}" for n in range(3, 200)},
        {f"B{n}": f"{n:x>30000}" for n in range(1, 400)},
    ],
    ids=["cells", "bytes"],
)
def test_a_workbook_past_a_limit_is_refused_as_too_large(cells):
    with pytest.raises(RosterError) as caught:
        read_roster(workbook(cells))
    assert caught.value.problem is RosterProblem.TOO_LARGE
