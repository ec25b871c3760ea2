"""Repetitions with known verdicts: the rule books' diagrams, and cycles from master games."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from core.xiangqi.judging import judge
from core.xiangqi.record import Record
from core.xiangqi.rulings import Label, Rules, Ruling
from core.xiangqi.squares import from_iccs

# Each line: a game's line in master-games.jsonl, a ply, a cycle from there, and its verdict.
MODEL_LABELLED = Path(__file__).with_name("model_labelled_cycles.jsonl")


def read_cases(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def master_games(data: Path) -> list[Record]:
    games = read_cases(data / "master-games.jsonl")
    return [Record(tuple(map(from_iccs, game["moves"]))) for game in games]


def three_times(case: dict[str, Any]) -> Record:
    moves = case["moves"] + case["moves"][-case["cycle"] :] * 2
    return Record(tuple(map(from_iccs, moves)), case["fen"])


def book_labels(case: dict[str, Any]) -> list[Label | None]:
    """The last cycle's labels. Exchanges, offers, blocks and follows are all idle."""
    return [
        name and (Label(name) if name in list(Label) else Label.IDLE)
        for name in case["labels"][-case["cycle"] :]
    ]


def model_labelled(games: list[Record]) -> Iterator[tuple[dict[str, Any], Record]]:
    for case in read_cases(MODEL_LABELLED):
        start = games[case["game"] - 1].board(case["ply"]).fen()
        moves = tuple(map(from_iccs, case["cycle"].split()))
        yield case, Record(moves * 3, start)


def ruled_on(record: Record, rules: Rules = Rules.CXA_2011) -> Ruling:
    ruling = judge(record, rules).repetition
    assert ruling
    return ruling
