"""Notices a lost or doubled move from how the record is written.

A move in relative notation can often be played by either side, so after a gap the rest of a record
may still be legal. Its move numbers and the sides' numerals give the gap away.
"""

from core.sides import BLACK, RED, Side
from core.xiangqi.notation.chinese import NUMERALS
from core.xiangqi.records.draft import Draft, Flaw
from core.xiangqi.records.errors import Fault


def apparent_side(move: str) -> Side:
    """By custom Red has Chinese numerals or capitals. Many records ignore it."""
    return RED if move[-1] in NUMERALS[RED] or move[:2].isupper() else BLACK


def apparent_first(moves: list[str]) -> Side | None:
    """Who begins, if the record keeps the custom."""
    sides = [apparent_side(move) for move in moves[:4] if _is_relative(move)]
    alternating = len(sides) > 1 and sides == [sides[0], sides[0].other, *sides[:2]][: len(sides)]
    return sides[0] if alternating and len(sides) == len(moves[:4]) else None


def _is_relative(move: str) -> bool:
    return len(move) > 3 and move[-2] in "进進平退+-=."


def first_flaw(draft: Draft, first: Side) -> Flaw | None:
    """The earliest sign that the moves found are not all the moves written."""
    vouched, gap = _check_numbers(draft, first)
    doubts = [doubt for doubt in draft.doubts if doubt.plies > vouched]
    if gap:
        doubts = [doubt for doubt in draft.doubts if vouched <= doubt.plies <= gap.plies]
    flaws = [*doubts, _turn_slip(draft.moves), gap, draft.flaw]
    return min(filter(None, flaws), key=lambda flaw: flaw.plies, default=None)


def _check_numbers(draft: Draft, first: Side) -> tuple[int, Flaw | None]:
    """How many plies the move numbers vouch for, and where they go wrong for good."""
    numbers = draft.numbers
    if not numbers:
        return -1, None
    late = first is BLACK
    offsets = [number - (plies + late) // 2 for plies, number in numbers]
    expected = offsets[0] if draft.position or numbers[0][1] == 0 else 1
    last_plies = numbers[-1][0]
    one_a_ply = len(draft.moves) - last_plies == 1 and all(n == plies + 1 for plies, n in numbers)
    if offsets[-1] == expected or one_a_ply:
        return last_plies, None
    wrong = len(offsets) - 1
    while wrong and offsets[wrong - 1] != expected:
        wrong -= 1
    plies, number = numbers[wrong]
    return numbers[wrong - 1][0] if wrong else 0, Flaw(plies, Fault.MISNUMBERED, str(number))


def _turn_slip(moves: list[str]) -> Flaw | None:
    """Where a record that kept the custom starts to give every move to the wrong side."""
    first = apparent_first(moves[:2])
    if first is None:
        return None
    sides = (first, first.other)
    slip = len(moves)
    while _is_relative(moves[slip - 1]) and apparent_side(moves[slip - 1]) is sides[slip % 2]:
        slip -= 1
    if slip == len(moves) or any(apparent_side(moves[n]) is not sides[n % 2] for n in range(slip)):
        return None
    return Flaw(slip, Fault.OUT_OF_TURN, moves[slip])
