"""Sentences for facts about teams."""

from bot.chat.statements.registry import actor, says
from bot.chat.teams import match_text, names, offer_text, roster_text, team_name
from bot.gateway.markup import mention
from bot.text.i18n import _, sentences
from core.journal import Line
from core.tournament import facts as f
from core.tournament.state import Event


@says
def _team_formed(event: Event, line: Line[f.TeamFormed]) -> str:
    return _(
        "{team} is entered, with {who} as captain.",
        team=team_name(event, line.fact.team),
        who=mention(line.fact.captain),
    )


@says
def _rostered(event: Event, line: Line[f.Rostered]) -> str:
    return roster_text(event, event.teams[line.fact.team])


@says
def _offered(event: Event, line: Line[f.Invited | f.Applied | f.CaptaincyOffered]) -> str:
    return offer_text(event, line.fact)


@says
def _offer_closed(event: Event, line: Line[f.OfferClosed]) -> str:
    return _("This is off: {offer}", offer=offer_text(event, event.line(line.fact.line).fact))


@says
def _lined_up(event: Event, line: Line[f.LinedUp]) -> str:
    return _(
        "{team} in round {round}: {who}.",
        team=team_name(event, line.fact.team),
        round=line.fact.round,
        who=names(event, line.fact.entries),
    )


@says
def _card_signed(event: Event, line: Line[f.CardSigned]) -> str:
    card = match_text(event, event.matches[line.fact.match])
    return sentences(_("{who} signs the card.", who=actor(line)), card)
