"""From a move arriving to its reply being sent, picture included, with 100 games going."""

import asyncio
import os
import random
import statistics
import time
from collections.abc import Mapping
from typing import Any

from benchmarks.staging import started_event
from bot.engine import destinations
from bot.rehearsal import Stage
from core.tournament.state import Game
from core.xiangqi.findings import record_of
from core.xiangqi.notation import write_chinese

GAMES = 100
MOVES_EACH = 12
SECONDS_A_MOVE = 5


async def main() -> None:
    async with started_event(2 * GAMES) as stage:
        for number in range(1, 2 * GAMES + 1):
            await stage.type(f"p{number}", "play", where="thread")
        waits = await _play(stage)
    cuts = statistics.quantiles(waits, n=100)
    print(f"{len(waits)} moves in {GAMES} games, load average {os.getloadavg()[0]:.1f}")
    print(f"median {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms, longest {max(waits):.1f} ms")


async def _play(stage: Stage) -> list[float]:
    """Moves arrive by the real clock, whether or not the bot has caught up."""
    backend, rng = stage.simulation.backend, random.Random(0)
    (journal,) = stage.bot.store.events()
    due: dict[int, float] = {}
    waits: list[float] = []

    def listen(event: str, payload: Mapping[str, Any]) -> None:
        if event == "MESSAGE_CREATE" and payload["attachments"]:
            waits.append(1_000 * (time.perf_counter() - due.pop(int(payload["channel_id"]))))

    def move(game: Game, at: float) -> None:
        if game.play and not game.score:
            board = record_of(game.play.moves).board()
            text = write_chinese(board, rng.choice(list(board.legal_moves())))
            thread = journal.addresses[destinations.thread(game.number)].channel
            due[thread] = at
            mover = journal.state.player(game, game.play.turn).profile.account or 0
            backend.create_message(thread, mover, f"<@{backend.bot_user.id}> {text}")

    backend.subscribers.append(listen)
    phases = {game.number: rng.uniform(0, SECONDS_A_MOVE) for game in journal.state.games.values()}
    turns = sorted(
        (phase + n * SECONDS_A_MOVE, g) for g, phase in phases.items() for n in range(MOVES_EACH)
    )
    began, clock = time.perf_counter(), 0.0
    for offset, number in turns:
        await asyncio.sleep(began + offset - time.perf_counter())
        backend.advance_clock(offset - clock)
        clock = offset
        move(journal.state.games[number], began + offset)
    await stage.simulation.settle()
    if due:
        raise RuntimeError(f"{len(due)} moves were never answered")
    return waits


if __name__ == "__main__":
    asyncio.run(main())
