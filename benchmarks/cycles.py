"""Rulings on cycles from master games, which no rule book diagram shows."""

import sys
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from benchmarks.rulings import DATA, peer
from core.sides import Side
from core.xiangqi.board import Board
from core.xiangqi.record import Record
from core.xiangqi.rulings import Rules, Verdict
from testkit.ruling_cases import master_games, model_labelled, ruled_on


class Played(NamedTuple):
    three_times: Record
    left_by: Side | None  # nobody, if the game ended in the cycle


def played_cycles(game: Record) -> Iterator[Played]:
    """Each cycle of two or three rounds that the players went round at least once."""
    board = Board()
    keys = [board.key()]
    for move in game.moves:
        board.push(move)
        keys.append(board.key())
    seen = set()
    for start in range(len(keys)):
        for period in 4, 6:
            end, cycle = start + period, frozenset(keys[start : start + period])
            if keys[end : end + 1] != [keys[start]] or len(cycle) < period or cycle in seen:
                continue
            seen.add(cycle)
            left = next((at for at in range(end, len(keys)) if keys[at] != keys[at - period]), None)
            yield Played(
                Record(game.moves[start:end] * 3, game.board(start).fen()),
                game.board(left - 1).turn if left else None,
            )


def peers_verdict(record: Record) -> Verdict:
    _, score = peer(record)()
    mover = record.board().turn
    return Verdict.against(None if not score else mover if score < 0 else mover.other)


def report_played(cycles: list[Played]) -> None:
    rulings = [(ruled_on(each.three_times), each.left_by) for each in cycles]
    certain = sum(ruling.certain for ruling, _ in rulings)
    obeyed = [
        ruling.verdict.offender is left_by
        for ruling, left_by in rulings
        if left_by and ruling.verdict.offender and not ruling.perpetual_check
    ]
    agreed = sum(ruled_on(each, Rules.WXF).verdict is peers_verdict(each) for each, _ in cycles)
    print(f"{len(cycles)} cycles that masters played: {certain} certain under the Chinese rules")
    print(f"  the side that had to vary was the one that did in {sum(obeyed)} of {len(obeyed)}")
    print(f"  WXF verdicts agree with pyffish in {agreed}")


def report_labelled(games: list[Record]) -> None:
    sets = defaultdict(list)
    for case, record in model_labelled(games):
        ruling = ruled_on(record)
        sets[case["set"]].append((ruling.verdict == case["verdict"], ruling.certain))
    for name, scores in sets.items():
        print(
            f"{len(scores)} model-labelled cycles, {name}: {sum(right for right, _ in scores)} "
            f"verdicts agree, {sum(certain for _, certain in scores)} certain, "
            f"{scores.count((False, True))} differ while certain"
        )


def main() -> None:
    if not DATA.is_dir():
        sys.exit("../shared/data is not here")
    games = master_games(DATA)
    report_played([cycle for game in games for cycle in played_cycles(game)])
    report_labelled(games)


if __name__ == "__main__":
    main()
