"""What holds for every format, so that a new one is tried as soon as it is named."""

import pytest

from bot.text.formats import FORMAT_WORDS
from core.crosstable import System
from core.exchange.trf_reader import read_trf
from core.exchange.trf_writer import write_trf
from core.tournament.formats import format_of, format_under
from core.tournament.regulations import Regulations
from core.tournament.state import Phase
from core.tournament.tables import crosstable
from tests.core.tournament.harness import DAY, Run

FIELDS = {"players": {"players": 7}, "teams": {"players": 10, "teams": 5, "boards": 2}}
CASES = [
    pytest.param(system, field, id=f"{system}-{name}")
    for system in System
    if system is not System.SCHEVENINGEN
    for name, field in FIELDS.items()
    if system is not System.MATCH
    and (name == "players" or format_under(Regulations(system=system)).allows_teams)
] + [
    pytest.param(System.MATCH, {"players": 2}, id="match"),
    pytest.param(System.SCHEVENINGEN, {"players": 6, "teams": 2, "boards": 3}, id="scheveningen"),
]


@pytest.mark.parametrize(("system", "field"), CASES)
def test_a_format_is_played_to_its_finish_and_exported(system, field):
    run = Run(system=system, rounds=3, **field)
    event, format = run.event, format_of(run.event)
    while format.has_next_round(event):
        round = event.round
        run.play_round()
        run.end_round()
        assert event.round == round + 1 or not format.has_next_round(event)
    run.play_round()
    run.wait(2 * DAY)
    assert (event.phase, event.regulations.system) == (Phase.FINISHED, system)
    assert read_trf(write_trf(crosstable(event)).encode()).rounds_paired == event.round


def test_every_format_has_words():
    assert set(FORMAT_WORDS) == set(System)
