"""Notices a lost or doubled move from how the record is written.

A move in relative notation can often be played by either side, so after a gap the rest of a record
may still be legal. Its move numbers and the sides' numerals give the gap away.
"""

import re

from core.sides import BLACK, RED, Side
from core.xiangqi.notation.chinese import DIRECTION
from core.xiangqi.notation.dialects import fold
from core.xiangqi.records.draft import FormatFlaw, RecordDraft
from core.xiangqi.records.errors import Fault


def _apparent_side(move: str) -> Side | None:
    """By custom Red has Chinese numerals or capitals. Many records ignore it."""
    plain = fold(move)
    if re.search(DIRECTION, plain):
        return BLACK if plain[-1].isdigit() else RED
    if letter := re.match(r"[-+]?([A-Za-z]).*[-+=./]\d$", plain):
        return RED if letter[1].isupper() else BLACK
    return None


def apparent_first(moves: list[str]) -> Side:
    """Red, unless the record keeps the custom and begins with Black's kind of move."""
    sides = [_apparent_side(move) for move in moves[:2]]
    return BLACK if sides in ([BLACK, RED], [BLACK]) else RED


def first_flaw(draft: RecordDraft, first: Side) -> FormatFlaw | None:
    """The earliest sign that the moves found are not all the moves written."""
    sound, gap = _check_numbers(draft, first)
    doubts = [doubt for numbers_before, doubt in draft.doubts if numbers_before >= sound]
    flaws = [*doubts, _turn_slip(draft, first), gap, draft.flaw]
    return min(filter(None, flaws), key=lambda flaw: flaw.plies, default=None)


def _check_numbers(draft: RecordDraft, first: Side) -> tuple[int, FormatFlaw | None]:
    """How many of the move numbers add up, and where they go wrong for good."""
    numbers = draft.numbers
    if not numbers or (len(numbers) == 1 and numbers[0][1] > 1 and len(draft.moves) > 2):
        return 0, None  # a lone number before the moves is a round, a board or a year
    offsets = [2 * number - plies for plies, number in numbers]
    expected = offsets[0] if draft.position or numbers[0][1] == 0 else 2
    if first is BLACK and offsets[1:2] == [expected + 1]:  # Black's first move stands alone
        expected = offsets[0] = expected + 1
    one_a_ply = 2 < len(numbers) == len(draft.moves) and all(n == plies + 1 for plies, n in numbers)
    sound = len(numbers)
    while sound and offsets[sound - 1] != expected and not one_a_ply:
        sound -= 1
    if sound == len(numbers):
        return sound, None
    plies, number = numbers[sound]
    return sound, FormatFlaw(plies, Fault.MISNUMBERED, str(number))


def _turn_slip(draft: RecordDraft, first: Side) -> FormatFlaw | None:
    """Where a record that keeps the custom starts to give every move to the wrong side."""
    moves, movers = draft.moves, (first, first.other)
    if not moves or _apparent_side(moves[-1]) is not movers[len(moves) % 2]:
        return None
    sides = [_apparent_side(move) for move in moves]
    wrong = [ply for ply, side in enumerate(sides) if side is movers[1 - ply % 2]]
    slip = wrong[0]
    right_later = any(sides[ply] is movers[ply % 2] for ply in range(slip, len(moves)))
    # Some books give the Chinese numerals to whoever begins from the diagram.
    if right_later or not {RED, BLACK} <= set(sides) or (slip == 0 and draft.position):
        return None
    return FormatFlaw(slip, Fault.OUT_OF_TURN, moves[slip])
