from random import Random

import pytest

from bot.rehearsal.demo.engine import lead
from bot.rehearsal.demo.games import (
    iron_pawn_breach,
    move_list,
    perpetual_check,
    play_game,
    with_a_slip,
)
from core.sides import RED, Result
from core.xiangqi.judging import Ending, judge
from core.xiangqi.records import Format, RecordError, read_game


def test_games_are_legal_and_end_as_their_results_say():
    records = [play_game(Random(seed), (2000, 1800)) for seed in range(30)]
    assert {record.result for record in records} == set(Result)
    for record in records:
        for notation in (Format.CHINESE, Format.WXF, Format.ICCS):
            assert read_game(move_list(record, notation)).moves == record.moves
        if by_board := judge(record).result:
            assert by_board is record.result
        elif winner := record.result.winner:
            assert lead(record.board()) * (1 if winner is RED else -1) > 80


def test_a_seed_gives_the_same_game():
    assert play_game(Random(1), (None, None)) == play_game(Random(1), (None, None))


@pytest.mark.parametrize("seed", range(3))
def test_the_staged_games_are_ruled_as_intended(seed):
    assert judge(perpetual_check(Random(seed), RED)).repetition.verdict == "red-must-change"
    assert judge(iron_pawn_breach(Random(seed)), iron_pawns=True).ending is Ending.IRON_PAWN_MOVED
    paste, slip = with_a_slip(play_game(Random(seed), (None, None)))
    with pytest.raises(RecordError) as refusal:
        read_game(paste)
    assert refusal.value.text == slip
