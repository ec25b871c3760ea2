"""Rehearsal scripts that once went wrong, from ../shared/data/faults.

Each has to run to its end. A line `# Check: NAME ROUND is|not CODES` says which of TRF's result
codes that player may have for that round in the exported event.
"""

import re
from pathlib import Path

import pytest

from bot.chat.finish import exports
from bot.rehearsal import Stage
from bot.rehearsal.script import Performance, ScriptError, read_steps

FOLDERS = ("fairness",)
FAULTS = Path(__file__).parents[2] / "shared" / "data" / "faults"
SCRIPTS = [f"{f}/{path.name}" for f in FOLDERS for path in sorted((FAULTS / f).glob("*.txt"))]
CHECK = re.compile(r"# Check: (.+) (\d+) (is|not) (\S+)")


def result_code(trf, name, round):
    """By TRF's columns. A game that is still open has a space."""
    (row,) = (row for row in trf.splitlines() if row[:3] == "001" and row[14:47].strip() == name)
    cell = row[81 + 10 * round :][:8].ljust(8)
    assert cell.strip(), f"{name} has no round {round}"
    return cell[7]


@pytest.mark.parametrize("folder", FOLDERS)
def test_the_folder_has_scripts(shared_data, folder):
    assert any(script.startswith(f"{folder}/") for script in SCRIPTS)


@pytest.mark.parametrize("script", SCRIPTS)
async def test_a_script_comes_out_right(script, tmp_path):
    path = FAULTS / script
    lines = path.read_text(encoding="utf-8").splitlines()
    steps = list(read_steps(lines))
    assert [step for step in steps if isinstance(step, ScriptError)] == []
    async with Stage(tmp_path) as stage:
        performance = Performance(stage, path.parent)
        for step in steps:
            await performance.take(step)
        for check in (line.strip() for line in lines if line.startswith("# Check:")):
            name, round, verb, codes = CHECK.fullmatch(check).groups()
            (event,) = (each.state for each in stage.bot.store.events() if each.state.round)
            (trf,) = await exports(stage.bot.workers, event, ("trf",))
            code = result_code(trf.data.decode(), name, int(round))
            assert (code in codes) == (verb == "is"), f"{check}, but it is {code!r}"
