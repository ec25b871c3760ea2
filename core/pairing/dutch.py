"""FIDE's Dutch system, exactly, through gacrux: the `fide` extra."""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import gacrux

from core.crosstable import Cell, Crosstable, Outcome
from core.exchange.trf_writer import write_trf
from core.pairing.options import Pairing


def pair_dutch(table: Crosstable) -> Pairing | None:
    """None where the Dutch system has no legal pairing."""
    round = table.rounds_paired + 1
    players = tuple(replace(p, cells=tuple(map(_as_a_draw, p.cells))) for p in table.players)
    planned = max(table.planned_rounds or round + 1, round)
    trf = write_trf(replace(table, players=players, planned_rounds=planned))
    absent = [str(player.start) for player in table.players if not player.available]
    # gacrux is a set of scripts that read their own command line.
    with TemporaryDirectory() as folder:
        source, answer = Path(folder, "event.trf"), Path(folder, "pairs.json")
        source.write_text(trf, "utf-8")
        script = Path(gacrux.__path__[0], "pairingchecker.py")
        arguments = [
            "-i",
            str(source),
            "-o",
            str(answer),
            "-b",
            "utf-8",
            "-p",
            "-m",
            "dutch",
            "-t",
            "w",
        ]
        arguments += ["-n", str(round), *(["-u", *absent] if absent else [])]
        subprocess.run([sys.executable, script, *arguments], capture_output=True, check=False)
        pairs = json.loads(answer.read_text("utf-8")).get("pairingResult", {}).get("pairs")
    if not pairs:
        return None
    bye = next((red for red, black in pairs if not black), None)
    return Pairing(tuple((red, black) for red, black in pairs if black), bye)


def _as_a_draw(cell: Cell) -> Cell:
    return replace(cell, outcome=Outcome.DRAW) if cell.outcome is Outcome.PENDING else cell
