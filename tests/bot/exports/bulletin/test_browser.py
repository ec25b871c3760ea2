"""The bulletin in a real Chromium."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from bot.exports.bulletin import bulletin_html
from bot.games import kit_for
from bot.text.i18n import Language, speaking
from bot.text.moves import spoken_move
from bot.text.positions import describe_position
from core.games import GameKind, Terms
from core.standings import standings
from testkit.events import history
from tests.bot.exports.bulletin.event import GAMES, MARKUP, TABLE, page

A4_WIDTH = 703  # CSS pixels, inside the margins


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

    def open_page(fragment="", html=None, **options):
        path = tmp_path / "bulletin.html"
        path.write_text(html or page(), "utf-8")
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


def test_a_name_leads_to_that_players_rounds_on_one_screen(visit):
    table = history(20, 9, 1, tidy=True)
    tab = visit(html=page(table, {}))
    tab.get_by_role("table", name="Standings").get_by_role(
        "link", name="Player 7", exact=True
    ).click()
    opponents = tab.locator(".player:visible tbody a")
    expect(opponents).to_have_text([f"Player {cell.opponent}" for cell in table.players[6].cells])
    for opponent in opponents.all():
        expect(opponent).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("start", ["", "#p1"])
@pytest.mark.parametrize("leave", ["back", "close"])
def test_leaving_a_game_returns_to_its_cell_every_time(visit, start, leave):
    tab = visit(start)
    cell = tab.locator(f'{start or ".cross"} a[href="#g1-1"]').first
    for _ in range(2):
        cell.click()
        expect(tab.locator(".board")).to_be_visible()
        assert tab.evaluate("location.hash") == "#g1-1"
        tab.go_back() if leave == "back" else tab.locator("#g1-1").click()
        expect(cell).to_be_focused()
        expect(cell).to_be_in_viewport()
        expect(tab.locator(".board")).to_be_hidden()
        assert tab.evaluate("location.hash") == start


def test_the_address_names_the_open_game_however_it_was_opened(visit):
    tab = visit("#g2-3")
    tab.get_by_role("heading", name="Round 1").click()
    tab.locator("#g1-1").click()
    expect(tab).to_have_url(re.compile("#g1-1$"))
    expect(tab.locator("[data-moves][open]")).to_have_count(1)
    tab.locator("#g1-1").click()
    expect(tab).to_have_url(re.compile("html$"))


@pytest.mark.parametrize("rounds", [9, 13, 25])
def test_print_cuts_no_table(visit, rounds):
    tab = visit(html=page(history(40, rounds, 1), {}))
    tab.set_viewport_size({"width": A4_WIDTH, "height": 1000})
    tab.emulate_media(media="print")
    edges = "cells => Math.max(...cells.map(cell => cell.getBoundingClientRect().right))"
    assert tab.locator("table:visible td").evaluate_all(edges) <= A4_WIDTH + 1


@pytest.mark.parametrize("scripts", [True, False])
def test_print_has_every_round_and_every_games_moves(visit, scripts):
    tab = visit("#g2-3", java_script_enabled=scripts)
    tab.emulate_media(media="print")
    printed = tab.locator("main").inner_text()
    assert "1. C2=5 C8=5" in printed and "1… K4+1" in printed and "To end" not in printed


@pytest.mark.parametrize(
    ("kind", "line", "said", "pieces", "position"),
    [
        (GameKind.CHESS, "e2e4 d7d5 e4d5", "2. exd5", 31, "pawn on a2, b2, c2, d2, f2, g2, h2, d5"),
        (GameKind.GOMOKU, "h8 a1 h9", "2. Black plays h9.", 3, "stones on h8, h9"),
    ],
)
def test_chess_and_gomoku_are_replayed(visit, kind, line, said, pieces, position):
    kit = kit_for(kind)
    games = {(1, 1): kit.opening(Terms()).then(line)}
    with speaking(Language.ENGLISH, kit.colours):
        html = bulletin_html(TABLE, standings(TABLE), {}, summary=[], other_games=(kit, games))
    tab = visit("#g1-1", html)
    tab.keyboard.press("End")
    expect(tab.get_by_role("status")).to_contain_text(said)
    expect(tab.locator(".board b")).to_have_count(pieces)
    expect(tab.locator(".position p").first).to_contain_text(position)
