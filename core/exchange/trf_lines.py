"""A TRF's lines by their codes, and what can be wrong with one."""

import re
from collections import defaultdict
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from core.crosstable import Outcome
from core.text import decoded

MAX_BYTES = 20_000_000
MAX_ROUNDS = 200
_LONGEST_NUMBER = 9
_LONGEST_QUOTE = 60

ROUND = re.compile(r"  ([ \d]{4}) ([wb\- ]) (.)", re.IGNORECASE)
OUTCOMES = {each.value: each for each in Outcome} | {
    "W": Outcome.WIN,
    "D": Outcome.DRAW,
    "L": Outcome.LOSS,
    "½": Outcome.DRAW,
    "*": Outcome.PENDING,
}
# Where a record's name starts and ends, and how the columns after it look when they are in place.
_PLACE = r"(?: {4}|[ \d]{3}\d)"
_LAYOUTS = {
    "001": (14, 47, rf" {_PLACE} .{{27}}[ \d.,]{{3}}[ \d] [ \d]{{4}}(?:{ROUND.pattern})*+ *"),
    "013": (4, 36, rf"(?:{_PLACE} )*+ *"),
    "310": (8, 40, rf" .{{12}}(?: [ \d.]{{5}}[ \d]){{2}} [ \d]{{3}}  (?:{_PLACE} )*+ *"),
}

Lines: TypeAlias = list[tuple[int, str]]  # each with its number in the file
Records: TypeAlias = defaultdict[str, Lines]


class TrfProblem(Enum):
    TOO_LARGE = auto()
    TOO_MANY_ROUNDS = auto()
    TOO_MANY_FORBIDDEN = auto()
    NO_PLAYERS = auto()
    BAD_NUMBER = auto()
    BAD_ROUND = auto()
    REPEATED_PLAYER = auto()
    UNKNOWN_PLAYER = auto()
    ONE_SIDED = auto()
    ODD_SCORING = auto()
    ODD_POINTS = auto()
    NOT_A_MATCH = auto()


class TrfError(ValueError):
    def __init__(self, problem: TrfProblem, line: int = 0, text: str = "", round: int = 0) -> None:
        super().__init__(problem, line, text, round)
        self.problem = problem
        self.line = line
        self.text = quoted(text)
        self.round = round


class Unapplied(Enum):
    """What a file says that its crosstable does not."""

    LINE = auto()
    CLUBS = auto()
    POINTS = auto()
    TIEBREAKS = auto()


class TrfNote(NamedTuple):
    kind: Unapplied
    line: int
    text: str = ""


def records_of(data: bytes) -> Records:
    if len(data) > MAX_BYTES:
        raise TrfError(TrfProblem.TOO_LARGE)
    records: Records = defaultdict(list)
    for at, line in enumerate(re.split(r"\r\n?|\n", decoded(data) or ""), 1):
        if line := line.lstrip("\ufeff \t").replace("\xa0", " ").rstrip():
            records[line[:3].upper()].append((at, _aligned(line)))
    return records


def header(records: Records, *codes: str) -> tuple[int, str]:
    """The number and the value of the first line with any of these codes."""
    return next(((at, line[4:].strip()) for code in codes for at, line in records[code]), (0, ""))


def whole_number(text: str, line: int) -> int:
    if not (text := text.strip()).isdecimal() or len(text) > _LONGEST_NUMBER:
        raise TrfError(TrfProblem.BAD_NUMBER, line, text)
    return int(text)


def points(text: str) -> float | None:
    """None if the text is no number of points."""
    text = text.strip().replace(",", ".").replace("½", ".5")
    return float(text) if re.fullmatch(r"\d{1,4}(\.\d{0,2})?|\.\d{1,2}", text) else None


def quoted(text: str) -> str:
    return " ".join(text.split())[:_LONGEST_QUOTE]


def not_applied(lines: Lines) -> list[TrfNote]:
    """One note for lines of one kind."""
    return [TrfNote(Unapplied.LINE, at, quoted(line)) for at, line in lines[:1]]


def requested_byes(records: Records) -> dict[tuple[int, int], Outcome]:
    """By player or team, and round."""
    return {
        (whole_number(who, at), whole_number(line[6:9], at)): OUTCOMES.get(
            line[4:5], Outcome.ABSENT
        )
        for at, line in records["240"]
        for who in line[9:].split()
    }


def _aligned(line: str) -> str:
    """Programs that pad a Chinese name by its bytes leave the rest of the line too far left."""
    if line.isascii() or line[:3] not in _LAYOUTS:
        return line
    start, end, layout = _LAYOUTS[line[:3]]
    name = line[start:end]
    for width in (len(name), len(name.encode("gbk", "replace")), len(name.encode())):
        cut = end - (width - len(name))
        took_a_number = re.search(r"  \d", line[start:cut])
        if not took_a_number and re.fullmatch(layout, line[cut:] + " " * 50, re.IGNORECASE):
            return line[:cut].ljust(end) + line[cut:]
    return line
