"""An event in parts: sections and groups that are paired apart, then a bracket for each section.

The first stage is a Swiss or a round robin. The bracket is its top cut, or a playoff for first
place. Each round of the event is one game of every match that is under way.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import groupby

from msgspec import structs

from core.brackets import Bracket, Played, Terms, bracket_of
from core.crosstable import Crosstable, Pool, System
from core.journal import Fact, RefusedError
from core.pairing import Pairing, PairingOptions
from core.sides import BLACK, RED
from core.standings.stages import pool_standings
from core.tournament import facts as f
from core.tournament.formats.base import Format
from core.tournament.formats.contenders import seeding
from core.tournament.formats.pools import divided, playable, qualifiers
from core.tournament.refusals import StageRefusal
from core.tournament.regulations import Regulations
from core.tournament.state import Event
from core.tournament.terms import Ground


class Staged(Format):
    """`league` is the system of the first stage."""

    allows_teams = False
    why_fixed = StageRefusal.DRAW_IS_FIXED

    def __init__(self, league: Format) -> None:
        super().__init__(has_teams=False)
        self.league = league
        self.follows_schedule = league.follows_schedule

    # Who plays

    def fitted(self, regulations: Regulations, size: int) -> Regulations:
        return self.league.fitted(regulations, size)

    def fitted_to(self, event: Event, size: int) -> Regulations:
        regulations = structs.replace(event.regulations, sections=playable(event))
        pools = divided(event, regulations.sections, regulations.groups)
        return self.fitted(regulations, max(began for *_, began in pools))

    def league_rounds(self, regulations: Regulations) -> int:
        return regulations.rounds

    def pools(self, event: Event, regulations: Regulations) -> tuple[Pool, ...]:
        """One too small for so many Swiss rounds is a round robin, and is over sooner."""
        pools = []
        for section, group, starts, began in divided(
            event, regulations.sections, regulations.groups
        ):
            own = self.fitted(regulations, max(began, 2))
            pools.append(Pool(section, group, tuple(starts), own.system, self.league_rounds(own)))
        return tuple(pools)

    def is_closed(self, event: Event) -> bool:
        regulations = event.regulations
        if event.round and event.round >= self.league_rounds(regulations):
            return True
        return any(pool.system is not System.SWISS for pool in self.pools(event, regulations))

    def check_field(self, event: Event) -> None:
        if self.awaits_results(event):
            raise RefusedError(StageRefusal.RESULTS_FIRST)
        if not (event.round and self.is_closed(event)):
            super().check_field(event)

    # Who meets whom

    def may_swap(self, event: Event, one: int, other: int) -> bool:
        table, starts = _crosstable(event), _starts(event)
        pool = table.pool_of(starts[one])
        is_swiss = pool.system is System.SWISS and event.round < pool.rounds
        return is_swiss and starts[other] in pool.starts

    def swiss_pools(self, event: Event) -> list[Collection[int]]:
        pools = self.pools(event, event.regulations)
        return [p.starts for p in pools if p.system is System.SWISS and event.round <= p.rounds]

    def pair(self, table: Crosstable, options: PairingOptions) -> Pairing:
        played = table.rounds_paired - table.league_rounds
        if played >= 0:
            games = (tie.next_game for each in table.brackets for tie in each.due(played))
            return Pairing(tuple((game.red, game.black) for game in games if game))
        pairs = []
        for pool in table.pools:
            part = table.part(pool)
            present = sum(player.available for player in part.players)
            if table.rounds_paired < pool.rounds and (present > 1 or pool.system != System.SWISS):
                own = self.league.pair(part, options).pairs
                pairs += [(pool.starts[red - 1], pool.starts[black - 1]) for red, black in own]
        return Pairing(tuple(pairs))

    def seat(
        self, event: Event, round: int, pairs: Sequence[tuple[int, int]], time: datetime | None
    ) -> Iterator[Fact]:
        table, entries = _crosstable(event), [0, *(each.number for each in seeding(event))]
        legs = {}
        if round > table.league_rounds:
            for bracket in table.brackets:
                seeds = tuple(entries[start] for start in bracket.seeds)
                if event.seeds.get(bracket.section) != seeds:
                    yield f.Seeded(bracket.section, seeds)
                for tie in bracket.ties:
                    if game := tie.next_game:
                        legs[entries[game.red]] = f.Leg(tie.number, game.pace)
        for board, (red, black) in enumerate(pairs, 1):
            number = len(event.games) + board
            yield f.Paired(number, round, board, red, black, time, leg=legs.get(red))
        seated = {entry for pair in pairs for entry in pair}
        for pool in table.pools:
            for start in (
                pool.starts if pool.system is System.SWISS and round <= pool.rounds else ()
            ):
                if table.players[start - 1].available and entries[start] not in seated:
                    yield f.ByeGiven(round, entries[start])

    # When it is over

    def awaits_results(self, event: Event) -> bool:
        return bool(event.open_games) and self._is_bracket_next(event)

    def has_next_round(self, event: Event) -> bool:
        if not self._is_bracket_next(event):
            return not event.round or event.round < event.regulations.rounds
        if event.open_games:  # any of them may leave something to settle
            return True
        return not all(bracket.is_over for bracket in _crosstable(event).brackets)

    def has_bracket(self, regulations: Regulations) -> bool:
        return bool(regulations.cut or regulations.playoff)

    def _is_bracket_next(self, event: Event) -> bool:
        regulations = event.regulations
        has_begun = event.round >= max(1, self.league_rounds(regulations))
        return has_begun and self.has_bracket(regulations)

    # How it is ranked

    def completed(self, event: Event, regulations: Regulations, table: Crosstable) -> Crosstable:
        table = replace(table, pools=self.pools(event, regulations))
        if table.rounds_paired < table.league_rounds or not self.has_bracket(regulations):
            return table
        starts, games = _starts(event), _bracket_games(event, table)
        terms = self.terms(regulations, event.lots)
        brackets: list[Bracket] = []
        for section, pools in groupby(table.pools, lambda pool: pool.section):
            drawn = [starts[entry] for entry in event.seeds.get(section, ())]
            seeds = self.seeds(event, table, list(pools), drawn)
            if len(seeds) > 1:
                brackets.append(bracket_of(seeds, terms, games[section], section))
        begun = [each for each in brackets if games[each.section] and each.section in event.seeds]
        places = {start: place for each in begun for start, place in each.places().items()}
        return replace(
            table,
            players=tuple(replace(each, place=places.get(each.start)) for each in table.players),
            planned_rounds=max(table.planned_rounds or 0, table.rounds_paired),
            brackets=tuple(brackets),
        )

    def terms(self, regulations: Regulations, lots: int) -> Terms:
        third_place = regulations.third_place and bool(regulations.cut)
        return Terms(regulations.match_games, regulations.fast_games, False, third_place, lots)

    def seeds(
        self, event: Event, table: Crosstable, pools: list[Pool], drawn: list[int]
    ) -> list[int]:
        """A cut that is `drawn` stands. So does a playoff, while the same players are level."""
        regulations, entrants = event.regulations, seeding(event)
        if drawn and regulations.cut:
            return drawn
        keys, unplayed = self.tiebreaks(regulations), regulations.unplayed
        ranked = [pool_standings(table, pool, keys, unplayed) for pool in pools]
        staying = [
            [each for each in pool if each.start in drawn or not entrants[each.start - 1].departure]
            for pool in ranked
        ]
        if regulations.cut:
            return qualifiers(staying, regulations.cut)
        top = max((each.points for each in ranked[0]), default=0)
        level = [each.start for each in staying[0] if each.points == top]
        return drawn if set(level) == set(drawn) else level

    def tiebreaks(self, regulations: Regulations) -> tuple[str, ...]:
        return self.league.tiebreaks(regulations)


def _starts(event: Event) -> dict[int, int]:
    return {entrant.number: start for start, entrant in enumerate(seeding(event), 1)}


def _crosstable(event: Event) -> Crosstable:
    from core.tournament.tables import crosstable  # which asks the format to complete it

    return crosstable(event)


def _bracket_games(event: Event, table: Crosstable) -> dict[str, list[Played]]:
    """By section, as far as the table goes."""
    sections = {start: pool.section for pool in table.pools for start in pool.starts}
    games = defaultdict(list)
    for game in event.games.values():
        if (leg := game.line.fact.leg) and game.round <= table.rounds_paired and not game.is_off:
            red, black = (event.player(game, side).start or 0 for side in (RED, BLACK))
            score = game.score
            halves = score and (score.outcome(RED).half_points, score.outcome(BLACK).half_points)
            left = game.decision is not None and game.decision.fact.ground is Ground.WITHDRAWAL
            played = Played(leg.match, game.round, red, black, leg.pace, halves or None, left)
            games[sections[red]].append(played)
    return games
