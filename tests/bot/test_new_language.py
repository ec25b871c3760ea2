"""A made-up language is added to a copy of `assets/`, and the unchanged code speaks it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

RECORD = r"""
tag = "xx"
name = "Tiếng Thử"
discord = ["vi"]
plural_forms = "nplurals=3; plural=(n == 1 ? 0 : n == 2 ? 1 : 2);"
comma = " · "

[xiangqi]
notation = "vietnamese"

[times]
rewrites = [['thứ hai', 'monday']]
clock_rewrites = [[' ?giờ', 'h']]
days_ahead = {1 = ["ngày mai"]}
parts_of_day = {night = ["tối"]}
units = {minute = ["phút"]}
zones = {"Asia/Ho_Chi_Minh" = ["hà nội"]}
"""
CATALOGUE = """
msgctxt "command"
msgid "settings"
msgstr "cài đặt | đổi"

msgctxt "option"
msgid "text"
msgstr "đọc chữ"

msgctxt "choice"
msgid "yes"
msgstr "có chứ"

msgid "yes"
msgstr "vâng"

msgid "{n} day"
msgid_plural "{n} days"
msgstr[0] "một ngày"
msgstr[1] "đôi ngày"
msgstr[2] "{n} ngày"
"""
SCRIPT = """
An: đổix
expect I did not understand
An: CÀI ĐẶT Đọc chữ: có chứ
expect text only vâng
An: settings language: "tiếng thử"
expect language xx
"""
PROBE = """
from datetime import UTC, datetime, timedelta
from bot.commands.times import read_duration, read_time, read_zone
from bot.text.durations import duration_text
from bot.text.i18n import listed, ngettext, speaking
from bot.text.locales import discord_language
from bot.text.moves import move_text, spoken_move
from core.xiangqi.board import Board
from core.xiangqi.squares import from_iccs

now, zone = datetime(2027, 1, 2, tzinfo=UTC), read_zone("Hà Nội")
with speaking(discord_language("vi")):
    print(listed(duration_text(timedelta(days)) for days in (4, 5)))
    print(listed(ngettext("{n} day", "{n} days", n) for n in (1, 2)))
    print(move_text(Board(), from_iccs("h2e2")), spoken_move(Board(), from_iccs("h2e2")))
for text in ("8 giờ tối ngày mai", "Thứ hai 20 giờ 30"):
    print(read_time(text, now, zone))
print(read_duration("15 phút"))
"""


@pytest.fixture
def run(tmp_path):
    # The made-up language borrows Vietnamese words, which must owe nothing to the real folder.
    shutil.copytree(ROOT / "assets", tmp_path / "assets", ignore=shutil.ignore_patterns("vi"))
    folder = tmp_path / "assets" / "locales" / "xx"
    folder.mkdir()
    (folder / "locale.toml").write_text(RECORD, "utf-8")
    (folder / "all.po").write_text(CATALOGUE, "utf-8")

    def python(code, *arguments):
        path = os.pathsep.join(map(str, (tmp_path, ROOT)))
        done = subprocess.run(
            [sys.executable, "-c", code, *arguments],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": path, "PYTHONUTF8": "1"},
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return python


def test_its_commands_flags_and_choices_are_understood_and_answered_in_it(run, tmp_path):
    (tmp_path / "script.txt").write_text(SCRIPT, "utf-8")
    run("from bot.cli import main; main()", "rehearse", "script.txt")


def test_it_has_its_own_plurals_lists_notation_and_times_and_falls_back_to_english(run):
    assert run(PROBE).splitlines() == [
        "4 ngày · 5 ngày",
        "một ngày · đôi ngày",
        "P2-5 Red cannon from h2 to e2.",
        "2027-01-03 13:00:00+00:00",
        "2027-01-04 13:30:00+00:00",
        "0:15:00",
    ]
