"""Why a record was refused, and the limits past which one is."""

from enum import StrEnum

from core.xiangqi.record import Record
from core.xiangqi.squares import Move

MAX_PLIES = 2_000
MAX_GAME_TEXT = 100_000  # characters, apart from comments and variations
MAX_GAME_BYTES = 1_000_000  # input that should hold one game, as in chat
MAX_FILE_BYTES = 100_000_000  # a collection


class Fault(StrEnum):
    # At a move, which `ply`, `text` and `before` give.
    UNREADABLE = "unreadable"
    ILLEGAL = "illegal"
    EXPOSES_GENERAL = "exposes-general"
    AMBIGUOUS = "ambiguous"
    OUT_OF_TURN = "out-of-turn"
    MISNUMBERED = "misnumbered"
    UNCLOSED = "unclosed"
    CUT_SHORT = "cut-short"
    # In the start position, which `text` gives.
    BAD_POSITION = "bad-position"
    MISPLACED_PIECE = "misplaced-piece"
    TOO_MANY_PIECES = "too-many-pieces"
    WAITING_SIDE_IN_CHECK = "waiting-side-in-check"
    # In the input as a whole.
    NO_MOVES = "no-moves"
    ONLY_A_LINK = "only-a-link"
    ONLY_A_PICTURE = "only-a-picture"
    UNKNOWN_FILE = "unknown-file"
    OTHER_GAME = "other-game"
    DAMAGED_FILE = "damaged-file"
    SEVERAL_GAMES = "several-games"
    TOO_LARGE = "too-large"
    TOO_LONG = "too-long"
    TOO_MUCH_TEXT = "too-much-text"


class RecordError(ValueError):
    """A refused record. `ply` counts from 1, and `before` is the game up to that move."""

    def __init__(
        self,
        fault: Fault,
        text: str = "",
        before: Record | None = None,
        near: tuple[Move, ...] = (),
    ) -> None:
        super().__init__(fault, text, before, near)
        self.fault = fault
        self.text = text
        self.before = before
        self.near = near

    @property
    def ply(self) -> int | None:
        return len(self.before.moves) + 1 if self.before else None

    def __str__(self) -> str:
        return f"{self.fault} at ply {self.ply}: {self.text!r}"
