"""`python -m benchmarks.load`: 100 servers use the real bot at once, over the loopback double."""

import asyncio
import gc
import json
import math
import os
import random
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import psutil
import typer

from benchmarks.population import Board, populate
from core.xiangqi.squares import iccs
from testkit.random_games import random_game
from testkit.wire.club import Club
from testkit.wire.double import Double, until
from testkit.wire.host import Host
from testkit.wire.people import Interaction
from testkit.wire.rules import Rates

# Of every hundred interactions. A step is a game's next command, from `time` to `confirm`.
MIX = {
    "me": 45,
    "suggest": 15,
    "players": 8,
    "rules": 6,
    "schedule": 6,
    "step": 8,
    "pairings": 4,
    "standings": 4,
    "judge": 2,
    "why": 1,
    "dropped": 1,
}
PAIRED_AFTER = 2  # seconds
REPETITION = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 h0h6 c6c5 " + "h6g6 h7i7 g6h6 i7h7 " * 3

Owed = tuple[Interaction, str]  # a command, and words of the notice that has to follow


class Crowd:
    def __init__(self, clubs: list[Club], boards: list[Board]) -> None:
        self._rng = random.Random(2)
        self._large = clubs[0]
        self._players = [player for club in clubs for player in club.players]
        self._idle = self._rng.sample(boards, len(boards))
        self._taken = 0  # of the large event's new threads
        self._games: list[Iterator[Owed]] = []
        games = [random_game(self._rng, 80).moves for _ in range(200)]
        self._unreported = [" ".join(map(iccs, moves)) for moves in games]  # reuse is referred
        self._records = self._unreported[:20] + [REPETITION] * 20
        self.owed: list[Owed] = []

    def act(self, kind: str) -> None:
        player = self._rng.choice(self._players)
        if kind == "suggest":
            player.slash("ref warn", player="Player 3", typing="player")
        elif kind == "judge":
            player.slash("judge", record=self._rng.choice(self._records))
        elif kind == "dropped":
            board = self._fresh_board()
            self.owed.append((board.red.slash("dropped", board.thread), "disconnected"))
        elif kind == "step":
            if len(self._games) < 60:
                self._games.insert(0, self._play(self._fresh_board()))
            if step := next(game := self._games.pop(0), None):
                self._games.append(game)
                self.owed.append(step)
            else:
                self.act(kind)
        else:
            player.slash(kind)

    def _fresh_board(self) -> Board:
        """Half are in the large event, once it has threads."""
        opened = self._large.guild.threads[self._taken :]
        if opened and opened[0].posts and self._rng.random() < 0.5:
            self._taken += 1
            return Board(opened[0], *self._large.seats(opened[0]))
        return self._idle.pop()

    def _play(self, board: Board) -> Iterator[Owed]:
        thread, red, black = board.thread, board.red, board.black
        yield red.slash("time", thread, when="in 20 minutes"), "proposes"
        yield black.slash("accept", thread), "Agreed"
        yield red.slash("here", thread), f"{red.user.name} is here"
        yield black.slash("here", thread), f"{black.user.name} is here"
        yield red.slash("report", thread, result="win", record=self._unreported.pop()), "`confirm`"
        yield black.slash("confirm", thread), "confirmed"


def _memory(host: Host) -> float:
    total = 0
    for process in host.family:
        with suppress(psutil.NoSuchProcess):
            total += process.memory_full_info().pss
    return total / 1e6


async def _watch_memory(host: Host, samples: list[float]) -> None:
    while True:
        samples.append(await asyncio.to_thread(_memory, host))
        await asyncio.sleep(1)


async def _drive(crowd: Crowd, large: Club, seconds: int) -> None:
    """On a timetable, whatever the bot's speed: waiting for answers would hide its delays."""
    rng, began = random.Random(3), time.monotonic()
    kinds = [kind for kind, share in MIX.items() for _ in range(share)]
    for second in range(seconds):
        if second == PAIRED_AFTER:
            large.organiser.slash("event publish")
        for index, kind in enumerate(rng.sample(kinds, len(kinds))):
            await asyncio.sleep(began + second + index / len(kinds) - time.monotonic())
            crowd.act(kind)


def _percentile(seconds: list[float], share: float) -> float:
    if not seconds:
        return math.inf
    return round(1000 * sorted(seconds)[min(int(share * len(seconds)), len(seconds) - 1)])


def _is_answered(asked: Interaction) -> bool:
    return bool(asked.replies or asked.offer or asked.nodded) and "went wrong" not in asked.text


def _whole_answers(asked: list[Interaction]) -> dict[str, list[float]]:
    """By command, the seconds until its answer was there, pictures and all."""
    whole = defaultdict(list)
    for each in filter(_is_answered, asked):
        name = each.name if each.replies else "(suggestions)"
        whole[name].append(each.replies[0].at - each.at if each.replies else each.answered_in)
    return whole


def _last_ping(large: Club, published: float) -> float:
    """The seconds until the last player had been pinged, if all have been."""
    first: dict[int, float] = {}
    for channel in large.guild.channels.values():
        for post in channel.sent:
            for account in post.notified:
                first[account] = min(post.at, first.get(account, math.inf))
    return max(first.get(player.user.id, math.inf) for player in large.players) - published


def _print_commands(whole: dict[str, list[float]]) -> None:
    print(f"{'whole answer, ms':16} {'count':>6} {'median':>7} {'p99':>6}")
    for name, times in sorted(whole.items()):
        print(f"{name:16} {len(times):6} {_percentile(times, 0.5):7} {_percentile(times, 0.99):6}")


async def measure(folder: Path, seconds: int, history: int) -> dict[str, float]:
    async with Double(rates=Rates()) as double, Host(double, folder) as host:
        clubs, boards = await populate(double, host.database, history)
        crowd, memory = Crowd(clubs, boards), []
        gc.collect()
        gc.disable()  # the double's own pauses are not the bot's
        await host.start()
        watching = asyncio.create_task(_watch_memory(host, memory))
        began, cpu = time.monotonic(), sum(host.family[0].cpu_times()[:2])
        await _drive(crowd, clubs[0], seconds)
        cpu, load = sum(host.family[0].cpu_times()[:2]) - cpu, os.getloadavg()[0]
        sent = [r for r in double.requests if r.at > began and r.route.startswith("/channels")]
        threads, asked = len(clubs[0].guild.threads), list(double.interactions.values())
        with suppress(AssertionError):
            await until(lambda: all(map(_is_answered, asked)), 30)
            await until(lambda: all(a.channel.saying(word) for a, word in crowd.owed), 30)
        with suppress(AssertionError):
            await until(lambda: _last_ping(clubs[0], began) < math.inf, 60)
        watching.cancel()
        host.kill()
        await host.ended()
        ready = await host.start()
    whole = _whole_answers(asked)
    _print_commands(whole)
    first = [each.answered_in for each in asked if each.answered_in is not None]
    notices = [(a, word, a.channel.saying(word)) for a, word in crowd.owed]
    warnings = [found[0].at - a.at for a, _, found in notices if a.name == "dropped" and found]
    return {
        "p99_ms": _percentile(first, 0.99),
        "max_ms": _percentile(first, 1),
        "memory_mb": round(max(memory)),
        "lost": sum(not _is_answered(a) for a in asked) + sum(not n[2] for n in notices),
        "last_ping_s": round(_last_ping(clubs[0], began + PAIRED_AFTER), 1),
        "whole_p99_ms": max(_percentile(times, 0.99) for times in whole.values()),
        "median_ms": _percentile(first, 0.5),
        "countdown_max_ms": _percentile(warnings, 1),
        "ready_s": round(ready, 1),
        "interactions": len(asked),
        "threads_opened": threads,
        "channel_requests_per_s": round(len(sent) / seconds, 1),
        "rate_limited": sum(request.status == 429 for request in double.requests),
        "bot_cpu_s": round(cpu, 1),
        "database_mb": round(host.database.stat().st_size / 1e6),
        "load_average": round(load, 1),
    }


def main(
    as_json: Annotated[bool, typer.Option("--json", help="End with one line of JSON.")] = False,
    seconds: Annotated[int, typer.Option(min=5, max=120)] = 60,
    history: Annotated[int, typer.Option(min=1, help="Times the stored history.")] = 1,
) -> None:
    with TemporaryDirectory() as folder:
        figures = asyncio.run(measure(Path(folder), seconds, history))
    print(json.dumps(figures) if as_json else "\n".join(f"{k}: {v}" for k, v in figures.items()))


if __name__ == "__main__":
    typer.run(main)
