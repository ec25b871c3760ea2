"""Pairing the next round. The same table and options always give the same pairs."""

from core.crosstable import Crosstable, System
from core.pairing.options import (
    DeadEndError,
    Engine,
    EngineError,
    FirstRound,
    Pairing,
    PairingOptions,
    Relaxation,
)
from core.pairing.round_robin import berger_round, round_robin_rounds

__all__ = [
    "DeadEndError",
    "Engine",
    "EngineError",
    "FirstRound",
    "Pairing",
    "PairingOptions",
    "Relaxation",
    "pair_round",
    "round_robin_rounds",
]


def pair_round(table: Crosstable, options: PairingOptions | None = None) -> Pairing:
    """A round robin pairs everyone, so that whoever meets an absent player still gets the point."""
    options = options or PairingOptions()
    if table.system is System.SCHEVENINGEN and len(table.players) == 2:
        return Pairing(((table.players[0].start, table.players[1].start),))
    if table.system is not System.SWISS and (scheduled := berger_round(table)):
        return scheduled
    # The engines are imported here because their libraries are slow to import, or optional.
    dutch = options.engine is Engine.FIDE and table.system is System.SWISS
    if dutch:
        from core.pairing.dutch import pair_dutch

        if pairing := pair_dutch(table):
            return pairing
    if options.engine is Engine.CXA and table.rounds_paired:
        from core.pairing.cards import pair_by_cards

        if pairing := pair_by_cards(table, options):
            return pairing
    from core.pairing.swiss import pair_swiss

    pairing = pair_swiss(table, options)
    if dutch and not options.allow:
        raise DeadEndError(Relaxation.NOT_DUTCH)
    return pairing
