"""Freestyle gomoku: five or more in a line win, and a full board is a draw."""

import re

from core.games import Moves
from core.gomoku.points import Point, five_through
from core.movetext import Flaw, FlawError
from core.sides import BLACK, RED, Result, Side

SIZE = 15
START = "15x15"
COLOURS = {"black": RED, "黑": RED, "white": BLACK, "白": BLACK}
COLOUR = rf"({'|'.join(COLOURS)})[方棋]?[: ]*"
COORDINATE = re.compile(rf"(?:{COLOUR})?([a-z]) ?-?(\d{{1,3}})[!?.。]*", re.IGNORECASE | re.ASCII)


class Board:
    """The first player, whose stones are black, is `RED` as everywhere in the tournament."""

    def __init__(self, moves: Moves | None = None) -> None:
        self.played = [Point.named(ply) for ply in moves.plies] if moves else []

    @property
    def turn(self) -> Side:
        return BLACK if len(self.played) % 2 else RED

    def stones(self, side: Side) -> list[Point]:
        return self.played[side is BLACK :: 2]

    @property
    def five(self) -> tuple[Point, ...]:
        """No move follows a five, so only the last stone can have made one."""
        if not self.played:
            return ()
        return five_through(self.played[-1], set(self.stones(self.turn.other)))

    @property
    def result(self) -> Result | None:
        if self.five:
            return Result.win_for(self.turn.other)
        return Result.DRAW if len(self.played) == SIZE * SIZE else None

    def play(self, text: str) -> str:
        """Places a stone and gives its point's name. Raises `FlawError`."""
        if not (found := COORDINATE.fullmatch(text)):
            raise FlawError(Flaw.UNREADABLE, text)
        point = Point.named(found[2] + found[3])
        if self.result:
            raise FlawError(Flaw.AFTER_THE_END, text)
        if found[1] and COLOURS[found[1].lower()] is not self.turn:
            raise FlawError(Flaw.OUT_OF_TURN, str(point))
        if not (point.column < SIZE and 0 <= point.row < SIZE):
            raise FlawError(Flaw.OFF_THE_BOARD, text)
        if point in self.played:
            raise FlawError(Flaw.OCCUPIED, text)
        self.played.append(point)
        return str(point)
