"""Reads PGN, WXF files, engine commands and pasted move lists, which differ only in trimmings.

Words that are no moves are passed over only where they cannot stand for one: in titles, after the
result, or where the move numbers show that nothing is missing.
"""

import re
from collections.abc import Iterator

from core.sides import BLACK
from core.xiangqi.notation.dialects import dialects_of, fold
from core.xiangqi.records.draft import FormatFlaw, Margin, RecordDraft, one_line, read_result
from core.xiangqi.records.errors import MAX_GAME_TEXT, Fault, RecordError
from core.xiangqi.records.layout import Hidden, Remark, parts_of
from core.xiangqi.records.margins import margin_after, margin_before
from core.xiangqi.records.slips import looks_like_a_move, resembles, shapes_of
from core.xiangqi.records.words import (
    LONGEST_QUOTE,
    Kind,
    Token,
    closed_up,
    holds_moves,
    plain_tokens,
    tokens_of,
)

_MOVE, _NUMBER, _ELLIPSIS, _RESULT, _PROSE = Kind
_USUAL_MOVES = ("炮二平五", "C2=5", "h2e2")
_SPACED_ARROW = re.compile(r"\b([a-iA-I]\d\d?) ?(?:→|->) ?([a-iA-I]\d\d?)\b")
_BLACKS_LABEL = re.compile(r"\s*(?:黑方?|black)\s*[:：]\s*", re.IGNORECASE)


def _could_be_a_slip(word: str) -> bool:
    """Whether prose is short enough to be a garbled move."""
    return len(word) <= 6 and not word.endswith(tuple(":：,，。"))


class _Reader:
    """The game being read, and the games that are complete but not yet handed on."""

    def __init__(self) -> None:
        self.complete: list[RecordDraft] = []
        self.draft = RecordDraft()
        self.number: int | None = None  # read, and waiting for its move
        self.stray: FormatFlaw | None = None  # a word that matters only if a move follows
        # Words passed over, to be compared with the moves once their notation is known.
        self.asides: list[tuple[int, FormatFlaw]] = []
        self.named: list[int] = []  # this round's plies that follow a `;` on their line
        self.ended = False
        self.size = 0
        self.text = ""  # what is being read
        self.at = 0  # the end of the last move in it
        self.passed = ""  # what came between the last move, or the last header, and that text

    def count(self, text: str) -> None:
        """Refuses junk before the slow work of cutting it into words."""
        self.size += len(text)
        if self.size > MAX_GAME_TEXT:
            raise RecordError(Fault.TOO_MUCH_TEXT, str(MAX_GAME_TEXT))

    def _turn_to(self, text: str) -> None:
        self.passed += self.text[self.at :] + "\n"
        self.text, self.at = text, 0

    def _since_last_move(self, end: int | None = None) -> str:
        return self.passed + self.text[self.at : end]

    def finish_game(self, end: int | None = None) -> None:
        draft = self.draft
        # Another move before a numbered game, or after a whole round of one, would have a number.
        numbered = len(draft.numbers) > 1
        if numbered and draft.numbers[0][0] == 0:
            draft.before = None
        if draft.moves and not (numbered and self._plies_in_round() == 2):
            draft.after = margin_after(self._since_last_move(end))
        draft.position, _, moves = draft.details.get("fen", "").strip().partition(" moves ")
        draft.moves[:0] = moves.split()
        draft.dialects = dialects_of(draft.moves)
        if self.asides and (draft.moves or draft.position):
            shapes = shapes_of(draft.moves or _USUAL_MOVES)
            draft.doubts += [each for each in self.asides if resembles(each[1].text, shapes)]
        if draft.moves or draft.position or draft.flaw or draft.doubts or self.ended:
            self.complete.append(draft)
            self.size = 0
        self.draft, self.stray, self.asides, self.ended = RecordDraft(), None, [], False
        self.named = []

    def add_header(self, name: str, value: str) -> None:
        details = self.draft.details
        closing_result = name == "result" and not read_result(details.get(name, ""))
        begun = self.draft.moves or self.ended or (name == "fen" and details.get(name))
        # 红方：炮二平五 gives a move, but with a slip in it, it gives a name.
        self._turn_to(value if name in ("red", "black", "result") else "")
        if begun and not closing_result:
            self.finish_game()
        if not self.draft.moves:
            self.passed = self.text = ""
        self.count(name)
        self.draft.details[name] = value
        self.number = None

    def add_hidden(self, fault: Fault, text: str) -> None:
        self.count(text)
        if self.ended or not holds_moves(text):
            self._turn_to(text)
            return
        flaw = FormatFlaw(len(self.draft.moves), fault, " ".join(text[:LONGEST_QUOTE].split()))
        if fault is Fault.UNCLOSED:
            self.draft.flaw = self.draft.flaw or flaw
        else:
            self.draft.doubts.append(self._placed(flaw))

    def add_remark(self, text: str) -> None:
        if not self.ended:
            self.draft.remarks.append(one_line(text[:LONGEST_QUOTE]))

    def add_lines(self, lines: str) -> None:
        self.count(lines)
        if "→" in lines or "->" in lines:
            lines = _SPACED_ARROW.sub(r"\1→\2", lines)
        if ";" not in lines and (tokens := plain_tokens(lines)) is not None:
            self._turn_to(lines)
            self._add_tokens(tokens)
            return
        for line in lines.splitlines():
            self._turn_to(closed_up(line))
            self._add_tokens(self._without_talk(tokens_of(line)))
            if ";" in line and self.draft.numbers:
                self._note_moves_after_a_semicolon(line)

    def _note_moves_after_a_semicolon(self, line: str) -> None:
        kinds = [each.kind for each in tokens_of(line.partition(";")[2])]
        if _NUMBER not in kinds and (named := kinds.count(_MOVE)) < self._plies_in_round():
            self.named += range(len(self.draft.moves) - named, len(self.draft.moves))

    def _close_round(self, number: int) -> None:
        """Moves after a `;` were a comment if the round has just that many too many."""
        draft = self.draft
        follows = self.named and number == draft.numbers[-1][1] + 1
        if follows and self._plies_in_round() - len(self.named) == 2:
            for ply in reversed(self.named):
                del draft.moves[ply]
        self.named.clear()
        draft.remarks.clear()

    def _add_tokens(self, tokens: list[Token]) -> None:
        for kind, word in tokens:
            if kind is _MOVE:
                self._add_move(word)
            elif kind is _NUMBER:
                self.number = int(fold(word))
            elif kind is _PROSE:
                self._add_prose(word, among_moves=True)
            elif kind is _ELLIPSIS:
                if self.number is not None and not self.draft.moves:
                    self.draft.first = BLACK
            else:
                self._add_result(word)

    def _without_talk(self, tokens: list[Token]) -> list[Token]:
        """Deals with a title, a remark or the words before the moves, and returns the rest."""
        kinds = [token.kind for token in tokens]
        if _PROSE not in kinds:
            return tokens
        numbered = kinds[0] is _NUMBER and (
            _MOVE in kinds or self._follows_on(int(fold(tokens[0].text)))
        )
        if numbered or kinds[0] is _MOVE:
            return tokens
        start = kinds.index(_MOVE) if _MOVE in kinds else len(kinds)
        if start < len(kinds) and kinds[start - 1] is _NUMBER:
            start -= 1
        elif not self._introduces(tokens, start):
            start = len(kinds)
        # In a list without numbers, a word alone on its line stands where a move would.
        alone = len(tokens) == 1 and len(tokens[0].text) > 2 and not self.draft.numbers
        in_doubt = _MOVE in kinds[:start] or (alone and self._could_be_next(tokens[0].text))
        for kind, word in tokens[:start]:
            if kind is _RESULT:
                self._add_result(word)
            elif kind in (_PROSE, _MOVE):
                self._add_prose(word, among_moves=in_doubt, is_move=kind is _MOVE)
        return tokens[start:]

    def _could_be_next(self, word: str) -> bool:
        """A word of letters alone must have the length and the script of the move before it."""
        return any(
            not word.isalpha() or (len(word), word.isascii()) == (len(last), fold(last).isascii())
            for last in self.draft.moves[-1:]
        )

    def _follows_on(self, number: int) -> bool:
        if not self.draft.numbers:
            return number == 1 and "fen" in self.draft.details
        return number - self.draft.numbers[-1][1] in (0, 1)

    def _introduces(self, tokens: list[Token], start: int) -> bool:
        """Whether the words before a line's moves only lead up to the game."""
        rest = [token.kind for token in tokens[start:]]
        return (
            not self.draft.moves
            and rest.count(_MOVE) > 1
            and _PROSE not in rest
            and not _could_be_a_slip(tokens[start - 1].text)
        )

    def _add_move(self, text: str) -> None:
        number, start = self.number, self.text.find(text, self.at)
        if self.ended or number == 1:
            plies = len(self.draft.moves)
            goes_on = number is not None and number > 1 and self._follows_on(number)
            if (number == 1 and plies > 1) or (self.ended and plies and not goes_on):
                self.finish_game(start)
            self.ended = False
        if not self.draft.moves:
            self.draft.before = self._margin_before(start)
        self.passed, self.at = "", start + len(text)
        if self.stray:
            self.draft.doubts.append((len(self.draft.numbers), self.stray))
            self.stray = None
        if number is not None:
            if self._opens_a_round():
                if self.named or self.draft.remarks:
                    self._close_round(number)
                self.draft.numbers.append((len(self.draft.moves), number))
            self.number = None
        self.draft.moves.append(text)

    def _margin_before(self, start: int) -> Margin | None:
        text = self._since_last_move(start)
        if _BLACKS_LABEL.fullmatch(text):  # so what followed Red's label was a move
            text = self.draft.details.get("red", "")
        return margin_before(text)

    def _plies_in_round(self) -> int:
        return len(self.draft.moves) - self.draft.numbers[-1][0]

    def _opens_a_round(self) -> bool:
        """Whether a number is waiting, other than one repeated for Black's move."""
        for_black = [(len(self.draft.moves) - 1, self.number)]
        return self.number is not None and self.draft.numbers[-1:] != for_black

    def _placed(self, flaw: FormatFlaw) -> tuple[int, FormatFlaw]:
        """With the count of the move numbers before it."""
        return len(self.draft.numbers) + self._opens_a_round(), flaw

    def _add_prose(self, word: str, *, among_moves: bool, is_move: bool = False) -> None:
        if self.ended or word.lower() in ("resign", "resigns", "resigned"):
            return
        doubt = FormatFlaw(len(self.draft.moves), Fault.UNREADABLE, word[:LONGEST_QUOTE])
        short = _could_be_a_slip(word)
        in_place = among_moves or (self.number is not None and self._follows_on(self.number))
        takes_a_turn = in_place and (short or self._opens_a_round())
        if is_move or takes_a_turn or looks_like_a_move(word):
            self.draft.doubts.append(self._placed(doubt))
            return
        self.asides.append(self._placed(doubt))
        if among_moves or (short and self.draft.moves):
            self.stray = self.stray or doubt

    def _add_result(self, word: str) -> None:
        details = self.draft.details
        self.ended = bool(self.draft.moves) or ("result" in details and word.isascii())
        if not read_result(details.get("result", "")):
            details["result"] = word
        self.number = None


def read(text: str) -> Iterator[RecordDraft]:
    """A FEN alone, after a game that has none, belongs to that game."""
    held: RecordDraft | None = None
    try:
        for draft in _drafts(text):
            is_a_fen = draft.position and draft.details.keys() <= {"fen", "result"}
            is_alone = not (draft.moves or draft.flaw or draft.doubts)
            if held and is_a_fen and is_alone and not (held.position or held.closing_position):
                held.closing_position = draft.position
                held.details = draft.details | held.details
                continue
            if held:
                yield held
            held = draft
    except RecordError:
        yield from filter(None, [held])
        raise
    yield from filter(None, [held])


def _drafts(text: str) -> Iterator[RecordDraft]:
    reader = _Reader()
    for part in parts_of(text):
        if isinstance(part, str):
            reader.add_lines(part)
        elif isinstance(part, Hidden):
            reader.add_hidden(*part)
        elif isinstance(part, Remark):
            reader.add_remark(part.text)
        else:
            reader.add_header(*part)
        if reader.complete:
            yield from reader.complete
            reader.complete.clear()
    reader.finish_game()
    yield from reader.complete
