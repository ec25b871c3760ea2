"""The one interface to a game: read it, judge it, draw it, describe it, and name its sides.

A kit has no state, speaks the current language, and gives plain text. What it returns or raises
can be pickled, because the slow methods run in a worker process.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar, NamedTuple

from bot.pictures import Picture
from bot.text.i18n import N_, _
from core.games import Finding, Moves, Terms
from core.sides import BLACK, RED, Result, Side
from core.tournament.requests.signup import name_key


class Look(NamedTuple):
    bottom: Side = RED
    marks: str | None = None


@dataclass(frozen=True)
class Exhibit:
    """Words, and the picture that goes with them."""

    lines: list[str]
    picture: Callable[[], Picture] | None = None


class WhyUnusable(Enum):
    NO_MOVES = auto()  # it may be any text at all
    ILLEGAL_MOVE = auto()
    OTHER = auto()


class UnusableError(Exception):
    """A record or a move that was refused, and the explanation."""

    def __init__(self, fault: WhyUnusable, exhibit: Exhibit) -> None:
        super().__init__(fault, exhibit)
        self.fault = fault
        self.exhibit = exhibit


class ClaimReview(NamedTuple):
    """`finding` is None for a claim that is merely early, which costs nothing."""

    finding: Finding | None
    exhibit: Exhibit


class HeardMove(NamedTuple):
    """As coordinates. A guess is not `sure`. `notation` is worth remembering for the player."""

    move: str
    sure: bool = True
    notation: str | None = None


class Frame(NamedTuple):
    """A position on a square board, and the move that led to it.

    `cells` run from a1 along the ranks: a letter a piece, the first side's in capitals, or a dot.
    """

    cells: str
    number: int = 0
    move: str = ""
    spoken: str = ""


class Kit(ABC):
    # The first and the second player's colours, and the words that people type for them.
    colours: ClassVar[tuple[str, str]] = (N_("Red"), N_("Black"))
    colour_words: ClassVar[dict[Side, str]] = {RED: "red", BLACK: "black"}
    playable: ClassVar[bool] = True  # in a thread
    animated: ClassVar[bool] = False

    # Slow: for a worker

    @abstractmethod
    def read(self, data: bytes | str, terms: Terms) -> Moves:
        """One game, pasted or from a file. Raises `UnusableError`."""

    def read_with_notes(self, data: bytes | str, terms: Terms) -> tuple[Moves, list[str]]:
        """With what its sender must be told about the reading."""
        return self.read(data, terms), []

    @abstractmethod
    def verdict(self, moves: Moves, terms: Terms, look: Look) -> Exhibit:
        """How the game stands or ended, and what a claim would get."""

    def judge(self, data: bytes | str, terms: Terms, look: Look) -> tuple[Moves, Exhibit]:
        moves = self.read(data, terms)
        return moves, self.verdict(moves, terms, look)

    @abstractmethod
    def claim(
        self, moves: Moves, terms: Terms, claimant: Side, order: Finding | None, *, limit: bool
    ) -> ClaimReview:
        """`order` is a standing order to vary. `limit` claims the move limit by name."""

    @abstractmethod
    def write(self, moves: Moves, format: str | None = None) -> tuple[str, str]:
        """A file's name and text. `format` is one that the game may not have."""

    def animate(self, moves: Moves, look: Look) -> Picture:
        raise UnusableError(WhyUnusable.OTHER, Exhibit([_("That exists only in xiangqi.")]))

    def frames(self, moves: Moves) -> list[Frame]:
        """The start and then each ply, for the bulletin. Xiangqi has a replay of its own."""
        return []

    def piece_names(self) -> dict[str, str]:
        """By the letters in `frames`."""
        return {}

    # Quick: for every move of a live game

    @abstractmethod
    def opening(self, terms: Terms) -> Moves:
        """Where a new game starts, with any moves that its terms prescribe. Red is first."""

    @abstractmethod
    def read_move(self, moves: Moves, text: str) -> str:
        """A typed move, or one from `menu`, as coordinates. Raises `UnusableError`."""

    def hear_move(self, moves: Moves, text: str, notation: str | None) -> HeardMove:
        """Like `read_move`, but it may guess. `notation` is what the player's last move showed."""
        return HeardMove(self.read_move(moves, text))

    def described_move(self, moves: Moves, text: str) -> str:
        """The move that a sentence describes, such as "chariot takes cannon"."""
        return self.read_move(moves, text)

    @abstractmethod
    def result(self, moves: Moves, terms: Terms) -> Result | None:
        """By the board alone, with no claim."""

    def may_claim(self, moves: Moves, terms: Terms) -> bool:
        """False only where `claim` would certainly find nothing."""
        return False

    @abstractmethod
    def menu(self, moves: Moves) -> dict[str, dict[str, str]]:
        """The legal moves in at most 25 labelled groups, each from coordinates to a label."""

    def captures(self, moves: Moves) -> dict[str, str]:
        """Each legal move that captures, as in `menu`, to the name of the piece that it takes."""
        return {}

    @abstractmethod
    def say(self, moves: Moves) -> str:
        """The last move in notation and in words, with any capture or check."""

    @abstractmethod
    def describe(self, moves: Moves, viewer: Side = RED) -> list[str]:
        """The position, for a screen reader."""

    @abstractmethod
    def describe_part(self, moves: Moves, part: Side | tuple[str, str], viewer: Side) -> list[str]:
        """One side, or ("file" or "rank", its name as typed). Raises `UnusableError`."""

    def describe_kind(self, moves: Moves, side: Side, kind: str | None, viewer: Side) -> list[str]:
        """A side's pieces: only those of a `kind`, by its FEN letter, where the game has it."""
        return self.describe_part(moves, side, viewer)

    @abstractmethod
    def draw(self, moves: Moves, look: Look) -> Picture:
        """The final position, with the last move."""


def colours_swapped(red: str, black: str, terms: Terms) -> bool:
    """Whether the names in a record put the players on the wrong sides."""

    def is_named(written: str, side: Side) -> bool:
        return bool(written) and name_key(written) in map(name_key, terms.names.get(side, ()))

    right = is_named(red, RED) or is_named(black, BLACK)
    return not right and (is_named(red, BLACK) or is_named(black, RED))
