"""Gomoku's kit. Black moves first, so Black is the tournament's `RED` and White its `BLACK`."""

from collections.abc import Iterable
from typing import ClassVar

from PIL import Image

from bot.games.kit import ClaimReview, Exhibit, Frame, Look
from bot.games.movetext import MovetextKit, line_named
from bot.pictures.stones import paint_gomoku
from bot.text.i18n import N_, _, listed, sentences
from core.games import Effect, Finding, Moves, Terms
from core.gomoku.board import SIZE, START, Board
from core.gomoku.points import Point, column_name
from core.gomoku.records import read_game, write_game
from core.sides import BLACK, RED, Result, Side

_FILES = "".join(map(column_name, range(SIZE)))


class Gomoku(MovetextKit):
    colours = (N_("Black"), N_("White"))
    colour_words: ClassVar[dict[Side, str]] = {RED: "black", BLACK: "white"}
    how_to_write = N_("Write each move as a point from a1 to o15, such as h8.")

    def verdict(self, moves: Moves, terms: Terms, look: Look) -> Exhibit:
        board = Board(moves)
        if result := board.result:
            return self._exhibit([self._state(board), self._outcome(result)], moves)
        return self._exhibit([_("Nobody has five in a row."), self._state(board)], moves)

    def claim(
        self, moves: Moves, terms: Terms, claimant: Side, order: Finding | None, *, limit: bool
    ) -> ClaimReview:
        if result := self.result(moves, terms):
            finding = Finding(Effect.ENDS_GAME, len(moves.plies), result)
            return ClaimReview(finding, self.verdict(moves, terms, Look()))
        text = _("There is nothing to claim: only five in a row or a full board ends this game.")
        return ClaimReview(None, self._exhibit([text], moves))

    def write(self, moves: Moves, format: str | None = None) -> tuple[str, str]:
        return "game.txt", write_game(moves)

    def frames(self, moves: Moves) -> list[Frame]:
        cells = ["."] * SIZE**2
        frames = [Frame("".join(cells))]
        for ply, name in enumerate(moves.plies):
            point, side = Point.named(name), BLACK if ply % 2 else RED
            cells[point.row * SIZE + point.column] = "S" if side is RED else "s"
            spoken = _("{side} plays {point}.", side=self._name(side), point=name)
            frames.append(Frame("".join(cells), ply // 2 + 1, name, spoken))
        return frames

    def piece_names(self) -> dict[str, str]:
        return dict.fromkeys("Ss", _("stones"))

    def opening(self, terms: Terms) -> Moves:
        return Moves(START)

    def result(self, moves: Moves, terms: Terms) -> Result | None:
        return Board(moves).result

    def menu(self, moves: Moves) -> dict[str, dict[str, str]]:
        taken = set(moves.plies)
        files = [] if Board(moves).result else [line_named(("file", f), _FILES) for f in _FILES]
        groups = {title: {p: p for p in points if p not in taken} for title, points in files}
        return {title: free for title, free in groups.items() if free}

    def say(self, moves: Moves) -> str:
        board = Board(moves)
        played = _(
            "{side} plays {point}.", side=self._name(board.turn.other), point=moves.plies[-1]
        )
        return sentences(played, _("Five in a row.") if board.five else "")

    def describe(self, moves: Moves, viewer: Side = RED) -> list[str]:
        board = Board(moves)
        return [self._state(board), *(self._stones(side, board.stones(side)) for side in Side)]

    def describe_part(self, moves: Moves, part: Side | tuple[str, str], viewer: Side) -> list[str]:
        board = Board(moves)
        if isinstance(part, Side):
            return [self._stones(part, board.stones(part))]
        title, points = line_named(part, _FILES)
        owners = {str(point): self._name(side) for side in Side for point in board.stones(side)}
        stones = [_("{side} on {point}", side=owners[p], point=p) for p in points if p in owners]
        return [_("{line}: {pieces}.", line=title, pieces=listed(stones) or _("no stones"))]

    def _read_game(self, data: bytes | str) -> tuple[Moves, dict[str, str]]:
        return read_game(data)

    def _read_move(self, moves: Moves, text: str) -> str:
        return Board(moves).play(text)

    def _next_move(self, moves: Moves) -> tuple[int, Side]:
        return len(moves.plies) + 1, Board(moves).turn

    def _paint(self, moves: Moves, look: Look) -> Image.Image:
        return paint_gomoku(Board(moves))

    def _state(self, board: Board) -> str:
        if five := board.five:
            return _(
                "{side} has five in a row, from {first} to {last}.",
                side=self._name(board.turn.other),
                first=five[0],
                last=five[-1],
            )
        if board.result:
            return _("The board is full, and nobody has five in a row.")
        return _("{side} to move.", side=self._name(board.turn))

    def _stones(self, side: Side, points: Iterable[Point]) -> str:
        names = listed(map(str, sorted(points))) or _("no stones")
        return _("{side}'s stones: {points}.", side=self._name(side), points=names)


KIT = Gomoku()
