"""A team event's matches as a crosstable of teams, which is paired and ranked like any other."""

from dataclasses import replace

from core.crosstable import Cell, Crosstable, Outcome, Player, System, TeamRow
from core.standings.ranking import Standing, standings
from core.standings.sheet import ScoreSheet, Unplayed
from core.standings.tiebreaks import OF_PLAYERS

MATCH_WIN = 2
TEAM_TIEBREAKS = ("game-points", "sonneborn-berger", "direct-encounter", "board-sonneborn-berger")


def game_points(table: Crosstable) -> dict[int, list[float]]:
    """Each team's, round by round."""
    players = {player.start: player for player in table.players}

    def in_round(team: TeamRow, round: int) -> float:
        cell = team.cells[round]
        points = table.points(players[start].cells[round] for start in team.players)
        if cell.opponent or points:
            return points
        if cell.outcome in (Outcome.BYE, Outcome.DRAWN_BYE):
            return table.bye_half_points * table.win_points / 2
        return table.boards * table.points([cell])

    rounds = range(table.rounds_paired)
    return {team.start: [in_round(team, round) for round in rounds] for team in table.teams}


def match_table(table: Crosstable, unplayed: Unplayed = Unplayed.CXA) -> Crosstable:
    players = {player.start: player for player in table.players}
    scored, sheet = game_points(table), ScoreSheet(table, unplayed)

    def match(team: TeamRow, round: int) -> Cell:
        cell = team.cells[round]
        if cell.opponent is None:
            return cell
        outcomes = [players[start].cells[round].outcome for start in team.players]
        if Outcome.PENDING in outcomes:
            return replace(cell, outcome=Outcome.PENDING)
        own, theirs = scored[team.start][round], scored[cell.opponent][round]
        if not any(outcome.was_played for outcome in outcomes) and not (own and theirs):
            return replace(cell, outcome=Outcome.FORFEIT_WIN if own else Outcome.FORFEIT_LOSS)
        outcome = Outcome.WIN if own > theirs else Outcome.LOSS if own < theirs else Outcome.DRAW
        return replace(cell, outcome=outcome)

    teams = tuple(
        Player(
            team.start,
            team.name,
            tuple(match(team, round) for round in range(table.rounds_paired)),
            region=team.region,
            fouls=sum(players[start].fouls for start in team.players),
            available=team.available,
            values={
                "game-points": sum(scored[team.start]),
                **{
                    key: sum(of_player(sheet, players[start]) for start in team.players)
                    for key, of_player in OF_PLAYERS.items()
                },
            },
        )
        for team in table.teams
    )
    return Crosstable(
        table.name,
        teams,
        table.planned_rounds,
        table.system,
        MATCH_WIN,
        table.lots,
        first_colour=table.first_colour,
    )


def team_standings(
    table: Crosstable, tiebreaks: tuple[str, ...] = (), unplayed: Unplayed = Unplayed.CXA
) -> tuple[Crosstable, list[Standing]]:
    """`points` are match points. A Scheveningen is one match, decided on all its games."""
    matches = match_table(table, unplayed)
    if table.system is System.SCHEVENINGEN and len(matches.players) == 2 and table.rounds_paired:
        one, other = matches.players
        matches = replace(matches, players=(_overall(one, other), _overall(other, one)))
    return matches, standings(matches, tiebreaks or TEAM_TIEBREAKS, unplayed)


def _overall(team: Player, other: Player) -> Player:
    lead = team.values["game-points"] - other.values["game-points"]
    outcome = Outcome.WIN if lead > 0 else Outcome.LOSS if lead < 0 else Outcome.DRAW
    return replace(team, cells=(Cell(outcome, other.start),))


def board_prizes(table: Crosstable) -> list[list[Player]]:
    """For each place in the board order, reserves together, those with the best own score."""
    players = {player.start: player for player in table.players}
    boards: list[list[Player]] = [[] for _ in range(table.boards + 1)]
    for team in table.teams:
        for place, start in enumerate(team.players):
            boards[min(place, table.boards)].append(players[start])
    best = [max((table.points(p.cells) for p in board), default=0) for board in boards]
    return [
        [p for p in b if table.points(p.cells) == top > 0]
        for b, top in zip(boards, best, strict=True)
    ]
