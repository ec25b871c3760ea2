"""The notices of the referees' desk."""

from bot.chat.desk import case_line
from bot.chat.games import title
from bot.chat.statements import departure_text, statement
from bot.engine import destinations
from bot.gateway.markup import when
from bot.gateway.posts import Button, Post, Target
from bot.outbox.notices.context import NoticeContext
from bot.outbox.notices.registry import notice
from bot.text.i18n import _, ngettext, sentences
from core.journal import Account, Actor
from core.tournament import facts as f
from core.tournament.deadlines import is_urgent
from core.tournament.privacy import is_kept_from
from core.tournament.schedule import appeal_ends
from core.tournament.terms import Departure, Matter, Offence

CASES_LISTED = 10


def _queue_button(context: NoticeContext) -> Button:
    return Button(_("Open the queue"), "ref queue", Target(context.journal.id), primary=True)


def beckoning(context: NoticeContext, who: str) -> Post:
    """All that a channel is ever told of a private call."""
    post = context.post(buttons=[_queue_button(context)])
    post.text = _("{who}, please look at `ref queue`.", who=who)
    return post


def _private(context: NoticeContext, seq: int) -> Post | None:
    if (case := context.event.cases.get(seq)) is None:
        return None
    if context.place == destinations.CHANNEL:  # the bot knew of nobody to tell
        return beckoning(context, context.ping_all_referees())
    if not context.reader or is_kept_from(
        context.event, Actor(Account(context.reader)), case.line.fact
    ):
        return None
    text = sentences(
        f"**{title(context.event)}**",
        statement(context.event, case.line),
        _("Other referees may not see it, so please look at it now."),
    )
    opening = Button(
        _("Open the case"), f"ref queue {seq}", Target(context.journal.id), primary=True
    )
    return Post(text, [opening])


@notice(f.Referred, only_if=lambda fact: fact.matter is not Matter.SIGNATURE)
def referred(context: NoticeContext, fact: f.Referred) -> Post | None:
    if fact.private:
        return _private(context, context.line.seq)
    if (case := context.event.cases.get(context.line.seq)) is None:
        return context.post()
    if not is_urgent(context.event, case):
        # The other player has a story to tell too.
        side = context.game.side_of(fact.entry) if context.game else None
        other = context.ping_sides([side.other]) if side else ""
        advice = _("A referee will decide. `referee` adds your statement.")
        return context.post(f"{other} {advice}".strip())
    return context.post(
        _("{who}, please look at this now.", who=context.ping_referees()),
        buttons=[context.button(_("Open the case"), f"ref queue {context.line.seq}", primary=True)],
    )


@notice(f.Digested, f.Escalated)
def digest(context: NoticeContext, fact: f.Digested | f.Escalated) -> Post | None:
    if confidant := destinations.confidant_at(context.place):
        return _private(context, confidant[0])
    waiting = [context.event.cases[seq] for seq in fact.cases if seq in context.event.cases]
    if not (cases := [case for case in waiting if not case.line.fact.private]):
        untold = any(not case.line.fact.told for case in waiting)
        return beckoning(context, context.ping_organisers()) if untold else None
    if isinstance(fact, f.Digested):
        heading = ngettext(
            "{who}, {n} case is waiting for a referee.",
            "{who}, {n} cases are waiting for a referee.",
            len(cases),
            who=context.ping_referees(),
        )
    else:
        heading = ngettext(
            "{who}, no referee has dealt with {n} case.",
            "{who}, no referee has dealt with {n} cases.",
            len(cases),
            who=context.ping_organisers(),
        )
    lines = [case_line(context.journal, case) for case in cases[:CASES_LISTED]]
    return context.post(heading, *lines, buttons=[_queue_button(context)])


@notice(f.CaseClosed, only_if=lambda fact: fact.upheld is not None)
def case_closed(context: NoticeContext, fact: f.CaseClosed) -> Post:
    entry = context.event.line(fact.case).fact.entry
    return context.post(context.ping([entry]) if entry else "")


@notice(f.Penalised, f.Departed)
def disciplined(context: NoticeContext, fact: f.Penalised | f.Departed) -> Post:
    if isinstance(fact, f.Penalised) and fact.offence is Offence.TAKEBACK and not fact.reason:
        return context.post()
    if isinstance(fact, f.Departed) and fact.how is Departure.LEFT:
        return Post(departure_text(context.event, fact))  # their reason is for the organisers
    ends = when(appeal_ends(context.event, context.line, fact.entry))
    who = context.ping([fact.entry])
    return context.post(
        _("{who}, an `appeal` with its reason is open until {time}.", who=who, time=ends)
    )


@notice(f.Undone)
def undone(context: NoticeContext, fact: f.Undone) -> Post:
    return context.post(context.ping(context.event.affected(context.event.line(fact.line))))


@notice(f.Undelivered)
def undelivered(context: NoticeContext, fact: f.Undelivered) -> Post:
    return context.post(context.ping_organisers() if fact.roles else "")
