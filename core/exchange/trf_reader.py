"""FIDE's Tournament Report Format, as real files come: TRF16, JaVaFo's lines and TRF26."""

import re
from collections import Counter
from dataclasses import replace
from itertools import combinations
from math import comb
from typing import NamedTuple

from core.crosstable import Cell, Crosstable, Outcome, Player, System
from core.exchange.trf_acceleration import with_acceleration
from core.exchange.trf_lines import (
    MAX_ROUNDS,
    OUTCOMES,
    ROUND,
    Records,
    TrfError,
    TrfNote,
    TrfProblem,
    Unapplied,
    header,
    not_applied,
    points,
    quoted,
    records_of,
    requested_byes,
    whole_number,
)
from core.exchange.trf_scoring import Stated, read_scoring
from core.exchange.trf_stages import with_stages
from core.exchange.trf_teams import TeamBye, with_teams
from core.sides import BLACK, RED

MAX_FORBIDDEN = 200_000  # pairs

_ROUNDS_FROM = 89  # columns count from 0 here
_POINTS = slice(80, 84)
_SIDES = {"w": RED, "b": BLACK}
# With no opponent, a result is the bye that scores the same.
_ALONE = {2: Outcome.FULL_BYE, 1: Outcome.HALF_BYE, 0: Outcome.ABSENT}
_BLANK = Cell(Outcome.ABSENT)  # an absence in a round that is over, but no request to miss one
_YEAR = re.compile(r"(?:19|20)\d\d")  # dates come in either order
# Records that are applied, and those that bear on no pairing and no score.
_KNOWN_CODES = re.compile(
    r"001|013|[01]\d2|2[0-2]2|2[456]0|3(?:00|10|20|52|62)|80[12]|XX[ACGKPRSZ]|BB[WDLZFU]"
)
_CODE = re.compile(r"\d{3}|XX\w|BB\w")
_OTHER_SYSTEMS = re.compile("dubov|burstein|(?<![a-z])lim(?![a-z])|double.?swiss|schiller|keizer")


class TrfReport(NamedTuple):
    table: Crosstable
    notes: list[TrfNote]  # on all that the file says and the table does not


def read_trf(data: bytes) -> Crosstable:
    return read_report(data).table


def read_report(data: bytes, team_bye: TeamBye = TeamBye.NOTHING) -> TrfReport:
    """Raises `TrfError`."""
    records = records_of(data)
    if not records["001"]:
        raise TrfError(TrfProblem.NO_PLAYERS)
    kind = f"{header(records, '092')[1]} {header(records, '192')[1]}".casefold()
    table, notes = _table(records, kind)
    table = with_teams(with_stages(table, records), records, kind, team_bye)
    if not table.teams:
        table = _with_requested_byes(table, records)
        lines = records["310"] or records["013"]
        notes += [TrfNote(Unapplied.CLUBS, at) for at, _ in lines[:1]]
    if table.system is System.SWISS and not table.teams:
        table = with_acceleration(table, records)
    return TrfReport(table, notes + _unapplied(table, records))


def _table(records: Records, kind: str) -> TrfReport:
    """The event as if it had no teams."""
    written = {at: _player(at, line) for at, line in records["001"]}
    # A column with byes alone is a round still to be paired, and says who will miss it.
    cells = (each for player in written.values() for each in enumerate(player.cells, 1))
    rounds = max((r for r, c in cells if c.opponent or c.outcome is Outcome.BYE), default=0)
    players = _players(written, records, rounds)
    column = [
        Stated(at, stated, written[at].cells)
        for at, line in records["001"]
        if (stated := points(line[_POINTS])) is not None
    ]
    scoring, notes = read_scoring(records, column, rounds)
    if scoring.bye is not Outcome.BYE:
        byes = {Cell(Outcome.BYE): Cell(scoring.bye)}
        players = tuple(replace(p, cells=tuple(byes.get(c, c) for c in p.cells)) for p in players)
    at, planned = header(records, "142", "XXR")
    colours = [line[4:].lower() for code in ("152", "XXC") for _, line in records[code]]
    black_first = any("black1" in each or each.strip() in ("b", "black") for each in colours)
    table = Crosstable(
        header(records, "012")[1],
        players,
        whole_number(planned, at) if planned else None,
        _system(kind, players),
        scoring.scale.win,
        second_draw_points=scoring.scale.second_draw,
        forbidden=_forbidden(records, rounds + 1),
        first_colour=BLACK if black_first else RED,
    )
    return TrfReport(table, notes)


def _unapplied(table: Crosstable, records: Records) -> list[TrfNote]:
    codes = [each for each in records if _CODE.fullmatch(each) and not _KNOWN_CODES.fullmatch(each)]
    is_swiss = table.system is System.SWISS
    codes += ["250", "XXA"] if table.teams or not is_swiss else []
    codes += ["260", "XXP"] if table.teams or not is_swiss else []
    codes += ["152", "XXC"] if table.first_colour is BLACK and not is_swiss else []
    notes = [note for code in codes for note in not_applied(records[code])]
    notes += not_applied([each for each in records["XXC"] if "rank" in each[1].lower()])
    accelerated = any(player.acceleration for player in table.players)
    for at, line in records["092"][:1] + records["192"][:1]:
        named = line.casefold()
        if _OTHER_SYSTEMS.search(named) or (re.search("baku|accel", named) and not accelerated):
            notes += not_applied([(at, line)])
    at, tiebreaks = header(records, "212", "202")
    return notes + [TrfNote(Unapplied.TIEBREAKS, at, quoted(tiebreaks))] * bool(tiebreaks)


def _player(number: int, line: str) -> Player:
    if len(line) > _ROUNDS_FROM + 10 * MAX_ROUNDS:
        raise TrfError(TrfProblem.TOO_MANY_ROUNDS, number, str(MAX_ROUNDS))
    cells = []
    for round, at in enumerate(range(_ROUNDS_FROM, len(line), 10), 1):
        text = line[at : at + 10]
        if not (cell := _cell(text)):
            raise TrfError(TrfProblem.BAD_ROUND, number, text.strip(), round)
        cells.append(cell)
    rating, born = line[48:52].strip(), _YEAR.search(line, 69, 79)
    return Player(
        whole_number(line[4:8], number),
        line[14:47].strip(),
        tuple(cells),
        (int(rating) or None) if rating.isdecimal() else None,
        line[53:56].strip(),
        values={"born": int(born[0])} if born else {},
    )


def _cell(text: str) -> Cell | None:
    found = ROUND.fullmatch(text.ljust(10))
    if not found or " " in found[1].strip() or not (outcome := OUTCOMES.get(found[3].upper())):
        return None
    if opponent := int(found[1].strip() or 0):
        return Cell(outcome, opponent, _SIDES.get(found[2].lower()))
    if text.isspace():
        return _BLANK
    return Cell(outcome if outcome is Outcome.BYE else _ALONE[outcome.half_points])


def _players(written: dict[int, Player], records: Records, rounds: int) -> tuple[Player, ...]:
    """In start order, each with so many rounds. `written` has them by their lines."""
    players: dict[int, Player] = {}
    for at, player in written.items():
        if player.start in players or not player.start:
            raise TrfError(TrfProblem.REPEATED_PLAYER, at, str(player.start))
        players[player.start] = player
    absent = {
        whole_number(each, at) for at, line in records["XXZ"] for each in re.findall(r"\d+", line)
    }
    asked = {
        s: c for s, p in players.items() for c in p.cells[rounds : rounds + 1] if c is not _BLANK
    }
    padding = len(asked) == len(players)  # some programs fill every round to come with absences
    absent |= {start for start, cell in asked.items() if cell.outcome.half_points or not padding}
    for start, player in players.items():
        cells = (*player.cells, *[_BLANK] * rounds)[:rounds]
        players[start] = replace(player, cells=cells, available=start not in absent)
    for at, player in written.items():
        _check_games(players[player.start], players, at)
    return tuple(players[start] for start in sorted(players))


def _with_requested_byes(table: Crosstable, records: Records) -> Crosstable:
    """Line 240 keeps a player out of the next round, and fills in a round left blank."""
    if not (byes := requested_byes(records)):
        return table
    players = (
        replace(
            player,
            cells=tuple(
                Cell(byes.get((player.start, round), cell.outcome)) if cell is _BLANK else cell
                for round, cell in enumerate(player.cells, 1)
            ),
            available=player.available and (player.start, table.rounds_paired + 1) not in byes,
        )
        for player in table.players
    )
    return replace(table, players=tuple(players))


def _check_games(player: Player, players: dict[int, Player], line: int) -> None:
    for round, cell in enumerate(player.cells, 1):
        if cell.opponent is None:
            continue
        if cell.opponent not in players or cell.opponent == player.start:
            raise TrfError(TrfProblem.UNKNOWN_PLAYER, line, str(cell.opponent), round)
        theirs = players[cell.opponent].cells[round - 1]
        same_colour = cell.side is not None and cell.side is theirs.side
        too_much = cell.outcome.half_points + theirs.outcome.half_points > 2
        if theirs.opponent != player.start or same_colour or too_much:
            raise TrfError(TrfProblem.ONE_SIDED, line, str(cell.opponent), round)


def _forbidden(records: Records, round: int) -> frozenset[frozenset[int]]:
    lines = [(number, line[3:]) for number, line in records["XXP"]]
    for number, line in records["260"]:
        if (
            whole_number(line[4:7], number)
            <= round
            <= whole_number(line[8:11].strip() or line[4:7], number)
        ):
            lines.append((number, line[11:]))
    pairs: list[frozenset[int]] = []
    for number, text in lines:
        group = {whole_number(each, number) for each in text.split()}
        if len(pairs) + comb(len(group), 2) > MAX_FORBIDDEN:
            raise TrfError(TrfProblem.TOO_MANY_FORBIDDEN, number, f"{MAX_FORBIDDEN:,}")
        pairs += map(frozenset, combinations(group, 2))
    return frozenset(pairs)


def _system(kind: str, players: tuple[Player, ...]) -> System:
    if re.search("knock|淘汰", kind):
        return System.DOUBLE_KNOCKOUT if re.search("double|双|雙", kind) else System.KNOCKOUT
    if "individual: match" in kind:
        return System.MATCH
    if "scheveningen" in kind:
        return System.SCHEVENINGEN
    if not re.search("robin|berger|循环|循環", kind):
        return System.SWISS
    met = Counter(cell.opponent for cell in players[0].cells if cell.opponent)
    twice = re.search("double|双|雙", kind) or max(met.values(), default=0) > 1
    return System.DOUBLE_ROUND_ROBIN if twice else System.ROUND_ROBIN
