import pytest

from bot.rehearsal.demo.folder import InTheWayError, cleared


def run(folder, picture):
    with cleared(folder):
        (folder / "files").mkdir(exist_ok=True)
        for name in ("standings.csv", f"files/{picture}"):
            (folder / name).write_text(picture)


def test_a_run_replaces_the_last_and_leaves_other_files(tmp_path):
    run(tmp_path, "001-board.png")
    (tmp_path / "files" / "mine.png").write_text("mine")
    run(tmp_path, "001-pairings.png")
    assert {path.name for path in (tmp_path / "files").iterdir()} == {
        "mine.png",
        "001-pairings.png",
    }


def test_an_edited_file_is_no_longer_the_demos(tmp_path):
    run(tmp_path, "001-board.png")
    (tmp_path / "standings.csv").write_text("edited")
    with pytest.raises(InTheWayError):
        run(tmp_path, "002-board.png")
    assert (tmp_path / "standings.csv").read_text() == "edited"
    assert (tmp_path / "files" / "001-board.png").exists()


def test_a_real_events_files_are_not_overwritten(caipan, tmp_path):
    (tmp_path / "event.trf").write_text("012 Ours")
    refused = caipan("demo", "--out", ".")
    assert refused.returncode == 1
    assert "event.trf" in refused.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["012 Ours"]


def test_an_unknown_preset_is_a_wrong_call(caipan, tmp_path):
    refused = caipan("demo", "--preset", "blitz")
    assert refused.returncode == 2
    assert "piaoyi" in refused.stderr
    assert not any(tmp_path.iterdir())
