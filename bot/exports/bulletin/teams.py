"""A team's line in the bulletin."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.text.deciders import deciding_keys, marked_tiebreaks
from bot.text.i18n import _, listed
from bot.text.standings import points_text
from core.crosstable import Crosstable, Outcome
from core.standings import Standing
from core.standings.teams import game_points, match_table


@dataclass(frozen=True, slots=True)
class TeamLine:
    rank: int
    name: str
    points: str
    tiebreaks: list[tuple[str, bool]]  # each value, and whether it put them above the next
    matches: list[tuple[str, str]]  # the score, and against whom
    roster: str


def team_lines(table: Crosstable, ranked: Sequence[Standing]) -> list[TeamLine]:
    teams, scored = {team.start: team for team in table.teams}, game_points(table)
    names = {player.start: player.name for player in table.players}
    matches = {team.start: team for team in match_table(table).players}
    deciders = deciding_keys(ranked)

    def match(start: int, round: int) -> tuple[str, str]:
        cell, own = teams[start].cells[round], points_text(scored[start][round])
        if cell.opponent is None:
            return own, _("had a bye") if cell.outcome.half_points else _("not paired")
        score = f"{own}–{points_text(scored[cell.opponent][round])}"
        if matches[start].cells[round].outcome is Outcome.PENDING:
            is_begun = scored[start][round] or scored[cell.opponent][round]
            score = _("{score} so far", score=score) if is_begun else "…"
        return score, teams[cell.opponent].name

    return [
        TeamLine(
            each.rank,
            teams[each.start].name,
            points_text(each.points),
            marked_tiebreaks(each, deciders),
            [match(each.start, round) for round in range(table.rounds_paired)],
            listed(names[start] for start in teams[each.start].players),
        )
        for each in ranked
    ]
