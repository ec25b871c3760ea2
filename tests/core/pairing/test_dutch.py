import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import gacrux
import pytest

from core.exchange.trf_writer import write_trf
from core.pairing import DeadEndError, Engine, EngineError, PairingOptions, Relaxation, pair_round
from testkit.events import entrants, history, kept_apart, table_of, with_player

FIDE = PairingOptions(engine=Engine.FIDE)


@pytest.mark.parametrize("seed", range(2))
def test_gacrux_accepts_every_round_as_its_own(seed, tmp_path):
    """The events have forfeits, absences, late entries and 2/1/0 scoring."""
    table = history(15, 4, seed, options=FIDE, planned_rounds=7, win_points=2)
    source = tmp_path / "event.trf"
    source.write_text(
        write_trf(replace(table, players=tuple(replace(p, available=True) for p in table.players)))
    )
    script = Path(gacrux.__path__[0], "pairingchecker.py")
    done = subprocess.run(
        [sys.executable, script, "-i", source, "-c", "-a", "-p", "-m", "dutch"], capture_output=True
    )
    rounds = json.loads(done.stdout)["pairingResult"]["roundpairing"]
    assert [each["check"] for each in rounds] == [True] * 4


def test_forbidden_pairs_and_absences_are_honoured():
    assert pair_round(entrants(7), FIDE).pairs == ((1, 4), (5, 2), (3, 6))
    table = with_player(entrants(7, forbidden=kept_apart([1, 4], [2, 99])), 7, available=False)
    assert pair_round(table, FIDE).pairs == ((1, 5), (4, 2), (3, 6))


def test_start_numbers_may_have_gaps():
    table = with_player(entrants(4), 4, start=9)
    assert pair_round(table, FIDE).pairs == ((1, 3), (9, 2))


def test_a_bye_that_scored_a_draw_is_still_a_bye():
    assert pair_round(table_of("2r= U", "1b= 3r1", "U 2b0"), FIDE) == pair_round(
        table_of("2r= u", "1b= 3r1", "u 2b0"), FIDE
    )


def test_another_engines_pairs_are_never_passed_off_as_dutch():
    table = table_of("3r1 4r1", "4r1 3r1", "1b0 2b0", "2b0 1b0")
    with pytest.raises(DeadEndError) as caught:
        pair_round(table, FIDE)
    assert caught.value.relaxation is Relaxation.NOT_DUTCH
    assert pair_round(table, replace(FIDE, allow=Relaxation.NOT_DUTCH)) == pair_round(table)


def test_a_relaxation_is_not_used_where_the_dutch_system_pairs():
    table = table_of("2r+", "1b-", "4r+", "3b-")
    table = replace(table, forbidden=kept_apart([1, 3], [1, 4], [2, 3], [2, 4]))
    pairing = pair_round(table, replace(FIDE, allow=Relaxation.REMATCH))
    assert sorted(map(sorted, pairing.pairs)) == [[1, 2], [3, 4]]


@pytest.mark.parametrize(
    "script",
    ["raise OSError('broken')", """print('{"status": {"code": 510, "error": ["broken"]}}')"""],
)
def test_a_failure_of_gacrux_is_an_error(script, tmp_path, monkeypatch):
    (tmp_path / "pairingchecker.py").write_text(script)
    monkeypatch.setattr(gacrux, "__path__", [str(tmp_path)])
    with pytest.raises(EngineError, match="broken"):
        pair_round(entrants(4), FIDE)
