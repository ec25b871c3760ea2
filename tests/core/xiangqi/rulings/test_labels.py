"""One move at a time under the Chinese rules."""

import pytest

from core.xiangqi.rulings import Label, Uncertainty, runs
from core.xiangqi.rulings.editions import CXA_2007
from core.xiangqi.rulings.gains import _movers
from core.xiangqi.rulings.ruling import LabelReason
from core.xiangqi.rulings.weights import Weight
from core.xiangqi.squares import SQUARE_NAMES, from_iccs, iccs
from tests.core.xiangqi.rulings.positions import colours_swapped, game, last_move, mirrored


def everywhere(pieces, moves):
    record = game(pieces, moves)
    return [last_move(each) for each in (record, mirrored(record), colours_swapped(record))]


@pytest.mark.parametrize(
    ("pieces", "moves", "target", "ground", "weight"),
    [
        ("Kd0 Ra4 kf9 cb7", "a4b4", "b7", LabelReason.UNPROTECTED, Weight.LOOSE),
        ("Kd0 Ra1 kf9 pb4", "a1b1", "b4", LabelReason.UNPROTECTED, Weight.LOOSE),
        ("Kd0 Rb1 Nb3 kf9 cb7", "b3d2", "b7", LabelReason.UNPROTECTED, Weight.LOOSE),
        ("Ke0 Ae1 Nb3 kf9 rb7 rb9", "b3c5", "b7", LabelReason.WORTH_MORE, Weight.CHARIOT),
        ("Kd0 Bc0 ke9 ng4 rg9", "c0e2", "g4", LabelReason.WORTH_MORE, Weight.LESSER),
        ("Kd0 Rb1 Nd3 ke9 cb7 ri7", "d3c5", "b7", LabelReason.UNDER_PROTECTED, Weight.LESSER),
        ("Kd0 Pa6 Cb0 Nb2 kf9 cb7 ri7", "a6b6", "b7", LabelReason.UNDER_PROTECTED, Weight.LESSER),
        (
            "Kf0 Ra1 Ce1 ke9 ae8 re6 nb6",
            "a1b1",
            "b6",
            LabelReason.FALSELY_PROTECTED,
            Weight.JOINT_LOOSE,
        ),
        ("Kd0 Nb3 Rb1 ke9 ni9", "b3d4", "i9", LabelReason.BY_CHECKS, Weight.JOINT_LOOSE),
        (
            "Ke0 Ae1 Ca0 Rg1 Pc3 kd9 nc6 rg6 ng4 ae8 af9",
            "a0c0",
            "g4",
            LabelReason.BY_EXCHANGE,
            Weight.LESSER,
        ),
        ("Kd0 Ra2 Ci2 ke9 ri9 ae8 ad9 nc6", "a2c2", "c6", LabelReason.UNPROTECTED, Weight.LOOSE),
        (
            "Ke0 Ae1 Ra2 Ci2 kf9 ri9 ae8 bc5",
            "a2c2 f9f8 i2h2",
            "c5",
            LabelReason.UNPROTECTED,
            Weight.LOOSE,
        ),
        (
            "Kd0 Rb2 Ph5 ke9 ae8 ad9 bc9 cb1 ri6",
            "h5i5",
            "b1",
            LabelReason.UNPROTECTED,
            Weight.LOOSE,
        ),
        ("Kd0 Ne2 ke9 ae8 ad9 rb1 rh5", "e2c3", "b1", LabelReason.UNPROTECTED, Weight.CHARIOT),
        ("Kd0 Ad2 Ce3 Pa3 kd8 ad9 af9 rc1", "e3e1", "d9", LabelReason.BY_CHECKS, Weight.LOOSE),
        (
            "Kd0 Ra1 Cg1 kf9 ae8 af7 ra9 ca5 pe5",
            "g1g5",
            "a5",
            LabelReason.UNDER_PROTECTED,
            Weight.LESSER,
        ),
    ],
    ids=[
        "a loose piece",
        "a soldier across the river",
        "by uncovering",
        "a horse on a protected chariot",
        "an elephant on a protected horse",
        "two attackers against one protector",
        "a soldier together with a cannon",
        "a pinned protector",
        "a check and then a capture",
        "a trade that draws the protector away",
        "a defender that comes out level",
        "a defender set free",
        "a hidden protector cut off",
        "a chariot whose hidden protector wins only a horse",
        "a check that wins an advisor if the chariot declines to take",
        "an offer that a tied piece cannot accept",
    ],
)
def test_chases(pieces, moves, target, ground, weight):
    readings = everywhere(pieces, moves)
    assert SQUARE_NAMES[readings[0].evidence.target] == target
    for each in readings:
        assert (each.evidence.label, each.evidence.ground) == (Label.CHASE, ground)
        assert each.weight is weight


@pytest.mark.parametrize(
    ("pieces", "moves", "ground"),
    [
        ("Kd0 Ra4 kf9 cb7 ri7", "a4b4", None),
        ("Kd0 Ra1 kf9 pb6", "a1b1", None),
        ("Kd0 Rb1 kf9 cb7", "b1b2", LabelReason.ALREADY_THERE),
        ("Ke0 Ra1 Ba2 kd9 pi4", "a1b1", LabelReason.ALREADY_THERE),
        ("Kd0 Ra1 Ri1 kf9 rb7 af7 ae8", "a1b1", LabelReason.EXCHANGE_OFFER),
        ("Kd0 Pa6 kf9 cb7", "a6b6", LabelReason.GENERAL_OR_SOLDIER),
        ("Kd0 kf9 ce1", "d0d1", LabelReason.GENERAL_OR_SOLDIER),
        ("Kd0 Rb1 kf9 ri5 cb7", "b1a1 i5d5 d0e0", LabelReason.GENERAL_ANSWERS_CHECK),
        ("Ke0 Rg0 kd9 nh5 ri3 pe2", "g0h0", LabelReason.TAKER_MATED),
        ("Kd0 Ra2 Ci2 ke9 ri9 ae8 ad9 bc5", "a2c2", LabelReason.NET_LOSS),
        ("Kd0 Ra2 ke9 cb1 ri5", "a2b2", LabelReason.HIDDEN_PROTECTOR),
        ("Kd0 Ne2 ke9 ae8 ad9 cb1 rh5", "e2c3", LabelReason.HIDDEN_PROTECTOR),
        ("Kd0 Pb8 ke8 nd9", "b8c8", LabelReason.GENERAL_OR_SOLDIER),
        ("Kd0 Ra4 Ae1 kf9 be7 ri3 ph3", "a4e4", LabelReason.DRAWING_POINT),
    ],
    ids=[
        "a protected piece",
        "a soldier at home",
        "a chase that was there",
        "a mate that was there",
        "an offer of exchange",
        "a soldier alone",
        "a general alone",
        "a general out of check",
        "a chariot that must guard against mate",
        "a defender that would lose more",
        "a hidden protector",
        "a hidden protector that only comes out level",
        "a soldier alone, by way of a check",
        "a lone chariot on the centre file",
    ],
)
def test_idle_moves(pieces, moves, ground):
    for each in everywhere(pieces, moves):
        assert (each.evidence.label, each.evidence.ground) == (Label.IDLE, ground)


def test_a_mate_threat_comes_with_its_line():
    evidence = last_move(game("Kd0 Ra8 Rb1 Pb5 kf9", "b1c1")).evidence
    assert (evidence.label, list(map(iccs, evidence.line))) == (Label.MATE_THREAT, ["c1c9"])


def test_a_mate_that_starts_by_taking_an_offered_chariot_is_no_threat():
    offered = last_move(game("Ke0 Ae1 Ra3 Rc3 Pf8 Ce6 ke9 ad9 ae8 be7 rh9", "c3h3"))
    assert offered.evidence.label is Label.IDLE


def test_a_piece_that_moves_twice_in_a_line_is_named_once_where_it_stands():
    line = tuple(map(from_iccs, ["b1b7", "i7b7", "c5b7", "e9e8", "a1a8", "e8e7", "a8b8"]))
    assert [SQUARE_NAMES[each] for each in _movers(line)] == ["b1", "c5", "a1"]


def test_in_2007_a_defender_chases_whatever_it_costs():
    record = game("Kd0 Ra2 Ci2 ke9 ri9 ae8 ad9 bc5", "a2c2")
    assert last_move(record, CXA_2007).evidence.label is Label.CHASE


def test_an_even_trade_for_the_protector_is_a_chase_beyond_doubt():
    assert not last_move(game("Ke0 Ae1 Ca0 Rg1 Pc3 kd9 nc6 rg6 ng4 ae8 af9", "a0c0")).otherwise


def test_a_long_run_that_was_there_is_old_beyond_doubt():
    reading = last_move(game("Ke0 Pe4 Rh5 Rd9 kf9 rf3 ng3 pe6 bi7 nc8 ce9", "h5h3"))
    assert (reading.evidence.ground, reading.otherwise) == (LabelReason.ALREADY_THERE, frozenset())


def test_in_2007_a_hidden_protector_still_protects():
    record = game("Kd0 Ra2 ke9 cb1 ri5", "a2b2")
    assert last_move(record, CXA_2007).evidence.ground is LabelReason.HIDDEN_PROTECTOR


@pytest.mark.parametrize(
    ("pieces", "moves", "label"),
    [
        ("Kf0 Re4 Rh4 Ch5 kd9 rb5", "h5h7 b5b0 e4e0", Label.MATE_THREAT),
        ("Ke0 Cb5 Rh7 Ri9 kd9 rf9", "h7h3 f9e9 b5e5", Label.IDLE),
    ],
    ids=["a quicker mate that needs it", "the mate that the checker left on"],
)
def test_a_piece_that_answers_a_check(pieces, moves, label):
    for each in everywhere(pieces, moves):
        assert (each.evidence.label, each.otherwise) == (label, frozenset())


def test_a_search_that_runs_out_leaves_the_move_in_doubt(monkeypatch):
    monkeypatch.setattr(runs, "NODES_A_SEARCH", 0)
    reading = last_move(game("Kd0 Ra8 Rb1 Pb5 kf9", "b1c1"))
    assert reading.otherwise == {(Uncertainty.SEARCH_LIMIT, Weight.MATE)}
