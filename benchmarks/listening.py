"""How many characters a screen reader says to a player in an ordinary round, and for one move.

The round is the second of a `piaoyi` event of twenty, from its pairings to its standings. The
player reads the event's channel and their own thread. All that the bot posts there counts:
text, the alt text of pictures, and the labels of buttons and menus. Spaces do not. A timestamp
counts as a Chinese client says it. Only exact commands are typed, so that any release can be
measured: run this file with that release first on PYTHONPATH. `--show` prints what is heard.
"""

import asyncio
import re
import sys
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.rehearsal import Message, Stage

PLAYERS = [family + given for family in "赵钱孙李周" for given in ("小红", "小明", "小刚", "小丽")]
LISTENER = PLAYERS[0]
_TIMES = {
    r"[A-Z][a-z]+day, \d+ \w+ \d{4} \d\d:\d\d UTC": "2026年1月4日星期日23:00",
    r"\d+ [A-Z]\w+ \d{4} \d\d:\d\d UTC": "2026年1月4日23:00",
    r"in \d+ [a-z]+": "2天内",
}


def heard(messages: Iterable[Message], thread: int) -> str:
    parts = []
    for each in messages:
        if each.from_bot and (each.place.kind == "channel" or each.place.id == thread):
            parts += [each.text, *(file.alt for file in each.files), *each.choices, *each.buttons]
    text = "\n".join(parts)
    for written, said in _TIMES.items():
        text = re.sub(written, said, text)
    return text


def boards(stage: Stage) -> list[list[str]]:
    """Red and Black of each game, the listener's first."""
    games = {tuple(re.findall("|".join(PLAYERS), stage.thread(each).name)) for each in PLAYERS}
    return sorted(map(list, games), key=lambda pair: (LISTENER not in pair, pair))


async def play_round(stage: Stage, witness: str) -> None:
    (red, black), *others = boards(stage)
    thread = stage.thread(red)
    await stage.type(red, "时间 明晚8点", where=thread)
    await stage.type(black, "同意", where=thread)
    await stage.type(witness, "见证", where=thread)
    for player in (red, black):
        await stage.type(player, "同意", where=thread)
    await stage.wait("20h50m")
    for player in (red, black):
        await stage.type(player, "到场", where=thread)
    await stage.wait("40m")
    await stage.type(red, "我赢了", where=thread)
    await stage.type(black, "确认", where=thread)
    for winner, _loser in others:
        await stage.type("referee", "判定 1-0 裁判在场", where=stage.thread(winner))


async def measure(folder: Path) -> dict[str, str]:
    async with Stage(folder) as stage:
        await stage.type("organiser", "初始化 时区：北京 裁判：@Referee")
        await stage.type("organiser", "创建赛事 飘逸杯 1月2日 预设：piaoyi")
        for player in PLAYERS:
            await stage.type(player, "报名")
        await stage.type(LISTENER, "设置 纯文字：是")
        await stage.wait("27h")
        await play_round(stage, "老李")
        await stage.wait("26h30m")
        thread = stage.thread(LISTENER).id
        await play_round(stage, "老李")
        await stage.wait("26h30m")
        second, third = (
            next(at for at, each in enumerate(stage.messages) if f"：第{n}轮对阵" in each.text)
            for n in (2, 3)
        )
        whole_round = heard(stage.messages[second:third], thread)

        (red, black), place = boards(stage)[0], stage.thread(LISTENER)
        for player, line in ((red, "对弈"), (black, "对弈"), (red, "炮二平五"), (black, "马8进7")):
            await stage.type(player, line, where=place)
        before = len(stage.messages)
        for player, line in ((red, "马二进三"), (black, "车9平8")):
            await stage.type(player, line, where=place)
        return {
            "An ordinary round": whole_round,
            "One move and its reply": heard(stage.messages[before:], place.id),
        }


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        for name, text in asyncio.run(measure(Path(temporary))).items():
            print(f"{name}: {len(''.join(text.split()))}")
            if "--show" in sys.argv:
                print(text)
