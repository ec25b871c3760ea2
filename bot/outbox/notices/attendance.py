"""The notices of check-in."""

from bot.gateway.markup import deadline
from bot.gateway.posts import Button, Post, Target
from bot.outbox.notices.context import NoticeContext
from bot.outbox.notices.registry import notice, tell_plainly
from bot.text.i18n import _
from core.tournament import facts as f

tell_plainly(f.RollClosed, only_if=lambda fact: fact.scratched)
tell_plainly(f.CameBack)


def _here(context: NoticeContext) -> Button:
    return Button(_("I'm here"), "here", Target(context.journal.id), primary=True)


@notice(f.RollCalled)
def roll_called(context: NoticeContext, fact: f.RollCalled) -> Post | None:
    event = context.event
    if not (event.roll and event.roll.is_open and event.roll.unanswered):
        return None
    return context.post(
        _(
            "Press the button or say {bot} `here` by {time}, to be paired in round 1.",
            bot=context.me,
            time=deadline(event.schedule[0]),
        ),
        context.ping(sorted(event.roll.unanswered & event.entrants.keys())),
        buttons=[_here(context)],
    )


@notice(f.MarkedAway)
def marked_away(context: NoticeContext, fact: f.MarkedAway) -> Post | None:
    if not (away := [entry for entry in fact.entries if entry in context.event.away]):
        return None
    text = _(
        "{who}, you seem to be away, so I will not pair you. "
        "Press the button or say {bot} `here` to play from the next round.",
        who=context.ping(away),
        bot=context.me,
    )
    return context.post(text, buttons=[_here(context)], stated=False)
