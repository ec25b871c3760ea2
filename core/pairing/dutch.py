"""FIDE's Dutch system, exactly, through gacrux: the `fide` extra."""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import gacrux

from core.crosstable import Cell, Crosstable, Outcome
from core.exchange.trf_writer import write_trf
from core.pairing.options import EngineError, Pairing

_DUTCH = "-b utf-8 -p -m dutch -t w"
_NO_LEGAL_PAIRING = (2, 505)  # gacrux's status codes


def pair_dutch(table: Crosstable) -> Pairing | None:
    """None where the Dutch system has no legal pairing."""
    round = table.rounds_paired + 1
    # gacrux needs start numbers without gaps, and a result in every game.
    starts = [0, *(player.start for player in table.players)]
    numbers = {start: number for number, start in enumerate(starts)}
    players = tuple(
        replace(p, start=numbers[p.start], cells=tuple(_cell(each, numbers) for each in p.cells))
        for p in table.players
    )
    forbidden = frozenset(
        frozenset(map(numbers.__getitem__, pair))
        for pair in table.forbidden
        if pair <= numbers.keys()
    )
    planned = max(table.planned_rounds or round + 1, round)
    trf = write_trf(replace(table, players=players, planned_rounds=planned, forbidden=forbidden))
    absent = [str(player.start) for player in players if not player.available]
    answer = _ask_gacrux(trf, "-n", str(round), *(["-u", *absent] if absent else []))
    status = answer["status"]
    if status["code"] in _NO_LEGAL_PAIRING:
        return None
    if status["code"]:
        raise EngineError(f"{status['code']} {status['error']}")
    pairs = [(starts[red], starts[black]) for red, black in answer["pairingResult"]["pairs"]]
    seated = sorted(start for pair in pairs for start in pair if start)
    if seated != [player.start for player in table.players if player.available]:
        return None  # it pairs those it can
    bye = next((red for red, black in pairs if not black), None)
    return Pairing(tuple((red, black) for red, black in pairs if black), bye)


def _ask_gacrux(trf: str, *options: str) -> dict[str, Any]:
    """It is a set of scripts that read their own command line."""
    script = Path(gacrux.__path__[0], "pairingchecker.py")
    with TemporaryDirectory() as folder:
        source = Path(folder, "event.trf")
        source.write_text(trf, "utf-8")
        command: list[str | Path] = [
            sys.executable,
            script,
            "-i",
            source,
            *_DUTCH.split(),
            *options,
        ]
        done = subprocess.run(command, capture_output=True, check=False)
    try:
        return dict(json.loads(done.stdout))
    except ValueError:
        raise EngineError(done.stderr.decode(errors="replace")[-300:].strip()) from None


def _cell(cell: Cell, numbers: dict[int, int]) -> Cell:
    outcome = Outcome.DRAW if cell.outcome is Outcome.PENDING else cell.outcome
    return Cell(outcome, cell.opponent and numbers[cell.opponent], cell.side)
