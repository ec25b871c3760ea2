"""How each fact changes an event's teams and matches."""

from collections.abc import Callable, Iterable
from typing import Any

from core.journal import Line
from core.tournament import facts as f
from core.tournament.state import Event, Match, Team


def apply_to_teams(event: Event, line: Line[Any]) -> None:
    match line.fact:
        case f.TeamFormed(number, name, captain, region):
            team = event.teams.setdefault(number, Team(number, name, captain, region))
            if captain != team.captain:
                _drop_offers([team], lambda offer: isinstance(offer, f.CaptaincyOffered))
            team.captain, team.region = captain, region
        case f.Rostered(number, roster, non_members):
            team = event.teams[number]
            team.roster, team.non_members = roster, non_members
            members = set(team.members)
            _drop_offers(event.teams.values(), lambda offer: getattr(offer, "entry", 0) in members)
        case f.Invited(number) | f.Applied(number) | f.CaptaincyOffered(number):
            event.teams[number].offers[line.seq] = line
        case f.OfferClosed(number, offer):
            del event.teams[number].offers[offer]
        case f.Scratched(entry):
            _drop_offers(event.teams.values(), lambda offer: getattr(offer, "entry", 0) == entry)
            if former := event.team_of(entry):
                former.roster = tuple(each for each in former.roster if each != entry)
        case f.LinedUp(number, round, entries):
            event.teams[number].lineups[round] = entries
        case f.Started(teams=seeding):
            for start, number in enumerate(seeding, 1):
                event.teams[number].start = start
        case f.Matched(number, round, table, first, second):
            event.matches[number] = Match(number, round, table, (first, second))
        case f.Walkover(number, entry):
            event.matches[number].walkovers.append(entry)
            event.entrants[entry].walkovers.add(event.matches[number].round)
        case f.CardMade(number, results):
            match = event.matches[number]
            match.card, match.card_line, match.signed = results, line.seq, set()
        case f.CardSigned(number, signer):
            event.matches[number].signed.add(signer)


def _drop_offers(teams: Iterable[Team], is_moot: Callable[[object], bool]) -> None:
    for team in teams:
        team.offers = {seq: line for seq, line in team.offers.items() if not is_moot(line.fact)}
