import json

import pytest

from core.exchange.trf_writer import write_trf
from tests.core.events import table_of


@pytest.fixture
def event(tmp_path):
    path = tmp_path / "event.trf"
    path.write_text(write_trf(table_of("3r1", "4b=", "1b0", "2r=", "U")))
    return path


def test_pair(caipan, event):
    assert json.loads(caipan("pair", event, "--json").stdout) == {
        "pairs": [[2, 1], [5, 4]],
        "bye": 3,
    }
    assert "Board 1: Player 2 (2) has Red against Player 1 (1)." in caipan("pair", event).stdout


def test_standings(caipan, event):
    done = caipan("standings", event, "--tiebreaks", "对手分,wins", "--json")
    assert json.loads(done.stdout)["players"][0] == {
        "start": 5,
        "rank": 1,
        "points": 1,
        "tiebreaks": {"buchholz": 0.5, "wins": 1},
    }


def test_a_dead_end_says_what_to_allow(caipan, event):
    event.write_text(write_trf(table_of("2r1", "1b0")))
    refused = caipan("pair", event)
    assert (refused.returncode, "--allow rematch" in refused.stderr) == (1, True)


def test_exit_codes(caipan, event):
    assert caipan("standings", "missing.trf").returncode == 1
    assert caipan("standings", event, "--tiebreaks", "luck").returncode == 2


@pytest.mark.parametrize("command", ["pair", "standings", "judge"])
def test_offline_commands_do_not_import_discord(caipan, event, command):
    imports = caipan(command, event, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "typer" in imports
    assert "discord" not in imports
