"""A small event with every kind of round in it."""

import re
from html import unescape

from bot.exports.bulletin import bulletin_html
from core.crosstable import Cell, Crosstable, Outcome, Player
from core.sides import BLACK, RED, Result
from core.standings import standings
from core.xiangqi.record import Record
from core.xiangqi.squares import from_iccs

MARKUP = '</script><img src=x onerror="alert(1)">{side}'
TABLE = Crosstable(
    "Spring <Open>",
    (
        Player(
            1,
            "Ann",
            (Cell(Outcome.WIN, 2, RED), Cell(Outcome.DRAW, 3, BLACK), Cell(Outcome.BYE)),
            region="Hà Nội",
        ),
        Player(
            2,
            MARKUP,
            (Cell(Outcome.LOSS, 1, BLACK), Cell(Outcome.ABSENT), Cell(Outcome.FORFEIT_LOSS, 3)),
        ),
        Player(
            3,
            "王小明",
            (Cell(Outcome.HALF_BYE), Cell(Outcome.DRAW, 1, RED), Cell(Outcome.FORFEIT_WIN, 2)),
        ),
    ),
)
GAMES = {
    (1, 1): Record(
        tuple(map(from_iccs, ["h2e2", "h7e7", "e2e6", "e7e3", "h0g2"])),
        red="a site's login",
        result=Result.DRAW,
    ),
    (2, 3): Record(tuple(map(from_iccs, ["d9d8", "a0d0"])), "3k5/9/9/9/9/9/9/9/9/R3K4 b - - 0 1"),
}


def text_of(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html[html.index("<main>") :])).split())


def page(table=TABLE, games=GAMES):
    return bulletin_html(table, standings(table), games, summary=["Three rounds.", MARKUP])
