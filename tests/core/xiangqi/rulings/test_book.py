"""A witness for every clause of the Chinese rules, which comes out otherwise without it.

The positions are the project's own, and their readings are model-labelled from the book's text.
"""

from dataclasses import replace

import pytest

from core.xiangqi.rulings import Label, Uncertainty, Verdict
from core.xiangqi.rulings.clauses import without
from core.xiangqi.rulings.editions import CXA_2011, EDITIONS
from core.xiangqi.rulings.weights import Weight
from tests.core.xiangqi.rulings.positions import (
    CHASE,
    CHECKS,
    SHUFFLE,
    colours_swapped,
    game,
    last_move,
    mirrored,
    ruling,
)

# Each clause's pieces, the moves, and the last move's weight with any that a doubt would give it.
MOVES = {
    "check": ("Ke0 Be2 Ci8 ke9 af9", "i8i9", "check"),
    "general-answers-check": ("Kd0 Rb1 kf9 ri5 cb7", "b1a1 i5d5 d0e0", "idle"),
    "other-move": ("Kd0 Ra1 kf9 ri8", "a1a2", "idle"),
    "same-mate": ("Ke0 Ra1 Ba2 kd9 pi4", "a1b1", "idle"),
    "long-mate": ("Kd0 Nd4 Rf2 Rf0 kf9 rh6 nf6", "f2g2", "mate idle"),
    "answer-makes-new-mate": ("Kf0 Re4 Rh4 Ch5 kd9 rb5", "h5h7 b5b0 e4e0", "mate"),
    "quicker-mate": ("Ke1 Rg6 Rd0 kd9 rd8", "g6e6", "idle mate"),
    "other-mate": ("Kf0 Cc0 Nd4 Rf6 kd9 rd2", "f6a6", "mate idle"),
    "mate-threat": ("Kd0 Ra8 Rb1 Pb5 kf9", "b1c1", "mate"),
    "taker-mated": ("Ke0 Rg0 kd9 nh5 ri3 pe2", "g0h0", "idle"),
    "general-or-soldier": ("Kd0 Pa6 kf9 cb7", "a6b6", "idle"),
    "soldier-takes-after-check": ("Ke0 Be2 Rb4 Cf6 Pf8 ke9 be7 bg9", "f8g8", "idle"),
    "key-point": ("Kd0 Ca4 Ae1 kf9 be7 pe5 ri3", "a4e4", "idle"),
    "hidden-protector": ("Kd0 Ra2 ke9 cb1 ri5", "a2b2", "idle"),
    "each-takes-a-piece": ("Ke0 Ch2 Rd5 ke9 rh3 pe6 af9 bg9", "d5g5", "idle loose"),
    "punished-by-checks": (
        "Kf0 Bc0 Ad0 Cg0 Ae1 Nf2 Cd4 Rf4 ke9 cc2 rg3 nc4",
        "c0e2",
        "idle loose",
    ),
    "net-loss": ("Kd0 Ra2 Ci2 ke9 ri9 ae8 ad9 bc5", "a2c2", "idle"),
    "contact-unprotected": ("Ke0 Ae1 Ra1 Nd3 kf9 ae8 ad9 af7 nc5", "a1c1", "loose"),
    "contact-third-piece": ("Ke0 Ce2 Pe3 Nf4 Rf5 ke9 ce6 nc7", "f5f6", "lesser"),
    "contact-protector-falls": (
        "Ke0 Ae1 Na1 Rc6 Rb0 ke9 ae8 ad9 af9 nc5 ne6",
        "a1b3",
        "lesser idle",
    ),
    "contact-exchange": ("Ke0 Ae1 Ra1 Nd3 kf9 ae8 ad9 af7 nc5 ri5", "a1c1", "idle"),
    "offer": ("Kd0 Ra1 Ri1 kf9 rb7 af7 ae8", "a1b1", "idle"),
    "level-combination": (
        "Ke0 Pe6 Rd5 Pa3 Be2 Ae1 Cf0 ke9 ce5 rh0",
        "a3a4 h0h5",
        "idle joint_chariot",
    ),
    "soldiers-together": ("Kd0 Pa6 Pc7 kf9 cb7 ri7", "a6b6", "idle lesser"),
    "defender-in-passing": ("Kd0 Ra4 Ae1 kf9 bc5 ri3 ph3", "a4c4", "idle loose"),
    "defender-follows": ("Kd0 Rb4 Ae1 kf9 be7 ri3 ph3", "b4b5 e7c9 b5c5", "loose idle"),
    "three-guards": ("Ke0 Be2 Rb4 Cf6 Pg8 ke9 rd3 be7 ae8 af9 bg9", "g8f8", "lesser idle"),
    "long-chase": ("Kf0 Ca5 Rc7 ke9 ra4 pc5 bg5 pe6 be7 ad9", "a5b5", "lesser idle"),
    "chase": ("Kd0 Bc0 Ae1 ke9 ng4 pa3", "c0e2", "loose"),
    "first-capture": ("Kd0 Ra4 Nh3 kf9 cb7 ng5 ae8", "a4b4", "loose"),
    "run-wins-no-more": ("Ke0 Cb3 Rh3 ke9 ne6 ae8 bc9", "h3h8", "idle"),
    "guard-for-guard": ("Kf0 Cc4 Pc5 Ci5 Rh9 ke9 be7 bc9 ad9 af9", "h9h6", "idle lesser"),
    "run-became-safe": (
        "Kf0 Rd6 Ch8 kd9 ng1 rb3 cd7 ae8 bc9 af9",
        "d6f6",
        "idle joint_loose loose",
    ),
    "new-taker": ("Kd0 Rb1 Nd3 kf9 cb7", "d3c5", "loose"),
    "new-hunters": ("Kd0 Ad2 Ce3 Pa3 kd8 ad9 af9 rc1", "e3e1", "loose"),
    "same-run": ("Ke0 Pe4 Rh5 Rd9 kf9 rf3 ng3 pe6 bi7 nc8 ce9", "h5h3", "idle"),
    "run-becomes-capture": ("Kd0 Rb1 ke9 ni9", "b1i1", "idle loose"),
    "same-capture": ("Kd0 Rb1 kf9 cb7", "b1b2", "idle"),
    "moved-piece-makes-it-pay": ("Ke0 Rc9 Cd9 ke9 pe5 be7 af9", "c9b9", "lesser"),
    "only-answers-check": (
        "Ke0 Rd0 Ae1 Be2 Rc4 ke9 rb2 ce3 rf6 ae8 bc9 ad9",
        "d0d3 b2b0 d3d0",
        "idle",
    ),
    "freed-in-the-cycle": ("Kd0 Rc7 Ae1 Nh2 Pa3 kf9 nd5 rh8", "a3a4 d5e7 h2f3", "loose"),
    "small-prize-after-parry": (
        "Ke0 Af0 Bg0 Ae1 Rd8 Rb9 ke9 ch0 nc2 pd2 re6 ad9",
        "b9b1",
        "loose idle",
    ),
    "hung-by-its-owner": (
        "Ke0 Ae1 Ad0 Be2 Bg0 Rb1 Nh4 Pa3 ke9 ae8 ad9 bc9 nb6 rg6",
        "a3a4 g6g4 h4i2",
        "idle",
    ),
    "freed-by-flight": ("Kd0 Rb1 Ae1 Nh3 Pa3 kf9 ae8 af7 nb7 pg4", "a3a4 g4h4 h3f2", "idle loose"),
    "freed": ("Kd0 Rg6 Ci6 kf9 ri8 ng2", "i6h6", "loose"),
    "joint-on-chariot": ("Ke0 Ae1 Ad0 Rg6 Nh7 Cb3 ke9 ae8 ad9 nf4 rb8", "g6g7", "joint_chariot"),
    "chariot-by-helper": ("Ke0 Cg1 Nh4 ke9 rg3 pe6", "h4g2", "joint_chariot chariot"),
    "chariot-with-standing-help": ("Ke0 Cf1 Cd2 ke9 rb2 ae8", "f1f2", "chariot joint_chariot"),
    "chariot": ("Ke0 Ae1 Nb3 kf9 rb7 rb9", "b3c5", "chariot"),
    "protected": ("Kd0 Bc0 ke9 ng4 rg9", "c0e2", "lesser"),
    "pinning": ("Kf0 Rb1 Ca2 ke9 ae8 ad9 re6 nb6", "a2e2", "joint_loose"),
    "standing-pin": ("Kf0 Ra1 Ce1 ke9 ae8 re6 nb6", "a1b1", "joint_loose loose"),
    "loose-by-helper": ("Kd0 Nb3 Rb1 ke9 ni9", "b3d4", "joint_loose loose"),
    "loose-over-standing-screen": ("Ke0 Nf4 Ci6 ke9 ne4 ae8", "i6i4", "loose joint_loose"),
    "unprotected": ("Kd0 Ra1 kf9 pb4", "a1b1", "loose"),
}
RED, BLACK, DRAW = Verdict
# Each clause's cycle, its verdict, and the article cited.
CYCLES = {
    "mutual-check": (("Ke1 Rf0 Ce2 kf7 rf5 ce8", "e2f2 f5e5 f2e2 e5f5"), DRAW, "26.8.4"),
    "perpetual-check": (CHECKS, RED, "25.1"),
    "both-permitted": (SHUFFLE, DRAW, "25.2"),
    "one-forbidden": (CHASE, RED, "25.3"),
    "listed-offence": (("Kd0 ke9 Ch1 rg2 na2 ci6 Be2", "e2c4 g2g4 c4e2 g4g2"), BLACK, "26.8.1"),
    "chariot-against-joint": (
        ("Ke0 Ae1 Ad0 ke9 ae8 ad9 Rg7 ne6 rb8 Nh7 Cb3", "g7g6 e6f4 g6g7 f4e6"),
        BLACK,
        "26.8.2",
    ),
    "loose-against-joint": (
        ("Ke0 Rb4 Ca5 Ng6 ke9 rh5 pe6 nc7 be7 bc9 ad9", "a5a9 c7d5 a9a5 d5c7"),
        BLACK,
        "26.8.3",
    ),
    "graver-than-joint": (
        ("Kd0 Ae1 Cf1 kf9 nd4 rf5 be7 cf7", "e1f2 f5b5 f2e1 b5f5"),
        DRAW,
        "26.8.4",
        Uncertainty.UNLIKE_OFFENCES,
    ),
    "equal-offences": (("Ke0 kf9 Ne3 Cb8 cc8 rb2", "e3c4 b2c2 c4e3 c2b2"), DRAW, "26.8.4"),
}
TABLE_OF = {
    clause.id: name
    for name in ("moves", "mates", "chases", "newness", "gravity", "verdicts")
    for clause in getattr(CXA_2011, name)
}


def lacking(clause):
    """The edition without a clause. None for a table's last, without which nothing decides."""
    table = getattr(CXA_2011, TABLE_OF[clause])
    if clause == table[-1].id:
        return None
    return replace(CXA_2011, **{TABLE_OF[clause]: without(table, clause)})


def weights(reading):
    return [reading.weight, *sorted(reading.weights - {reading.weight})]


def test_every_clause_has_a_witness():
    assert {*MOVES, *CYCLES} == {*TABLE_OF}


@pytest.mark.parametrize("clause", MOVES)
def test_a_move_is_read_otherwise_without_the_clause(clause):
    pieces, moves, expected = MOVES[clause]
    record, expected = game(pieces, moves), [Weight[each.upper()] for each in expected.split()]
    for image in record, mirrored(record), colours_swapped(record):
        assert weights(last_move(image)) == expected
    if edition := lacking(clause):
        assert weights(last_move(record, edition)) != expected


@pytest.mark.parametrize("clause", CYCLES)
def test_a_cycle_is_ruled_otherwise_without_the_clause(clause, monkeypatch):
    def ruled():
        found = ruling(*position)
        return found.verdict, found.clause, found.doubts

    position, verdict, article, *doubts = CYCLES[clause]
    assert ruled() == (verdict, article, tuple(doubts))
    if edition := lacking(clause):
        monkeypatch.setitem(EDITIONS, edition.rules, edition)
        assert ruled() != (verdict, article, tuple(doubts))


def test_a_soldiers_capture_that_makes_another_piece_check_is_a_chase():
    with_check = last_move(game("Kf0 Ca2 Pe6 ke9 ae8 ad9 af9 nd6 ra6", "a2e2")).evidence
    assert (with_check.label, with_check.joint) == (Label.CHASE, True)


def test_a_joint_chase_of_a_chariot_draws_with_one_pieces_chase_of_a_loose_piece():
    found = ruling("Ke0 Af2 Rg6 Ch9 ke9 rh5 nc7 ae8 af9 bg9", "g6h6 h5f5 h6g6 f5h5")
    assert (found.verdict, found.clause, found.certain) == (DRAW, "26.8.4", True)
