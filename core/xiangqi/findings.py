"""Xiangqi in the tournament's terms: a record as moves, and a claim as a finding."""

from core.games import Basis, Effect, Finding, Moves
from core.sides import Side
from core.xiangqi.record import Record
from core.xiangqi.rulings import Rules, Ruling
from core.xiangqi.rulings.claims import (
    ClaimAssessment,
    ClaimOutcome,
    NoRulingDueError,
    OrderAssessment,
    OrderOutcome,
    after_order,
    assess_claim,
)
from core.xiangqi.squares import from_iccs, iccs

Assessment = ClaimAssessment | OrderAssessment


def record_of(moves: Moves) -> Record:
    return Record(tuple(map(from_iccs, moves.plies)), moves.start, result=moves.stated)


def moves_of(record: Record) -> Moves:
    return Moves(record.start_fen, " ".join(map(iccs, record.moves)), stated=record.result)


def assess(
    record: Record, rules: Rules, move_limit: int, claimant: Side, order: Finding | None
) -> Assessment:
    """`order` is a standing order to vary, which a longer record follows up."""
    followed = _follow(record, rules, order) if order else None
    if followed and followed.outcome is not OrderOutcome.VARIED:
        return followed
    fresh = assess_claim(record, rules, claimant, move_limit)
    return followed if followed and fresh.outcome is ClaimOutcome.TOO_EARLY else fresh


def _follow(record: Record, rules: Rules, order: Finding) -> OrderAssessment | None:
    """Nothing, unless the record earns the very order that the players were given.

    It may be another game's record, or the order may date from a release that judged otherwise.
    """
    try:
        followed = after_order(record, rules, order.ply)
    except NoRulingDueError:
        return None
    return followed if _must_vary(followed.ruling) == order.must_vary else None


def _must_vary(ruling: Ruling) -> tuple[Side, ...]:
    offender = ruling.verdict.offender
    return (offender,) if offender else tuple(Side)


def _basis(found: Assessment) -> Basis | None:
    if found.ruling is None:
        return Basis.MOVE_LIMIT if found.outcome is ClaimOutcome.MOVE_LIMIT else None
    if found.ruling.perpetual_check:
        return Basis.PERPETUAL_CHECK
    return Basis.DID_NOT_VARY if found.ruling.verdict.offender else Basis.NEITHER_VARIED


def finding_of(
    found: Assessment, ply: int, order: Finding | None, *, claims_limit: bool
) -> Finding | None:
    follows = order.ply if order and isinstance(found, OrderAssessment) else None
    if not found.certain:
        return Finding(Effect.NEEDS_REFEREE, ply, order=follows)
    if found.result:
        return Finding(Effect.ENDS_GAME, ply, found.result, order=follows, basis=_basis(found))
    if isinstance(found, OrderAssessment):
        varied = found.outcome is OrderOutcome.VARIED
        return Finding(Effect.LIFTS_ORDER, ply, order=follows) if varied else None
    if found.ruling:
        sides, contestable = _must_vary(found.ruling), found.ruling.turns_on_threats
        return Finding(Effect.ORDERS_VARIATION, ply, must_vary=sides, contestable=contestable)
    if claims_limit:
        return Finding(Effect.FALSE_CLAIM, ply, stretch=ply - found.quiet_moves)
    return None
