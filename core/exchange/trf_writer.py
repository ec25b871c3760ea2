"""TRF16, with TRF26's records for what TRF16 cannot say."""

from collections.abc import Iterator, Sequence

from core.crosstable import Cell, Crosstable, Outcome, Player, System
from core.exchange.trf_stages import stage_lines
from core.sides import BLACK, RED
from core.standings import Standing
from core.standings.teams import MATCH_WIN, team_standings

_SIDES = {RED: "w", BLACK: "b", None: "-"}
_SYSTEMS = {
    System.SWISS: "Swiss-System",
    System.ROUND_ROBIN: "Round-Robin",
    System.DOUBLE_ROUND_ROBIN: "Double Round-Robin",
    System.SCHEVENINGEN: "Scheveningen",
    System.KNOCKOUT: "Knock-Out",
    System.DOUBLE_KNOCKOUT: "Double Knock-Out",
    System.MATCH: "Match",
}


def write_trf(table: Crosstable, ranked: Sequence[Standing] = ()) -> str:
    """Columns are counted in characters. Shared places are numbered through, as TRF wants."""
    places = {standing.start: place for place, standing in enumerate(ranked, 1)}
    absent = " ".join(str(player.start) for player in table.players if not player.available)
    lines = [
        f"012 {_field(table.name, 200)}",
        f"062 {len(table.players)}",
        f"072 {sum(bool(player.rating) for player in table.players)}",
        f"082 {len(table.teams)}",
        f"092 {'Team' if table.teams else 'Individual'}: {_SYSTEMS[table.system]}",
        *([f"142 {table.planned_rounds}"] if table.planned_rounds else []),
        *(["152 B"] if table.first_colour is BLACK else []),
        *_scoring(table),
        *(
            _player(table, player, places.get(player.start, player.start))
            for player in table.players
        ),
        *(
            f"260 {table.rounds_paired + 1:3} {999:3} {one:4} {other:4}"
            for one, other in sorted(map(sorted, table.forbidden))
        ),
        *_acceleration(table),
        *([f"XXZ {absent}"] if absent else []),  # JaVaFo's line: not to be paired next round
        *stage_lines(table),
        *(_teams(table) if table.teams else ()),
    ]
    return "".join(f"{line.rstrip()}\n" for line in lines)


def _scoring(table: Crosstable) -> Iterator[str]:
    win = table.win_points
    drawn = any(cell.outcome is Outcome.DRAWN_BYE for p in table.players for cell in p.cells)
    if win != 1 or drawn:
        draw = table.scale.draw
        bye = draw if drawn else win
        yield f"162  W {win:.1f}    D {draw:.1f}    L 0.0    A 0.0    P {bye:.1f}"
    if table.second_draw_points:
        yield f"XXS BD={table.second_draw_points:.1f}"  # JaVaFo's line for a draw with Black


def _acceleration(table: Crosstable) -> Iterator[str]:
    for player in table.players:
        for round, halves in enumerate(player.acceleration, 1):
            if points := halves * table.scale.draw:
                who = f"{player.start:4}"
                yield f"250 {'':4} {points:4.1f} {round:3} {round:3} {who} {who}"


def _field(text: str, width: int) -> str:
    return " ".join(text.split())[:width].ljust(width)


def _player(table: Crosstable, player: Player, place: int) -> str:
    points = table.points(player.cells)
    # A region that does not fit is left out, since cutting it could merge two.
    region = player.region if len(player.region) <= 3 else ""
    return (
        f"001 {player.start:4}      {_field(player.name, 33)} {player.rating or '':>4} "
        f"{_field(region, 3)} {'':11} {'':10} {points:4.1f} {place:4}"
        + "".join(map(_round, player.cells))
    )


def _round(cell: Cell) -> str:
    if cell.opponent is None:
        return f"  0000 - {cell.outcome.upper()}"
    return f"  {cell.opponent:4} {_SIDES[cell.side]} {cell.outcome}"


def _teams(table: Crosstable) -> Iterator[str]:
    matches, ranked = team_standings(table)
    standing = {each.start: (place, each) for place, each in enumerate(ranked, 1)}
    for team in table.teams:
        yield f"013 {_field(team.name, 32)}" + " ".join(f"{each:4}" for each in team.players)
    for team, totals in zip(table.teams, matches.players, strict=True):
        place, own = standing[team.start]
        yield (
            f"310 {team.start:3} {_field(team.name, 32)} {'':5} {'':6} {own.points:6.1f} "
            f"{totals.values['game-points']:6.1f} {place:3}  "
            + " ".join(f"{each:4}" for each in team.players)
        )
    byes = [
        next((t.start for t in table.teams if t.cells[round].outcome is Outcome.BYE), 0)
        for round in range(table.rounds_paired)
    ]
    if any(byes):
        points = table.bye_half_points * table.win_points / 2
        yield f"320 {MATCH_WIN:4.1f} {points:4.1f} " + " ".join(f"{team:03}" for team in byes)
    for team in table.teams:
        for round, cell in enumerate(team.cells, 1):
            if cell.outcome in (Outcome.FULL_BYE, Outcome.HALF_BYE):
                yield f"240 {cell.outcome} {round:03} {team.start:4}"
