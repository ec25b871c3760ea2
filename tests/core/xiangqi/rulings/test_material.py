import pytest

from core.xiangqi.rulings.material import NOTHING, WORTH


def trade(won, lost):
    balance = NOTHING
    for piece in won:
        balance = balance.plus(WORTH[piece])
    for piece in lost:
        balance = balance.minus(WORTH[piece])
    return balance


@pytest.mark.parametrize(
    ("won", "lost"), [("P", ""), ("R", "C"), ("N", "AB"), ("ABB", "N"), ("R", "P"), ("NP", "C")]
)
def test_gains(won, lost):
    assert trade(won, lost).is_gain()
    assert not trade(lost, won).is_no_loss()


def test_only_three_guards_for_a_horse_or_cannon_is_arguable():
    assert trade("ABB", "N").is_arguable()
    assert trade("NABB", "R").is_arguable()
    assert not any(trade(*each).is_arguable() for each in [("N", "AB"), ("A", ""), ("R", "C")])


@pytest.mark.parametrize(
    ("one", "other"), [("R", "NC"), ("N", "C"), ("A", "B"), ("N", "P"), ("NC", "P"), ("A", "PPP")]
)
def test_trades_that_gain_nothing_either_way(one, other):
    assert not trade(one, other).is_gain()
    assert not trade(other, one).is_gain()
