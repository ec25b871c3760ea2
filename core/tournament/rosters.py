"""Who is in a team. It takes the word of both player and captain, or an organiser's.

An invitation that is unanswered at a team's first match may have a board held for it, which would
otherwise be empty. The player is then on the roster for that game's score alone, and no member:
playing it accepts the invitation, and declining it leaves them free.
"""

from collections.abc import Iterator

from core.crosstable import Outcome
from core.journal import Account, Fact, Line
from core.tournament import facts as f
from core.tournament.matches import teams_led
from core.tournament.state import Event, Game, Offer, Team


def team_joined(event: Event, entry: int) -> Team | None:
    team = event.team_of(entry)
    return team if team and entry in team.members else None


def open_offers(event: Event) -> list[Line[Offer]]:
    return [line for team in event.teams.values() for line in team.offers.values()]


def offer_for(team: Team, kind: type[f.Invited | f.Applied], entry: int) -> Line[Offer] | None:
    offers = team.offers.values()
    return next((o for o in offers if isinstance(o.fact, kind) and o.fact.entry == entry), None)


def invited(team: Team) -> list[int]:
    return [line.fact.entry for line in team.offers.values() if isinstance(line.fact, f.Invited)]


def offers_awaiting(event: Event, account: Account | None, entry: int | None) -> list[Line[Offer]]:
    """The offers that are this person's to answer."""

    def awaits(offer: object) -> bool:
        match offer:
            case f.Invited(entry=invitee):
                return invitee == entry
            case f.Applied(team):
                return event.teams[team].captain == account
            case f.CaptaincyOffered(captain=captain):
                return captain == account
        return False

    return [line for line in open_offers(event) if awaits(line.fact)]


def awaited(event: Event, team: Team) -> list[int]:
    """Those for whom its first match would hold a board: the invited with no other team in view."""
    room, round = event.regulations.boards - len(team.members), event.round + 1
    if room <= 0 or round in team.lineups or not (candidates := invited(team)):
        return []
    if any(team.number in match.teams for match in event.matches.values()):
        return []
    elsewhere = {
        getattr(line.fact, "entry", None)
        for line in open_offers(event)
        if line.fact.team != team.number
    }
    free = (event.entrants[entry] for entry in candidates if entry not in elsewhere)
    able = [each for each in free if not (each.departure or round in each.skips)]
    return [each.number for each in sorted(able, key=lambda e: -(e.profile.rating or 0))][:room]


def short_teams(event: Event) -> list[Team]:
    boards = event.regulations.boards
    return [team for team in event.teams.values() if len(team.members) < boards]


def with_members(team: Team, *entries: int) -> f.Rostered:
    roster = tuple(dict.fromkeys((*team.roster, *entries)))
    return f.Rostered(team.number, roster, tuple(e for e in team.non_members if e not in entries))


def without_member(event: Event, team: Team, entry: int, *, forfeiting: bool = False) -> f.Rostered:
    """A player whose games count for the team stays on its roster, for those games alone."""
    entrant = event.entrants[entry]
    counts = bool(entrant.walkovers) or any(
        game.score.outcome(side) is not Outcome.FORFEIT_LOSS if game.score else not forfeiting
        for game in entrant.games.values()
        if (side := game.side_of(entry))
    )
    others = tuple(each for each in team.non_members if each != entry)
    if counts:
        return f.Rostered(team.number, team.roster, (*others, entry))
    return f.Rostered(team.number, tuple(each for each in team.roster if each != entry), others)


def seat_captain(event: Event, entry: int, account: Account | None) -> list[Fact]:
    """A captain who enters plays for their team, unless they take themselves off it."""
    led = teams_led(event, account) if account else []
    return [with_members(led[0], entry)] if len(led) == 1 and not event.round else []


def held_game(event: Event, team: Team, entry: int) -> Game | None:
    """The board that was held for an invitation which is still unanswered."""
    invitation = offer_for(team, f.Invited, entry) if entry in team.non_members else None
    game = event.entrants[entry].latest_game if invitation else None
    return game if invitation and game and invitation.seq < game.line.seq else None


def boards_taken_up(event: Event) -> Iterator[list[Fact]]:
    """Arranging or playing the game that was held for someone is their yes."""
    for team in event.teams.values():
        for entry in team.non_members:
            if (game := held_game(event, team, entry)) and _takes_part(event, game, entry):
                yield [with_members(team, entry)]


def _takes_part(event: Event, game: Game, entry: int) -> bool:
    side, account = game.side_of(entry), event.entrants[entry].profile.account
    agreed = game.sitting.time is not None and game.line.fact.fixed_time is None
    ended_it = bool(account and game.decision and game.decision.actor == account)
    acted = side in (*game.proposals, *game.reports, *game.sitting.present)
    return acted or agreed or ended_it or game.play is not None
