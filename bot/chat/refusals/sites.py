"""Refusals about a board on a playing site."""

from enum import Enum

from bot.text.i18n import N_
from core.tournament.refusals import SiteRefusal

SENTENCES: dict[Enum, str] = {
    SiteRefusal.NO_SITE: N_("I can make a board on a site only for xiangqi or chess in an event."),
    SiteRefusal.EXTRA_TIME: N_(
        "A player of this game has extra time, which the site cannot give. Use `play` to play here."
    ),
    SiteRefusal.CLOCK_TOO_LONG: N_(
        "The site has no clock as long as this event's. Use `play` to play here."
    ),
    SiteRefusal.BEING_MADE: N_("I am making your board. Your link will come in a moment."),
}
