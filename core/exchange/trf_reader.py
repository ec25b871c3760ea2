"""FIDE's Tournament Report Format, as real files come: TRF16, JaVaFo's lines and TRF26."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from enum import Enum, auto
from itertools import combinations
from math import comb

from core.crosstable import Cell, Crosstable, Outcome, Player, System, TeamRow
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
_BLANK = Cell(Outcome.ABSENT)  # an absence in a round that is over, but no request to miss one
_ROUND = re.compile(r"  ([ \d]{4}) ([wb\- ]) (.)", re.IGNORECASE)
_YEAR = re.compile(r"(?:19|20)\d\d")  # dates come in either order
# Where a record's name starts and ends, and how the columns after it look when they are in place.
_PLACE = r"(?: {4}|[ \d]{3}\d)"
_LAYOUTS = {
    "001": (14, 47, rf" {_PLACE} .{{27}}[ \d.,]{{3}}[ \d] [ \d]{{4}}(?:{_ROUND.pattern})* *"),
    "013": (4, 36, rf"(?:{_PLACE} )* *"),
    "310": (8, 40, rf" .{{12}}(?: [ \d.]{{5}}[ \d]){{2}} [ \d]{{3}}  (?:{_PLACE} )* *"),
}
_SCORE = re.compile(r"([A-Z]+)[\s=]+(\d+(?:\.\d+)?)")
# The names that TRF26, bbpPairings and JaVaFo give to what a result scores.
_WINS = ("W", "BBW", "WW", "BW")
_DRAWS = ("D", "BBD", "WD", "BD")
_LOSSES = ("L", "BBL", "WL", "BL", "A", "BBZ", "ZPB", "BBF", "FL")
_BYES = ("P", "BBU", "PAB")


class TrfProblem(Enum):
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
    def __init__(self, problem: TrfProblem, line: int = 0, text: str = "", round: int = 0) -> None:
        super().__init__(problem, line, text, round)
        self.problem = problem
        self.line = line
        self.text = text
        self.round = round


Lines = list[tuple[int, str]]


def read_trf(data: bytes) -> Crosstable:
    if len(data) > MAX_BYTES:
        raise TrfError(TrfProblem.TOO_LARGE)
    records: dict[str, Lines] = defaultdict(list)
    for number, line in enumerate(re.split(r"\r\n?|\n", decoded(data) or ""), 1):
        line = line.lstrip("\ufeff \t").replace("\xa0", " ")
        records[line[:3].upper()].append((number, _aligned(line.rstrip())))
    if not records["001"]:
        raise TrfError(TrfProblem.NO_PLAYERS)

    def header(*codes: str) -> str:
        return next((line[4:].strip() for code in codes for _, line in records[code]), "")

    win, bye = _declared_scoring(records)
    players = _players(records, bye)
    planned = header("142", "XXR")
    table = Crosstable(
        header("012"),
        players,
        int(planned) if planned.isdecimal() else None,
        _system(f"{header('092')} {header('192')}".casefold(), players),
        win or _shown_win_points(records["001"], players),
        forbidden=_forbidden(records, len(players[0].cells) + 1),
    )
    return _with_teams(table, records) if records["310"] or records["013"] else table


def _number(text: str, line: int) -> int:
    if not text.strip().isdecimal():
        raise TrfError(TrfProblem.BAD_NUMBER, line, text.strip())
    return int(text)


def _aligned(line: str) -> str:
    """Programs that pad a Chinese name by its bytes leave the rest of the line too far left."""
    if line.isascii() or line[:3] not in _LAYOUTS:
        return line
    start, end, layout = _LAYOUTS[line[:3]]
    name = line[start:end]
    for width in (len(name), len(name.encode("gbk", "replace")), len(name.encode())):
        cut = end - (width - len(name))
        took_a_number = re.search(r"  \d", line[start:cut])
        if not took_a_number and re.fullmatch(layout, line[cut:] + " " * 50, re.IGNORECASE):
            return line[:cut].ljust(end) + line[cut:]
    return line


def _player(number: int, line: str, bye: Outcome) -> Player:
    if len(line) > _ROUNDS_FROM + 10 * MAX_ROUNDS:
        raise TrfError(TrfProblem.TOO_MANY_ROUNDS, number, str(MAX_ROUNDS))
    cells = []
    for round, at in enumerate(range(_ROUNDS_FROM, len(line), 10), 1):
        text = line[at : at + 10]
        if not (cell := _cell(text, bye)):
            raise TrfError(TrfProblem.BAD_ROUND, number, text.strip(), round)
        cells.append(cell)
    rating, born = line[48:52].strip(), _YEAR.search(line, 69, 79)
    return Player(
        _number(line[4:8], number),
        line[14:47].strip(),
        tuple(cells),
        (int(rating) or None) if rating.isdecimal() else None,
        line[53:56].strip(),
        values={"born": int(born[0])} if born else {},
    )


def _cell(text: str, bye: Outcome) -> Cell | None:
    found = _ROUND.fullmatch(text.ljust(10))
    if not found or " " in found[1].strip() or not (outcome := _OUTCOMES.get(found[3].upper())):
        return None
    if opponent := int(found[1].strip() or 0):
        return Cell(outcome, opponent, _SIDES.get(found[2].lower()))
    if text.isspace():
        return _BLANK
    return Cell(bye if outcome is Outcome.BYE else _ALONE[outcome.half_points])


def _players(records: dict[str, Lines], bye: Outcome) -> tuple[Player, ...]:
    players: dict[int, Player] = {}
    lines = {}
    for number, line in records["001"]:
        player = _player(number, line, bye)
        if player.start in players or not player.start:
            raise TrfError(TrfProblem.REPEATED_PLAYER, number, str(player.start))
        players[player.start], lines[player.start] = player, number
    # A column with byes alone is a round still to be paired, and says who will miss it.
    rounds = max(
        (
            r
            for p in players.values()
            for r, c in enumerate(p.cells, 1)
            if c.opponent or c.outcome is bye
        ),
        default=0,
    )
    absent = {int(each) for _, line in records["XXZ"] for each in re.findall(r"\d+", line)}
    if not (records["310"] or records["013"]):
        absent |= {who for (who, round) in _requested_byes(records) if round == rounds + 1}
    asked = {
        s: c for s, p in players.items() for c in p.cells[rounds : rounds + 1] if c is not _BLANK
    }
    padding = len(asked) == len(players)  # some programs fill every round to come with absences
    absent |= {start for start, cell in asked.items() if cell.outcome.half_points or not padding}
    for start, player in players.items():
        cells = (*player.cells, *[_BLANK] * rounds)[:rounds]
        players[start] = replace(player, cells=cells, available=start not in absent)
    for start, player in players.items():
        _check_games(player, players, lines[start])
    return tuple(players[start] for start in sorted(players))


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
            raise TrfError(TrfProblem.TOO_MANY_FORBIDDEN, number, f"{MAX_FORBIDDEN:,}")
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


def _declared_scoring(records: dict[str, Lines]) -> tuple[int | None, Outcome]:
    """What a win scores, and whether the pairing's bye is worth a win or a draw."""
    for number, line in records["299"]:
        raise TrfError(TrfProblem.ODD_SCORING, number, " ".join(line.split()))
    declared = [
        (number, name, float(value))
        for code in ("162", "XXS", "BBW", "BBD", "BBL", "BBZ", "BBF", "BBU")
        for number, line in records[code]
        for name, value in _SCORE.findall(line.upper())
    ]
    win = next((value for _, name, value in declared if name in _WINS), 1)
    usual = {_WINS: {win} & {1, 2}, _DRAWS: {win / 2}, _LOSSES: {0.0}, _BYES: {win, win / 2}}
    for number, name, value in declared:
        if any(name in names and value not in values for names, values in usual.items()):
            raise TrfError(TrfProblem.ODD_SCORING, number, f"{name} {value:g}")
    drawn = any(name in _BYES and value < win for _, name, value in declared)
    return int(win) if declared else None, Outcome.DRAWN_BYE if drawn else Outcome.BYE


def _shown_win_points(lines: Lines, players: tuple[Player, ...]) -> int:
    """The nearer of the two scales, since the points column may lag behind or count a bye ahead."""
    stated = (line[_POINTS_AT : _POINTS_AT + 4].strip().replace(",", ".") for _, line in lines)
    total = sum(float(each) for each in stated if re.fullmatch(r"\d+(\.\d)?", each))
    return 2 if total > 0.75 * sum(player.half_points for player in players) > 0 else 1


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
                raise TrfError(TrfProblem.UNKNOWN_PLAYER, number, str(member))
            team_of[member] = start
        teams.append(TeamRow(start, (line[8:40] if newer else line[4:36]).strip(), members))

    byes, bye_points = _requested_byes(records), None
    for number, line in records["320"]:
        bye_points = re.search(r"[\d.]+", line[9:13])
        kind = Outcome.DRAWN_BYE if line[4:8].strip() in ("1", "1.0") else Outcome.BYE
        for round, at in enumerate(range(14, len(line), 4), 1):
            byes[_number(line[at : at + 3].strip() or "0", number), round] = kind

    def cell(team: TeamRow, round: int) -> Cell:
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
        teams=tuple(
            replace(
                team,
                cells=tuple(cell(team, r) for r in rounds),
                available=(team.start, len(rounds) + 1) not in byes,
            )
            for team in teams
        ),
        boards=boards,
        bye_half_points=int(2 * float(bye_points[0]) / table.win_points)
        if bye_points
        else 2 * boards,
    )
