"""Striking out those who left a round robin early, by setting (clause 19.2 of the rule book)."""

from collections.abc import Iterable

from core.sides import Side
from core.tournament.formats import format_of, format_under
from core.tournament.formats.round_robin import RoundRobin
from core.tournament.regulations import Regulations
from core.tournament.state import Event, Game


def strikes_leavers(regulations: Regulations) -> bool:
    """Only in one plain round robin, where everybody has the same opponents."""
    return regulations.strike_leavers and isinstance(format_under(regulations), RoundRobin)


def struck_teams(event: Event) -> set[int]:
    """Teams with nobody left, who had played fewer than half of the others."""
    if not (strikes_leavers(event.regulations) and event.round and format_of(event).has_teams):
        return set()
    played = [set(match.teams) for match in event.matches.values() if _any_played(match.games)]
    teams = format_of(event).teams.seeding(event)
    return {
        team.number
        for team in teams
        if all(event.entrants[entry].departure for entry in team.roster)
        and 2 * len({frozenset(pair) for pair in played if team.number in pair}) < len(teams) - 1
    }


def struck_entries(event: Event) -> set[int]:
    """Those whose games count for nobody: early leavers, or the players of a team that is one."""
    if not (strikes_leavers(event.regulations) and event.round):
        return set()
    if format_of(event).has_teams:
        return {entry for team in struck_teams(event) for entry in event.teams[team].roster}
    others = len(event.competitors()) - 1
    return {
        entry
        for entry in event.leavers
        if event.entrants[entry].departure and 2 * len(_opponents_played(event, entry)) < others
    }


def is_struck(game: Game, struck: set[int]) -> bool:
    return bool(struck) and any(game.player(side) in struck for side in Side)


def _opponents_played(event: Event, entry: int) -> set[int]:
    games = (game for game in event.entrants[entry].games.values() if _any_played([game]))
    return {game.player(side) for game in games for side in Side} - {entry}


def _any_played(games: Iterable[Game]) -> bool:
    return any(game.score and not game.score.is_forfeit for game in games)
