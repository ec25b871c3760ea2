"""Sentences for facts about cases, penalties and corrections."""

from bot.chat.games import name, title
from bot.chat.statements.registry import actor, says, without_reason
from bot.chat.terms import matter_text, offence_text
from bot.gateway.markup import escape
from bot.text.i18n import _, sentences
from core.journal import Line
from core.tournament import facts as f
from core.tournament.state import Event
from core.tournament.terms import Offence


@says
def _referred(event: Event, line: Line[f.Referred]) -> str:
    if line.fact.private:
        return _("Case {case} for the referees: a private message.", case=line.seq)
    return sentences(
        _("Case {case} for the referees: {why}.", case=line.seq, why=matter_text(line.fact.matter)),
        _("Statement: {text}", text=escape(line.fact.statement)) if line.fact.statement else "",
    )


@says
def _case_closed(event: Event, line: Line[f.CaseClosed]) -> str:
    if line.fact.upheld:
        return _("Referee {referee} upholds case {case}.", referee=actor(line), case=line.fact.case)
    if line.fact.upheld is False:
        return _(
            "Referee {referee} dismisses case {case}.", referee=actor(line), case=line.fact.case
        )
    return ""


@says
def _penalised(event: Event, line: Line[f.Penalised]) -> str:
    if line.fact.offence is Offence.TAKEBACK:
        return _(
            "Ruling {line}: a takeback is counted against {who}.",
            line=line.seq,
            who=name(event, line.fact.entry),
        )
    return _(
        "Ruling {line}: {who} is given {offence}.",
        line=line.seq,
        who=name(event, line.fact.entry),
        offence=offence_text(line.fact.offence),
    )


@says
def _undone(event: Event, line: Line[f.Undone]) -> str:
    undone = without_reason(event, event.line(line.fact.line))
    return _("Line {line} no longer stands: “{undone}”", line=line.fact.line, undone=undone)


@says
def _undelivered(event: Event, line: Line[f.Undelivered]) -> str:
    if line.fact.roles:
        return _(
            "I could not give the titles of {event} as roles. "
            "Give me the Manage Roles permission, then use `event titles`.",
            event=title(event),
        )
    return _(
        "I could not post a notice of {event}. `setup` checks my channel and permissions, "
        "and `event status` shows where the event stands.",
        event=title(event),
    )
