import pytest

from core.xiangqi.records import read_games


@pytest.mark.parametrize(
    ("format", "moves"),
    [
        ("chinese", "1. 炮二平五 马８进７"),
        ("wxf", "1. C2=5 H8+7"),
        ("iccs", "1. H2-E2 H9-G7"),
        ("dhtmlxq", "[DhtmlXQ_movelist]77477062["),
    ],
)
def test_converts_every_game_that_can_be_read(caipan, format, moves):
    games = "1. h2e2 h9g7 *\n1. h2h8 *\n1. c3c4 *"
    done = caipan("convert", "-", "--to", format, stdin=games)
    assert moves in done.stdout
    assert [len(game.moves) for game in read_games(done.stdout)] == [2, 1]
    assert (done.returncode, "game 2" in done.stderr) == (1, True)
