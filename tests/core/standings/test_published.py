"""Against published events, and against FIDE's own checker."""

import json
import subprocess
import sys
from pathlib import Path

import gacrux
import pytest

from core.crosstable import System
from core.exchange.trf_reader import read_trf
from core.exchange.trf_writer import write_trf
from core.standings import Unplayed, standings
from core.standings.teams import team_standings
from testkit.events import RESULTS, history

GACRUX = {
    "BH": "buchholz",
    "BH/C1": "buchholz-cut1",
    "BH/C2": "buchholz-cut2",
    "BH/M1": "median-buchholz",
    "BH/M2": "median-buchholz2",
    "SB": "sonneborn-berger",
    "PS": "progressive",
    "WIN": "wins",
    "BWG": "black-wins",
    "BPG": "black-games",
    "ARO": "average-opponent-rating",
}


def events(shared_data):
    found = sorted((shared_data / "events").glob("*.trf"))
    assert len(found) >= 9
    for path in found:
        yield path, json.loads(path.with_suffix(".expected.json").read_text("utf-8"))


def test_every_players_published_values(shared_data):
    for path, expected in events(shared_data):
        table, unplayed = read_trf(path.read_bytes()), Unplayed(expected["convention"])
        keys = sorted({key for each in expected["players"] for key in each["tiebreaks"]})
        ours = {each.start: each for each in standings(table, keys, unplayed)}
        for each in expected["players"]:
            own = ours[each["start"]]
            shown = {key: own.tiebreaks[key] for key in each["tiebreaks"]}
            assert own.points == each["points"], path.name
            assert shown == pytest.approx(each["tiebreaks"], abs=0.051), (path.name, each["start"])


def bye_records(teams):
    """TRF16 cannot hold a team's bye, so TRF26 records add them. FIDE scores one as a draw."""
    byes = {
        (int(round), kind): t["start"] for t in teams for round, kind in t.get("byes", {}).items()
    }
    paired = " ".join(f"{byes.get((round, 'PAB'), 0):03}" for round in range(1, 10))
    asked = [
        f"240 {kind[0]} {round:03} {team:4}"
        for (round, kind), team in byes.items()
        if kind != "PAB"
    ]
    return "\n".join(["", f"320  1.0  2.0 {paired}", *asked]).encode()


def test_every_teams_published_values(shared_data):
    checked = 0
    for path, expected in events(shared_data):
        teams = expected.get("teams", [])
        table = read_trf(path.read_bytes() + bye_records(teams) * bool(teams))
        keys = ("game-points", "buchholz", "buchholz-cut1")
        _, ranked = team_standings(table, keys, Unplayed(expected["convention"]))
        ours = {each.start: each for each in ranked}
        for each in teams:
            own, wanted = (
                ours[each["start"]],
                {"game-points": each["game_points"], **each["tiebreaks"]},
            )
            assert own.points == each["match_points"], (path.name, each["start"])
            assert {key: own.tiebreaks[key] for key in wanted} == wanted, (path.name, each["start"])
            checked += 1
    assert checked == 20


def by_gacrux(trf, folder, *options):
    source = folder / "event.trf"
    source.write_text(trf, "utf-8")
    script = Path(gacrux.__path__[0], "tiebreakchecker.py")
    command = [sys.executable, script, "-i", source, "-b", "utf-8", *options]
    answer = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    return {each["cid"]: each["tiebreakScore"] for each in answer["tiebreakResult"]["competitors"]}


@pytest.mark.parametrize(
    ("unplayed", "start"), [(Unplayed.FIDE_2024, "2025-01-01"), (Unplayed.FIDE_2026, "2026-06-01")]
)
@pytest.mark.parametrize("seed", range(9))
def test_gacrux_reads_our_trf_and_agrees(seed, unplayed, start, tmp_path):
    """gacrux picks the edition by the event's first day."""
    if swiss := seed % 3:
        table = history(15 + seed, 7, seed)
    else:
        results = RESULTS | {"+-": 12, "-+": 12, "--": 3}
        table = history(
            8 - seed % 2, 7, seed, tidy=True, results=results, system=System.ROUND_ROBIN
        )
    keys = {code: key for code, key in GACRUX.items() if swiss or "BH" not in code}
    trf = f"042 {start}\n{write_trf(table)}"
    theirs = by_gacrux(trf, tmp_path, "-s" if swiss else "-p", "-t", "PTS", *keys)
    for each in standings(table, list(keys.values()), unplayed):
        ours = [each.points, *each.tiebreaks.values()]
        assert ours == [float(value or 0) for value in theirs[each.start]]
