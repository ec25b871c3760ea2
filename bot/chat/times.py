"""The times that a player has offered, as their opponent reads them."""

from collections.abc import Mapping
from zoneinfo import ZoneInfo

from bot.chat.games import player
from bot.gateway.markup import when
from bot.gateway.posts import Button, Target
from bot.text.i18n import _, listed, sentences
from core.sides import Side
from core.tournament.facts import Proposed
from core.tournament.state import Event


def numbered_times(proposal: Proposed) -> str:
    lines = [f"{number}. {when(time)}" for number, time in enumerate(proposal.times, 1)]
    between = _("Any `time` between them will do too.") if proposal.is_range else ""
    return "\n".join(filter(None, [*lines, between]))


def time_buttons(proposal: Proposed, target: Target) -> list[Button]:
    return [
        Button(_("Time {number}", number=number), f"accept choice: {number}", target, primary=True)
        for number in range(1, len(proposal.times) + 1)
    ]


def local_times(event: Event, proposal: Proposed, zones: Mapping[Side, str | None]) -> str:
    """What each player's own clock will show, if both zones are known and the clocks differ."""
    clocks = {
        side: listed(f"{time.astimezone(ZoneInfo(zone)):%Y-%m-%d %H:%M}" for time in proposal.times)
        for side, zone in zones.items()
        if zone
    }
    if len(set(clocks.values())) < 2:
        return ""
    game = event.games[proposal.game]
    return sentences(
        *(
            _("Local time for {who}: {times}.", who=player(event, game, side), times=times)
            for side, times in clocks.items()
        )
    )
