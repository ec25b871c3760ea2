"""All that the tournament knows of the game being played: moves as text, and findings on them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from msgspec import Struct

from core.sides import Result, Side


class GameKind(StrEnum):
    XIANGQI = "xiangqi"
    CHESS = "chess"
    GOMOKU = "gomoku"
    OTHER = "other"  # results only


class Rules(StrEnum):
    """The rule books that an event can name. Only the game's judge knows what they say."""

    CXA_2011 = "cxa-2011"
    CXA_2020 = "cxa-2020"
    CXA_2007 = "cxa-2007"
    WXF = "wxf"


@dataclass(frozen=True)
class Terms:
    """What one game is played under. `names` are all that each player goes by."""

    rules: str = "cxa-2011"
    move_limit: int = 50
    iron_pawns: bool = False
    names: Mapping[Side, tuple[str, ...]] = field(default_factory=dict)


class Moves(Struct, frozen=True):
    """A game as the bot read or saw it: its start, and its moves as coordinates between spaces."""

    start: str
    line: str = ""
    by_board: Result | None = None
    stated: Result | None = None
    irregular: bool = False  # a set-up position, or an ending that a typo could have made
    colours_swapped: bool = False

    @property
    def plies(self) -> list[str]:
        return self.line.split()

    def upto(self, ply: int) -> "Moves":
        return Moves(self.start, " ".join(self.plies[:ply]))

    def then(self, move: str) -> "Moves":
        return Moves(self.start, f"{self.line} {move}".strip())


class Effect(StrEnum):
    """What a claim does once its moves are confirmed."""

    ENDS_GAME = "ends-game"
    ORDERS_VARIATION = "orders-variation"
    LIFTS_ORDER = "lifts-order"
    FALSE_CLAIM = "false-claim"
    NEEDS_REFEREE = "needs-referee"


class Basis(StrEnum):
    """Why a claim ends a game, where the rules have a name for it."""

    PERPETUAL_CHECK = "perpetual-check"
    DID_NOT_VARY = "did-not-vary"
    NEITHER_VARIED = "neither-varied"
    MOVE_LIMIT = "move-limit"


class Finding(Struct, frozen=True):
    """What the game's rules make of a claim."""

    effect: Effect
    ply: int
    result: Result | None = None
    must_vary: tuple[Side, ...] = ()
    stretch: int = 0  # the ply of the last capture
    order: int | None = None  # the ply of the order to vary that this follows up
    contestable: bool = False  # it turns on a chase or a mate threat, and no referee has seen it
    basis: Basis | None = None
