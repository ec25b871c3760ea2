"""How a recorded game stands by the board alone, and what a claim at its last ply would get."""

from dataclasses import dataclass

from core.sides import Result
from core.xiangqi.record import Record
from core.xiangqi.rulings import Rules, Ruling, after_order, assess_claim
from core.xiangqi.rulings.claims import rule_on
from core.xiangqi.rulings.endings import (
    IRON_PAWN_OPENING,
    Ending,
    board_ending,
    iron_pawn_breach,
    opens_with_iron_pawns,
)
from core.xiangqi.rulings.stretch import Stretch

__all__ = ["IRON_PAWN_OPENING", "Ending", "Judgement", "after_order", "assess_claim", "judge"]


@dataclass(frozen=True, slots=True)
class Judgement:
    final_fen: str
    result: Result | None = None  # a repetition never sets it: that takes a claim
    ending: Ending | None = None
    repetition: Ruling | None = None
    iron_pawns_skipped: bool = False  # they were agreed, but the game opens otherwise


def judge(record: Record, rules: Rules = Rules.CXA_2011, *, iron_pawns: bool = False) -> Judgement:
    stretch = Stretch(record)
    skipped = iron_pawns and not opens_with_iron_pawns(record)
    breach = iron_pawn_breach(record) if iron_pawns and not skipped else None
    result, ending = breach or board_ending(stretch) or (None, None)
    repetition = None if result and result.winner else rule_on(stretch, rules)
    return Judgement(stretch.board(stretch.end).fen(), result, ending, repetition, skipped)
