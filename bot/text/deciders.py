"""Which tie-break decided between neighbours in a table."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from bot.text.i18n import _, sentences
from bot.text.standings import standing_text, tiebreak_name, tiebreak_text
from core.standings import Standing, separating_key
from core.standings.ranking import POINTS


def deciding_keys(ranked: Sequence[Standing]) -> dict[int, str]:
    """By start number, the tie-break that puts a player above the next, where one does."""
    keys = {above.start: separating_key(above, below) for above, below in pairwise(ranked)}
    return {start: key for start, key in keys.items() if key and key != POINTS}


def marked_tiebreaks(standing: Standing, deciders: Mapping[int, str]) -> list[tuple[str, bool]]:
    """Each value as it is shown, and whether it put them above the next."""
    decider = deciders.get(standing.start)
    return [
        (tiebreak_text(key, value), key == decider) for key, value in standing.tiebreaks.items()
    ]


def telling_keys(page: Sequence[Standing], deciders: Mapping[int, str], most: int) -> list[str]:
    """The tie-breaks worth a column, in their order. Those that decided a place are preferred."""
    order, used = list(page[0].tiebreaks), {deciders.get(each.start) for each in page}
    return sorted(sorted(order, key=lambda key: key not in used)[:most], key=order.index)


def place_text(
    name: str, standing: Standing, keys: Sequence[str], decider: str | None, *, teams: bool = False
) -> str:
    """With the values of `keys`, and the tie-break that put them above the next."""
    shown = replace(standing, tiebreaks={key: standing.tiebreaks[key] for key in keys})
    ahead = _("Ahead of the next on {key}.", key=tiebreak_name(decider)) if decider else ""
    return sentences(standing_text(name, shown, teams=teams), ahead)
