"""An event as files. This runs in a worker process, on a snapshot."""

import io
import json
from dataclasses import dataclass, field
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from msgspec.structs import replace

from bot.exports.bulletin import Notes, bulletin_html, games_pgn
from bot.games import Look, kit_for
from bot.text.exchange import standings_rows
from bot.text.i18n import Voice, speaking
from core.crosstable import Crosstable, Outcome
from core.exchange.sheets import Rows, csv_bytes, xlsx_bytes
from core.exchange.trf_writer import write_trf
from core.games import GameKind, Moves, Terms
from core.sides import Result
from core.standings import Standing, Unplayed, standings
from core.standings.teams import team_standings
from core.xiangqi.findings import record_of

FILENAMES = {
    "html": "bulletin.html",
    "pgn": "games.pgn",
    "trf": "event.trf",
    "csv": "standings.csv",
    "xlsx": "standings.xlsx",
}
_RESULTS = {
    Outcome.WIN: Result.RED_WINS,
    Outcome.DRAW: Result.DRAW,
    Outcome.LOSS: Result.BLACK_WINS,
}


class Ending(NamedTuple):
    """How a game ended. With `terms`, its moves say more: a mate, or a ruling on repetition."""

    text: str
    terms: Terms | None = None


@dataclass(frozen=True)
class Snapshot:
    voice: Voice
    kind: GameKind
    table: Crosstable
    tiebreaks: tuple[str, ...]
    team_tiebreaks: tuple[str, ...]
    unplayed: Unplayed
    games: dict[tuple[int, int], Moves]  # by round and Red's start number
    summary: list[str]
    accounts: dict[int, int] = field(default_factory=dict)  # by start number
    status: str = ""  # unless it has finished
    endings: dict[tuple[int, int], Ending] = field(default_factory=dict)  # keyed as `games` are
    departures: dict[int, str] = field(default_factory=dict)  # by start number


def upload(snapshot: Snapshot, kind: str, limit: int) -> tuple[str, bytes]:
    """The file's name and content, zipped if it would be over the limit."""
    name, data = FILENAMES[kind], export(snapshot, kind)
    if len(data) <= limit:
        return name, data
    zipped = io.BytesIO()
    with ZipFile(zipped, "w", ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
    return f"{name}.zip", zipped.getvalue()


def export(snapshot: Snapshot, kind: str) -> bytes:
    table = snapshot.table
    ranked = standings(table, snapshot.tiebreaks, snapshot.unplayed)
    matches, teams = team_standings(table, snapshot.team_tiebreaks, snapshot.unplayed)
    with speaking(*snapshot.voice):
        if kind == "trf":
            return write_trf(table, ranked).encode()
        if kind in ("csv", "xlsx"):
            rows = [*standings_rows(matches, teams), []] if teams else []
            return (csv_bytes if kind == "csv" else xlsx_bytes)(
                [*rows, *_player_rows(snapshot, ranked)]
            )
        xiangqi = snapshot.kind is GameKind.XIANGQI
        games = {key: record_of(moves) for key, moves in snapshot.games.items() if xiangqi}
        if kind == "pgn":
            return (games_pgn(table, games) if xiangqi else _other_games(snapshot)).encode()
        return bulletin_html(
            table,
            ranked,
            games,
            summary=snapshot.summary,
            ranked_teams=teams,
            notes=Notes(snapshot.status, _endings(snapshot), snapshot.departures),
            other_games=None if xiangqi else (kit_for(snapshot.kind), snapshot.games),
        ).encode()


def _endings(snapshot: Snapshot) -> dict[tuple[int, int], list[str]]:
    kit, found = kit_for(snapshot.kind), {}
    for key, (text, terms) in snapshot.endings.items():
        moves = snapshot.games.get(key)
        verdict = kit.verdict(moves, terms, Look()).lines if moves and terms else []
        found[key] = [*filter(None, [text]), *verdict]
    return found


def _player_rows(snapshot: Snapshot, ranked: list[Standing]) -> Rows:
    """The standings, with the columns by which `event import` enters the same members and teams."""
    table = snapshot.table
    columns = {
        "discord id": {start: f"<@{account}>" for start, account in snapshot.accounts.items()},
        "team": {start: team.name for team in table.teams for start in team.players},
    }
    columns = {title: cells for title, cells in columns.items() if cells}
    header, *rows = standings_rows(table, ranked)
    return [
        [*header, *columns],
        *(
            [*row, *(cells.get(each.start) for cells in columns.values())]
            for row, each in zip(rows, ranked, strict=True)
        ),
    ]


def _other_games(snapshot: Snapshot) -> str:
    """The kit's own text for each game, under tags from the event."""
    kit, players, written = kit_for(snapshot.kind), snapshot.table.players, []
    for (round, start), moves in sorted(snapshot.games.items()):
        cell = players[start - 1].cells[round - 1]
        result = _RESULTS.get(cell.outcome)
        names = players[start - 1].name, players[(cell.opponent or start) - 1].name
        tags = {"Event": snapshot.table.name, "Round": str(round), "Result": result or "*"}
        tags |= dict(zip(kit.colours, names, strict=True))
        lines = kit.write(replace(moves, stated=result))[1].splitlines()
        own = [line for line in lines if line.partition(" ")[0].removeprefix("[") not in tags]
        quoted = (f"[{tag} {json.dumps(text, ensure_ascii=False)}]" for tag, text in tags.items())
        written.append("\n".join([*quoted, *own, ""]))
    return "\n".join(written)
