"""How long `profile` and `ratings` take, and rating everything again, with 100,000 games stored."""

import asyncio
import time
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from bot.rehearsal import Stage
from core.games import GameKind
from core.ratings import PlayedGame
from core.tournament.summary import Placing, Summary
from storage import summaries

EVENTS, FIELD, ROUNDS, MEMBERS = 1_000, 40, 5, 2_000
ASKERS = 9  # they have played in every event, which is the worst case


def _summaries(regulars: list[int]) -> Iterator[Summary]:
    rng, first = Random(1), datetime(2020, 1, 1, tzinfo=UTC)
    for number in range(EVENTS):
        accounts = regulars + rng.sample(range(1, MEMBERS), FIELD - len(regulars))
        placings = [
            Placing(entry, account, f"Player {account}", "", entry, 2.5, None)
            for entry, account in enumerate(accounts, 1)
        ]
        games = []
        for _ in range(ROUNDS):
            seats = rng.sample(range(1, FIELD + 1), FIELD)
            pairs = zip(seats[::2], seats[1::2], strict=True)
            games += [PlayedGame(*pair, rng.choice((0, 0.5, 1))) for pair in pairs]
        finished = first + timedelta(days=2 * number)
        yield Summary(f"Evening #{number + 1}", GameKind.XIANGQI, finished, placings, games)


async def _fill(stage: Stage, regulars: list[int]) -> None:
    """Only the derived tables: the commands read no journal."""
    database, guild = stage.bot.database, stage.bot.guilds[0].id
    for id, summary in enumerate(_summaries(regulars), 100):
        await database.rows(
            "INSERT INTO journals VALUES (?, 'event', ?, '', 1, ?)", [id, guild, id]
        )
        await summaries.save(database, id, guild, 1, summary)


async def main(folder: Path) -> None:
    async with Stage(folder) as stage:
        askers = [f"p{number}" for number in range(ASKERS)]
        for name in askers:
            await stage.type(name, "help")
        await _fill(stage, [stage.account(name) for name in askers])
        began = time.process_time()
        await stage.bot.summariser.catch_up()
        games = EVENTS * FIELD * ROUNDS // 2
        print(f"Rating {games:,} games from nothing: {time.process_time() - began:.1f} s of CPU")
        for what, line in (
            ("settings, for the simulated server's own cost", "settings"),
            ("profile of a usual player, with its graph", "profile <@{n}>"),
            ("the same by name", "profile Player {n}"),
            ("profile after 5,000 games, with its graph", "profile"),
            ("ratings, with its picture", "ratings page: {n}"),
        ):
            spent = []
            for n, name in enumerate(askers, 11 if "name" in what else 1):
                await stage.wait("1m")
                began = time.process_time()
                replies = await stage.type(name, line.format(n=n))
                spent.append(time.process_time() - began)
                assert line == "settings" or replies[-1].files, replies.text
            print(f"{what}: median {median(spent) * 1000:.0f} ms of CPU")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary)))
