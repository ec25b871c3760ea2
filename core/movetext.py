"""Game records in the shape of PGN, as sites export them and people paste them.

Chess and gomoku share this reader and supply their own moves. A word that is no move is passed
over only where it cannot stand for one: before move 1, in a comment, or as a closing remark.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from core.games import Moves
from core.sides import Result
from core.text import LINK, decoded, normalised

MAX_BYTES = 1_000_000
MAX_PLIES = 2_000
_LONGEST_QUOTE = 40

_TAG = r"""\[ \s* (?P<name>[A-Za-z]\w*) \s* ["“”] (?P<value>[^\n]{0,500}?) ["“”] \s* \]"""
_TOKEN = re.compile(
    rf"""  {_TAG}
    | (?P<skip> \{{[^{{}}]*\}} | \[%[^\[\]]*\] | ^%.* | \$\d+ | ```[a-z]*$ | {LINK.pattern}
        | e\.p\.? )
    | (?P<semicolon> ; ) | (?P<open> [({{] ) | (?P<close> \) )
    | (?P<result> (?: 1\ ?[-:]\ ?0 | 0\ ?[-:]\ ?1 | (?:1/2|0\.5)\ ?[-:]\ ?(?:1/2|0\.5) | 1/2 )
        (?![\w-]) )
    | (?P<number> \d{{1,4}} ) (?: \ ?[.、:] | (?=\)) )
    | (?<![A-Za-z]{{4}}\ ) (?P<bare> \d{{1,4}} ) (?=[\s,])
    | (?P<word> [^\s.,;、。→`*"“”|(){{}}$]+ )
    """,
    re.VERBOSE | re.MULTILINE,
)
_TYPOGRAPHY = str.maketrans("–—−‐⁄\r", "----/\n", "\ufeff\u200b\u200e\u200f\x1a")
_PLAIN_COMMENT = re.compile(r";(?! *(?:\S{0,6}\d|O-))(?:(?!\d\.)[^\n;])*$", re.MULTILINE)
_MOVES_ONLY = re.compile(r"(?: *+(?:[^\s\d;]{0,6}+\d[^\s;]*+|O-O[^\s;]*+|\*))++ *+(?:;|$)", re.M)
_ASIDE = re.compile(r"\{[^{}]*+\}|\[[^\[\]\n]*+\]")
_SLIP = re.compile(r"\d+|(?=.*\d)(?=.*[A-Za-z]).{1,7}|[KQRBN][a-hx]{1,3}|.?[Oo]-.{0,4}")
_ONCE_A_GAME = {"event", "white", "black", "result", "fen", "p1", "p2"}
_RESULTS = {"10": Result.RED_WINS, "01": Result.BLACK_WINS}
_EVALUATION = re.compile(r"(?!--$)[-+=/!?#±∓⩲⩱∞>]+")


class Flaw(Enum):
    NO_MOVES = auto()
    ONLY_A_LINK = auto()
    NOT_TEXT = auto()
    TOO_LARGE = auto()
    TOO_LONG = auto()
    SEVERAL_GAMES = auto()
    TWO_RESULTS = auto()
    BAD_POSITION = auto()
    VARIANT = auto()
    OTHER_BOARD = auto()
    NOT_IN_TURNS = auto()
    DAMAGED = auto()
    AFTER_A_SEMICOLON = auto()
    IN_BRACKETS = auto()
    UNCLOSED = auto()
    AFTER_THE_RESULT = auto()
    # At a move:
    UNREADABLE = auto()
    MISNUMBERED = auto()
    AFTER_THE_END = auto()
    OUT_OF_TURN = auto()
    ILLEGAL = auto()
    EXPOSES_KING = auto()
    AMBIGUOUS = auto()
    OFF_THE_BOARD = auto()
    OCCUPIED = auto()


class FlawError(Exception):
    """`near` are legal moves like the text. `before` is the game up to a move that was refused."""

    def __init__(
        self, flaw: Flaw, text: str = "", near: tuple[str, ...] = (), before: Moves | None = None
    ) -> None:
        super().__init__(flaw, text, near, before)
        self.flaw, self.text, self.near, self.before = flaw, text[:_LONGEST_QUOTE], near, before


class Written(NamedTuple):
    """A word that stands where a move would, and the number before it."""

    text: str
    number: int | None
    line: int


@dataclass
class Scoresheet:
    """Tags have their names in lower case."""

    tags: dict[str, str] = field(default_factory=dict)
    words: list[Written] = field(default_factory=list)
    result: Result | None = None

    def replay(self, start: str, play: Callable[[str], str], skipped: int = 0) -> Moves:
        """`play` makes a move and gives its coordinates. `skipped` plies precede the start.

        The numbers may count rounds or single moves, as the first two show.
        """
        played: list[str] = []
        singly = [word.number for word in self.words[:2]] == [1, 2] and skipped == 0
        plies_a_number = 1 if singly else 2
        for ply, word in enumerate(self.words, skipped):
            try:
                if word.number is not None and word.number != ply // plies_a_number + 1:
                    raise FlawError(Flaw.MISNUMBERED, str(word.number))
                played.append(play(word.text))
            except FlawError as error:
                before = Moves(start, " ".join(played))
                raise FlawError(error.flaw, error.text, error.near, before) from None
        return Moves(start, " ".join(played), stated=self.result)


def text_of(data: bytes | str) -> str:
    if len(data) > MAX_BYTES:
        raise FlawError(Flaw.TOO_LARGE)
    text = decoded(data) if isinstance(data, bytes) else data
    if text is None:
        raise FlawError(Flaw.NOT_TEXT)
    return text


def plain_text(data: bytes | str) -> str:
    """Without full-width forms, typographic dashes or invisible marks."""
    if len(text := normalised("NFKC", text_of(data))) > MAX_BYTES:  # ligatures grow
        raise FlawError(Flaw.TOO_LARGE)
    return text.translate(_TYPOGRAPHY)


def read_scoresheet(text: str, is_move: Callable[[str], object]) -> Scoresheet:
    """One game. `is_move` tells whether a word has a move's form, legal or not."""
    sheet, results = Scoresheet(), set()
    begun, ended_at = False, None
    for token in _main_line(text):
        if isinstance(token, Result):
            if begun:  # in a title it may be a match score, or "game 1/2"
                results.add(token)
                ended_at = ended_at or len(sheet.words)
        elif isinstance(token, Written):
            begun = begun or bool(is_move(token.text))
            sheet.words.append(token)
        elif token[0] in sheet.tags.keys() & _ONCE_A_GAME:
            raise FlawError(Flaw.SEVERAL_GAMES)
        else:
            sheet.tags[token[0]] = token[1]
        if len(sheet.words) > 2 * MAX_PLIES:  # no need to look for its title and remarks
            raise FlawError(Flaw.TOO_LONG if begun else Flaw.NO_MOVES)
    sheet.words = _moves_among(sheet.words, ended_at, is_move)
    if not sheet.words and "fen" not in sheet.tags:
        raise FlawError(Flaw.ONLY_A_LINK if LINK.search(text) and not sheet.tags else Flaw.NO_MOVES)
    results |= {
        each for each in _main_line(sheet.tags.get("result", "")) if isinstance(each, Result)
    }
    if len(results) > 1:
        raise FlawError(Flaw.TWO_RESULTS)
    sheet.result = next(iter(results), None)
    return sheet


class _Semicolons:
    """A `;` starts PGN's other comment. But people put one between moves, and chat joins lines."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.end = len(text.rstrip(" \t\n`"))
        self.line_end = 0
        # It is the writer's habit if it leads to moves twice on a line, or twice from a move's end.
        glued, self.parts_moves = 0, False
        for line in _ASIDE.sub(" ", text).splitlines() if ";" in text else ():
            marks = [each for each in re.finditer(";", line) if _MOVES_ONLY.match(line, each.end())]
            glued += sum(bool(line[each.start() - 1 : each.start()].strip()) for each in marks)
            self.parts_moves |= len(marks) > 1 or glued > 1

    def end_of(self, at: int, *, tagged: bool, numbered: bool) -> int:
        """Where the game goes on after the semicolon at this index."""
        text = self.text
        if at >= self.line_end:
            self.line_end = found if (found := text.find("\n", at)) >= 0 else len(text)
        starts_a_line = text[at - 1 : at] in ("", "\n")
        is_pgn = tagged or numbered or starts_a_line
        is_habit = self.parts_moves and not starts_a_line
        if is_pgn and (comment := _PLAIN_COMMENT.match(text, at)) and (tagged or not is_habit):
            return comment.end()
        if is_habit or not is_pgn:
            return at + 1
        if self.line_end < self.end:
            return self.line_end
        # On the last line, nothing that follows can show which it was.
        moves = _MOVES_ONLY.match(text, at + 1)
        if moves and text[at - 1] == " " and not re.match(r" *\d", moves[0]):
            raise FlawError(Flaw.AFTER_A_SEMICOLON, moves[0].strip())
        return at + 1


def _main_line(text: str) -> Iterator[tuple[str, str] | Result | Written]:
    """Tags, results and words, without comments and variations."""
    opened: list[int] = []
    number, bare, line, read, at, tagged, numbered = None, False, 0, 0, 0, False, False
    semicolons = _Semicolons(text)
    while token := _TOKEN.search(text, at):
        kind, at = token.lastgroup, token.end()
        line += text.count("\n", read, token.start())
        read = token.start()
        if kind == "skip":
            continue
        if kind == "semicolon":
            at = semicolons.end_of(read, tagged=tagged, numbered=numbered)
        elif token[0] == "{":
            raise FlawError(Flaw.UNCLOSED, text[read:].partition("\n")[0])
        elif kind == "open":
            opened.append(read)
        elif opened:
            del opened[len(opened) - (kind == "close") :]
        elif kind == "value":
            tagged = True
            yield token["name"].lower(), re.sub(r"\\(.)", r"\1", token["value"]).strip()
        elif kind == "result":
            yield _RESULTS.get(token[0][0] + token[0][-1], Result.DRAW)
        elif kind in ("number", "bare"):
            if bare:  # it numbered nothing, so it may be what is left of a move
                yield Written(str(number), None, line)
            number, bare = int(token[kind]), kind == "bare"
            numbered = numbered or not bare
        elif kind == "word" and not _EVALUATION.fullmatch(token[0]):
            yield Written(token[0], number, line)
            number, bare = None, False
    if bare:
        yield Written(str(number), None, line)
    if opened:
        raise FlawError(Flaw.UNCLOSED, text[opened[0] :].partition("\n")[0])


def _moves_among(
    words: list[Written], ended_at: int | None, is_move: Callable[[str], object]
) -> list[Written]:
    """The words without a title before them, and without a remark after them or the result."""
    moves = [at for at, word in enumerate(words) if is_move(word.text)]
    if not moves:
        return []
    numbered = [at for at in moves if words[at].number is not None]
    ones = [at for at in numbered if words[at].number == 1]
    first = ones[0] if ones and ones[0] in moves[:2] else _after_title(words, moves[0])
    if any(at > first + 1 for at in ones):
        raise FlawError(Flaw.SEVERAL_GAMES)
    if ended_at is not None and ended_at > first:
        later = [at for at in moves if at >= ended_at]
        if later[:1] == [ended_at] or any(words[at].number is not None for at in later):
            raise FlawError(Flaw.AFTER_THE_RESULT, words[later[0]].text)
        words, moves = words[:ended_at], moves[: len(moves) - len(later)]
    if not _could_be_moves(words[moves[-1] + 1 :]):
        words = words[: moves[-1] + 1]
    found = sum(at >= first for at in moves)
    if found > MAX_PLIES:
        raise FlawError(Flaw.TOO_LONG)
    is_talk = not numbered and 2 * found <= len(words) - first
    return [] if is_talk else words[first:]


def _after_title(words: list[Written], first_move: int) -> int:
    """Where a list without numbers starts: after a colon, or after the last line of prose."""
    line = words[first_move].line
    for at in reversed(range(first_move)):
        if words[at].text.endswith(":"):
            return at + 1
        if words[at].line < line and not _could_be_moves(words[at : at + 1]):
            return next(to for to in range(at, first_move + 1) if words[to].line > words[at].line)
    return 0


def _could_be_moves(words: list[Written]) -> bool:
    """Whether a remark may hold a garbled move, and so must not be passed over."""
    if len(words) == 1 and len(text := words[0].text) <= 3 and text.isascii():
        return text.lower() != "gg"
    return any(
        _SLIP.fullmatch(word.text) or (word.number is not None and len(word.text) <= 4)
        for word in words
    )
