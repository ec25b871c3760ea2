"""What every format answers, with the answers that most of them share."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from datetime import datetime
from enum import Enum

from core.crosstable import Crosstable
from core.journal import Fact, RefusedError
from core.pairing import Pairing, PairingOptions, pair_round
from core.tournament.formats.contenders import Contenders, Players
from core.tournament.formats.teams import Teams
from core.tournament.refusals import Refusal
from core.tournament.regulations import Regulations
from core.tournament.state import Entrant, Event


class Format(ABC):
    """A system of play. It keeps nothing of any event, so one instance serves them all."""

    teams = Teams()  # how teams line up under this system
    bye_scores = False  # as a win; otherwise a bye is only a round off
    follows_schedule = False  # every round's pairs are known at the start, and cannot be swapped
    allows_teams = True
    why_fixed: Enum = Refusal.ROUND_ROBIN_IS_FIXED  # refuses a late entry, a skip or a swap
    is_one_match = False  # two teams, ranked on all their games together
    has_rounds = True  # with signup, published pairings and final standings
    has_referees = True  # without them nothing is referred, and nobody is penalised

    def __init__(self, *, has_teams: bool) -> None:
        self.has_teams = has_teams
        self.contenders: Contenders = self.teams if has_teams else Players()

    # Who plays

    @property
    def has_fixed_players(self) -> bool:
        """Whether the schedule names every player, so that nobody can join late or skip a round."""
        return self.follows_schedule and not self.has_teams

    @abstractmethod
    def fitted(self, regulations: Regulations, size: int) -> Regulations:
        """The regulations, above all the number of rounds, for a start with `size` contenders."""

    def fitted_to(self, event: Event, size: int) -> Regulations:
        """The same, for a format that has to know who has entered."""
        return self.fitted(event.regulations, size)

    def is_closed(self, event: Event) -> bool:
        """Whether, from the start or by now, nobody can join late or skip a round."""
        return self.has_fixed_players

    def check_field(self, event: Event) -> None:
        """Raise `RefusedError` if those who are entered cannot make the next round."""
        is_scheduled = event.round and self.has_fixed_players
        if not is_scheduled and sum(self.contenders.availability(event).values()) < 2:
            raise RefusedError(Refusal.TOO_FEW)

    # Who meets whom

    def pair(self, table: Crosstable, options: PairingOptions) -> Pairing:
        """The next round, from a table with a row for each contender. Runs in a worker process."""
        return pair_round(table, options)

    def may_swap(self, event: Event, one: int, other: int) -> bool:
        """Whether an organiser may exchange these two in a draft."""
        return not self.follows_schedule

    def swiss_pools(self, event: Event) -> list[Collection[int]]:
        """The players, by start number, who in this round are paired among themselves by score."""
        return []

    def seat(
        self, event: Event, round: int, pairs: Sequence[tuple[int, int]], time: datetime | None
    ) -> Iterator[Fact]:
        """The facts that turn a round's pairs into games."""
        return self.contenders.seat(event, round, pairs, time)

    # When it is over

    def has_bracket(self, regulations: Regulations) -> bool:
        """Whether it may end in one, so that the number of rounds is not known in advance."""
        return False

    def awaits_results(self, event: Event) -> bool:
        """Whether the next round cannot be paired past the games that are open."""
        return False

    def has_next_round(self, event: Event) -> bool:
        """Whether the format calls for a round after those that have been published."""
        return event.round < event.regulations.rounds

    def is_played_out(self, event: Event) -> bool:
        """Whether no more rounds will be paired: none is left, or the event was finished early."""
        return not self.has_next_round(event) or bool(event.titles)

    # How it is ranked

    def scores_bye(self, event: Event, entrant: Entrant, round: int) -> bool:
        """Whether the player had that round's bye, and a win for it."""
        in_pool = round in entrant.pool_byes
        return in_pool or (self.bye_scores and event.byes.get(round) == entrant.number)

    def completed(self, event: Event, regulations: Regulations, table: Crosstable) -> Crosstable:
        """The table of results, with whatever else places depend on."""
        return table

    def tiebreaks(self, regulations: Regulations) -> tuple[str, ...]:
        """The keys by which `core.standings` ranks the contenders."""
        return regulations.tiebreaks or self.contenders.usual_tiebreaks(regulations.system)

    def player_tiebreaks(self, regulations: Regulations) -> tuple[str, ...]:
        """The keys that rank the players, who in a team event are not the contenders."""
        return ("sonneborn-berger", "wins") if self.has_teams else self.tiebreaks(regulations)
