"""An organiser's list of players, as spreadsheets save it."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from core.exchange.grids import Grid, GridRow, TooLargeError, grids_in
from core.exchange.sheets import undefused
from core.text import normalised

LONGEST_TEXT = 40
TITLE_ROWS = 20  # how far down the header is looked for, unless an empty row is above it
_LONGEST_TITLE = 80

_HEADERS = {
    "name": "name player playername fullname 姓名 名字 棋手 选手 選手 棋手姓名 họtên họvàtên",
    "given_name": "firstname givenname forename first vorname prénom 名 tên",
    "surname": "surname lastname familyname last nachname 姓 姓氏 họ",
    "region": "region 地区 地區 club clubcity 单位 單位 俱乐部 俱樂部 khuvực đơnvị "
    "province 省市 省份 city federation fed country",
    "rating": "rating 等级分 等級分 rtg elo rtgi fiderating irtg rtgn nrtg hệsố",
    "site_name": "site sitename nickname handle username 昵称 暱稱 游戏昵称 遊戲暱稱",
    "discord_id": "discord discordid userid discord账号 discord帳號",
    "born": "born birthyear yearofbirth yob 出生年 出生年份 "
    "dateofbirth birthdate birthday dob 出生日期",
    "team": "team 队伍 隊伍 队名 隊名 đội",
}
_COLUMNS = {word: column for column, words in _HEADERS.items() for word in words.split()}
_PREFERENCE = {word: place for place, word in enumerate(_COLUMNS)}
_TAKES_THE_BEST = ("region", "rating", "born")  # of several columns, the first in `_HEADERS`
_YEAR_OF_A_DATE = re.compile(r"(\d{4})[-/.年]\d\d?[-/.月]\d\d?日?|(?:\d\d?[-/.]){2}(\d{4})")
_NOTHING = ("", "-", "–", "—", "n/a", "na", "nan", "#n/a", "null", "none", "unrated", "无", "無")
_TOTALS = ("total", "totals", "合计", "合計", "总计", "總計")


class RosterProblem(Enum):
    NOT_CSV = auto()
    TOO_LARGE = auto()
    NO_NAME_COLUMN = auto()
    TWO_COLUMNS = auto()
    NO_PLAYERS = auto()
    NO_NAME = auto()
    OPEN_QUOTE = auto()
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


class Roster(list[Row]):
    """The players, and the titles of the columns and sheets that were passed over."""

    unused: tuple[str, ...] = ()


def read_roster(data: bytes) -> Roster:
    """From CSV or XLSX, with columns in any order. Raises `RosterError`."""
    try:
        grids = grids_in(data)
    except TooLargeError:
        raise RosterError(RosterProblem.TOO_LARGE) from None
    if grids is None:
        raise RosterError(RosterProblem.NOT_CSV)
    grid, index = _find_header(grids)
    header, *rows = grid.rows[index:]
    for row in grid.rows:
        if row.has_open_quote:
            raise RosterError(RosterProblem.OPEN_QUOTE, row.line)
    columns = _columns(header)
    rows = [row for row in rows if row.cells != header.cells and not _is_a_footer(row.cells)]
    if not (roster := Roster(_row(row, columns, len(header.cells)) for row in rows)):
        raise RosterError(RosterProblem.NO_PLAYERS)
    filled = {at for row in rows for at, cell in enumerate(row.cells) if cell}
    titles = [header.cells[at] or f"#{at + 1}" for at in sorted(filled - set(columns.values()))]
    sheets = [each.sheet for each in grids if each.sheet and each.rows and each is not grid]
    roster.unused = tuple(title[:LONGEST_TEXT] for title in (*titles, *sheets))
    return roster


def _find_header(grids: list[Grid]) -> tuple[Grid, int]:
    """The row with the most known columns, which also shows the delimiter or the sheet."""
    found = []
    for grid in grids:
        for index, row in enumerate(grid.rows):
            if index < TITLE_ROWS or grid.rows[index - 1].line < row.line - 1:
                known = {_COLUMNS.get(_key(title), "") for title in row.cells if title} - {""}
                if known & {"name", "given_name", "surname"}:
                    found.append((len(known), grid, index))
    if not found:
        raise RosterError(RosterProblem.NO_NAME_COLUMN)
    return max(found, key=lambda each: (each[0], -each[2]))[1:]


def _columns(header: GridRow) -> dict[str, int]:
    """Where each detail is."""
    keys = list(map(_key, header.cells))
    columns: dict[str, int] = {}
    for at, key in enumerate(keys):
        if (name := _COLUMNS.get(key)) and (other := columns.setdefault(name, at)) != at:
            if name not in _TAKES_THE_BEST or keys[other] == key:
                raise RosterError(RosterProblem.TWO_COLUMNS, header.line, header.cells[other])
            columns[name] = min(at, other, key=lambda each: _PREFERENCE[keys[each]])
    return columns


def _is_a_footer(cells: list[str]) -> bool:
    first = next(filter(None, cells))
    return first.casefold().rstrip(":：") in _TOTALS or first.startswith(("# ", "```"))


def _key(title: str) -> str:
    return re.sub(r"\(.*\)|[\W_]", "", normalised("NFKC", title[:_LONGEST_TITLE]).casefold())


def _full_name(name: str, given: str, surname: str) -> str:
    """Beside one part of a name, a column called name is the other part or else the whole."""
    part = given or surname
    words = set(re.split("[ ,]", name.casefold()))
    has_part = set(part.casefold().split()) <= words or (_is_chinese(part) and part in name)
    if name and (not part or (given and surname) or (has_part and name != part)):
        return name
    given, surname = given or name, surname or name
    return surname + given if _is_chinese(surname + given) else f"{given} {surname}".strip()


def _is_chinese(text: str) -> bool:
    return bool(re.fullmatch("[㐀-鿿]+", text))


def _row(row: GridRow, columns: dict[str, int], width: int) -> Row:
    line, cells = row.line, row.cells
    if extra := next(filter(None, reversed(cells[width:])), ""):
        raise RosterError(RosterProblem.EXTRA_CELLS, line, extra)
    texts = {name: undefused(cells[at]) for name, at in columns.items() if at < len(cells)}
    parts = [texts.pop(each, "")[:_LONGEST_TITLE] for each in ("name", "given_name", "surname")]
    texts = {name: text for name, text in texts.items() if text.casefold() not in _NOTHING}
    texts["name"] = _full_name(parts[0], *("" if each == "-" else each for each in parts[1:]))
    if not texts["name"]:
        raise RosterError(RosterProblem.NO_NAME, line)
    if date := _YEAR_OF_A_DATE.fullmatch(texts.get("born", "")):
        texts["born"] = date[1] or date[2]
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
    plain = normalised("NFKC", text).strip("'=\"+")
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
