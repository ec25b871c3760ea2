"""A TRF's teams, and whether they are teams at all: individual events list clubs the same way."""

import re
from dataclasses import replace
from enum import StrEnum

from core.crosstable import Cell, Crosstable, Outcome, Player, TeamRow
from core.exchange.trf_lines import (
    Records,
    TrfError,
    TrfProblem,
    points,
    requested_byes,
    whole_number,
)

_TEAMS = re.compile("team|scheveningen|mannschaft|[ée]quip|[团團][体體]")
_INDIVIDUALS = re.compile("individu|einzel|[个個]人")
_BYES = (Outcome.BYE, Outcome.DRAWN_BYE, Outcome.FULL_BYE, Outcome.HALF_BYE)


class TeamBye(StrEnum):
    """What a team's bye scores, on every board, where the file does not say."""

    WIN = "win"
    DRAW = "draw"
    NOTHING = "nothing"


def with_teams(table: Crosstable, records: Records, kind: str, bye: TeamBye) -> Crosstable:
    """Unchanged for an individual event. `kind` is the file's type of tournament, in lower case."""
    lines = records["310"] or records["013"]
    says_teams, says_players = bool(_TEAMS.search(kind)), bool(_INDIVIDUALS.search(kind))
    if not lines or (says_players and not says_teams):
        return table
    players = {player.start: player for player in table.players}
    teams = _teams(records, players)
    team_of = {member: team.start for team in teams.values() for member in team.players}
    rounds = range(table.rounds_paired)
    is_certain = bool(records["310"]) or (says_teams and not says_players)
    clubless = players.keys() - team_of.keys()
    if not is_certain and (len(teams) < 2 or clubless):
        return table
    matches = {}
    for at, team in teams.items():
        for round in rounds:
            games = [players[member].cells[round] for member in team.players]
            games = [game for game in games if game.opponent in team_of]
            met = {team_of[game.opponent or 0] for game in games}
            if len(met) > 1 or team.start in met:
                if is_certain:
                    raise TrfError(TrfProblem.NOT_A_MATCH, at, team.name, round + 1)
                return table
            if met:
                matches[team.start, round + 1] = Cell(Outcome.PENDING, met.pop(), games[0].side)
    return _with_byes(replace(table, teams=tuple(teams.values())), matches, records, bye)


def _teams(records: Records, players: dict[int, Player]) -> dict[int, TeamRow]:
    """By their lines."""
    teams: dict[int, TeamRow] = {}
    starts, free = {0}, set(players)
    for index, (at, line) in enumerate(records["310"] or records["013"], 1):
        newer = line.startswith("310")
        start = whole_number(line[4:7], at) if newer else index
        if start in starts:
            raise TrfError(TrfProblem.REPEATED_PLAYER, at, str(start))
        starts.add(start)
        listed = (whole_number(each, at) for each in line[73 if newer else 36 :].split())
        members = tuple(filter(None, listed))
        for member in members:
            if member not in free:
                raise TrfError(TrfProblem.UNKNOWN_PLAYER, at, str(member))
            free.remove(member)
        if members or newer:
            teams[at] = TeamRow(start, (line[8:40] if newer else line[4:36]).strip(), members)
    return teams


def _with_byes(
    table: Crosstable, matches: dict[tuple[int, int], Cell], records: Records, rule: TeamBye
) -> Crosstable:
    """A bye is in TRF26's records, or on the players' lines, or else is scored by `rule`."""
    players = {player.start: player for player in table.players}
    rounds = range(1, table.rounds_paired + 1)
    byes, boards = requested_byes(records), 0
    for team in table.teams:
        for round in rounds:
            cells = [players[member].cells[round - 1] for member in team.players]
            boards = max(boards, sum(bool(cell.opponent) for cell in cells))
            if len(own := {cell.outcome for cell in cells if cell.outcome in _BYES}) == 1:
                byes.setdefault((team.start, round), own.pop())
    halves = boards if rule is TeamBye.DRAW else 2 * boards
    for at, line in records["320"]:
        match_points, game_points = points(line[4:8]), points(line[9:13])
        if match_points not in (None, 1, 2):
            raise TrfError(TrfProblem.ODD_SCORING, at, line[:13])
        halves = halves if game_points is None else int(2 * game_points / table.win_points)
        for round, column in enumerate(range(14, len(line), 4), 1):
            start = whole_number(line[column : column + 3].strip() or "0", at)
            byes[start, round] = Outcome.DRAWN_BYE if match_points == 1 else Outcome.BYE
    last_match = dict(matches.keys())
    for round in rounds if rule is not TeamBye.NOTHING else ():
        starts = [team.start for team in table.teams if (team.start, round) not in matches]
        idle = [start for start in starts if (start, round) not in byes]
        if len(idle) > 1:  # all but one may have left
            idle = [start for start in idle if last_match.get(start, 0) >= round - 1]
        if len(idle) == 1:
            byes[idle[0], round] = Outcome.BYE if rule is TeamBye.WIN else Outcome.DRAWN_BYE
    teams = (
        replace(
            team,
            cells=tuple(
                matches.get((team.start, r)) or Cell(byes.get((team.start, r), Outcome.ABSENT))
                for r in rounds
            ),
            available=(team.start, len(rounds) + 1) not in byes,
        )
        for team in table.teams
    )
    return replace(table, teams=tuple(teams), boards=boards, bye_half_points=halves)
