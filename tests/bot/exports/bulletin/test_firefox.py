"""The bulletin's navigation and printing in Firefox, where it is installed."""

import shutil
import subprocess
from base64 import b64decode

import pytest

from testkit.events import history
from tests.bot.exports.bulletin.event import page

PATH = shutil.which("firefox-esr") or shutil.which("firefox")
OFFLINE = {"network.dns.disabled": True, "network.proxy.type": 0}

driver = pytest.importorskip("marionette_driver", reason="the firefox extra is not installed")
pytestmark = pytest.mark.skipif(not PATH, reason="firefox is not on PATH")


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    folder = tmp_path_factory.mktemp("firefox")
    browser = driver.marionette.Marionette(
        bin=PATH, port=0, headless=True, prefs=OFFLINE, workspace=folder, gecko_log=folder / "log"
    )
    browser.start_session()
    yield browser
    browser.quit(clean=True, in_app=False)


def visit(firefox, tmp_path, html):
    (tmp_path / "bulletin.html").write_text(html, "utf-8")
    firefox.navigate((tmp_path / "bulletin.html").as_uri())


def until(firefox, condition):
    driver.Wait(firefox, timeout=20).until(
        lambda _: firefox.execute_script(f"return {condition}"), message=condition
    )


def test_a_player_leads_to_a_game_and_leaving_it_returns_to_the_link(firefox, tmp_path):
    visit(firefox, tmp_path, page())
    firefox.find_element("css selector", '.standings a[href="#p1"]').click()
    link = '#p1 a[href="#g1-1"]'
    for leave in ("history.back()", "document.getElementById('g1-1').click()"):
        firefox.find_element("css selector", link).click()
        until(firefox, "location.hash === '#g1-1'")
        until(firefox, "document.querySelectorAll('[open] .board span').length === 32")
        firefox.execute_script(leave)
        until(firefox, f"location.hash === '#p1' && document.activeElement.matches('{link}')")


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="pdftotext is not on PATH")
def test_print_has_the_last_column_and_the_first_round(firefox, tmp_path):
    table = history(20, 9, 1, tidy=True)
    visit(firefox, tmp_path, page(table, {}))
    a4 = {"page": {"width": 21, "height": 29.7}, "shrinkToFit": False}
    pdf = b64decode(firefox._send_message("WebDriver:Print", a4, key="value"))
    text = subprocess.run(["pdftotext", "-layout", "-", "-"], input=pdf, capture_output=True)
    printed = " ".join(text.stdout.decode().split())
    assert "Round 9 Points Rank" in printed
    assert "Player 1 " in printed.partition("Results and games")[2].partition("Round 2")[0]
