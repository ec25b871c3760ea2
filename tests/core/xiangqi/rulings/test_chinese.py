from dataclasses import replace

import pytest

from core.xiangqi.judging import judge
from core.xiangqi.record import Record
from core.xiangqi.rulings import Rules, Uncertainty, Verdict, runs
from core.xiangqi.rulings.ruling import Occasion
from core.xiangqi.squares import iccs
from tests.core.xiangqi.rulings.positions import (
    CHASE,
    CHECKS,
    SHUFFLE,
    continued,
    cycle,
    game,
    ruling,
)

CHARIOT_AGAINST_LOOSE = "Ke0 kf9 Ne3 Cb8 cc8 rb2", "e3c4 b2c2 c4e3 c2b2"
PROTECTED_AGAINST_LOOSE = "Kd0 ke9 Ch1 rg2 na2 ci6 Be2", "e2c4 g2g4 c4e2 g4g2"
HORSES_OUT_AND_BACK = "b0c2 b9c7 c2b0 c7b9 "


def first_due(record):
    plies = range(len(record.moves) + 1)
    due = (n for n in plies if judge(replace(record, moves=record.moves[:n])).repetition)
    return next(due, None)


@pytest.mark.parametrize(
    ("position", "verdict", "clause"),
    [
        (CHECKS, Verdict.RED_MUST_CHANGE, "25.1"),
        (SHUFFLE, Verdict.DRAW, "25.2"),
        (CHASE, Verdict.RED_MUST_CHANGE, "25.3"),
        (PROTECTED_AGAINST_LOOSE, Verdict.BLACK_MUST_CHANGE, "26.8.1"),
        (CHARIOT_AGAINST_LOOSE, Verdict.DRAW, "26.8.4"),
    ],
)
def test_verdicts(position, verdict, clause):
    found = ruling(*position)
    assert (found.verdict, found.clause, found.certain) == (verdict, clause, True)
    assert found.immediate is found.perpetual_check is (position is CHECKS)


def test_arrows():
    found = ruling(*CHASE)
    assert list(map(iccs, found.cycle_arrows)) == CHASE[1].split()
    assert list(map(iccs, found.attack_arrows)) == ["b4b7", "a4a7"]


def test_it_takes_three_cycles_not_three_occurrences():
    assert first_due(cycle(*CHASE, times=4)) == 12


def test_the_move_that_enters_from_outside_counts():
    assert first_due(game("Kd0 Rh4 kf9 cb7", "h4b4 b7a7 b4a4 a7b7 " + f"{CHASE[1]} " * 3)) == 12


def test_an_entry_that_captures_is_not_counted():
    record = game("Kd0 Rh4 kf9 cb7 pb4", "h4b4 b7a7 b4a4 a7b7 " + f"{CHASE[1]} " * 3)
    assert first_due(record) == 13


def test_after_a_capture_with_check_the_seventh_check_must_be_answered():
    assert first_due(cycle("Kd0 Ra8 kf9 na9 pi0", CHECKS[1], times=4)) == 14


WANDERING = "a8a9 f9f8 a9a8 f8f7 a8a7 f7f8 a7a8 f8f9 a8a9 f9f8 a9a8 f8f9 a8a9 f9f8 a9a8 f8f7 "


def test_nine_rounds_of_checks_over_several_points():
    record = game(CHECKS[0], WANDERING + "a8a7 f7f8")
    found = judge(record).repetition
    assert first_due(record) == 18
    assert (found.occasion, found.immediate, found.certain) == (Occasion.NINE_ROUNDS, True, True)


def test_nine_rounds_of_checks_that_end_in_a_new_position_go_to_a_referee():
    checks = "a8a9 f9f8 a9a8 f8f7 a8a7 f7f8 a7a8 f8f9 " * 2
    found = judge(game(CHECKS[0], checks + "a8f8 f9e9")).repetition
    assert (found.verdict, found.doubts) == (Verdict.RED_MUST_CHANGE, (Uncertainty.PROGRESS,))


def test_nine_rounds_that_lead_nowhere_are_a_draw():
    record = game(SHUFFLE[0], "a1a2 i8i7 a2a3 i7i8 a3a2 i8i7 a2a1 i7i8 " * 3)
    assert first_due(record) == 18
    assert judge(replace(record, moves=record.moves[:18])).repetition.verdict is Verdict.DRAW


def test_one_repetition_after_nine_quiet_rounds_is_not_enough():
    walk = "a1a2 i8h8 a2a3 h8g8 a3a4 g8g7 a4a5 g7h7 a5b5 h7i7 b5c5 i7i6 c5c4 i6h6 "
    assert first_due(game(SHUFFLE[0], walk + "c4c3 h6g6 c3c4 g6h6")) is None


def test_a_doubt_that_could_change_the_verdict_makes_it_uncertain(monkeypatch):
    monkeypatch.setattr(runs, "NODES_A_RULING", 0)
    assert ruling(*SHUFFLE).doubts == (Uncertainty.SEARCH_LIMIT,)
    assert ruling(*CHECKS).certain


def test_a_chase_that_was_there_by_checks_is_left_to_a_referee():
    assert ruling("Kd0 kf9 Ci1 Nh3 rh5", "h3f4 h5i5 f4h3 i5h5").doubts == (Uncertainty.NEWNESS,)


def test_in_2007_the_side_that_always_chases_a_loose_piece_varies():
    found = ruling(*PROTECTED_AGAINST_LOOSE, Rules.CXA_2007)
    assert (found.verdict, found.clause) == (Verdict.BLACK_MUST_CHANGE, "9")


def test_in_2020_the_clause_on_two_offenders_is_numbered_26_9():
    assert ruling(*PROTECTED_AGAINST_LOOSE, Rules.CXA_2020).clause == "26.9.1"


@pytest.mark.parametrize(
    ("position", "turns"),
    [(CHASE, True), (CHARIOT_AGAINST_LOOSE, True), (CHECKS, False), (SHUFFLE, False)],
)
def test_which_verdicts_turn_on_reading_a_threat(position, turns):
    assert ruling(*position).turns_on_threats is turns


def test_in_2020_red_must_break_an_early_draw_but_only_from_the_normal_start():
    record = continued(Record(), HORSES_OUT_AND_BACK * 3)
    assert judge(record, Rules.CXA_2020).repetition.verdict is Verdict.RED_MUST_CHANGE
    assert judge(record, Rules.CXA_2011).repetition.verdict is Verdict.DRAW
    assert ruling(*SHUFFLE, Rules.CXA_2020).verdict is Verdict.DRAW


@pytest.mark.parametrize(("cycles", "doubts"), [(13, (Uncertainty.EDITION,)), (16, ())])
def test_in_2020_a_later_cycle_is_a_draw(cycles, doubts):
    found = judge(continued(Record(), HORSES_OUT_AND_BACK * cycles), Rules.CXA_2020).repetition
    assert (found.verdict, found.doubts) == (Verdict.DRAW, doubts)
