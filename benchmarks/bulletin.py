"""The bulletin's time and size for nine rounds of 80-ply games, in Chinese: the larger text."""

import random
from time import process_time

from bot.exports.bulletin import bulletin_html, games_pgn
from bot.text.i18n import Language, speaking
from core.crosstable import Cell, Crosstable, Outcome, Player
from core.sides import BLACK, RED
from core.standings import standings
from core.xiangqi.record import Record
from testkit.random_games import random_game


def event(players: int) -> tuple[Crosstable, dict[tuple[int, int], Record]]:
    rng = random.Random(1)
    records = [random_game(rng, 80) for _ in range(100)]
    cells: dict[int, list[Cell]] = {start: [] for start in range(1, players + 1)}
    games = {}
    for round in range(1, 10):
        order = rng.sample(list(cells), players)
        for red, black in zip(order[::2], order[1::2], strict=True):
            for_red, for_black = map(Outcome, rng.choice(("10", "01", "==")))
            cells[red].append(Cell(for_red, black, RED))
            cells[black].append(Cell(for_black, red, BLACK))
            games[round, red] = rng.choice(records)
    field = tuple(Player(start, f"棋手{start}", tuple(own)) for start, own in cells.items())
    return Crosstable("Benchmark", field), games


def main() -> None:
    for players in (20, 1000):
        table, games = event(players)
        ranked = standings(table)
        with speaking(Language.SIMPLIFIED):
            start = process_time()
            page = bulletin_html(table, ranked, games, summary=[]).encode()
            middle = process_time()
            pgn = games_pgn(table, games).encode()
        print(
            f"{players} players: page {middle - start:.1f} s, {len(page) / 1e6:.1f} MB;"
            f" PGN {process_time() - middle:.1f} s, {len(pgn) / 1e6:.1f} MB"
        )


if __name__ == "__main__":
    main()
