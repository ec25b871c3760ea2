"""An organiser's list of players, as spreadsheets save it."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from core.text import decoded

LONGEST_TEXT = 40
TITLE_ROWS = 20  # how far down the header is looked for

_HEADERS = {
    "name": "name player playername fullname 姓名 名字 棋手 选手 選手 棋手姓名",
    "region": "region club province city federation 地区 地區 省市 省份 单位 單位",
    "rating": "rating elo 等级分 等級分",
    "site_name": "site sitename nickname handle username 昵称 暱稱 游戏昵称 遊戲暱稱",
    "discord_id": "discord discordid userid discord账号 discord帳號",
    "born": "born birthyear 出生年 出生年份",
    "team": "team 队伍 隊伍 队名 隊名",
}
_COLUMNS = {word: column for column, words in _HEADERS.items() for word in words.split()}
_NOTHING = ("", "-", "–", "—", "n/a", "na", "nan", "#n/a", "null", "none", "unrated", "无", "無")
_TOTALS = ("total", "totals", "合计", "合計", "总计", "總計")


class RosterProblem(Enum):
    NOT_CSV = auto()
    NO_NAME_COLUMN = auto()
    TWO_COLUMNS = auto()
    NO_PLAYERS = auto()
    NO_NAME = auto()
    EXTRA_CELLS = auto()
    TOO_LONG = auto()
    BAD_NUMBER = auto()
    BAD_ID = auto()


class RosterError(ValueError):
    def __init__(self, problem: RosterProblem, line: int = 0, text: str = "") -> None:
        super().__init__(problem, line, text)
        self.problem = problem
        self.line = line
        self.text = text


@dataclass(frozen=True)
class Row:
    name: str
    region: str = ""
    site_name: str = ""
    team: str = ""
    rating: int | None = None
    born: int | None = None
    discord_id: int | None = None


def read_roster(data: bytes) -> list[Row]:
    """Columns may come in any order, and those that are not known are passed over."""
    if (text := decoded(data)) is None or "\0" in text:
        raise RosterError(RosterProblem.NOT_CSV)
    # The delimiter is the one under which the header has the most known columns.
    readings = [list(_rows(text, delimiter)) for delimiter in ",;\t|，"]
    known, index, rows = max(
        (
            (len(columns), index, rows)
            for rows in readings
            for index, (_, cells) in enumerate(rows[:TITLE_ROWS])
            if "name" in (columns := set(filter(None, map(_column, cells))))
        ),
        key=lambda found: (found[0], -found[1]),
        default=(0, 0, []),
    )
    if not known:
        raise RosterError(RosterProblem.NO_NAME_COLUMN)
    line, header = rows[index]
    names = list(map(_column, header))
    for name, title in zip(names, header, strict=True):
        if name and names.count(name) > 1:
            raise RosterError(RosterProblem.TWO_COLUMNS, line, title)
    players = [
        _row(line, names, cells)
        for line, cells in rows[index + 1 :]
        if cells != header and not _is_a_footer(cells)
    ]
    if not players:
        raise RosterError(RosterProblem.NO_PLAYERS)
    return players


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    try:
        for row in reader:
            if any(cells := [" ".join(cell.replace("\ufeff", "").split()) for cell in row]):
                yield reader.line_num, cells
    except csv.Error:
        raise RosterError(RosterProblem.NOT_CSV) from None


def _is_a_footer(cells: list[str]) -> bool:
    first = next(filter(None, cells))
    return first.casefold().rstrip(":：") in _TOTALS or first.startswith(("# ", "```"))


def _column(title: str) -> str | None:
    return _COLUMNS.get(
        re.sub(r"\(.*\)|[\W_]", "", unicodedata.normalize("NFKC", title).casefold())
    )


def _row(line: int, names: list[str | None], cells: list[str]) -> Row:
    if any(cells[len(names) :]):
        raise RosterError(RosterProblem.EXTRA_CELLS, line, cells[-1])
    values = {name: cell for name, cell in zip(names, cells, strict=False) if name}
    texts = {
        name: "" if name != "name" and value.casefold() in _NOTHING else value
        for name, value in values.items()
    }
    if not texts.get("name"):
        raise RosterError(RosterProblem.NO_NAME, line)
    if too_long := [text for text in texts.values() if len(text) > LONGEST_TEXT]:
        raise RosterError(RosterProblem.TOO_LONG, line, too_long[0])
    return Row(
        texts["name"],
        texts.get("region", ""),
        texts.get("site_name", ""),
        texts.get("team", ""),
        _number(texts.get("rating", ""), line),
        _number(texts.get("born", ""), line),
        _discord_id(texts.get("discord_id", ""), line),
    )


def _number(text: str, line: int) -> int | None:
    """Four digits at most, so 1,800 and 1.800 can only be one thousand eight hundred."""
    plain = unicodedata.normalize("NFKC", text).strip("'=\"+")
    found = re.fullmatch(
        r"(?:(\d)[,. '’](\d{3})(?:0*[eE]\+0?3)?|0*(\d{1,4}))(?:[.,]0{1,2})?", plain, re.ASCII
    )
    if text and not found:
        raise RosterError(RosterProblem.BAD_NUMBER, line, text)
    return int("".join(filter(None, found.groups()))) or None if found else None


def _discord_id(text: str, line: int) -> int | None:
    """A spreadsheet keeps 15 digits of a number, so an id that ends in zeros has been damaged."""
    found = re.fullmatch(r"['=\"]*<?@?!?(\d{17,19})>?\"?", text, re.ASCII)
    rounded = found and text.isdecimal() and not int(text[15:])
    if text and (not found or rounded or int(found[1]) >= 2**63):
        raise RosterError(RosterProblem.BAD_ID, line, text)
    return int(found[1]) if found else None
