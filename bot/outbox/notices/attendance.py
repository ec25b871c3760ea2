"""The notices of check-in."""

from discord.utils import utcnow

from bot.gateway.markup import deadline
from bot.gateway.posts import Button, Post, Target
from bot.outbox.notices.context import NoticeContext
from bot.outbox.notices.prompts import how_to_answer
from bot.outbox.notices.registry import notice, tell_plainly
from bot.text.i18n import _, by_ear, sentences
from core.tournament import facts as f
from core.tournament.spare_games import idle_players

tell_plainly(f.RollClosed, only_if=lambda fact: fact.scratched)
tell_plainly(f.CameBack, f.SpareGameWanted)


def _here(context: NoticeContext) -> Button:
    return Button(_("I'm here"), "here", Target(context.journal.id), primary=True)


def _with_a_place(context: NoticeContext, entries: set[int]) -> list[int]:
    entrants = context.event.entrants.values()
    return [each.number for each in entrants if each.number in entries and not each.waiting]


@notice(f.RollCalled)
def roll_called(context: NoticeContext, fact: f.RollCalled) -> Post | None:
    event = context.event
    if not (event.roll and event.roll.is_open and event.roll.unanswered):
        return None
    values = {"bot": context.me, "time": deadline(event.schedule[0])}
    step = _("Press the button or say {bot} `here` by {time}, to be paired in round 1.", **values)
    if by_ear():
        step = _("Check in by {time}, to be paired in round 1.", **values)
        step = sentences(step, how_to_answer(context))
    return context.post(
        step,
        context.ping(_with_a_place(context, event.roll.unanswered)),
        buttons=[_here(context)],
    )


@notice(f.MarkedAway)
def marked_away(context: NoticeContext, fact: f.MarkedAway) -> Post | None:
    if not (away := _with_a_place(context, context.event.away.keys() & fact.entries)):
        return None
    text = sentences(
        _("{who}, you seem to be away, so I will not pair you.", who=context.ping(away)),
        sentences(_("Check in to play from the next round."), how_to_answer(context))
        if by_ear()
        else _("Press the button or say {bot} `here` to play from the next round.", bot=context.me),
    )
    return context.post(text, buttons=[_here(context)], stated=False)


@notice(f.SpareGameOffered)
def spare_game_offered(context: NoticeContext, fact: f.SpareGameOffered) -> Post | None:
    idle = {each.number for each in idle_players(context.event, utcnow())}
    if not (entries := [entry for entry in fact.entries if entry in idle]):
        return None
    who = context.ping(entries)
    text = sentences(
        _("{who}: two of you whose opponents did not come can play each other.", who=who),
        _("Both press the button, or ask {bot} for another opponent.", bot=context.me)
        if by_ear()
        else _("Both press the button, or say {bot} `spare game`.", bot=context.me),
        _("The result then replaces both forfeit wins. If it is not played, they stand."),
    )
    button = Button(_("Play a spare game"), "spare game", Target(context.journal.id))
    return context.post(text, buttons=[button], stated=False)
