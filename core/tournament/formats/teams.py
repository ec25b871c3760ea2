"""Teams as contenders: their seeding, their line-ups, and who sits where in a match."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from core.crosstable import Crosstable, System
from core.journal import Fact
from core.pairing.teams import Seat, boards_of
from core.standings.teams import TEAM_TIEBREAKS, match_table
from core.tournament import facts as f
from core.tournament.formats.contenders import Contenders, can_play
from core.tournament.matches import by_rating
from core.tournament.rosters import awaited
from core.tournament.state import Event, Team


class Teams(Contenders):
    """A pair of teams plays a match, with a game on each board."""

    has_fixed_lineups = False  # the players of round 1 play throughout

    def availability(self, event: Event) -> dict[int, bool]:
        round = event.round + 1
        return {team.number: bool(self.lineup(event, team, round)) for team in self.seeding(event)}

    def of_entry(self, event: Event, entry: int) -> int | None:
        return team.number if (team := event.team_of(entry)) else None

    def byes(self, event: Event) -> dict[int, int]:
        return event.team_byes

    def have_met(self, event: Event, one: int, other: int) -> bool:
        return any({one, other} == set(match.teams) for match in event.matches.values())

    def table(self, players: Crosstable) -> Crosstable:
        return match_table(players)

    def usual_tiebreaks(self, system: System) -> tuple[str, ...]:
        return TEAM_TIEBREAKS

    def seeding(self, event: Event) -> list[Team]:
        """By the mean rating of the top boards, until the start fixes it."""

        def strength(team: Team) -> int:
            top = self._in_view(event, team)[: event.regulations.boards]
            return sum(event.entrants[entry].profile.rating or 0 for entry in top)

        teams = event.teams.values()
        if event.round:
            return sorted((t for t in teams if t.start), key=lambda t: t.start or 0)
        return sorted((t for t in teams if self._in_view(event, t)), key=lambda t: -strength(t))

    def lineup(self, event: Event, team: Team, round: int) -> list[int]:
        """The captain's, with a reserve for anyone who has dropped out; else the top boards."""
        order = self._in_view(event, team)
        if self.has_fixed_lineups:
            ready, round = order, 1
        else:
            ready = [entry for entry in order if can_play(event.entrants[entry], round)]
        named = team.lineups.get(round, order)[: event.regulations.boards]
        chosen = sorted(ready, key=lambda entry: entry not in named)[: len(named)]
        return [entry for entry in ready if entry in chosen]

    def seat(
        self, event: Event, round: int, pairs: Sequence[tuple[int, int]], time: datetime | None
    ) -> Iterator[Fact]:
        """A board that one team leaves empty is a walkover; any other is an ordinary game."""
        board = 0
        for table, (first, second) in enumerate(pairs, 1):
            match = len(event.matches) + table
            yield f.Matched(match, round, table, first, second)
            sides = [event.teams[first], event.teams[second]]
            ours, theirs = (self.lineup(event, team, round) for team in sides)
            seats = self.boards(ours, theirs, event.regulations.boards, round)
            seated = {entry for seat in seats if all(seat) for entry in seat}
            for team in sides:
                if held := tuple(entry for entry in self._awaited(event, team) if entry in seated):
                    yield f.Rostered(team.number, (*team.roster, *held), held)
            for red, black in seats:
                if red and black:
                    board += 1
                    yield f.Paired(len(event.games) + board, round, board, red, black, time, match)
                elif (lone := red or black) and any(lone in team.members for team in sides):
                    yield f.Walkover(match, lone)

    def boards(
        self, first: Sequence[int], second: Sequence[int], count: int, round: int
    ) -> list[tuple[Seat, Seat]]:
        """Red and Black on each of `count` boards, from the two line-ups."""
        return boards_of(first, second, count)

    def _awaited(self, event: Event, team: Team) -> list[int]:
        """A line-up that is for good holds no board for someone who may yet decline."""
        return [] if self.has_fixed_lineups else awaited(event, team)

    def _in_view(self, event: Event, team: Team) -> list[int]:
        return by_rating(event, [*team.members, *self._awaited(event, team)])
