"""Teams: their board order, their line-ups, and the cards of their matches."""

from collections.abc import Iterable, Iterator
from datetime import datetime

from core.crosstable import System
from core.journal import Fact
from core.pairing.teams import boards_of, scheveningen_boards
from core.tournament import facts as f
from core.tournament.rosters import awaited
from core.tournament.state import Entrant, Event, Match, Team
from core.tournament.terms import Matter


def board_order(event: Event, team: Team) -> list[int]:
    """By falling rating, the unrated last. Equals stand as the captain ordered them."""
    return _by_rating(event, team.roster)


def _by_rating(event: Event, entries: Iterable[int]) -> list[int]:
    return sorted(entries, key=lambda entry: -(event.entrants[entry].profile.rating or 0))


def _in_view(event: Event, team: Team) -> list[int]:
    return _by_rating(event, [*team.members, *awaited(event, team)])


def can_play(entrant: Entrant, round: int) -> bool:
    return not (entrant.departure or entrant.waiting or round in entrant.skips)


def lineup(event: Event, team: Team, round: int) -> list[int]:
    """The captain's, with a reserve for anyone who has since dropped out; else the top boards."""
    order, boards = _in_view(event, team), event.regulations.boards
    if event.regulations.system is System.SCHEVENINGEN:  # the same players throughout
        ready, round = order, 1
    else:
        ready = [entry for entry in order if can_play(event.entrants[entry], round)]
    named = team.lineups.get(round, order)[:boards]
    chosen = sorted(ready, key=lambda entry: entry not in named)[: len(named)]
    return [entry for entry in ready if entry in chosen]


def team_seeding(event: Event) -> list[Team]:
    """By the mean rating of the top boards, until the start fixes it."""

    def strength(team: Team) -> int:
        top = _in_view(event, team)[: event.regulations.boards]
        return sum(event.entrants[entry].profile.rating or 0 for entry in top)

    if event.round:
        return sorted((t for t in event.teams.values() if t.start), key=lambda t: t.start or 0)
    return sorted(
        (t for t in event.teams.values() if _in_view(event, t)), key=lambda t: -strength(t)
    )


def seat_matches(
    event: Event, round: int, pairs: tuple[tuple[int, int], ...], time: datetime | None
) -> Iterator[Fact]:
    """A board that one team leaves empty is a walkover; any other is an ordinary game."""
    regulations, board = event.regulations, 0
    for table, (first, second) in enumerate(pairs, 1):
        match = len(event.matches) + table
        yield f.Matched(match, round, table, first, second)
        ours, theirs = (lineup(event, event.teams[team], round) for team in (first, second))
        if regulations.system is System.SCHEVENINGEN:
            seats = list(scheveningen_boards(ours, theirs, regulations.boards, round))
        else:
            seats = list(boards_of(ours, theirs, regulations.boards))
        sides = [event.teams[first], event.teams[second]]
        seated = {entry for seat in seats if all(seat) for entry in seat}
        for team in sides:
            if held := tuple(entry for entry in awaited(event, team) if entry in seated):
                yield f.Rostered(team.number, (*team.roster, *held), held)
        for red, black in seats:
            if red and black:
                board += 1
                yield f.Paired(len(event.games) + board, round, board, red, black, time, match)
            elif (lone := red or black) and any(lone in team.members for team in sides):
                yield f.Walkover(match, lone)


def results_of(match: Match) -> tuple[int, ...] | None:
    """The lines that decided its games, once all are decided."""
    lines = tuple(game.decision.seq for game in match.games if game.decision)
    return lines if len(lines) == len(match.games) else None


def card_is_ready(match: Match) -> bool:
    return match.card is not None and match.card == results_of(match)


def new_cards(event: Event) -> Iterator[list[Fact]]:
    """A changed result makes a new card, which has to be signed afresh."""
    for match in event.matches.values():
        if match.games and (results := results_of(match)) and results != match.card:
            yield [
                *close_card_cases(event, match, Matter.SIGNATURE),
                f.CardMade(match.number, results),
            ]


def close_card_cases(event: Event, match: Match, matter: Matter) -> list[Fact]:
    return [
        f.CaseClosed(seq)
        for seq, case in event.cases.items()
        if (case.line.fact.match, case.line.fact.matter) == (match.number, matter)
    ]
