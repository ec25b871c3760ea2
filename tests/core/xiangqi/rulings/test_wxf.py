import pytest

from core.xiangqi.judging import judge
from core.xiangqi.rulings import Rules, Uncertainty, Verdict
from core.xiangqi.rulings.ruling import Principle
from tests.core.xiangqi.rulings.positions import CHASE, CHECKS, cycle, game, ruling

RED, DRAW = Verdict.RED_MUST_CHANGE, Verdict.DRAW
CASES = {
    "perpetual check": (*CHECKS, RED, Principle.PERPETUAL_CHECK),
    "a loose piece": (*CHASE, RED, Principle.PERPETUAL_CHASE),
    "a protected piece": (f"{CHASE[0]} ri7", CHASE[1], DRAW, Principle.NO_PERPETUAL),
    "two pieces in turn": (
        "Kd0 Ra4 kf9 cb7 ca6", "a4b4 f9f8 b4a4 f8f9", DRAW, Principle.NO_PERPETUAL,
    ),
    "by a soldier": ("Kd0 Pa6 kf9 cb7", "a6b6 b7a7 b6a6 a7b7", DRAW, Principle.NO_PERPETUAL),
    "offers of exchange": ("Kd0 Ra4 kf9 rb7", CHASE[1], DRAW, Principle.NO_PERPETUAL),
    "a cannon on a protected chariot": (
        "Ke0 Ae1 Ca1 Pa3 Pb3 kf9 rb7 ri7", "a1b1 b7a7 b1a1 a7b7", RED, Principle.PERPETUAL_CHASE,
    ),
    "both sides": (
        "Kd0 ke9 Nh3 Ci7 Cb2 rc2 rg2 cc4 Be2", "e2g4 c2c3 g4e2 c3c2", DRAW,
        Principle.EQUAL_OFFENCES,
    ),
    "a chariot that a horse pins": (
        "Kd0 Ng8 Cb7 Ra8 ke9 rf8 ae8 ad9", "b7b8 e8f9 b8b7 f9e8", RED, Principle.PINNED_CHARIOT,
    ),
}  # fmt: skip


@pytest.mark.parametrize(("pieces", "moves", "verdict", "finding"), CASES.values(), ids=CASES)
def test_verdicts(pieces, moves, verdict, finding):
    found = ruling(pieces, moves, Rules.WXF)
    assert (found.verdict, found.finding, found.certain) == (verdict, finding, True)


def test_the_third_occurrence_brings_a_warning_and_never_a_loss():
    assert judge(cycle(*CHECKS, times=1), Rules.WXF).repetition is None
    found = judge(cycle(*CHECKS, times=2), Rules.WXF).repetition
    assert found.perpetual_check
    assert not found.immediate


def test_an_old_idle_move_does_not_excuse_a_perpetual_for_ever():
    def after(cycles):
        record = game(CHASE[0], "d0d1 f9f8 d1d0 f8f9 " + f"{CHASE[1]} " * cycles)
        found = judge(record, Rules.WXF).repetition
        return found.verdict, found.doubts

    assert after(1) == (DRAW, ())
    assert after(2) == (DRAW, (Uncertainty.WHICH_MOVES,))
    assert after(3) == (RED, ())


def test_a_capture_that_only_a_check_had_stopped_is_no_new_threat():
    found = ruling("Kd0 ke9 Cc6 Rb8 rc8", "b8b9 e9e8 b9b8 e8e9", Rules.WXF)
    assert found.verdict is DRAW


def test_a_check_that_also_chases_is_left_to_a_referee():
    found = ruling("Ke0 Rb6 Ca8 kf8 ae8 cd8", "b6b8 d8d6 b8b6 d6d8", Rules.WXF)
    assert (found.verdict, found.doubts) == (DRAW, (Uncertainty.CHECK_AND_CHASE,))
