"""Offers of exchange (兑, 24.4): a piece put where an enemy of its own kind can safely take it."""

from typing import NamedTuple

from core.xiangqi.board import Board
from core.xiangqi.rulings.attacks import captures, passed, played, takers
from core.xiangqi.rulings.exchanges import Winning, counters, exchange, is_mated_after
from core.xiangqi.rulings.material import Balance, worth
from core.xiangqi.rulings.runs import Runs
from core.xiangqi.squares import Move, Square


class Contact(NamedTuple):
    """A chariot bears on a horse or cannon that is also offered an exchange (26.10)."""

    protected: bool
    third_piece: bool  # another of the chariot's side bears on it too
    protector_falls: bool  # if the offer is accepted

    @property
    def is_exchange(self) -> bool:
        return self.protected and not (self.third_piece or self.protector_falls)


def contact(runs: Runs, board: Board, offer: Move, team: tuple[Square, ...]) -> Contact | None:
    """`team` is the pieces that would win the offer's target, some perhaps from behind others."""
    origin, target = offer
    bearing = {*takers(board, target), *team} - {origin}
    chariots = [each for each in bearing if board.cells[each] in "Rr"]
    if board.cells[target] not in "NCnc" or not chariots:
        return None
    with played(board, offer):
        protectors = set(takers(board, target))
    exposed = {each for each in protectors if _can_win(runs, board, each)}
    with passed(board), played(board, (target, origin)):
        falls = any(_can_win(runs, board, each) for each in protectors - exposed)
    return Contact(bool(protectors), len(bearing) > 1, falls)


def _can_win(runs: Runs, board: Board, square: Square) -> bool:
    prize = worth(board, square)
    return any(
        exchange(runs, board, (origin, square), prize, Balance.is_gain)
        for origin in (takers(board, square) if any(prize) else ())
    )


def offers(runs: Runs, board: Board) -> frozenset[Move]:
    """The captures of the side to move that the opponent could as well make first."""
    return frozenset(each for each in captures(board) if _is_offer(runs, board, each))


def _is_offer(runs: Runs, board: Board, capture: Move) -> bool:
    """It is none if accepting allows mate, or loses material that is not lost otherwise."""
    origin, target = capture
    if board.cells[origin] != board.cells[target].swapcase():
        return False
    with passed(board):
        accepted, prize = (target, origin), worth(board, origin)
        if target not in takers(board, origin) or is_mated_after(runs, board, accepted):
            return False
        if not exchange(runs, board, accepted, prize, Balance.is_no_loss):
            return False
        with played(board, accepted):
            line = runs.force(board, Winning(runs, board, prize.reversed(), Balance.is_gain))
            if line and line[0][1] == origin:
                return False
            costs = [line[0] for line in counters(runs, board, origin, prize, Balance.is_gain)]
    return all(
        board.is_legal(cost) and exchange(runs, board, cost, worth(board, cost[1]), Balance.is_gain)
        for cost in costs
    )
