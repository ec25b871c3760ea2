import json

import pytest

from core.crosstable import System
from core.exchange.trf_writer import write_trf
from testkit.events import table_of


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


@pytest.mark.parametrize(
    ("table", "why"),
    [
        (table_of("3r1", "4b=", "1b0", "2r=", planned_rounds=1), "The last round has been paired."),
        (table_of("2r1", "1b0", system=System.ROUND_ROBIN), "The last round has been paired."),
        (table_of(""), "Fewer than two players"),
    ],
)
def test_there_is_no_round_to_pair(caipan, event, table, why):
    event.write_text(write_trf(table))
    refused = caipan("pair", event, "--json")
    assert (refused.returncode, refused.stdout, why in refused.stderr) == (1, "", True)


@pytest.mark.parametrize("command", ["pair", "standings"])
def test_an_open_game_is_pointed_out(caipan, event, command):
    event.write_text(
        write_trf(table_of("3r1", "4b1", "1b0", "2r0"))
        .replace(" w 1", " w *")
        .replace("1 b 0", "1 b *")
    )
    done = caipan(command, event, "--json")
    assert (done.returncode, "no result yet" in done.stderr) == (0, True)
