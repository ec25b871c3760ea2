"""The Scheveningen: two teams, in which each player of one meets each of the other."""

from collections.abc import Sequence

from msgspec.structs import replace

from core.journal import RefusedError
from core.pairing.teams import Seat, scheveningen_boards
from core.tournament.formats.base import Format
from core.tournament.formats.teams import Teams
from core.tournament.refusals import Refusal
from core.tournament.regulations import Regulations
from core.tournament.state import Event


class _RotatingTeams(Teams):
    has_fixed_lineups = True

    def boards(
        self, first: Sequence[int], second: Sequence[int], count: int, round: int
    ) -> list[tuple[Seat, Seat]]:
        return scheveningen_boards(first, second, count, round)


class Scheveningen(Format):
    teams = _RotatingTeams()
    follows_schedule = True
    is_one_match = True

    @property
    def has_fixed_players(self) -> bool:
        return True

    def fitted(self, regulations: Regulations, size: int) -> Regulations:
        return replace(regulations, rounds=regulations.boards or regulations.rounds)

    def check_field(self, event: Event) -> None:
        if not (self.has_teams and len(self.teams.seeding(event)) == 2):
            raise RefusedError(Refusal.TWO_TEAMS)
        super().check_field(event)
