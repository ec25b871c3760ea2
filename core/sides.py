"""The two sides of a game, and how a game can end for them."""

from enum import StrEnum


class Side(StrEnum):
    """Red moves first."""

    RED = "red"
    BLACK = "black"

    @property
    def other(self) -> "Side":
        return BLACK if self is RED else RED


RED = Side.RED
BLACK = Side.BLACK


class Result(StrEnum):
    RED_WINS = "1-0"
    BLACK_WINS = "0-1"
    DRAW = "1/2-1/2"

    @staticmethod
    def win_for(side: Side) -> "Result":
        return Result.RED_WINS if side is RED else Result.BLACK_WINS

    @property
    def winner(self) -> Side | None:
        return {Result.RED_WINS: RED, Result.BLACK_WINS: BLACK}.get(self)
