"""An event as files. This runs in a worker process, on a snapshot."""

from dataclasses import dataclass

from bot.bulletin import bulletin_html, games_pgn
from bot.i18n import Voice, speaking
from bot.wording.exchange import standings_rows
from core.crosstable import Crosstable
from core.exchange.sheets import csv_bytes, xlsx_bytes
from core.exchange.trf_writer import write_trf
from core.games import GameKind, Moves
from core.standings import Unplayed, standings
from core.xiangqi.findings import record_of

FILENAMES = {
    "html": "bulletin.html",
    "pgn": "games.pgn",
    "trf": "event.trf",
    "csv": "standings.csv",
    "xlsx": "standings.xlsx",
}


@dataclass(frozen=True)
class Snapshot:
    voice: Voice
    kind: GameKind
    table: Crosstable
    tiebreaks: tuple[str, ...]
    unplayed: Unplayed
    games: dict[tuple[int, int], Moves]  # by round and Red's start number
    summary: list[str]


def export(snapshot: Snapshot, kind: str) -> bytes:
    table = snapshot.table
    ranked = standings(table, snapshot.tiebreaks, snapshot.unplayed)
    with speaking(*snapshot.voice):
        if kind == "trf":
            return write_trf(table, ranked).encode()
        if kind == "csv":
            return csv_bytes(standings_rows(table, ranked))
        if kind == "xlsx":
            return xlsx_bytes(standings_rows(table, ranked))
        xiangqi = snapshot.kind is GameKind.XIANGQI
        games = {key: record_of(moves) for key, moves in snapshot.games.items() if xiangqi}
        if kind == "pgn":
            return games_pgn(table, games).encode()
        return bulletin_html(table, ranked, games, summary=snapshot.summary).encode()
