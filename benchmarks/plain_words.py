"""The CPU time to read one line of plain words, in an event of 200 players."""

import asyncio
import time
from statistics import median

from benchmarks.staging import started_event
from bot.commands import plain

PLAYERS = 200
REPEATS = 10
LINES = (
    "好的",
    "今天不行，明天晚上八点半可以吗",
    "我这轮的对手是谁",
    "这盘下得真精彩，可惜中局漏了一步",
    "sorry, I cannot make it tonight, but tomorrow at 8pm would be fine",
    "who am I playing",
    "p1 beat p101 on time",
    "that was a remarkably intersting endgame",
    "mình thắng rồi nhé",
)


async def main() -> None:
    read, spent = plain.read, list[float]()

    async def timed(call, line, vocabulary):  # noqa: ANN001, ANN202
        start = time.thread_time()
        reading = await read(call, line, vocabulary)
        spent.append((time.thread_time() - start) * 1000)
        return reading

    plain.read = timed
    async with started_event(PLAYERS) as stage:
        print("first ms  median ms  line")
        for line in LINES:
            spent.clear()
            for _ in range(1 + REPEATS):
                await stage.type("p1", line, where="thread")
                await stage.wait("10s")  # within a member's ration of commands
            print(f"{spent[0]:8.1f}  {median(spent[1:]):9.1f}  {line}")


if __name__ == "__main__":
    asyncio.run(main())
