"""The rule book's scoring (13.3) and its orders of tie-breaks (14)."""

from dataclasses import replace

import pytest

from core.crosstable import System
from core.exchange.trf_reader import read_trf
from core.exchange.trf_writer import write_trf
from core.pairing.history import candidates
from core.standings import TIEBREAKS, standings
from core.standings.orders import BOOK_ORDERS
from testkit.events import table_of

ROWS = ("2r= 3b=", "1b= 4r0", "4r1 1r=", "3b0 2b1")


@pytest.mark.parametrize(
    ("win", "second_draw", "points"),
    [(1, 0, [1, 0.5, 1.5, 1]), (3, 0, [2, 1, 4, 3]), (3, 2, [3, 2, 4, 3])],
)
def test_scales_rank_pair_and_survive_a_file(win, second_draw, points):
    table = table_of(*ROWS, win_points=win, second_draw_points=second_draw)
    assert [each.points for each in sorted(standings(table), key=lambda s: s.start)] == points
    paired_on = {each.start: each.score * table.scale.draw for each in candidates(table)}
    assert paired_on == dict(enumerate(points, 1))
    assert read_trf(write_trf(table).encode()).scale == table.scale


def test_two_game_matches_go_by_match_points_before_points():
    rows = (  # 1 wins two matches narrowly and draws one; 2 has more points, but lost to 1
        "2r1 3r1 4r= 2b= 3b= 4b=",
        "1b0 4r1 3r1 1r= 4b1 3b1",
        "4r= 1b0 2b0 4b= 1r= 2r0",
        "3b= 2b0 1b= 3r= 2r0 1r=",
    )
    table = replace(table_of(*rows), system=System.DOUBLE_ROUND_ROBIN)
    assert standings(table)[0].start == 2
    ranked = standings(table, BOOK_ORDERS["14.2"])
    assert [(s.start, s.tiebreaks["match-points"]) for s in ranked] == [
        (1, 5),
        (2, 4),
        (4, 2),
        (3, 1),
    ]


def test_every_order_names_known_keys():
    assert {key for order in BOOK_ORDERS.values() for key in order} <= TIEBREAKS.keys()
