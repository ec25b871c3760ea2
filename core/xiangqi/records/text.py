"""Reads PGN, WXF files, engine commands and pasted move lists, which differ only in trimmings."""

from collections.abc import Iterator

from core.sides import BLACK
from core.xiangqi.notation.dialects import dialects_of
from core.xiangqi.records.draft import Draft, Flaw, read_result
from core.xiangqi.records.errors import Fault
from core.xiangqi.records.layout import Header, Unclosed, parts_of
from core.xiangqi.records.words import LONGEST_QUOTE, Kind, looks_like_a_move, tokens_of

_LONGEST_SLIP = 6  # prose no longer than this could be a garbled move


class _Game:
    """A draft, and where the reading of it stands."""

    def __init__(self) -> None:
        self.draft = Draft()
        self.number: int | None = None  # read, and waiting for its move
        self.stray: Flaw | None = None  # a word that matters only if a move follows
        self.ended = False

    def ends_before(self, header: Header) -> bool:
        """Whether a header belongs to the next game. A result may follow the moves."""
        draft = self.draft
        if header.name == "result" and not read_result(draft.details.get("result", "")):
            return False
        repeated = header.name in ("event", "red", "fen") and header.name in draft.details
        return bool(draft.moves) or repeated

    def ends_before_move(self) -> bool:
        if self.number is None:
            return self.ended
        return self.number == 1 and (self.ended or len(self.draft.moves) > 1)

    def add_move(self, text: str) -> None:
        draft = self.draft
        if self.stray:
            draft.doubts.append(self.stray)
        if self.number is not None:
            draft.numbers.append((len(draft.moves), self.number))
        draft.moves.append(text)
        self.number, self.stray, self.ended = None, None, False

    def add_prose(self, text: str, *, among_moves: bool) -> None:
        doubt = Flaw(len(self.draft.moves), Fault.UNREADABLE, text[:LONGEST_QUOTE])
        short = len(text) <= _LONGEST_SLIP
        if self.ended:
            return
        if looks_like_a_move(text) or (short and among_moves and not text.endswith((":", "："))):
            self.draft.doubts.append(doubt)
        elif self.draft.moves and (short or among_moves):
            self.stray = self.stray or doubt

    def add_result(self, text: str) -> None:
        if not read_result(self.draft.details.get("result", "")):
            self.draft.details["result"] = text
        self.ended = bool(self.draft.moves)
        self.number = None

    def finished(self) -> Draft:
        self.draft.position = self.draft.details.get("fen", "").strip()
        self.draft.dialects = dialects_of(self.draft.moves)
        return self.draft


def read(text: str) -> Iterator[Draft]:
    game = _Game()
    for part in parts_of(text):
        if isinstance(part, Header):
            if game.ends_before(part):
                yield game.finished()
                game = _Game()
            game.draft.details[part.name] = part.value
        elif isinstance(part, Unclosed):
            if not game.ended and any(token.kind is Kind.MOVE for token in tokens_of(part.text)):
                opening = " ".join(part.text[:LONGEST_QUOTE].split())
                game.draft.flaw = Flaw(len(game.draft.moves), Fault.UNCLOSED, opening)
        else:
            tokens = tokens_of(part)
            among_moves = any(token.kind is Kind.MOVE for token in tokens)
            for kind, word in tokens:
                if kind is Kind.MOVE:
                    if game.ends_before_move():
                        yield game.finished()
                        number, game = game.number, _Game()
                        game.number = number
                    game.add_move(word)
                elif kind is Kind.NUMBER:
                    game.number = int(word)
                elif kind is Kind.RESULT:
                    game.add_result(word)
                elif kind is Kind.PROSE:
                    game.add_prose(word, among_moves=among_moves or game.number is not None)
                elif not game.draft.moves and game.number is not None:
                    game.draft.first = BLACK
    if game.draft.moves or game.draft.flaw or "fen" in game.draft.details:
        yield game.finished()
