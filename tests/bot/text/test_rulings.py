import pytest

from bot.text import evidence, rulings
from bot.text.i18n import Language, speaking
from bot.text.rulings import explain_claim, explain_judgement, explain_order
from core.sides import BLACK, RED
from core.xiangqi.judging import Ending, judge
from core.xiangqi.record import Record
from core.xiangqi.rulings import Rules, Uncertainty, after_order, assess_claim
from core.xiangqi.rulings.ruling import LabelReason, Occasion, Principle
from tests.core.xiangqi.rulings.positions import (
    CHASE,
    CHECKS,
    SHUFFLE,
    colours_swapped,
    continued,
    cycle,
    game,
)


def explained(record, rules=Rules.CXA_2011):
    return explain_judgement(record, judge(record, rules))


def test_a_ruling_gives_each_move_its_proof_and_then_the_clause():
    lines = explained(cycle(*CHASE))
    assert lines[1] == "Under the Chinese rules of 2011, Red must vary."
    assert lines[3] == (
        "Move 5, Red, R9=8 (a4 to b4): chase. Attacker: the chariot on b4. Target: the cannon on "
        "b7. The target is unprotected. See article 24.3. "
        "If Red moved again: R8+3 (b4 to b7)."
    )
    assert lines[4] == "Move 5, Black, C2=1 (b7 to a7): idle."
    assert lines[7].endswith("See article 25.3.")
    assert lines[8:] == ["Red must vary within 2 moves, or lose."]


def test_moves_are_numbered_by_round_when_black_starts():
    lines = explained(colours_swapped(cycle(*CHASE)))
    assert [line[:11] for line in lines[3:6]] == ["Move 5, Bla", "Move 6, Red", "Move 6, Bla"]


@pytest.mark.parametrize(
    ("language", "line"),
    [
        (Language.SIMPLIFIED, "第5回合，红方车九平八：捉。攻击子：八路车。目标：2路炮。"),
        (Language.TRADITIONAL, "第5回合，紅方車九平八：捉。攻擊子：八路車。目標：2路炮。"),
    ],
)
def test_chinese_names_pieces_by_their_files(language, line):
    with speaking(language):
        assert explained(cycle(*CHASE))[3].startswith(line)


def test_each_side_is_summed_up_in_a_referees_words():
    with speaking(Language.SIMPLIFIED):
        lines = explained(cycle(*CHASE))
    assert lines[7].startswith("红方长捉，黑方两闲。")
    assert lines[8] == "红方须在2着之内变着，不变作负。"


def test_an_uncertain_ruling_says_why_and_threatens_no_loss():
    lines = explained(cycle("Kd0 kf9 Ci1 Nh3 rh5", "h3f4 h5i5 f4h3 i5h5"))
    assert lines[1].endswith("This is analysis, not a decision.")
    assert lines[-1].endswith("so a referee must decide.")
    assert "lose" not in " ".join(lines)


def test_perpetual_check_loses_at_once_except_under_the_wxf():
    assert "Red loses by perpetual check" in explained(cycle(*CHECKS))[1]
    assert explained(cycle(*CHECKS), Rules.WXF)[-1] == "Red must vary within 2 moves, or lose."


def test_how_a_game_stands():
    assert explained(Record()) == ["The board does not decide this game, and no ruling is due."]
    mate = game("Kd0 Ra8 Rb1 kf9", "b1b9")
    assert explained(mate) == ["The game ends in checkmate. Red wins the game."]


def test_claims():
    def claimed(record, claimant, limit):
        return explain_claim(record, assess_claim(record, Rules.CXA_2011, claimant, limit))

    assert claimed(cycle(*CHASE, times=2), BLACK, 50)[1:] == [
        "If the repetition goes on, a ruling is due after 4 more moves.",
        "The 50-round move limit needs 92 more moves without a capture.",
    ]
    assert claimed(cycle(*CHASE, times=2), BLACK, 4) == [
        "The limit of 4 rounds without a capture has been reached. The game is drawn."
    ]
    capped = continued(cycle(*CHECKS, times=6), "a8b8 i0h0")
    assert claimed(capped, RED, 13)[-1].endswith("so 2 are left out.")


@pytest.mark.parametrize(
    ("position", "moves", "line"),
    [
        (CHASE, "a4b4", "Red must vary within 1 move, or lose."),
        (CHASE, "a4b4 b7c7", "Black left the cycle in time, so the game goes on."),
        (CHASE, "a4b4 b7a7 b4a4", "Red was ordered to vary and did not. Black wins the game."),
        (SHUFFLE, SHUFFLE[1], "Neither side varied. The game is drawn."),
    ],
)
def test_orders(position, moves, line):
    record = continued(cycle(*position), moves)
    assert explain_order(record, after_order(record, Rules.CXA_2011, 12))[0] == line


def test_everything_that_the_core_can_say_has_a_sentence():
    assert {*rulings._DOUBTS, *rulings._FINDINGS} == {*Uncertainty, *Principle}
    assert {*rulings._ENDINGS, *rulings._OCCASIONS} == {*Ending, *Occasion}
    assert {*evidence._GROUNDS} == {*LabelReason}
