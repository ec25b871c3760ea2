"""Garbles the first or last move of master games without move numbers, and puts chat around them.

python -m benchmarks.slips [games]
"""

import random
import sys
from collections import Counter
from collections.abc import Callable, Iterator

from benchmarks.rulings import DATA
from core.xiangqi.board import Board
from core.xiangqi.notation import write_chinese, write_wxf
from core.xiangqi.notation.vietnamese import write_vietnamese
from core.xiangqi.records import RecordError, read_game
from core.xiangqi.squares import Move, iccs
from testkit.ruling_cases import master_games

HANZI = (
    "跑泡抛吗妈码彻扯冰病足组像想是事帅率江瓶凭评近尽今腿推衣依儿而山伞死寺无午留漆气把吧酒久和红"
)
KEYS = "abcdefghijklmnopqrstuvwxyzCHPRXOIZ0123456789+-=./?*"
BEFORE = [
    "张三 对 李四",
    "王一平",
    "马小跳",
    "alice vs bob",
    "Hal9",
    "2026-05-01",
    "2026年5月1日",
    "第3轮 第2台",
    "第三局",
    "Round 3",
    "Game 2",
    "here is my game",
    "棋谱如下：",
    "红方：甲\n黑方：乙",
    "中炮对屏风马",
    "五七炮",
    "hi",
    "R3B2",
    "春季赛",
    "裁判你好",
]
AFTER = [
    "红胜",
    "黑方认输",
    "和棋",
    "1-0",
    "thanks",
    "gg",
    "谢谢",
    "谢谢裁判",
    "good game, well played",
    "2026-05-01",
    "2026.5.1",
    "张三",
    "王一平",
    "alice",
    "haha",
    "请确认",
    "下得好，再来一局",
    "I won on time",
    "结果：红胜",
    ":)",
]
_DIGITS = str.maketrans("一二三四五六七八九１２３４５６７８９", "123456789" * 2)
NOTATIONS: dict[str, Callable[[Board, Move], str]] = {
    "Chinese": write_chinese,
    "Chinese, digits": lambda board, move: write_chinese(board, move).translate(_DIGITS),
    "WXF": write_wxf,
    "ICCS": lambda _, move: iccs(move),
    "Algebraic": lambda board, move: board.cells[move[0]].upper() + iccs(move),
    "Vietnamese": write_vietnamese,
}
LAYOUTS: tuple[Callable[[list[str]], str], ...] = (
    " ".join,
    "\n".join,
    "，".join,
    lambda moves: ";".join(" ".join(moves[at : at + 2]) for at in range(0, len(moves), 2)),
    lambda moves: "\n".join(" ".join(moves[at : at + 2]) for at in range(0, len(moves), 2)),
)


def written(moves: tuple[Move, ...], write: Callable[[Board, Move], str]) -> Iterator[str]:
    board = Board()
    for move in moves:
        yield write(board, move)
        board.push(move)


def garbled(move: str, wrong: int, lots: random.Random) -> str:
    letters = list(move)
    for at in lots.sample(range(len(letters)), wrong):
        letters[at] = lots.choice((KEYS if move.isascii() else HANZI).replace(move[at], ""))
    return "".join(letters)


def outcome(text: str, moves: tuple[Move, ...], slip: str = "") -> str:
    try:
        record = read_game(text)
    except RecordError as error:
        named = slip and error.text and (error.text in slip or slip in error.text)
        return "refused by name" if named else "refused"
    if len(record.moves) == len(moves):  # a slip can spell another legal move
        return "whole, told" if record.left_out else "whole"
    return "short, told" if record.left_out else "SHORT, SILENT"


def main() -> None:
    wanted = int(sys.argv[1]) if sys.argv[1:] else None
    games = [game.moves for game in master_games(DATA)[:wanted]]
    lots, totals = random.Random(1), {}
    for name, write in NOTATIONS.items():
        for moves in games:
            texts, lay_out = list(written(moves, write)), lots.choice(LAYOUTS)
            if outcome(lay_out(texts), moves) != "whole":
                continue
            for end, at in (("first", 0), ("last", -1)):
                spoilt, wrong = texts[:], lots.choice((2, 2, 3))
                spoilt[at] = garbled(texts[at], wrong, lots)
                found = outcome(lay_out(spoilt), moves, spoilt[at])
                for row in (name, f"all, {end} move", f"all, {wrong} wrong", "all"):
                    totals.setdefault(row, Counter())[found] += 1
            for row, text in (
                ("chat before", f"{lots.choice(BEFORE)}\n{lay_out(texts)}"),
                ("chat after", f"{lay_out(texts)}\n{lots.choice(AFTER)}"),
            ):
                totals.setdefault(row, Counter())[outcome(text, moves)] += 1
    for row, counts in sorted(totals.items()):
        print(f"{row} ({counts.total()}):", dict(sorted(counts.items())))


if __name__ == "__main__":
    main()
