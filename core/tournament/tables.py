"""An event as a crosstable, for pairing it, ranking it and giving out its titles."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from core.crosstable import Cell, Crosstable, Outcome, Player, TeamRow
from core.journal import Fact
from core.pairing import PairingOptions, Relaxation
from core.sides import BLACK, RED, Side
from core.standings import standings
from core.tournament import facts as f
from core.tournament import half_byes
from core.tournament.formats import Format, format_of, format_under
from core.tournament.formats.contenders import pairable, seeding
from core.tournament.leavers import is_struck, struck_entries, struck_teams
from core.tournament.matches import board_order
from core.tournament.regulations import Regulations
from core.tournament.state import Entrant, Event
from core.tournament.terms import Ground, Offence

_ABSENT = Cell(Outcome.ABSENT)


def fitted(event: Event) -> Regulations:
    """The regulations that the event would start under, given how many have entered."""
    format = format_of(event)
    if event.round or (size := len(format.contenders.availability(event))) < 2:
        return event.regulations
    return format.fitted_to(event, size)


def tiebreaks(event: Event) -> tuple[str, ...]:
    """In a team event, the teams'."""
    return format_of(event).tiebreaks(event.regulations)


def player_tiebreaks(event: Event) -> tuple[str, ...]:
    return format_of(event).player_tiebreaks(event.regulations)


def crosstable(event: Event, rounds: int | None = None, *, as_paired: bool = False) -> Crosstable:
    """After so many rounds; by default all that have been published.

    `as_paired` keeps the games of leavers who were struck out, since a schedule goes on with them.
    """
    struck = set() if as_paired else struck_entries(event)
    entrants, regulations, ready = seeding(event), fitted(event), pairable(event)
    played = range(1, (event.round if rounds is None else rounds) + 1)
    penalties = [line.fact for line in event.penalties.values()]
    fouls = Counter(each.entry for each in penalties if each.offence.is_foul)
    warnings = Counter(each.entry for each in penalties if each.offence is Offence.WARNING)
    players = tuple(
        Player(
            start=start,
            name=str(entrant.profile.name),
            cells=tuple(_cell(event, entrant, round, struck) for round in played),
            rating=entrant.profile.rating,
            region=str(entrant.profile.region or ""),
            fouls=fouls[entrant.number],
            warnings=warnings[entrant.number],
            available=entrant.number in ready,
            values=_values(entrant),
        )
        for start, entrant in enumerate(entrants, 1)
    )
    starts = {entrant.number: start for start, entrant in enumerate(entrants, 1)}
    table = Crosstable(
        event.charter.name,
        players,
        regulations.rounds,
        regulations.system,
        regulations.win_points,
        event.lots,
        frozenset(
            frozenset(starts[entry] for entry in pair)
            for pair in event.apart
            if pair <= starts.keys()
        ),
        tuple(_teams(event, starts, played, set() if as_paired else struck_teams(event)))
        if format_of(event).has_teams
        else (),
        regulations.boards,
        2 * regulations.boards,
        second_draw_points=regulations.second_draw_points,
    )
    return format_under(regulations).completed(event, regulations, table)


def _teams(
    event: Event, starts: dict[int, int], rounds: range, struck: set[int]
) -> Iterator[TeamRow]:
    format = format_of(event)
    teams, available = format.teams.seeding(event), format.teams.availability(event)
    numbers = {team.number: start for start, team in enumerate(teams, 1)}
    cells = {}
    for match in (each for each in event.matches.values() if struck.isdisjoint(each.teams)):
        first, second = match.teams
        cells[first, match.round] = Cell(Outcome.PENDING, numbers[second], Side.RED)
        cells[second, match.round] = Cell(Outcome.PENDING, numbers[first], Side.BLACK)
    if format.bye_scores:
        cells |= {(team, round): Cell(Outcome.BYE) for round, team in event.team_byes.items()}
    for team in teams:
        yield TeamRow(
            numbers[team.number],
            team.name,
            tuple(starts[entry] for entry in board_order(event, team)),
            tuple(cells.get((team.number, round), _ABSENT) for round in rounds),
            team.region,
            available[team.number],
        )


def _values(entrant: Entrant) -> dict[str, float]:
    """From the games where they were played in a thread, unless a referee has entered them."""
    values = {"born": float(entrant.profile.born)} if entrant.profile.born else {}
    for game in entrant.games.values():
        if game.play and game.score and (side := game.side_of(entrant.number)):
            values["time-used"] = values.get("time-used", 0) + game.play.used[side].total_seconds()
            values["extra-time"] = values.get("extra-time", 0) + game.play.overtime.count(side)
    return values | entrant.values


def _cell(event: Event, entrant: Entrant, round: int, struck: set[int]) -> Cell:
    game = entrant.games.get(round)
    if entrant.number in struck or (game and is_struck(game, struck)):
        return _ABSENT
    if game and game.is_replaced:  # this player is the one who did not come
        return Cell(Outcome.FORFEIT_LOSS)
    if round in entrant.walkovers:
        return Cell(Outcome.FORFEIT_WIN)
    if game is None and half_byes.is_scored(event, entrant, round):
        return Cell(Outcome.HALF_BYE)
    decision = game.decision if game else None
    if game is None or (decision and decision.fact.ground is Ground.CALLED_OFF):
        return Cell(Outcome.BYE) if format_of(event).scores_bye(event, entrant, round) else _ABSENT
    red, black = game.line.fact.red, game.line.fact.black
    side, opponent = (RED, black) if red == entrant.number else (BLACK, red)
    outcome = decision.fact.score.outcome(side) if decision else Outcome.PENDING
    return Cell(outcome, event.entrants[opponent].start, side)


def played_every_round(event: Event, entrant: Entrant) -> bool:
    """A bye, or an opponent's forfeit, is no fault of theirs."""
    missed = (Outcome.ABSENT, Outcome.HALF_BYE, Outcome.FORFEIT_LOSS)
    if not format_of(event).allows_teams:  # in stages, many have no game through no choice
        games = [_cell(event, entrant, round, set()).outcome for round in entrant.games]
        stayed = not (entrant.departure or entrant.skips) and (entrant.start or 0) <= event.starters
        return bool(games) and stayed and Outcome.FORFEIT_LOSS not in games
    team = event.team_of(entrant.number)
    byes, own = (event.team_byes, team.number) if team else (event.byes, entrant.number)
    rounds = (r for r in range(1, event.round + 1) if byes.get(r) != own)
    return not any(_cell(event, entrant, round, set()).outcome in missed for round in rounds)


@dataclass(frozen=True)
class Field:
    """All that the next round's pairing depends on. `order` is the contenders by start number."""

    format: Format
    table: Crosstable
    options: PairingOptions
    order: tuple[int, ...]

    def pair(self) -> f.Drafted:
        """The next round's pairs. This can be slow, so the bot runs it in a worker process."""
        pairing = self.format.pair(self.table, self.options)
        entry = dict(enumerate(self.order, 1))
        pairs = tuple((entry[red], entry[black]) for red, black in pairing.pairs)
        return f.Drafted(pairs, entry[pairing.bye] if pairing.bye else None)


def pairing_options(event: Event, allow: Relaxation | None = None) -> PairingOptions:
    """Where absentees leave too few opponents, a rematch is better than a stalled evening."""
    rules = event.regulations
    if event.noted_absences and not event.apart:
        allow = Relaxation.REMATCH
    return PairingOptions(rules.first_round, rules.regions_apart, rules.engine, allow)


def points_after(event: Event, entrant: Entrant, rounds: int) -> float:
    """One player's, without building the whole table."""
    struck, scale = struck_entries(event), event.regulations.scale
    cells = (_cell(event, entrant, round, struck) for round in range(1, rounds + 1))
    return sum(scale.points(cell.outcome, cell.side) for cell in cells)


def field_of(event: Event, allow: Relaxation | None = None) -> Field:
    options = pairing_options(event, allow)
    format = format_under(fitted(event))
    table = format.contenders.table(crosstable(event, as_paired=True))
    return Field(format, table, options, tuple(format.contenders.availability(event)))


def finish(event: Event) -> list[Fact]:
    """A shared place shares its title. Nobody who was expelled or never played gets one."""
    regulations, entrants = event.regulations, seeding(event)
    if format_of(event).has_teams:
        return [f.Finished((), ())]
    ranked = standings(crosstable(event), tiebreaks(event), regulations.unplayed)
    places = {
        entrant.number: standing.rank
        for standing in ranked
        if standing.points and not (entrant := entrants[standing.start - 1]).is_expelled
    }
    sizes = Counter(standing.section for standing in ranked)
    last_master = {
        entrants[each.start - 1].number: -(
            -sizes[each.section] * regulations.masters_percent // 100
        )
        for each in ranked
    }
    grandmasters = tuple(e for e, place in places.items() if place <= regulations.grandmasters)
    masters = tuple(e for e, p in places.items() if regulations.grandmasters < p <= last_master[e])
    return [f.Finished(grandmasters, masters)]
