"""A cross table read round by round, with each game's record."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeAlias

from bot.text.i18n import current_locale
from core.crosstable import Cell, Crosstable, Outcome, Player
from core.sides import RED, Result
from core.xiangqi.record import Record
from core.xiangqi.records import Format, write_record

Games: TypeAlias = Mapping[tuple[int, int], Record]  # by round and Red's start number

_RESULTS = {
    (2, 0): Result.RED_WINS,
    (0, 2): Result.BLACK_WINS,
    (1, 1): Result.DRAW,
}
FORFEITS = (Outcome.FORFEIT_WIN, Outcome.FORFEIT_LOSS)


@dataclass(frozen=True, slots=True)
class Encounter:
    round: int
    red: Player
    black: Player
    record: Record | None

    @property
    def cells(self) -> tuple[Cell, Cell]:
        return self.red.cells[self.round - 1], self.black.cells[self.round - 1]

    @property
    def result(self) -> Result | None:
        """None while the game is open, and when both lost it."""
        red, black = self.cells
        return _RESULTS.get((red.outcome.half_points, black.outcome.half_points))

    @property
    def forfeited(self) -> bool:
        return any(cell.outcome in FORFEITS for cell in self.cells)


def encounters(table: Crosstable, games: Games, round: int) -> list[Encounter]:
    """A round's games, with those of its leaders first."""
    players = {player.start: player for player in table.players}
    found = []
    for player in table.players:
        cell = player.cells[round - 1]
        # A forfeit may have no colours; then the lower start number is named first.
        if cell.opponent and (cell.side is RED if cell.side else player.start < cell.opponent):
            record = games.get((round, player.start))
            found.append(Encounter(round, player, players[cell.opponent], record))
    return sorted(found, key=_precedence)


def games_pgn(table: Crosstable, games: Games) -> str:
    """Names and results are the event's own, whatever a player's record said."""
    notation = Format(current_locale().xiangqi.record_format)
    written = []
    for round in range(1, table.rounds_paired + 1):
        for game in encounters(table, games, round):
            if game.record:
                record = replace(
                    game.record,
                    title=table.name,
                    red=game.red.name,
                    black=game.black.name,
                    result=game.result,
                )
                tags, _, moves = write_record(record, notation).partition("\n\n")
                written.append(f'{tags}\n[Round "{round}"]\n\n{moves}')
    return "\n".join(written)


def _precedence(game: Encounter) -> tuple[int, int, int]:
    scores = [
        sum(cell.outcome.half_points for cell in player.cells[: game.round - 1])
        for player in (game.red, game.black)
    ]
    return -max(scores), -sum(scores), min(game.red.start, game.black.start)
