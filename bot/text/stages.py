"""Why a player has their place in an event with sections, groups or a bracket."""

from collections.abc import Sequence

from bot.text.brackets import path_text, pool_name
from bot.text.i18n import _
from bot.text.pairing import explain_pairing
from bot.text.standings import explain_standing, standing_text
from core.crosstable import Crosstable
from core.pairing import PairingOptions
from core.standings import Unplayed, standings


def explain_in_stages(
    table: Crosstable,
    tiebreaks: Sequence[str],
    unplayed: Unplayed,
    round: int,
    start: int,
    options: PairingOptions,
) -> list[str]:
    pool = table.pool_of(start)
    lines = [pool_name(pool.section, pool.group)]
    if not pool.rounds or any(table.players[each - 1].place for each in pool.starts):
        own = next(each for each in standings(table, tiebreaks, unplayed) if each.start == start)
        lines += [
            standing_text(table.players[start - 1].name, own, 0),
            _("Places go by how far each player came. `bracket` shows it."),
            *path_text(table, start),
            _("Before the bracket:") if pool.rounds else "",
        ]
    if pool.rounds:
        part, number = table.part(pool), pool.starts.index(start) + 1
        lines += explain_standing(part, tiebreaks, unplayed, number)
        lines += explain_pairing(part, round, number, options) if round <= pool.rounds else []
    return list(filter(None, lines))
