"""Teams: their board order, and the cards of their matches."""

from collections.abc import Iterable, Iterator

from core.journal import Fact
from core.tournament import facts as f
from core.tournament.state import Event, Match, Team
from core.tournament.terms import Matter


def teams_led(event: Event, account: int | None) -> list[Team]:
    return [team for team in event.teams.values() if team.captain == account]


def board_order(event: Event, team: Team) -> list[int]:
    """By falling rating, the unrated last. Equals stand as the captain ordered them."""
    return by_rating(event, team.roster)


def by_rating(event: Event, entries: Iterable[int]) -> list[int]:
    return sorted(entries, key=lambda entry: -(event.entrants[entry].profile.rating or 0))


def results_of(match: Match) -> tuple[int, ...] | None:
    """The lines that decided its games, once all are decided."""
    lines = tuple(game.decision.seq for game in match.games if game.decision)
    return lines if len(lines) == len(match.games) else None


def card_is_ready(match: Match) -> bool:
    return match.card is not None and match.card == results_of(match)


def latest_card(event: Event, teams: set[int]) -> Match | None:
    """The last match of any of these teams whose card is ready."""
    matches = reversed(event.matches.values())
    return next((each for each in matches if teams & set(each.teams) and card_is_ready(each)), None)


def owes_signature(event: Event, account: int) -> bool:
    """Whether the latest card of a team that they captain still lacks its signature."""
    own = {team.number for team in teams_led(event, account)}
    match = latest_card(event, own)
    return bool(match and own.intersection(match.teams).difference(match.signed))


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
