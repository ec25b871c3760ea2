"""Records as lists of coordinates: numbered or not, with or without spaces."""

import re
import textwrap

from msgspec.structs import replace

from core.games import Moves
from core.gomoku.board import COLOUR, COORDINATE, START, Board
from core.gomoku.files import read_file
from core.movetext import Flaw, FlawError, Scoresheet, plain_text, read_scoresheet, text_of
from core.text import LINK

# Two or more points with nothing between them but numbers or dashes. Tags and links are kept whole.
_RUN = re.compile(
    rf"\[[^\[\]\n]*\]|{LINK.pattern}"
    r"|(?<![a-z\d])(?P<run>(?:\d{1,3}\.)?(?:[a-z]\d{1,6}[-.]?){2,})",
    re.IGNORECASE,
)
_COLOURED = re.compile(rf"{COLOUR}(?=[a-z]\d{{1,2}}(?![a-z\d]))", re.IGNORECASE)
_BRACKETED = re.compile(r"\( ?[a-z]\d{1,2} ?\)", re.IGNORECASE)
_PIECE = re.compile(r"([a-z]?)(\d+)(\.(?=[a-z]))?", re.IGNORECASE)


def read_game(data: bytes | str) -> tuple[Moves, dict[str, str]]:
    """The moves, and any tags as in PGN. Raises `FlawError`."""
    text, board = text_of(data), Board()
    sheet = read_file(text) or _read_list(text)
    moves = sheet.replay(START, board.play)
    return replace(moves, by_board=board.result), sheet.tags


def _read_list(text: str) -> Scoresheet:
    text = _COLOURED.sub(r" \1", plain_text(text))
    if bracketed := _BRACKETED.search(text):  # White's move to some, and a variation to others
        raise FlawError(Flaw.IN_BRACKETS, bracketed[0])
    text = _RUN.sub(lambda found: _spaced(found[0]) if found["run"] else found[0], text)
    return read_scoresheet(text, COORDINATE.fullmatch)


def write_game(moves: Moves) -> str:
    result = moves.stated or Board(moves).result or ""
    numbered = (f"{number}.{ply}" for number, ply in enumerate(moves.plies, 1))
    return textwrap.fill(" ".join([*numbered, result]), 79, break_on_hyphens=False) + "\n"


def _spaced(run: str) -> str:
    """In `1.h12.i9` only the number that is due tells h1 and move 2 from h12."""
    words, due = [], ""
    for letter, digits, dot in _PIECE.findall(run):
        number = digits if not letter else due if dot and digits[1:].endswith(due) else ""
        words += [letter + digits.removesuffix(number), f"{number}." if number else ""]
        due = str(int(number) + 1) if number else due
    return " ".join(words)
