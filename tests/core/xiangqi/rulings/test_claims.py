import pickle
import random
from dataclasses import replace

import pytest

from core.sides import BLACK, RED, Result
from core.xiangqi.rulings import (
    ClaimOutcome,
    NoRulingDueError,
    OrderOutcome,
    Rules,
    after_order,
    assess_claim,
)
from testkit.random_games import random_game
from tests.core.xiangqi.rulings.positions import CHASE, CHECKS, SHUFFLE, continued, cycle, game


def cut(record, plies):
    return replace(record, moves=record.moves[:plies])


def test_perpetual_check_loses_at_once_and_a_chase_does_not():
    assert assess_claim(cycle(*CHECKS), Rules.CXA_2011, BLACK, 50).result is Result.BLACK_WINS
    claim = assess_claim(cycle(*CHASE), Rules.CXA_2011, BLACK, 50)
    assert (claim.outcome, claim.result) == (ClaimOutcome.RULING, None)
    assert pickle.loads(pickle.dumps(claim)) == claim


@pytest.mark.parametrize(("rules", "due"), [(Rules.CXA_2011, 12), (Rules.WXF, 8)])
def test_an_early_claim_is_told_how_many_moves_are_missing(rules, due):
    record = cycle(*CHASE)
    assert assess_claim(cut(record, 3), rules, BLACK, 50).moves_to_ruling is None
    for plies in range(4, due):
        claim = assess_claim(cut(record, plies), rules, BLACK, 50)
        assert claim.outcome is ClaimOutcome.TOO_EARLY
        assert (claim.moves_to_ruling, claim.moves_to_limit) == (due - plies, 100 - plies)


def test_wandering_checks_are_counted_towards_nine_rounds():
    record = cycle(CHECKS[0], "a8a9 f9f8 a9a8 f8f7 a8a7 f7f8 a7a8 f8f9", times=2)
    assert assess_claim(record, Rules.CXA_2011, BLACK, 50).moves_to_ruling == 2


def test_the_move_limit_counts_from_the_last_capture():
    record = random_game(random.Random(1), 20, captures=False)
    assert assess_claim(cut(record, 19), Rules.CXA_2011, RED, 10).moves_to_limit == 1
    claim = assess_claim(record, Rules.CXA_2011, RED, 10)
    assert (claim.outcome, claim.result) == (ClaimOutcome.MOVE_LIMIT, Result.DRAW)
    taken = game("Kd0 Ra4 kf9 cb7 pb4", "a4a3 f9f8 a3a4 f8f9 a4b4 b7a7")
    assert assess_claim(taken, Rules.CXA_2011, RED, 10).quiet_moves == 1


@pytest.mark.parametrize(
    ("rules", "claimant", "missing"),
    [(Rules.CXA_2011, RED, 4), (Rules.WXF, RED, 2), (Rules.CXA_2011, BLACK, 0)],
)
def test_only_ten_of_the_claimants_checks_count(rules, claimant, missing):
    record = continued(cycle(*CHECKS, times=6), "a8b8 i0h0")
    assert assess_claim(record, rules, claimant, 13).moves_to_limit == missing


def test_where_both_grounds_hold_the_claimant_gets_the_better():
    record = cycle(*CHASE)
    assert assess_claim(record, Rules.CXA_2011, BLACK, 6).outcome is ClaimOutcome.RULING
    assert assess_claim(record, Rules.CXA_2011, RED, 6).outcome is ClaimOutcome.MOVE_LIMIT


def test_a_mate_on_the_last_counted_move_stands():
    claim = assess_claim(game("Kd0 Ra8 Rb1 kf9 pi4", "b1c1 i4h4 c1c9"), Rules.CXA_2011, BLACK, 1)
    assert (claim.outcome, claim.result) == (ClaimOutcome.GAME_OVER, Result.RED_WINS)


PENDING, VARIED, FAILED = OrderOutcome.PENDING, OrderOutcome.VARIED, OrderOutcome.DID_NOT_VARY


@pytest.mark.parametrize(
    ("position", "rules", "moves", "outcome", "left", "result"),
    [
        (CHASE, Rules.CXA_2011, "", PENDING, 2, None),
        (CHASE, Rules.CXA_2011, "a4b4 b7a7", PENDING, 1, None),
        (CHASE, Rules.CXA_2011, "a4b4 b7a7 d0d1", VARIED, 0, None),
        (CHASE, Rules.CXA_2011, "a4b4 b7c7 b4c4", VARIED, 0, None),
        (CHASE, Rules.CXA_2011, "a4b4 b7a7 b4a4", FAILED, 0, Result.BLACK_WINS),
        (CHASE, Rules.CXA_2011, "a4b4 b7a7 b4a4 a7b7 d0d1", FAILED, 0, Result.BLACK_WINS),
        (CHASE, Rules.CXA_2007, "", PENDING, 1, None),
        (CHASE, Rules.CXA_2007, "a4b4", FAILED, 0, Result.BLACK_WINS),
        (CHECKS, Rules.WXF, "a8a9 f9f8", PENDING, 1, None),
        (CHECKS, Rules.WXF, "a8a9 f9f8 a9a8", FAILED, 0, Result.BLACK_WINS),
        (SHUFFLE, Rules.CXA_2011, "a1a2 i8i7 a2a1", PENDING, 1, None),
        (SHUFFLE, Rules.CXA_2011, "a1a2 i8i7 a2a1 i7i6", VARIED, 0, None),
        (SHUFFLE, Rules.CXA_2011, SHUFFLE[1], FAILED, 0, Result.DRAW),
    ],
)
def test_after_an_order_to_vary(position, rules, moves, outcome, left, result):
    order = after_order(continued(cycle(*position), moves), rules, 12)
    assert (order.outcome, order.moves_left, order.result) == (outcome, left, result)
    assert order.certain


@pytest.mark.parametrize("ply", [8, 13])
def test_an_order_needs_a_ruling_that_was_due(ply):
    with pytest.raises(NoRulingDueError) as error:
        after_order(cycle(*CHASE), Rules.CXA_2011, ply)
    assert pickle.loads(pickle.dumps(error.value)).ply == ply
