from io import BytesIO

import pytest
from PIL import Image, ImageChops

from bot.pictures import MAX_ALT
from bot.pictures.tables import PAGE_ROWS, PairingRow, StandingRow, draw_pairings, draw_standings
from bot.text.i18n import Language, speaking


def opened(picture):
    return Image.open(BytesIO(picture.data)).convert("RGB")


def test_the_alt_text_leaves_the_pairings_to_the_message():
    rows = [PairingRow(1, "Ann", "1", "王明", "1", "1-0"), PairingRow(2, "Bảo", "0", "Di", "0", "")]
    picture = draw_pairings("Open", "Round 2", rows, bye="Eve", page=2, pages=3)
    assert picture.filename == "pairings-2.png"
    assert picture.alt == "A table: Open · Round 2 · Page 2 of 3."


def test_the_alt_text_has_only_the_standings_that_the_message_leaves_out():
    rows = [StandingRow(1, "Ann", "Hà Nội", "2½", ("4",)), StandingRow(2, "Di", "", "2", ("3",))]
    picture = draw_standings("Open", "Final", ["Buchholz"], rows, unsaid=rows[1:])
    assert picture.alt == "A table: Open · Final. Rank 2: Di, on 2."


def test_a_long_name_stays_in_its_column():
    def drawn(red, black):
        return opened(draw_pairings("Open", "", [PairingRow(1, red, "1", black, "1", "1-0")]))

    blank = drawn("", "")
    left, _, right, _ = ImageChops.difference(blank, drawn("W" * 99, "")).getbbox()
    assert 90 < left < right < 410
    left, _, right, _ = ImageChops.difference(blank, drawn("", "王" * 99)).getbbox()
    assert 660 < left < right < 975


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("tiebreaks", [0, 3, 9])
def test_a_full_page_of_long_names_fits_discord(language, tiebreaks):
    rows = [StandingRow(9999, "名" * 80, "区" * 40, "10½", ("100.25",) * tiebreaks)] * PAGE_ROWS
    with speaking(language):
        picture = draw_standings(
            "T" * 300, "S" * 300, ["Sonneborn-Berger"] * tiebreaks, rows, unsaid=rows
        )
    assert len(picture.alt) <= MAX_ALT
    assert opened(picture).height < 1.4 * opened(picture).width


def test_an_empty_table_is_its_banner():
    assert opened(draw_standings("Open", "", [], [])).size == opened(draw_pairings("", "", [])).size
