"""The regulations on sections, stages and brackets, in plain words."""

from bot.chat.live import clock_text
from bot.gateway.markup import escape
from bot.text.i18n import _, listed, ngettext, sentences
from core.crosstable import System
from core.tournament.formats import format_under
from core.tournament.formats.staged import Staged
from core.tournament.regulations import Regulations, Section


def sections_text(sections: tuple[Section, ...]) -> str:
    return listed(
        _("{name} (under {rating})", name=escape(each.name), rating=each.under)
        if each.under
        else escape(each.name)
        for each in sections
    )


def stages_summary(r: Regulations) -> str:
    return sentences(
        _("The sections, by rating: {sections}.", sections=sections_text(r.sections))
        if r.sections
        else "",
        _("It is played in {n} groups.", n=r.groups) if r.groups > 1 else "",
        _("The top {n} then play a knock-out.", n=r.cut) if r.cut else "",
        _("A tie on points for first place is played off.") if r.playoff and not r.cut else "",
    )


def sections_rules(r: Regulations) -> str:
    return _(
        "**Sections.** You play in the lowest section that your rating allows, or in the lowest of "
        "all if you have none. Each has its own standings and titles. One with fewer than two "
        "players is joined to its neighbour."
    ) * bool(r.sections)


def bracket_rules(r: Regulations) -> str:
    format = format_under(r)
    if not (isinstance(format, Staged) and format.has_bracket(r)):
        return ""
    terms = format.terms(r, 0)
    if format.league_rounds(r):
        seeding = _("Seeds follow the standings, without anyone who has left.")
    else:
        seeding = _("Seeds follow ratings, and the top seeds get any byes.")
    fast = ngettext(
        "A level match goes to {n} fast game.",
        "A level match goes to {n} fast games.",
        terms.fast_games,
    )
    return sentences(
        _("**Matches.**"),
        "" if r.system is System.MATCH else seeding,
        ngettext("A match has {n} game.", "A match has up to {n} games.", terms.games),
        _("Each game is a round. Colours go by lot, and then alternate."),
        fast if terms.fast_games else "",
        _("If it is still level, one last fast game decides, which {Second} wins by drawing."),
        _("In fast games:"),
        clock_text(r.tie_clock),
        _("If both lose that game, or both have left, the higher seed goes through."),
        _("In the final the unbeaten player has to win one match, and the other two.")
        if terms.double
        else _("The losers of the semi-finals play for third place.") * terms.third_place,
        _("Places go by how far each player came. `bracket` shows it."),
    )
