from dataclasses import replace

import pytest

from core.sides import Result
from core.xiangqi.judging import Ending, judge
from core.xiangqi.record import Record
from core.xiangqi.squares import from_iccs
from tests.core.xiangqi.rulings.positions import CHECKS, continued, cycle, game


@pytest.mark.parametrize(
    ("pieces", "moves", "result", "ending"),
    [
        ("Kd0 Ra8 Rb1 kf9", "b1b9", Result.RED_WINS, Ending.CHECKMATE),
        ("Ke0 Ra1 kd9", "a1a8", Result.RED_WINS, Ending.STALEMATE),
        ("Kd0 Ae1 kf9 nd2", "e1d2", Result.DRAW, Ending.DEAD_POSITION),
        ("Kd0 Pa3 kf9", "d0d1", None, None),
        ("Kd0 kf9 ri1", "d0d1", Result.BLACK_WINS, Ending.GENERAL_LEFT_ATTACKED),
        ("Ke0 Pa3 kf9", "e0f0", Result.BLACK_WINS, Ending.GENERAL_LEFT_ATTACKED),
        ("Kd0 kf9 ri1", "d0d1 i1d1", Result.BLACK_WINS, Ending.GENERAL_TAKEN),
    ],
)
def test_endings(pieces, moves, result, ending):
    record = replace(game(pieces, ""), moves=tuple(map(from_iccs, moves.split())))
    judgement = judge(record)
    assert (judgement.result, judgement.ending) == (result, ending)
    assert judgement.final_fen == record.board().fen()


def test_a_repetition_decides_nothing_without_a_claim():
    judgement = judge(cycle(*CHECKS))
    assert (judgement.result, judgement.repetition.perpetual_check) == (None, True)
    assert judge(continued(cycle(*CHECKS), "a8b8")).repetition is None


@pytest.mark.parametrize(
    ("moves", "result", "ending"),
    [
        ("", None, None),
        ("i3i4 i6i5 h2e2 h7e7", None, None),
        ("i3i4 i6i5 i4i5 i9i5", Result.BLACK_WINS, Ending.IRON_PAWN_MOVED),
        ("i3i4 i6i5 h2e2 i5i4", Result.RED_WINS, Ending.IRON_PAWN_MOVED),
        ("i3i4 i6i5 h2i2 h7e7 i2i5", Result.BLACK_WINS, Ending.IRON_PAWN_TAKEN),
    ],
)
def test_iron_pawns(moves, result, ending):
    record = continued(Record(), moves)
    judgement = judge(record, iron_pawns=True)
    assert (judgement.result, judgement.ending) == (result, ending)
    assert not judgement.iron_pawns_skipped
    assert judge(record).result is None


def test_a_game_that_opens_without_the_iron_pawns_is_flagged_and_not_lost():
    judgement = judge(continued(Record(), "h2e2 i6i5 i3i4 i5i4"), iron_pawns=True)
    assert (judgement.result, judgement.iron_pawns_skipped) == (None, True)
