"""Sentences for facts about who is entered."""

from bot.chat.games import name, title
from bot.chat.statements.registry import actor, says
from bot.gateway.markup import escape
from bot.text.durations import duration_text
from bot.text.i18n import _, listed, sentences
from bot.text.standings import tiebreak_name
from core.journal import Line
from core.tournament import facts as f
from core.tournament.state import Event
from core.tournament.terms import Departure


@says
def _entered(event: Event, line: Line[f.Entered | f.Admitted]) -> str:
    who = name(event, line.fact.entry)
    if isinstance(line.fact, f.Entered) and line.fact.corrected:
        region = (
            _("Region: {region}.", region=escape(line.fact.profile.region))
            if line.fact.profile.region
            else ""
        )
        return sentences(_("The details of {who} are corrected.", who=who), region)
    if isinstance(line.fact, f.Entered) and line.fact.waiting:
        return _("{who} is on the waiting list of {event}.", who=who, event=title(event))
    return _("{who} is entered in {event}.", who=who, event=title(event))


@says
def _scratched(event: Event, line: Line[f.Scratched]) -> str:
    who = name(event, line.fact.entry)
    return _("{who} is taken off the list.", who=who)


@says
def _departed(event: Event, line: Line[f.Departed]) -> str:
    return departure_text(event, line.fact)


@says
def _rejoined(event: Event, line: Line[f.Rejoined]) -> str:
    who = name(event, line.fact.entry)
    return _("{who} is back, and will be paired from the next round.", who=who)


@says
def _skipped(event: Event, line: Line[f.Skipped]) -> str:
    who = name(event, line.fact.entry)
    if line.fact.half_bye:
        return _(
            "{who} will sit out round {round} and score as for a draw.",
            who=who,
            round=line.fact.round,
        )
    if line.fact.skips:
        return _(
            "{who} will sit out round {round} and score nothing.", who=who, round=line.fact.round
        )
    return _("{who} will play round {round} after all.", who=who, round=line.fact.round)


@says
def _kept_apart(event: Event, line: Line[f.KeptApart]) -> str:
    pair = listed(name(event, entry) for entry in line.fact.entries)
    if line.fact.apart:
        return _("These will not be paired with each other: {pair}.", pair=pair)
    return _("These may be paired with each other again: {pair}.", pair=pair)


@says
def _valued(event: Event, line: Line[f.Valued]) -> str:
    who = name(event, line.fact.entry)
    return _(
        "{who} has {value:g} for {key}.",
        who=who,
        value=line.fact.value,
        key=tiebreak_name(line.fact.tiebreak),
    )


@says
def _time_given(event: Event, line: Line[f.TimeGiven]) -> str:
    who = name(event, line.fact.entry)
    return _(
        "{who} gets extra time in every game played here: {base}, and {each} a move.",
        who=who,
        base=duration_text(line.fact.extra.base),
        each=duration_text(line.fact.extra.per_move),
    )


@says
def _awarded(event: Event, line: Line[f.Awarded]) -> str:
    who = name(event, line.fact.entry)
    return _("The sportsmanship award of {event} goes to {who}.", who=who, event=title(event))


@says
def _acted_for(event: Event, line: Line[f.ActedFor]) -> str:
    who = name(event, line.fact.entry)
    return _("Referee {referee} acts for {who}.", referee=actor(line), who=who)


def departure_text(event: Event, fact: f.Departed) -> str:
    who = name(event, fact.entry)
    if fact.how is Departure.EXPELLED:
        return _("{who} is expelled from {event}.", who=who, event=title(event))
    if fact.how is Departure.FORFEITS:
        return _("{who} is withdrawn for forfeits in a row, and may `join` again.", who=who)
    return _("{who} has withdrawn from {event}.", who=who, event=title(event))
