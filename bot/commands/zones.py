"""Asking a player for their time zone, where a time that they typed could be misread."""

from zoneinfo import ZoneInfo

from bot.commands.call import Call
from bot.commands.context import journal_of
from bot.commands.spec import Choice, ChoiceError
from bot.commands.times import depends_on_zone
from bot.text.i18n import _

MOST_ZONES = 5


def likely_zones(call: Call) -> list[ZoneInfo]:
    """The event's zone, then entrants' zones whose clocks differ. None if there is no doubt."""
    if call.preferences.zone or call.acting_for is not None or call.journal is None:
        return []
    event, members = call.journal.state, call.services.members
    keys = {members[each.profile.account].zone for each in event.entrants.values()}
    zones = {call.sent.astimezone(event.zone).utcoffset(): event.zone}
    for zone in map(ZoneInfo, sorted(filter(None, keys))):
        zones.setdefault(call.sent.astimezone(zone).utcoffset(), zone)
    return list(zones.values())[:MOST_ZONES] if len(zones) > 1 else []


def require_zone(call: Call, typed: str) -> None:
    """Stop at the question, if the `typed` time needs its answer."""
    if not ((zones := likely_zones(call)) and depends_on_zone(typed, call.sent)):
        return
    journal, game = journal_of(call), call.target.game
    raise ChoiceError(
        _(
            "Before I send that: what is your time zone, and the time there now? If it is not "
            "listed, say `settings zone:` and your city."
        ),
        [
            Choice(f"{zone.key}, {call.sent.astimezone(zone):%H:%M}", journal, game, zone.key)
            for zone in zones
        ],
    )
