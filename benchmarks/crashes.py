"""`python -m benchmarks.crashes`: kill -9 the bot in running events, and count what it cost."""

import asyncio
import json
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from testkit.wire.crashes import Ordeal, Report
from testkit.wire.double import Double
from testkit.wire.host import Host


async def _run(kills: int, seed: int) -> Report:
    with TemporaryDirectory() as folder:
        async with Double() as double, Host(double, Path(folder)) as host:
            return await Ordeal(double, host, seed).run(kills)


def main(kills: int = 200, seed: int = 1) -> None:
    report = asyncio.run(_run(kills, seed))
    print(json.dumps(asdict(report)))
    raise typer.Exit(1 if report.harm else 0)


if __name__ == "__main__":
    typer.run(main)
