"""What the players of a game are called on a site."""

from core.sides import Side
from core.sites import Site
from core.tournament.links import Alias
from core.tournament.state import Event, Game
from storage.members import Members


def aliases_of(members: Members, event: Event, game: Game, site: Site) -> dict[Side, Alias]:
    """The name that each gave for this site, or else the one that they entered the event with."""
    aliases = {}
    for side in Side:
        profile = event.player(game, side).profile
        if given := members[profile.account].site_names.get(site):
            is_shared = members.count_named(site, given.name) > 1
            aliases[side] = Alias(given.name, None if is_shared else given.since)
        elif profile.site_name:
            aliases[side] = Alias(profile.site_name)
    return aliases
