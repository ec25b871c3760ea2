"""Events that are a bracket from the start: knock-outs, and a match between two players."""

from dataclasses import replace

from msgspec import structs

from core.brackets import Terms, layout
from core.crosstable import Crosstable, Pool, System
from core.journal import RefusedError
from core.tournament.formats.base import Format
from core.tournament.formats.staged import Staged
from core.tournament.refusals import StageRefusal
from core.tournament.regulations import Regulations
from core.tournament.state import Event


class Knockout(Staged):
    """Single or double. `rounds` is only an estimate, for the calendar."""

    follows_schedule = True

    def __init__(self, *, has_teams: bool) -> None:
        Format.__init__(self, has_teams=False)

    def fitted(self, regulations: Regulations, size: int) -> Regulations:
        double = regulations.system is System.DOUBLE_KNOCKOUT
        tiers = layout(max(size, 2), double, third_place=False)[-1].tier - double
        return structs.replace(regulations, rounds=tiers * regulations.match_games)

    def league_rounds(self, regulations: Regulations) -> int:
        return 0

    def has_bracket(self, regulations: Regulations) -> bool:
        return True

    def terms(self, regulations: Regulations, lots: int) -> Terms:
        return replace(
            super().terms(regulations, lots),
            double=regulations.system is System.DOUBLE_KNOCKOUT,
            third_place=regulations.third_place,
        )

    def seeds(
        self, event: Event, table: Crosstable, pools: list[Pool], drawn: list[int]
    ) -> list[int]:
        """Those who can play round 1, in start order."""
        if event.round:
            return drawn
        return [start for start in pools[0].starts if table.players[start - 1].available]

    def tiebreaks(self, regulations: Regulations) -> tuple[str, ...]:
        return ()


class TwoPlayerMatch(Knockout):
    """It has `rounds` games, unless `match_games` says otherwise."""

    def fitted(self, regulations: Regulations, size: int) -> Regulations:
        return structs.replace(regulations, rounds=self.terms(regulations, 0).games)

    def terms(self, regulations: Regulations, lots: int) -> Terms:
        games = regulations.match_games if regulations.match_games > 1 else regulations.rounds
        return Terms(games, regulations.fast_games, lots=lots)

    def check_field(self, event: Event) -> None:
        if len(event.competitors()) > 2:
            raise RefusedError(StageRefusal.TWO_PLAYERS)
        super().check_field(event)
