"""What the kits of chess and gomoku share: their records are read alike, and refused alike."""

from abc import abstractmethod
from functools import partial
from typing import ClassVar

from msgspec.structs import replace
from PIL import Image

from bot.games.kit import Exhibit, Kit, Look, UnusableError, WhyUnusable, colours_swapped
from bot.pictures import Picture, alt_text
from bot.pictures.palette import png
from bot.text.i18n import N_, _, listed, ngettext, sentences
from core.games import Moves, Terms
from core.movetext import MAX_BYTES, MAX_PLIES, Flaw, FlawError, plain_text
from core.sides import BLACK, RED, Result, Side

_CAUSES = {
    Flaw.ONLY_A_LINK: N_(
        "That is a link, and I do not open links. "
        "Copy the moves from the site, or export the game as a file."
    ),
    Flaw.NOT_TEXT: N_("That file is not text. Copy the moves as text, or export the game again."),
    Flaw.TOO_LARGE: N_("The record is over the limit of {size} MB."),
    Flaw.TOO_LONG: N_("The game is over the limit of {moves} moves a side."),
    Flaw.SEVERAL_GAMES: N_("That record holds more than one game. Give one game at a time."),
    Flaw.TWO_RESULTS: N_("The record gives two different results. Keep only the right one."),
    Flaw.BAD_POSITION: N_("The start position is not the FEN of a legal position."),
    Flaw.VARIANT: N_("That is a game of “{text}”, and I know only standard chess."),
    Flaw.OTHER_BOARD: N_(
        "The record gives “{text}”, and I know only gomoku on a board of 15 by 15."
    ),
    Flaw.NOT_IN_TURNS: N_(
        "The record sets stones up or has a pass. I read only moves made in turn."
    ),
    Flaw.AFTER_A_SEMICOLON: N_(
        "I cannot tell whether “{text}” was played. Remove it or the semicolon before it."
    ),
    Flaw.DAMAGED: N_("The file is damaged or incomplete. Export the game again."),
    Flaw.UNCLOSED: N_("The bracket at “{text}” is never closed, and it hides moves."),
    Flaw.AFTER_THE_RESULT: N_(
        "The moves go on with “{text}” after the result. Put the result last."
    ),
    Flaw.UNREADABLE: N_("“{text}” is not a move in any notation I know."),
    Flaw.MISNUMBERED: N_("The record numbers this move {text}, so moves are missing or doubled."),
    Flaw.AFTER_THE_END: N_("“{text}” comes after the end of the game."),
    Flaw.IN_BRACKETS: N_("I cannot tell whether “{text}” was played. Remove it or its brackets."),
    Flaw.OUT_OF_TURN: N_(
        "“{text}” is written as the other side's move, so a move is missing or doubled."
    ),
    Flaw.ILLEGAL: N_("“{text}” is not a legal move in this position."),
    Flaw.EXPOSES_KING: N_("“{text}” would leave the king in check."),
    Flaw.AMBIGUOUS: N_("“{text}” fits more than one move."),
    Flaw.OFF_THE_BOARD: N_("“{text}” is off the board, which runs from a1 to o15."),
    Flaw.OCCUPIED: N_("There is already a stone on “{text}”."),
}
_RULE_NOT_APPLIED = N_(
    "The record names the rule “{rule}”. I did not apply it: five or more in a line win, "
    "and no move is forbidden."
)
_TYPED_FAULTS = {
    Flaw.UNREADABLE: WhyUnusable.NO_MOVES,
    Flaw.ILLEGAL: WhyUnusable.ILLEGAL_MOVE,
    Flaw.EXPOSES_KING: WhyUnusable.ILLEGAL_MOVE,
    Flaw.OCCUPIED: WhyUnusable.ILLEGAL_MOVE,
}


class MovetextKit(Kit):
    how_to_write: ClassVar[str]  # a sentence with examples of moves

    @abstractmethod
    def _read_game(self, data: bytes | str) -> tuple[Moves, dict[str, str]]:
        """With its tags. Raises `FlawError`."""

    @abstractmethod
    def _read_move(self, moves: Moves, text: str) -> str:
        """Raises `FlawError`."""

    @abstractmethod
    def _next_move(self, moves: Moves) -> tuple[int, Side]:
        """Its number, as the game's players count, and whose it is."""

    @abstractmethod
    def _paint(self, moves: Moves, look: Look) -> Image.Image: ...

    def read(self, data: bytes | str, terms: Terms) -> Moves:
        return self._read(data, terms)[0]

    def judge(self, data: bytes | str, terms: Terms, look: Look) -> tuple[Moves, Exhibit]:
        moves, names, rule = self._read(data, terms)
        lines = [
            _("{side}: {name}", side=self._name(side), name=name)
            for side, name in names.items()
            if name.strip("?")
        ]
        lines.append(ngettext("{n} move was read.", "{n} moves were read.", len(moves.plies)))
        if stated := moves.stated:
            winner = stated.winner
            result = _("{side} wins", side=self._name(winner)) if winner else _("Draw")
            lines.append(_("The record gives the result as: {result}.", result=result))
        if rule and "freestyle" not in rule.lower():
            lines.append(_(_RULE_NOT_APPLIED, rule=rule))
        verdict = self.verdict(moves, terms, look)
        return moves, Exhibit([*lines, *verdict.lines], verdict.picture)

    def read_move(self, moves: Moves, text: str) -> str:
        try:
            return self._read_move(moves, plain_text(text).strip(" \t\n`"))
        except FlawError as error:
            hint = _(self.how_to_write) if error.flaw is Flaw.UNREADABLE else ""
            exhibit = Exhibit([sentences(self._cause(error), hint)])
            raise UnusableError(_TYPED_FAULTS.get(error.flaw, WhyUnusable.OTHER), exhibit) from None

    def draw(self, moves: Moves, look: Look) -> Picture:
        state, *pieces = self.describe(moves)
        last = _("Last move: {move}", move=self.say(moves)) if moves.line else ""
        return Picture("board.png", png(self._paint(moves, look)), alt_text([state, last, *pieces]))

    def _name(self, side: Side) -> str:
        return _(self.colours[side is BLACK])

    def _outcome(self, result: Result) -> str:
        if winner := result.winner:
            return _("{side} wins the game.", side=self._name(winner))
        return _("The game is drawn.")

    def _exhibit(self, lines: list[str], moves: Moves, look: Look | None = None) -> Exhibit:
        return Exhibit(lines, partial(self.draw, moves, look or Look()))

    def _read(self, data: bytes | str, terms: Terms) -> tuple[Moves, dict[Side, str], str]:
        """With the players' names, and any rule that the record names."""
        try:
            moves, tags = self._read_game(data)
        except FlawError as error:
            fault = (
                WhyUnusable.NO_MOVES
                if error.flaw in (Flaw.NO_MOVES, Flaw.ONLY_A_LINK)
                else WhyUnusable.OTHER
            )
            raise UnusableError(fault, self._refusal(error)) from None
        first, second = (
            tags.get(colour.lower()) or tags.get(f"p{number}", "")
            for number, colour in enumerate(self.colours, 1)
        )
        swapped = colours_swapped(first, second, terms)
        return (
            replace(moves, colours_swapped=swapped),
            {RED: first, BLACK: second},
            tags.get("rule", "")[:40],
        )

    def _refusal(self, error: FlawError) -> Exhibit:
        if error.before is None:
            return Exhibit([self._cause(error)])
        number, side = self._next_move(error.before)
        cause = sentences(
            _("Move {number}, {side}:", number=number, side=self._name(side)),
            self._cause(error),
            _("Correct the record and try again."),
        )
        lines = [cause, _("The board before it:"), *self.describe(error.before)]
        return self._exhibit(lines, error.before)

    def _cause(self, error: FlawError) -> str:
        if error.flaw is Flaw.NO_MOVES:
            return sentences(_("I found no moves."), _(self.how_to_write))
        size, moves = MAX_BYTES // 1_000_000, MAX_PLIES // 2
        cause = _(_CAUSES[error.flaw], text=error.text, size=size, moves=moves)
        near = listed(error.near)
        if error.flaw is Flaw.AMBIGUOUS:
            return sentences(cause, _("It could be: {moves}.", moves=near))
        return sentences(cause, near and _("Legal moves like it: {moves}.", moves=near))


def line_named(part: tuple[str, str], files: str) -> tuple[str, list[str]]:
    """The title and the points of a file or a rank of a square board, from a1's end."""
    axis, name = part[0], plain_text(part[1]).strip().lower()
    ranks = [str(number) for number in range(1, len(files) + 1)]
    if axis == "file":
        if name in tuple(files):
            return _("File {file}", file=name), [name + rank for rank in ranks]
        text = _("Give a letter from {low} to {high}.", low=files[0], high=files[-1])
    elif name in ranks:
        return _("Rank {line}", line=name), [file + name for file in files]
    else:
        text = _("Give a number from {low} to {high}.", low=1, high=len(ranks))
    raise UnusableError(WhyUnusable.OTHER, Exhibit([text]))
