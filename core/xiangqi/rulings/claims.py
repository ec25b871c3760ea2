"""What a player's claim gets, and what follows an order to vary."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from itertools import count, islice

from core.games import Rules
from core.sides import Result, Side
from core.xiangqi.record import Record
from core.xiangqi.rulings import chinese, wxf
from core.xiangqi.rulings.endings import Ending, board_ending
from core.xiangqi.rulings.ruling import Ruling
from core.xiangqi.rulings.stretch import Stretch

COUNTED_CHECKS = 10


class ClaimOutcome(StrEnum):
    RULING = auto()
    MOVE_LIMIT = auto()
    TOO_EARLY = auto()
    GAME_OVER = auto()


@dataclass(frozen=True, slots=True)
class ClaimAssessment:
    """Moves are counted singly: Red's and Black's each count as one."""

    outcome: ClaimOutcome
    rules: Rules
    move_limit: int  # in rounds
    result: Result | None = None  # set when the claim ends the game with no order to vary
    ruling: Ruling | None = None
    ending: Ending | None = None
    moves_to_ruling: int | None = None  # None when nothing is repeating
    moves_to_limit: int = 0
    quiet_moves: int = 0  # since the last capture
    uncounted_checks: int = 0

    @property
    def certain(self) -> bool:
        return self.ruling is None or self.ruling.certain


class OrderOutcome(StrEnum):
    VARIED = auto()
    PENDING = auto()
    DID_NOT_VARY = auto()


@dataclass(frozen=True, slots=True)
class OrderAssessment:
    outcome: OrderOutcome
    ruling: Ruling
    moves_left: int = 0  # the offender's own; in a drawn cycle, both sides' together
    varied_at: int | None = None  # the ply, from 1

    @property
    def result(self) -> Result | None:
        return self.ruling.verdict.result if self.outcome is OrderOutcome.DID_NOT_VARY else None

    @property
    def certain(self) -> bool:
        return self.outcome is not OrderOutcome.DID_NOT_VARY or self.ruling.certain


class NoRulingDueError(ValueError):
    """The record does not reach a ruling at the ply where the order is said to have been given."""

    def __init__(self, ply: int) -> None:
        super().__init__(ply)
        self.ply = ply


def rule_on(stretch: Stretch, rules: Rules) -> Ruling | None:
    """The ruling on a repetition at the last ply, if one is due."""
    return wxf.rule(stretch) if rules is Rules.WXF else chinese.rule(stretch, rules)


def assess_claim(record: Record, rules: Rules, claimant: Side, move_limit: int) -> ClaimAssessment:
    """A claim at the last ply. Where both grounds hold, the claimant gets the better one."""
    stretch = Stretch(record)
    if end := board_ending(stretch):
        return ClaimAssessment(ClaimOutcome.GAME_OVER, rules, move_limit, end[0], ending=end[1])
    own = (ply for ply in stretch.last(len(stretch)) if stretch.mover(ply) is claimant)
    uncounted = max(0, sum(map(stretch.gives_check, own)) - COUNTED_CHECKS)
    # The Chinese rules strike out the whole round, the WXF's only the check.
    counted = len(stretch) - uncounted * (1 if rules is Rules.WXF else 2)
    claim = ClaimAssessment(
        ClaimOutcome.TOO_EARLY,
        rules,
        move_limit,
        moves_to_limit=max(0, 2 * move_limit - counted),
        quiet_moves=len(stretch),
        uncounted_checks=uncounted,
    )
    ruling = rule_on(stretch, rules)
    if ruling and (
        claim.moves_to_limit or ruling.immediate or ruling.verdict.offender is claimant.other
    ):
        result = ruling.verdict.result if ruling.immediate else None
        return replace(claim, outcome=ClaimOutcome.RULING, ruling=ruling, result=result)
    if not claim.moves_to_limit:
        return replace(claim, outcome=ClaimOutcome.MOVE_LIMIT, result=Result.DRAW)
    family = wxf if rules is Rules.WXF else chinese
    return replace(claim, moves_to_ruling=family.plies_missing(stretch))


def after_order(record: Record, rules: Rules, ordered_at: int) -> OrderAssessment:
    """How a record stands that went on after an order to vary, given after `ordered_at` plies.

    Any move out of the cycle, by either side, discharges the order.
    """
    stretch = Stretch(replace(record, moves=record.moves[:ordered_at]))
    if stretch.end != ordered_at or not (ruling := rule_on(stretch, rules)):
        raise NoRulingDueError(ordered_at)
    offender = ruling.verdict.offender
    later = (ply for ply in count(ordered_at + 1) if offender in (None, stretch.mover(ply)))
    chances = list(islice(later, ruling.moves_to_vary))
    cycle = {(stretch.keys[each.ply - 1], each.move) for each in ruling.evidence}
    board = stretch.board(ordered_at)
    for ply, move in enumerate(record.moves[ordered_at : chances[-1]], ordered_at + 1):
        if (board.key(), move) not in cycle:
            return OrderAssessment(OrderOutcome.VARIED, ruling, varied_at=ply)
        board.push(move)
    if left := sum(ply > len(record.moves) for ply in chances):
        return OrderAssessment(OrderOutcome.PENDING, ruling, left)
    return OrderAssessment(OrderOutcome.DID_NOT_VARY, ruling)
