"""How facts change an event's teams and matches."""

from collections.abc import Callable, Iterable

from core.journal import Line
from core.tournament import facts as f
from core.tournament.fold.registry import folds
from core.tournament.state import (
    Event,
    Match,
    Team,
)


@folds
def _formed(event: Event, line: Line[f.TeamFormed]) -> None:
    fact = line.fact
    team = event.teams.setdefault(fact.team, Team(fact.team, fact.name, fact.captain, fact.region))
    if fact.captain != team.captain:
        _drop_offers([team], lambda offer: isinstance(offer, f.CaptaincyOffered))
    team.captain, team.region = fact.captain, fact.region


@folds
def _rostered(event: Event, line: Line[f.Rostered]) -> None:
    team = event.teams[line.fact.team]
    team.roster, team.non_members = line.fact.roster, line.fact.non_members
    members = set(team.members)
    _drop_offers(event.teams.values(), lambda offer: getattr(offer, "entry", 0) in members)


@folds
def _offered(event: Event, line: Line[f.Invited | f.Applied | f.CaptaincyOffered]) -> None:
    event.teams[line.fact.team].offers[line.seq] = line


@folds
def _offer_closed(event: Event, line: Line[f.OfferClosed]) -> None:
    del event.teams[line.fact.team].offers[line.fact.line]


@folds
def _scratched(event: Event, line: Line[f.Scratched]) -> None:
    entry = line.fact.entry
    _drop_offers(event.teams.values(), lambda offer: getattr(offer, "entry", 0) == entry)
    if former := event.team_of(entry):
        former.roster = tuple(each for each in former.roster if each != entry)


@folds
def _lined_up(event: Event, line: Line[f.LinedUp]) -> None:
    event.teams[line.fact.team].lineups[line.fact.round] = line.fact.entries


@folds
def _started(event: Event, line: Line[f.Started]) -> None:
    for start, number in enumerate(line.fact.teams, 1):
        event.teams[number].start = start


@folds
def _matched(event: Event, line: Line[f.Matched]) -> None:
    fact = line.fact
    event.matches[fact.match] = Match(fact.match, fact.round, fact.table, (fact.first, fact.second))


@folds
def _walkover(event: Event, line: Line[f.Walkover]) -> None:
    match = event.matches[line.fact.match]
    match.walkovers.append(line.fact.entry)
    event.entrants[line.fact.entry].walkovers |= {match.round}


@folds
def _card_made(event: Event, line: Line[f.CardMade]) -> None:
    match = event.matches[line.fact.match]
    match.card, match.card_line, match.signed = line.fact.results, line.seq, set()


@folds
def _card_signed(event: Event, line: Line[f.CardSigned]) -> None:
    event.matches[line.fact.match].signed.add(line.fact.team)


def _drop_offers(teams: Iterable[Team], is_moot: Callable[[object], bool]) -> None:
    for team in teams:
        team.offers = {seq: line for seq, line in team.offers.items() if not is_moot(line.fact)}
