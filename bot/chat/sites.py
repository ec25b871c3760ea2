"""A board on a playing site, and a checked link, in words."""

from bot.gateway.markup import escape
from bot.text.i18n import _
from core.sides import RED, Side
from core.tournament import facts as f


def seat_text(made: f.SiteBoardMade, side: Side) -> str:
    """For that side's player alone."""
    return _(
        "Your seat on {site}, for you alone: <{link}>\nOpen it and play. You need no account.",
        site=made.site.label,
        link=made.red_seat if side is RED else made.black_seat,
    )


def check_text(check: f.SiteCheck) -> str:
    if not (check.red and check.black):
        return ""
    return _(
        "On {site}, {red} had {First} against {black}.",
        site=check.site.label,
        red=escape(check.red),
        black=escape(check.black),
    )
