"""FIDE's Tournament Report Format, as real files come: TRF16, JaVaFo's lines and TRF26."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from enum import Enum, auto
from itertools import combinations
from math import comb

from core.crosstable import Cell, Crosstable, Outcome, Player, System, Team
from core.sides import BLACK, RED
from core.text import decoded

MAX_BYTES = 20_000_000
MAX_ROUNDS = 200
MAX_FORBIDDEN = 200_000  # pairs

_ROUNDS_FROM = 89  # columns count from 0 here
_POINTS_AT = 80
_SIDES = {"w": RED, "b": BLACK}
_OUTCOMES = {each.value: each for each in Outcome} | {
    "W": Outcome.WIN,
    "D": Outcome.DRAW,
    "L": Outcome.LOSS,
    "½": Outcome.DRAW,
    "*": Outcome.PENDING,
}
# With no opponent, a result is the bye that scores the same.
_ALONE = {2: Outcome.FULL_BYE, 1: Outcome.HALF_BYE, 0: Outcome.ABSENT}
_ABSENT = Cell(Outcome.ABSENT)
_ROUND = re.compile(r"  ([ \d]{4}) ([wb\- ]) (.)", re.IGNORECASE)
_YEAR = re.compile(r"(?:19|20)\d\d")  # dates come in either order
_POINTS = re.compile(r"(?<= )[ \d]{1,3}[.,]\d(?= |$)")


class Problem(Enum):
    TOO_LARGE = auto()
    TOO_MANY_ROUNDS = auto()
    TOO_MANY_FORBIDDEN = auto()
    NO_PLAYERS = auto()
    BAD_NUMBER = auto()
    BAD_ROUND = auto()
    REPEATED_PLAYER = auto()
    UNKNOWN_PLAYER = auto()
    ONE_SIDED = auto()
    ODD_SCORING = auto()


class TrfError(ValueError):
    def __init__(self, problem: Problem, line: int = 0, text: str = "", round: int = 0) -> None:
        super().__init__(problem, line, text, round)
        self.problem = problem
        self.line = line
        self.text = text
        self.round = round


Lines = list[tuple[int, str]]


def read_trf(data: bytes) -> Crosstable:
    if len(data) > MAX_BYTES:
        raise TrfError(Problem.TOO_LARGE)
    records: dict[str, Lines] = defaultdict(list)
    for number, line in enumerate(re.split(r"\r\n?|\n", decoded(data) or ""), 1):
        line = line.lstrip("\ufeff \t").replace("\xa0", " ")
        records[line[:3].upper()].append((number, line.rstrip()))
    if not records["001"]:
        raise TrfError(Problem.NO_PLAYERS)

    def header(*codes: str) -> str:
        return next((line[4:].strip() for code in codes for _, line in records[code]), "")

    players = _players(records)
    planned = header("142", "XXR")
    table = Crosstable(
        header("012"),
        players,
        int(planned) if planned.isdecimal() else None,
        _system(f"{header('092')} {header('192')}".casefold(), players),
        _win_points(records, players),
        forbidden=_forbidden(records, len(players[0].cells) + 1),
    )
    return _with_teams(table, records) if records["310"] or records["013"] else table


def _number(text: str, line: int) -> int:
    if not text.strip().isdecimal():
        raise TrfError(Problem.BAD_NUMBER, line, text.strip())
    return int(text)


def _aligned(line: str) -> str:
    """Programs that pad a Chinese name by its bytes leave the rest of the line too far left."""
    points = None if line.isascii() else _POINTS.search(line, 30)
    short = _POINTS_AT + 4 - points.end() if points else 0
    return line[: 47 - short] + " " * short + line[47 - short :] if 0 < short < 33 else line


def _player(number: int, line: str) -> Player:
    line = _aligned(line)
    if len(line) > _ROUNDS_FROM + 10 * MAX_ROUNDS:
        raise TrfError(Problem.TOO_MANY_ROUNDS, number, str(MAX_ROUNDS))
    cells = []
    for round, at in enumerate(range(_ROUNDS_FROM, len(line), 10), 1):
        text = line[at : at + 10].ljust(10)
        if not (found := _ROUND.fullmatch(text)) or found[3].upper() not in _OUTCOMES:
            raise TrfError(Problem.BAD_ROUND, number, text.strip(), round)
        opponent = _number(found[1].strip() or "0", number)
        outcome = _OUTCOMES[found[3].upper()]
        if opponent:
            cells.append(Cell(outcome, opponent, _SIDES.get(found[2].lower())))
        else:
            cells.append(Cell(outcome if outcome is Outcome.BYE else _ALONE[outcome.half_points]))
    rating, born = line[48:52].strip(), _YEAR.search(line, 69, 79)
    return Player(
        _number(line[4:8], number),
        line[14:47].strip(),
        tuple(cells),
        (int(rating) or None) if rating.isdecimal() else None,
        line[53:56].strip(),
        values={"born": int(born[0])} if born else {},
    )


def _players(records: dict[str, Lines]) -> tuple[Player, ...]:
    players: dict[int, Player] = {}
    lines = {}
    for number, line in records["001"]:
        player = _player(number, line)
        if player.start in players or not player.start:
            raise TrfError(Problem.REPEATED_PLAYER, number, str(player.start))
        players[player.start], lines[player.start] = player, number
    # A column with byes alone is a round still to be paired, and says who will miss it.
    rounds = max(
        (
            r
            for p in players.values()
            for r, c in enumerate(p.cells, 1)
            if c.opponent or c.outcome is Outcome.BYE
        ),
        default=0,
    )
    absent = {int(each) for _, line in records["XXZ"] for each in re.findall(r"\d+", line)}
    if not (records["310"] or records["013"]):
        absent |= {who for (who, round) in _requested_byes(records) if round == rounds + 1}
    for start, player in players.items():
        excused = start in absent or len(player.cells) > rounds
        cells = (*player.cells, *[_ABSENT] * rounds)[:rounds]
        players[start] = replace(player, cells=cells, available=not excused)
    for start, player in players.items():
        _check_games(player, players, lines[start])
    return tuple(players[start] for start in sorted(players))


def _check_games(player: Player, players: dict[int, Player], line: int) -> None:
    for round, cell in enumerate(player.cells, 1):
        if cell.opponent is None:
            continue
        if cell.opponent not in players or cell.opponent == player.start:
            raise TrfError(Problem.UNKNOWN_PLAYER, line, str(cell.opponent), round)
        theirs = players[cell.opponent].cells[round - 1]
        same_colour = cell.side is not None and cell.side is theirs.side
        too_much = cell.outcome.half_points + theirs.outcome.half_points > 2
        if theirs.opponent != player.start or same_colour or too_much:
            raise TrfError(Problem.ONE_SIDED, line, str(cell.opponent), round)


def _requested_byes(records: dict[str, Lines]) -> dict[tuple[int, int], Outcome]:
    """By player or team, and round."""
    return {
        (_number(who, number), _number(line[6:9], number)): _OUTCOMES.get(line[4:5], Outcome.ABSENT)
        for number, line in records["240"]
        for who in line[9:].split()
    }


def _forbidden(records: dict[str, Lines], round: int) -> frozenset[frozenset[int]]:
    lines = [(number, line[3:]) for number, line in records["XXP"]]
    for number, line in records["260"]:
        if _number(line[4:7], number) <= round <= _number(line[8:11].strip() or line[4:7], number):
            lines.append((number, line[11:]))
    pairs: list[frozenset[int]] = []
    for number, text in lines:
        group = {_number(each, number) for each in text.split()}
        if len(pairs) + comb(len(group), 2) > MAX_FORBIDDEN:
            raise TrfError(Problem.TOO_MANY_FORBIDDEN, number, f"{MAX_FORBIDDEN:,}")
        pairs += map(frozenset, combinations(group, 2))
    return frozenset(pairs)


def _system(kind: str, players: tuple[Player, ...]) -> System:
    if "scheveningen" in kind:
        return System.SCHEVENINGEN
    if not re.search("robin|berger|循环|循環", kind):
        return System.SWISS
    met = Counter(cell.opponent for cell in players[0].cells if cell.opponent)
    twice = re.search("double|双|雙", kind) or max(met.values(), default=0) > 1
    return System.DOUBLE_ROUND_ROBIN if twice else System.ROUND_ROBIN


def _win_points(records: dict[str, Lines], players: tuple[Player, ...]) -> int:
    """As declared, or else as the points column shows."""
    declared = [
        (n, re.search(r"W\s+([\d.]+)", line)) for n, line in records["162"] + records["BBW"]
    ]
    for number, found in declared:
        if found and found[1] not in ("1", "1.0", "2", "2.0"):
            raise TrfError(Problem.ODD_SCORING, number, found[1])
        if found:
            return int(found[1][0])
    stated = (_aligned(line)[_POINTS_AT : _POINTS_AT + 4].strip() for _, line in records["001"])
    total = sum(float(each) for each in stated if re.fullmatch(r"\d+(\.\d)?", each))
    return 2 if total and total == sum(player.half_points for player in players) else 1


def _with_teams(table: Crosstable, records: dict[str, Lines]) -> Crosstable:
    """TRF16 does not say what a team's bye was, so without TRF26's records it scores nothing."""
    players = {player.start: player for player in table.players}
    teams, team_of = [], {}
    for index, (number, line) in enumerate(records["310"] or records["013"], 1):
        newer = line.startswith("310")
        start = _number(line[4:7], number) if newer else index
        members = tuple(_number(each, number) for each in line[73 if newer else 36 :].split())
        for member in members:
            if member not in players or member in team_of:
                raise TrfError(Problem.UNKNOWN_PLAYER, number, str(member))
            team_of[member] = start
        teams.append(Team(start, (line[8:40] if newer else line[4:36]).strip(), members))

    byes, bye_points = _requested_byes(records), None
    for number, line in records["320"]:
        bye_points = re.search(r"[\d.]+", line[9:13])
        kind = Outcome.DRAWN_BYE if line[4:8].strip() in ("1", "1.0") else Outcome.BYE
        for round, at in enumerate(range(14, len(line), 4), 1):
            byes[_number(line[at : at + 3].strip() or "0", number), round] = kind

    def cell(team: Team, round: int) -> Cell:
        for game in (players[member].cells[round] for member in team.players):
            if game.opponent in team_of:
                return Cell(Outcome.PENDING, team_of[game.opponent], game.side)
        return Cell(byes.get((team.start, round + 1), Outcome.ABSENT))

    rounds = range(table.rounds_paired)
    boards = max(
        (
            sum(bool(players[m].cells[r].opponent) for m in team.players)
            for team in teams
            for r in rounds
        ),
        default=0,
    )
    return replace(
        table,
        teams=tuple(replace(team, cells=tuple(cell(team, r) for r in rounds)) for team in teams),
        boards=boards,
        bye_half_points=int(2 * float(bye_points[0]) / table.win_points)
        if bye_points
        else 2 * boards,
    )
