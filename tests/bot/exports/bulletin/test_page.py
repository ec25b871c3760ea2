import re
from dataclasses import replace

from bot.exports.bulletin import games_pgn
from bot.text.i18n import Language, speaking
from core.crosstable import Cell, Crosstable, Outcome, Player
from core.sides import BLACK, RED, Result
from core.xiangqi.records import read_games
from testkit.events import table_of
from tests.bot.exports.bulletin.event import GAMES, MARKUP, TABLE, page, text_of


def test_the_cross_table_tells_every_kind_of_round():
    text = text_of(page())
    assert "1 Ann 1 Red v 2 ½ Black v 3 1 had a bye 2½ 1" in text
    assert f"2 {MARKUP} 0 Black v 1 0 not paired 0 forfeit v 3 0 3" in text
    assert "3 王小明 ½ had a bye ½ Red v 1 1 forfeit v 2 2 2" in text


def test_rounds_give_results_byes_and_moves_as_text():
    text = text_of(page())
    assert f"Ann 1–0 {MARKUP} 1. C2=5 C8=5 2. C5+4 C5+4 3. H2+3 Bye: 王小明" in text
    assert "王小明 ½–½ Ann Black to move. Red's pieces: general on e0; chariot on a0." in text
    assert "1… K4+1 2. R9=6" in text
    assert f"{MARKUP} 0–1 by forfeit 王小明 Bye: Ann" in text


def test_scores_follow_the_events_points():
    assert f"Ann 2–0 {MARKUP}" in text_of(page(replace(TABLE, win_points=2)))


def test_an_open_game_has_no_score():
    ann = Player(1, "Ann", (Cell(Outcome.PENDING, 2, BLACK),))
    bob = Player(2, "Bob", (Cell(Outcome.PENDING, 1, RED),))
    assert "Bob no result yet Ann" in text_of(page(Crosstable("Open", (ann, bob)), {}))


def test_an_event_without_players_still_has_a_page():
    assert "<h1>Open</h1>" in page(Crosstable("Open", ()), {})


def test_the_page_stands_alone_and_names_stay_text():
    html = page()
    assert "<img" not in html
    assert "<Open>" not in html
    assert not re.search(r"url\((?!data:)|https?:", html)
    assert set(re.findall('href="#(.*?)"', html)) <= set(re.findall(' id="(.*?)"', html))


def test_the_page_speaks_the_events_language():
    with speaking(Language.TRADITIONAL):
        html = page()
    assert '<html lang="zh-Hant">' in html
    assert "1. 炮二平五 炮８平５" in html


def test_the_pgn_reads_back_with_the_events_names_and_results():
    for language in Language:
        with speaking(language):
            pgn = games_pgn(TABLE, GAMES)
        first, second = read_games(pgn)
        assert (first.red, first.result, first.title) == ("Ann", Result.RED_WINS, TABLE.name)
        assert (second.red, second.black, second.result) == ("王小明", "Ann", Result.DRAW)
        assert [first.moves, second.moves] == [game.moves for game in GAMES.values()]
        assert re.findall(r'\[Round "(\d)"\]', pgn) == ["1", "2"]


def test_the_value_that_decided_a_place_is_marked():
    html = page(table_of("2r1 3b0", "1b0 4r0", "4r1 1r1", "3b0 2b1"), {})
    assert re.findall("<mark[^>]*>(.*?)</mark>", html) == ["1"]  # 4 has a win with Black, 1 none
