import pytest

from core.games import Basis, Effect, Finding
from core.sides import BLACK, RED, Result
from core.xiangqi.findings import assess, finding_of
from core.xiangqi.rulings import Rules
from tests.core.xiangqi.rulings.positions import CHASE, cycle


def followed_up(must_vary):
    order = Finding(Effect.ORDERS_VARIATION, 12, must_vary=must_vary)
    found = assess(cycle(*CHASE, times=4), Rules.CXA_2011, 50, BLACK, order)
    return finding_of(found, 16, order, claims_limit=False)


def test_a_side_that_was_ordered_to_vary_and_did_not_loses():
    assert followed_up((RED,)) == Finding(
        Effect.ENDS_GAME, 16, Result.BLACK_WINS, order=12, basis=Basis.DID_NOT_VARY
    )


@pytest.mark.parametrize("must_vary", [(BLACK,), (RED, BLACK)])
def test_nobody_loses_by_an_order_that_they_were_not_given(must_vary):
    assert followed_up(must_vary) == Finding(
        Effect.ORDERS_VARIATION, 16, must_vary=(RED,), contestable=True
    )
