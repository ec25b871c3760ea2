"""Sentences for facts about an event and its rounds."""

from bot.chat.games import title
from bot.chat.statements.registry import says
from bot.gateway.markup import mention, quoted, when
from bot.text.durations import duration_text
from bot.text.i18n import _, listed
from core.journal import Line
from core.tournament import facts as f
from core.tournament.state import Event
from core.tournament.terms import Interruption


@says
def _created(event: Event, line: Line[f.Created]) -> str:
    return _("{event} is created.", event=title(event))


@says
def _amended(event: Event, line: Line[f.Amended]) -> str:
    return _("The settings of {event} are changed.", event=title(event))


@says
def _announced(event: Event, line: Line[f.Announced]) -> str:
    heading = _("**{event}**: a message from the organiser.", event=title(event))
    return f"{heading}\n{quoted(line.fact.text)}"


@says
def _duty_named(event: Event, line: Line[f.DutyNamed]) -> str:
    return _("Duty referees, in turn: {who}.", who=listed(map(mention, line.fact.referees)))


@says
def _scheduled(event: Event, line: Line[f.Scheduled]) -> str:
    if line.fact.announce:
        return _("The dates of {event} have moved.", event=title(event))
    return ""


@says
def _signup_opened(event: Event, line: Line[f.SignupOpened]) -> str:
    return _("Signup for **{event}** is open.", event=title(event))


@says
def _signup_closed(event: Event, line: Line[f.SignupClosed]) -> str:
    return _("Signup for {event} has closed.", event=title(event))


@says
def _paused(event: Event, line: Line[f.Paused]) -> str:
    return _("{event} is paused. No deadline runs until it resumes.", event=title(event))


@says
def _interrupted(event: Event, line: Line[f.Interrupted]) -> str:
    gap = line.fact
    if gap.kind is Interruption.OUTAGE:
        return _(
            "I was away from {since} to {until}.", since=when(gap.since), until=when(gap.until)
        )
    if gap.kind is Interruption.PAUSE and all(stop.line != line.seq for stop in event.stops):
        return _(
            "{event} has resumed. A postponement covers the pause, so no deadline moves again.",
            event=title(event),
        )
    if gap.kind is Interruption.PAUSE:
        return _("{event} has resumed, and every deadline has moved.", event=title(event))
    period = duration_text(gap.until - gap.since)
    return _(
        "Every deadline of {event} is postponed by {period}.", event=title(event), period=period
    )


@says
def _cancelled(event: Event, line: Line[f.Cancelled]) -> str:
    return _("{event} is cancelled.", event=title(event))


@says
def _drafted(event: Event, line: Line[f.Drafted]) -> str:
    return _("The next round of {event} is drafted.", event=title(event))


@says
def _stalled(event: Event, line: Line[f.Stalled]) -> str:
    return _("The next round of {event} is due but cannot be paired.", event=title(event))


@says
def _held(event: Event, line: Line[f.Held]) -> str:
    return _("Round {round} of {event} is held open.", round=line.fact.round, event=title(event))


@says
def _round_closed(event: Event, line: Line[f.RoundClosed]) -> str:
    return _("**{event}: round {round} is over.**", round=line.fact.round, event=title(event))


@says
def _published(event: Event, line: Line[f.Published]) -> str:
    return _("**{event}: pairings for round {round}.**", round=line.fact.round, event=title(event))


@says
def _all_decided(event: Event, line: Line[f.AllDecided]) -> str:
    return _("Every result of {event} is in.", event=title(event))


@says
def _finished(event: Event, line: Line[f.Finished]) -> str:
    return _("**{event} is finished.**", event=title(event))
