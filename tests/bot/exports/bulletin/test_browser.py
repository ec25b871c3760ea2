"""The bulletin in a real Chromium."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from bot.text.i18n import Language, speaking
from bot.text.moves import spoken_move
from bot.text.positions import describe_position
from tests.bot.exports.bulletin.event import GAMES, MARKUP, page


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser, tmp_path):
    """Opens the bulletin on a phone. Any error or outside request fails the test."""
    troubles = []

    def open_page(fragment="", **options):
        path = tmp_path / "bulletin.html"
        path.write_text(page(), "utf-8")
        tab = browser.new_page(viewport={"width": 360, "height": 740}, **options)
        tab.on("pageerror", lambda error: troubles.append(error))
        tab.on("console", lambda message: troubles.append(message.text))
        tab.on("request", lambda sent: sent.url.startswith("http") and troubles.append(sent.url))
        tab.goto(path.as_uri() + fragment)
        return tab

    yield open_page
    for context in browser.contexts:
        context.close()
    assert troubles == []


@pytest.mark.parametrize("language", [Language.ENGLISH, Language.SIMPLIFIED])
@pytest.mark.parametrize(("round", "red"), GAMES)
def test_the_keyboard_steps_through_a_game_in_the_bots_own_words(visit, language, round, red):
    record = GAMES[round, red]
    with speaking(language):
        tab = visit(f"#g{round}-{red}")
        for ply, move in enumerate(record.moves):
            tab.keyboard.press("ArrowRight")
            said = tab.get_by_role("status").text_content()
            assert said.replace(" ", "").endswith(
                spoken_move(record.board(ply), move).replace(" ", "")
            )
            position = describe_position(record.board(ply + 1))[1:]
            assert tab.locator(".position p").all_text_contents() == position


def test_a_cell_of_the_cross_table_leads_to_its_game(visit):
    tab = visit()
    tab.get_by_role("link", name="0 Black v 1").click()
    expect(tab.locator(".board span")).to_have_count(32)
    tab.get_by_role("button", name="To end").click()
    expect(tab.get_by_role("status")).to_contain_text("3. Red horse from h0 to g2.")
    tab.get_by_role("button", name="C8=5").click()
    expect(tab.get_by_role("status")).to_have_text("1. Black cannon from h7 to e7.")
    assert tab.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_game_opened_by_keyboard_keeps_the_focus(visit):
    tab = visit()
    tab.get_by_role("heading", name="Round 1").click()
    tab.keyboard.press("Tab")
    tab.keyboard.press("Enter")
    expect(tab.get_by_role("status")).to_have_text("Starting position")
    tab.keyboard.press("ArrowRight")
    expect(tab.get_by_role("status")).to_have_text("1. Red cannon from h2 to e2.")


def test_the_board_turns_round(visit):
    tab = visit("#g2-3")
    board, chariot = tab.locator(".board"), tab.locator(".board span").first

    def corner():
        outer, inner = board.bounding_box(), chariot.bounding_box()
        return inner["x"] - outer["x"] < 50, inner["y"] - outer["y"] < 50

    assert corner() == (True, False)
    tab.get_by_label("Black at the bottom").check()
    assert corner() == (False, True)


def test_without_scripts_the_tables_and_moves_are_still_there(visit):
    tab = visit(java_script_enabled=False)
    expect(tab.get_by_role("table", name="Standings").get_by_role("rowheader")).to_have_text(
        ["Ann Hà Nội", "王小明", MARKUP]
    )
    tab.get_by_role("heading", name="Round 1").click()
    tab.locator("#g1-1").click()
    expect(tab.get_by_text("1. C2=5 C8=5")).to_be_visible()
