import io
import sys

import pytest
import typer

from bot.cli.rehearse import rehearse
from bot.rehearsal import Stage
from tests.bot.rehearsal.toy import Toy


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr("bot.rehearsal.Stage", lambda folder: Stage(folder, Toy))

    def run(script, *, keyboard=False):
        stdin = io.TextIOWrapper(io.BytesIO(script.encode()), encoding="utf-8")
        stdin.isatty = lambda: keyboard
        monkeypatch.setattr(sys, "stdin", stdin)
        with pytest.raises(typer.Exit) as ended:
            rehearse(out=tmp_path / "out")
        return ended.value.exit_code, *capsys.readouterr()

    return run


def test_a_piped_script_prints_the_clock_and_the_replies(run, tmp_path):
    code, out, _ = run("\ufeffalice：hello\x1b[2J\r\nexpect hello\r\n")
    assert code == 0
    assert "2026-01-01 12:00 UTC" in out
    assert "caipan in #tournament\n  hello" in out
    assert "\x1b" not in out
    assert (tmp_path / "out" / "transcript.html").exists()


def test_an_error_in_the_bot_stops_a_script_and_keeps_the_transcript(run, tmp_path):
    code, out, err = run("alice: crash\nalice: later")
    assert code == 1
    assert "Line 1: The bot failed: ZeroDivisionError" in err
    assert "later" not in out
    assert "crash" in (tmp_path / "out" / "transcript.html").read_text("utf-8")


def test_at_the_keyboard_a_bad_line_is_not_the_end(run):
    code, out, err = run("dance\nalice: press Go\nalice: later\nquit\n", keyboard=True)
    assert code == 0
    assert "Line 1:" in err
    assert "Line 2:" in err
    assert "  later" in out


@pytest.mark.parametrize(
    ("script", "cause"), [(b"alice: hi\ndance", "Line 2:"), ("张三: 报名".encode("gbk"), "UTF-8")]
)
def test_an_unreadable_script_is_refused_before_any_step(caipan, tmp_path, script, cause):
    (tmp_path / "cup.txt").write_bytes(script)
    done = caipan("rehearse", "cup.txt")
    assert (done.returncode, done.stdout) == (1, "")
    assert cause in done.stderr
