"""Each kind of command, in chat and offline, in round 9 of a small and a large event."""

import asyncio
import os
import random
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.staging import started_event
from bot.rehearsal import Stage
from core.journal import Account, Actor, Words
from core.tournament.requests.rulings import SetResult
from core.tournament.terms import Score

SIZES = (22, 1_000)
RECORD = "1. 炮二平五 马8进7 2. 马二进三 车9平8 3. 车一平二 马2进3"
# RED and BLACK are board 1's players. Each step leaves the next one something to do.
CHAT = [
    *(("RED", text) for text in ("help", "me", "rules", "pairings", "schedule", "players")),
    *(("RED", text) for text in ("standings", "why", "settings zone: UTC", "puzzle 15 15")),
    *(("RED", text) for text in (f"judge {RECORD}", "board 3", "time now")),
    ("BLACK", "accept"),
    ("RED", "here"),
    ("BLACK", "here"),
    ("RED", "dropped"),
    ("RED", "waive"),
    ("RED", f"report win {RECORD}"),
    ("BLACK", "decline"),
    *(("referee", text) for text in ("ref queue", "ref log", "ref result 1 1-0 seen")),
    ("BLACK", "appeal it was drawn"),
    *(("organiser", text) for text in ("event status", "event pause", "event resume")),
    *(("organiser", text) for text in ("event add Latecomer", "event export")),
]


async def main() -> None:
    timings: dict[str, list[float]] = {}
    for size in SIZES:
        async with started_event(size) as stage:
            for name, seconds in (await _measure(stage)).items():
                timings.setdefault(name, []).append(seconds)
    print(f"{'ms with so many players':32}", *(f"{size:>8}" for size in SIZES))
    for name, row in sorted(timings.items(), key=lambda each: -each[1][-1]):
        print(f"{name:32}", *(f"{1_000 * seconds:8.0f}" for seconds in row))
    print(f"load average {os.getloadavg()[0]:.1f}")


async def _measure(stage: Stage) -> dict[str, float]:
    """A chat command is timed until everything that it causes has been sent."""
    (journal,) = stage.bot.store.events()
    event, rng = journal.state, random.Random(0)
    referee = Actor(Account(stage.account("referee")), referee=True)

    async def finish_round() -> None:
        for number in list(event.open_games):
            score = rng.choice([Score.RED_WINS, Score.DRAW, Score.BLACK_WINS])
            await stage.bot.ledger.submit(journal, SetResult(number, score, Words("seen")), referee)

    while event.round < event.regulations.rounds:
        await stage.run(finish_round())
        await stage.wait(event.schedule[event.round])
    game = event.round_games(event.round)[0]
    red, black = (
        event.entrants[e].profile.name for e in (game.line.fact.red, game.line.fact.black)
    )
    timings = {}
    for who, text in CHAT:
        began = time.perf_counter()
        replies = await stage.type({"RED": red, "BLACK": black}.get(who, who), text)
        words = text.split()
        timings[" ".join(words[: 2 if words[0] in ("ref", "event") else 1])] = (
            time.perf_counter() - began
        )
    (trf,) = (file.data for reply in replies for file in reply.files if file.name == "event.trf")
    return timings | _command_line(trf)


def _command_line(trf: bytes) -> dict[str, float]:
    timings = {}
    with TemporaryDirectory() as folder:
        Path(folder, "event.trf").write_bytes(trf.replace(b"142 9", b"142 11"))
        Path(folder, "game.pgn").write_text(RECORD, "utf-8")
        for call in (
            "pair event.trf",
            "standings event.trf",
            "judge game.pgn",
            "convert game.pgn",
            "board game.pgn --out .",
        ):
            began = time.perf_counter()
            command = [sys.executable, "-m", "bot", *call.split()]
            subprocess.run(command, cwd=folder, check=True, capture_output=True)
            timings[f"caipan {call.split()[0]}"] = time.perf_counter() - began
    return timings


if __name__ == "__main__":
    asyncio.run(main())
