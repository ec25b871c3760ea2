"""How a game ends by itself, and the draws that a player must claim, under the FIDE Laws."""

from collections import Counter
from collections.abc import Hashable
from enum import Enum, auto
from typing import NamedTuple

import chess

from core.games import Effect, Finding, Moves
from core.sides import BLACK, RED, Result, Side

FIFTY_MOVES = 100  # plies
_SEVENTY_FIVE_MOVES = 150


class Ending(Enum):
    CHECKMATE = auto()
    STALEMATE = auto()
    INSUFFICIENT_MATERIAL = auto()
    FIVEFOLD = auto()
    SEVENTY_FIVE_MOVES = auto()


class EndingKind(Enum):
    THREEFOLD = auto()
    FIFTY_MOVES = auto()


class DrawClaim(NamedTuple):
    """`move` is one that the claimant would have to play first."""

    ground: EndingKind
    move: chess.Move | None = None


def side_of(colour: chess.Color) -> Side:
    return RED if colour == chess.WHITE else BLACK


def board_of(moves: Moves) -> chess.Board:
    board = chess.Board(moves.start)
    for ply in moves.plies:
        board.push(chess.Move.from_uci(ply))
    return board


class Course:
    """A game played through. Its first ending stands, even if the players went on."""

    def __init__(self, moves: Moves) -> None:
        self.board = chess.Board(moves.start)
        self._seen = Counter([self._position()])
        self.ending: Ending | None = None
        self.played_on = False
        for ply in moves.plies:
            self.ending = self.ending or self._dead_draw()
            self.played_on = self.ending is not None
            self.board.push(chess.Move.from_uci(ply))
            self._seen[self._position()] += 1
        if self.ending is None and not any(self.board.legal_moves):
            self.ending = Ending.CHECKMATE if self.board.is_check() else Ending.STALEMATE
        self.ending = self.ending or self._dead_draw()

    @property
    def result(self) -> Result | None:
        if self.ending is Ending.CHECKMATE:
            return Result.win_for(side_of(not self.board.turn))
        return Result.DRAW if self.ending else None

    @property
    def occurrences(self) -> int:
        return self._seen[self._position()]

    def draw_claim(self, claimant: Side | None = None) -> DrawClaim | None:
        """The player to move may also claim on a move not yet played (articles 9.2.1, 9.3.1)."""
        if self.ending:
            return None
        if ground := self._ground(self.occurrences):
            return DrawClaim(ground)
        if claimant in (None, side_of(self.board.turn)):
            for move in list(self.board.legal_moves):
                self.board.push(move)
                ground = None if self.board.is_checkmate() else self._ground(self.occurrences + 1)
                self.board.pop()
                if ground:
                    return DrawClaim(ground, move)
        return None

    def finding(self, claimant: Side, *, claims_limit: bool) -> Finding | None:
        ply = len(self.board.move_stack)
        if self.played_on:
            return Finding(Effect.NEEDS_REFEREE, ply)
        if self.result or self.draw_claim(claimant):
            return Finding(Effect.ENDS_GAME, ply, self.result or Result.DRAW)
        if claims_limit:
            return Finding(Effect.FALSE_CLAIM, ply, stretch=max(ply - self.board.halfmove_clock, 0))
        return None

    def _ground(self, occurrences: int) -> EndingKind | None:
        if occurrences >= 3:
            return EndingKind.THREEFOLD
        return EndingKind.FIFTY_MOVES if self.board.halfmove_clock >= FIFTY_MOVES else None

    def _dead_draw(self) -> Ending | None:
        if self.board.is_insufficient_material():
            return Ending.INSUFFICIENT_MATERIAL
        if self.occurrences >= 5:
            return Ending.FIVEFOLD
        if self.board.halfmove_clock >= _SEVENTY_FIVE_MOVES:
            return Ending.SEVENTY_FIVE_MOVES
        return None

    def _position(self) -> Hashable:
        """Article 9.2.3: the same pieces, player to move, castling rights and en passant."""
        b = self.board
        pieces = b.pawns, b.knights, b.bishops, b.rooks, b.queens, b.kings, b.occupied_co[b.turn]
        return pieces, b.turn, b.castling_rights, b.ep_square if b.has_legal_en_passant() else None
